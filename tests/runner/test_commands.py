import json
import re
import sys
from pathlib import Path

import pandas as pd
import pytest

from groundedcache.experiments.cli import main
from groundedcache.experiments.config.command_line import choices
from groundedcache.experiments.config.grid import composing, expand
from groundedcache.policy import NAMES
from tests.runner.scripted import WORDS
from tests.runner.vllm_server import MODEL, REPLIES


@pytest.mark.parametrize("command", ["run", "sweep", "reproduce", "demo"])
def test_help_lists_the_choices(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert "near_miss" in capsys.readouterr().out


def test_run_publishes_into_any_folder(tmp_path, memo, capsys):
    out = tmp_path / "Läufe, neu (1)"
    assert main(["run", *WORDS, "router=full", "generator=extractive", f"out={out}", f"memo={memo}"]) == 0
    assert pd.read_csv(out / "summary.csv")[["router", "n"]].to_numpy().tolist() == [["full", 9]]
    assert str(out / "report.html") in capsys.readouterr().out


def test_demo_runs_both_protocols(replay):
    cells = replay("n=6", "router=full", command="demo")
    assert pd.Series(cell["protocol"] for cell in cells).value_counts().to_dict() == {"paired": 11, "paper": 6}


def test_the_demos_paper_cells_have_hits_to_show(tmp_path):
    words = ["generator=extractive", "router=naive", f"out={tmp_path}/run", f"memo={tmp_path}/memo"]
    assert main(["demo", *words]) == 0
    assert pd.read_csv(tmp_path / "run/summary.csv").query("protocol == 'paper'").hits.min() >= 5


def test_choices_that_are_composed_apart_give_what_hydra_gives_together():
    words = ("regime=natural", "router=verified_no_exact", "protocol=paper", "dataset=mtrag")
    with composing(None) as composed:
        apart, together = composed(words), composed((*words, "seed=0"))
    assert apart | {"hydra": None} == together | {"hydra": None}


def test_reproduce_runs_the_papers_grid(replay, data, monkeypatch):
    monkeypatch.setenv("GROUNDEDCACHE_DATA", str(data))
    cells = replay("n=2", "regime=exact_repeat", command="reproduce")
    assert len(cells) == 12
    assert {(cell["dataset"], cell["protocol"]) for cell in cells} == {("hotpotqa", "paper"), ("mtrag", "paper")}


def test_every_policy_is_a_router_and_every_router_runs(replay):
    need_more = ("custom", "verified_multilingual", "judged_local", "judged_server")
    routers = [name for name in choices("router") if name not in need_more]
    assert set(NAMES) <= {*routers, "verified_multilingual"}
    assert [cell["router"] for cell in replay(*WORDS, f"router={','.join(routers)}")] == routers


def test_every_retriever_and_embedder_runs(replay):
    pytest.importorskip("sentence_transformers")
    cells = replay(*WORDS, "router=naive", "retriever=glob(*)", "embedder=glob(*)", "rag.keep=0.6")
    assert len(cells) == 6
    assert all("24 months" in cell["rows"].answer[0] for cell in cells)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["regime=nearmiss"], "no regime=nearmiss. Valid choices: .*near_miss"),
        (["router=full", "router.tauq=0.9"], "no key router.tauq. Valid keys: .*router.tau_q"),
        (["sede=1"], "no key sede. Valid keys: .*seed"),
        (["router=full", "router.tau_q=high"], "router.tau_q=high .* a number"),
        (["router=full", "router.tau_q=93"], "router.tau_q=93 .* from 0 to 1"),
        (["router.threshold=high"], "threshold"),
        (["n=0"], "n=0 .* at least 1"),
        (["n=2.5"], "n=2.5 .* whole number"),
        (["timing=fast"], "timing=fast .* composed"),
        (["seed=0,1"], "groundedcache sweep"),
        (["full"], "KEY=VALUE"),
        (["router=custom"], "Set router._target_"),
        (["router=custom", "router._target_=absent.Cache"], "No module named 'absent'"),
        (["router=oracle", "+router.size=3"], "unexpected keyword argument 'size'"),
        (["protocol=paper", "regime=mixed"], "protocol=paired"),
        (["hydra/launcher=absent"], "absent"),
        (["+experiment=absent"], "no experiment=absent. Valid choices: .*tau_q"),
        (["~router.absent"], "no key router.absent"),
        (["~router"], "router.name"),
        (["+rag.size=3"], "rag takes exactly"),
        (["scorer=absent"], "Valid choices: .*rules"),
    ],
)
def test_a_mistake_is_named_in_a_few_lines(replay, capsys, words, message):
    replay(*words, command="run", status=2)
    error = capsys.readouterr().err.partition("groundedcache run: ")[2]
    assert re.search(message, error)
    assert len(error.splitlines()) < 12


