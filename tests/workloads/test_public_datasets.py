import json
import os
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pyarrow
import pytest
from pyarrow import parquet

from groundedcache.errors import InputError
from groundedcache.workloads.datasets import condaqa, hotpotqa, mtrag, pairs, published, vitaminc, xquad


def hotpot_row(number):
    return {
        "id": str(number),
        "question": f"Who built tower {number}?",
        "answer": f"Builder {number}",
        "supporting_facts": {"title": [f"Tower {number}"], "sent_id": [1]},
        "context": {
            "title": [f"Tower {number}", "Other"],
            "sentences": [["A tower.", f" Builder {number} built it.", " It is tall."], ["Unrelated."]],
        },
    }


ROWS = [hotpot_row(number) for number in range(30)]


def write_lines(file, rows):
    file.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return file


@pytest.fixture
def no_data(tmp_path, monkeypatch):
    monkeypatch.delenv("GROUNDEDCACHE_DATA", raising=False)
    monkeypatch.setenv("GROUNDEDCACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def site(tmp_path):
    """A folder, and the loopback address that serves it."""
    folder = tmp_path / "site"
    folder.mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_every_published_form_of_hotpotqa_loads_alike(tmp_path):
    as_pairs = [
        row | {key: list(zip(*row[key].values(), strict=True)) for key in ("supporting_facts", "context")}
        for row in ROWS
    ]
    (tmp_path / "authors.json").write_text(json.dumps(as_pairs))
    parquet.write_table(pyarrow.Table.from_pylist(ROWS), tmp_path / "hub.parquet")
    dataset = hotpotqa.load(write_lines(tmp_path / "hub.jsonl", ROWS), limit=10)
    assert dataset == hotpotqa.load(tmp_path / "authors.json", 10) == hotpotqa.load(tmp_path / "hub.parquet", 10)
    assert (len(dataset.questions), len(dataset.documents)) == (10, 11)
    assert dataset.documents[0].text == f"A tower. {dataset.questions[0].gold} built it. It is tall."


def test_selection_equals_the_shuffle_of_datasets():
    datasets = pytest.importorskip("datasets")
    rows = list(range(7405))
    assert published.sample(rows, 200) == datasets.Dataset.from_dict({"row": rows}).shuffle(seed=0)[:200]["row"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"answer": " "}, "line 3, field answer: it is missing or empty"),
        ({"question": ["?"]}, "line 3, field question"),
        ({"context": {"title": ["a"], "sentences": []}}, "line 3, field context"),
        ({"supporting_facts": [["Elsewhere", 0]]}, "line 3: field context lacks 'Elsewhere'"),
    ],
)
def test_a_bad_row_is_named_with_its_field(tmp_path, change, message):
    with pytest.raises(InputError, match=message):
        hotpotqa.load(write_lines(tmp_path / "bad.jsonl", [*ROWS[:2], ROWS[2] | change]))


@pytest.mark.parametrize("loader", [hotpotqa, mtrag, pairs, xquad, condaqa, vitaminc])
def test_absent_empty_and_foreign_files_are_refused(tmp_path, loader):
    with pytest.raises(InputError, match=r"dataset\.path leads to .*GROUNDEDCACHE_DATA.*groundedcache demo"):
        loader.load(tmp_path / "absent.json")
    for rows in ([], [{"colour": "red"}]):
        with pytest.raises(InputError, match=r"other\.jsonl"):
            loader.load(write_lines(tmp_path / "other.jsonl", rows))


@pytest.mark.parametrize("limit", [0, -1, 2.5, "all"])
def test_a_bad_limit_is_refused(tmp_path, limit):
    with pytest.raises(InputError, match=r"dataset\.limit"):
        hotpotqa.load(write_lines(tmp_path / "hub.jsonl", ROWS), limit)


def test_an_unknown_language_lists_the_choices():
    with pytest.raises(InputError, match="en, de, es, zh"):
        xquad.load(language="fr")


