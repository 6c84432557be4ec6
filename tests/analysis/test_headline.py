"""The headline measures, `exact` beside every router, and the command that tunes the rivals."""

import json

import pandas as pd
import pytest

from groundedcache.experiments.analysis.measures import Scores
from groundedcache.experiments.analysis.over_time import over_time
from groundedcache.experiments.analysis.run import Run
from groundedcache.experiments.cli import main

NATURAL = ["regime=natural", "dataset=campus", "retriever=bm25"]
REWORDED = {"question": "Until when can a lamp go back?", "reusable": True}
REPEATED = {"reusable": True, "new_wording": False}


def table(folder, name):
    return pd.read_csv(folder / "tables" / f"{name}.csv")


def test_saving_counts_only_what_a_dict_misses(write_run):
    rows = [{}, REPEATED, REPEATED | {"origin": 0}, REWORDED | {"origin": 0}, REWORDED | {"question": "Until when?"}]
    scores = Scores.of(Run.open(write_run({"rows": rows})).with_exact())
    ours, exact = scores.measure("router").to_dict("records")
    assert [ours[name] for name in ("avoidable", "saved_share", "lost_repeats", "net_saved_share")] == [2, 0.5, 1, 0]
    assert [exact[name] for name in ("router", "hits", "saved_share", "wrong_hits")] == ["exact", 2, 0, 0]
    curve = over_time(scores).query("arm == 'full'").saved_share
    assert (curve.dropna().iloc[0], curve.iloc[-1]) == (1, 0.5)


@pytest.mark.parametrize(
    ("hit", "wrong", "crossed"),
    [
        ({"scope": "another shop"}, 0, 1),
        ({"intent": "exchanges", "gold": "14 days"}, 1, 0),
        ({"answer": "30 days!"}, 1, 0),
        ({"answer": "bananas", "gold": None}, 1, 0),
        ({"origin": 1}, 1, 0),  # a hit cannot vouch for another
    ],
)
def test_wrong_answers_and_hits_across_scopes_are_counted_apart(write_run, hit, wrong, crossed):
    rows = [{}, {"origin": 0}, {"origin": 0} | hit]
    cell = Scores.of(Run.open(write_run({"rows": rows}))).measure("id").iloc[0]
    assert (cell.wrong_hits, cell.cross_scope_hits, cell.invalid_hits, cell.wrong_share) == (
        wrong,
        crossed,
        1,
        wrong / 2,
    )


def test_exact_is_derived_as_it_would_have_been_replayed(tmp_path):
    for router in ("exact", "oracle"):
        assert main(["run", *NATURAL, "n=600", f"router={router}", f"out={tmp_path / router}"]) == 0
    replayed, beside = table(tmp_path / "exact", "main"), table(tmp_path / "oracle", "main").set_index("router")
    pd.testing.assert_series_equal(replayed.set_index("router").loc["exact"], beside.loc["exact"])
    assert list(beside.saved_share) == [1, 0]
    assert (beside.wrong_hits == 0).all()
    assert (
        0
        < beside.ahr["exact"]
        < pd.read_parquet(next((tmp_path / "exact/rows").iterdir())).question.duplicated().mean()
    )
    for path in (tmp_path / "oracle/tables").glob("*.md"):
        caption, _, rows = path.read_text().partition("\n\n")
        assert "Not held out: campus" in caption
        assert "exact" in rows or path.stem == "data"
    assert list(pd.read_csv(tmp_path / "oracle/summary.csv").router) == ["oracle"]


def test_rivals_are_tuned_on_dev_and_reported_on_test(tmp_path):
    assert main(["headline", *NATURAL[1:], "router=naive,cosine_evidence", "n=80", f"out={tmp_path}"]) == 0
    cells = {part: json.loads((tmp_path / part / "manifest.json").read_bytes())["cells"] for part in ("dev", "test")}
    assert all(cell["workload_version"].endswith(part) for part in cells for cell in cells[part])
    chosen = table(tmp_path / "test", "tuned_settings")
    used = {cell["router"]: cell["config"]["router"].get("tau_q") for cell in cells["test"]}
    assert [used["naive_tuned"], used["cosine_evidence_tuned"]] == list(chosen["router.tau_q"])
    assert "fitted_data" in chosen
    assert "fitted_data" not in table(tmp_path / "test", "main")
    assert {"exact", "verified", "naive_partitioned"} <= set(table(tmp_path / "defaults", "main").router)
    again = ["headline", *NATURAL[1:], "n=80", f"tuned={tmp_path / 'test/tables'}", f"out={tmp_path / 'again'}"]
    assert [main([*again, f"router={name}"]) for name in ("full", "naive,cosine_evidence")] == [2, 0]
    assert table(tmp_path / "again/test", "main").equals(table(tmp_path / "test", "main"))
    assert not (tmp_path / "again/dev").exists()


def test_compare_pairs_the_requests_of_two_runs(tmp_path, capsys):
    for name, words in {"a": ["router=oracle"], "b": ["router=exact"], "c": ["router=exact", "seed=1"]}.items():
        assert main(["run", *NATURAL, "n=100", *words, f"out={tmp_path / name}"]) == 0
    assert main(["compare", str(tmp_path / "a"), str(tmp_path / "b"), f"out={tmp_path / 'tables'}"]) == 0
    row = table(tmp_path, "compare").set_index("measure").loc["saved_share"]
    assert list(row[:5]) == ["A: oracle", "B: exact", 100, 1, 0]
    assert main(["compare", str(tmp_path / "a"), str(tmp_path / "c")]) == 2
    assert "share no requests" in capsys.readouterr().err