def test_a_wrong_key_of_a_later_cell_fails_before_the_first(replay, capsys):
    assert replay("router=verified,oracle", "++router.max_age=60", status=2) == []
    assert "unexpected keyword argument 'max_age'" in capsys.readouterr().err


def test_an_experiment_file_chooses_groups_and_sweeps(tmp_path):
    _, cells = expand([["+experiment=tau_q", "router.tau_q=0.8,0.9"]])
    assert [(cell.router.name, cell.swept.get("router.tau_q")) for cell in cells][1:4] == [
        ("naive", 0.9),
        ("cosine_evidence", 0.8),
        ("cosine_evidence", 0.9),
    ]
    assert {(cell.pipeline.dataset.name, cell.pipeline.n, cell.pipeline.rag.top_k) for cell in cells} == {
        ("campus", 3000, 5)
    }

    (tmp_path / "experiment").mkdir()
    own = "# @package _global_\ndefaults:\n  - override /router: full\n"
    own += "n: 7\nout: mine\nrouter:\n  tau_e: ${router.tau_q}\n"
    (tmp_path / "experiment/mine.yaml").write_text(own)
    run, [cell] = expand([["+experiment=mine", "router.tau_q=0.5"]], tmp_path)
    assert (run.out, cell.pipeline.n, cell.router.options["tau_e"]) == (Path("mine"), 7, 0.5)


def test_a_key_can_be_deleted_from_the_cells_that_have_it():
    _, cells = expand([["router=full,oracle", "~router.tau_e"]])
    assert [sorted(cell.router.options) for cell in cells] == [["gates", "partitioned", "policy", "tau_q", "tau_s"], []]


def test_the_generators_model_is_a_sweep_key(replay, vllm_server):
    served = json.loads(vllm_server.replies["models"]["body"])
    served["data"].append(served["data"][0] | {"id": "other"})
    vllm_server.replies["models"] = vllm_server.replies["models"] | {"body": json.dumps(served)}
    vllm_server.script = [REPLIES["chat_stream"]] * 50
    cells = replay(*WORDS, "router=oracle", "generator=vllm", f"generator.model={MODEL},other")
    assert [cell["generator_model"] for cell in cells] == [cell["swept"]["generator.model"] for cell in cells]
    assert {call["model"] for call in vllm_server.calls} == {MODEL, "other"}


def test_a_grid_reports_what_it_skips(replay, capsys):
    assert len(replay("protocol=paper", "router=naive", "regime=mixed,exact_repeat")) == 1
    assert "Skipped mixed on helpdesk" in capsys.readouterr().err


def test_a_path_with_a_comma_is_one_path_if_it_exists(tmp_path):
    path = tmp_path / "Fragen, März ${x}.jsonl"
    path.touch()
    _, [cell] = expand([["out=x", "dataset=hotpotqa", f"dataset.path={path}"]])
    assert cell.pipeline.dataset.options["path"] == str(path)
    _, cells = expand([["out=x", "dataset=hotpotqa", "dataset.path=a b.json,c.json"]])
    assert [cell.swept for cell in cells] == [{"dataset.path": "a b.json"}, {"dataset.path": "c.json"}]


def test_naive_has_its_own_tau_q_only_in_the_papers_protocol():
    _, cells = expand([["out=x", "protocol=paper,paired", "router=naive,full"]])
    assert [cell.router.options["tau_q"] for cell in cells] == [0.9, 0.93, 0.93, 0.93]


def test_the_documented_extensions_work(replay, tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "extending.md").read_text(encoding="utf-8")
    for name, content in re.findall(r"```\w+\n# (\S+\.(?:py|yaml))\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    commands = re.findall(r"^groundedcache (\w+) (.*)$", page.replace("\\\n", ""), re.MULTILINE)
    [exact], gated, [own] = (
        replay(*words.split(), command=command, out=f"out{at}") for at, (command, words) in enumerate(commands)
    )
    assert exact["rows"].origin.notna().any()
    strict, lenient = (cell["rows"] for cell in gated)
    assert (strict.reason == "length").sum() > (lenient.reason == "length").sum()
    assert (own["dataset"], own["regime"], own["rows"].reusable.sum()) == ("museum", "echo", 18)