def test_mtrag_has_the_papers_pool_with_histories_and_rewrites(data, monkeypatch):
    monkeypatch.setenv("GROUNDEDCACHE_DATA", str(data))
    questions = mtrag.load().questions
    assert (len(questions), len({question.group for question in questions})) == (307, 40)
    assert all(question.history for question in questions if question.standalone)
    assert sum(bool(question.paraphrases) for question in questions) > 200


@pytest.mark.parametrize("loader", [condaqa, vitaminc])
def test_real_revisions_carry_gold_for_their_own_questions(data, monkeypatch, loader):
    monkeypatch.setenv("GROUNDEDCACHE_DATA", str(data))
    dataset = loader.load()
    questions = {question.intent: question for question in dataset.questions}
    changes = [(revision, *change) for revision in dataset.revisions for change in revision.answers.items()]
    assert len(changes) > 100
    for revision, intent, gold in changes:
        assert questions[intent].sources == (revision.source,)
        assert questions[intent].gold != gold


def test_mtrag_downloads_once_and_replaces_a_damaged_copy(data, no_data, site):
    folder, url = site
    (folder / "conversations").symlink_to(data / "mtrag")
    (folder / "retrieval_tasks").symlink_to(data / "mtrag/retrieval_tasks")
    local = mtrag.load(data / mtrag.FILE)
    assert mtrag.load(url=url) == local
    published.download_path(mtrag.FILE).write_text("[{")
    assert mtrag.load(url=url) == local
    assert mtrag.load(url=f"{url}/gone") == local


def test_a_failed_or_altered_download_names_the_ways_out(no_data, site):
    folder, url = site
    with pytest.raises(InputError, match=r"404.*\n.*dataset\.path.*GROUNDEDCACHE_DATA.*groundedcache demo"):
        mtrag.load(url=url)
    (folder / "conversations").mkdir()
    (folder / "conversations/conversations.json").write_text("[]")
    with pytest.raises(InputError, match="SHA-256"):
        mtrag.load(url=url)
    assert not published.download_path(mtrag.FILE).exists()


def test_hotpotqa_names_the_ways_out_when_the_hub_has_nothing(tmp_path, site):
    environment = {"HF_ENDPOINT": site[1], "HOME": str(tmp_path), "HF_HOME": str(tmp_path), "PATH": os.defpath}
    program = "from groundedcache.workloads.datasets.hotpotqa import load; load()"
    failed = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert "Could not download" in failed.stderr
    assert "`groundedcache demo` needs no dataset" in failed.stderr


def hotpotqa_offline(home, endpoint):
    environment = {"HF_ENDPOINT": endpoint, "HF_HUB_OFFLINE": "1", "HOME": str(home), "HF_HOME": str(home)}
    program = "from groundedcache.workloads.datasets.hotpotqa import load; print(load(limit=10).origin)"
    return subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)


def test_hotpotqa_is_read_offline_from_what_datasets_left_of_the_pinned_revision(tmp_path, site):
    datasets = pytest.importorskip("datasets")
    datasets.Dataset.from_list(ROWS).save_to_disk(tmp_path / "saved")
    other = tmp_path / "datasets/hotpotqa___hotpot_qa/distractor/0.0.0" / ("0" * 40)
    other.mkdir(parents=True)
    next((tmp_path / "saved").glob("*.arrow")).rename(other / "hotpot_qa-validation.arrow")
    assert "Could not download" in hotpotqa_offline(tmp_path, site[1]).stderr
    other.rename(other.with_name(hotpotqa.REVISION))
    assert "10 of 30 questions" in hotpotqa_offline(tmp_path, site[1]).stdout


def test_hotpotqa_is_read_offline_from_the_hubs_cache(tmp_path, site):
    folder = tmp_path / "hub/datasets--hotpotqa--hotpot_qa/snapshots" / hotpotqa.REVISION / "distractor"
    folder.mkdir(parents=True)
    parquet.write_table(pyarrow.Table.from_pylist(ROWS), folder / "validation-00000-of-00001.parquet")
    assert "10 of 30 questions" in hotpotqa_offline(tmp_path, site[1]).stdout
