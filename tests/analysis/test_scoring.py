"""Streams small enough to score by eye."""

import pandas as pd
import pytest

from groundedcache.experiments.analysis.comparison import compare
from groundedcache.experiments.analysis.intervals import upper_bound
from groundedcache.experiments.analysis.measures import Scores
from groundedcache.experiments.analysis.run import Run
from tests.analysis.conftest import shown

REPEAT = {"origin": 0, "reusable": True, "new_wording": False}
EDITED = {"gold": "two weeks", "fresh_answer": "two weeks", "evidence_digest": "second"}


@pytest.fixture
def measured(write_run):
    def measure(*rows, settings=(), **cell):
        folder = write_run({"rows": rows, **cell}, **dict(settings))
        return Scores.of(Run.open(folder)).measure("id").iloc[0]

    return measure


@pytest.mark.parametrize(
    ("first", "second", "invalid"),
    [
        ({}, {"scope": "another shop"}, 1),
        ({}, {"intent": "exchanges", "gold": "14 days"}, 1),
        ({}, {"intent": "exchanges", "gold": "30 Days."}, 0),
        ({}, EDITED, 1),
        ({}, EDITED | {"evidence_digest": "first"}, 0),  # retrieval missed the edit: nothing new to see
        ({}, {"evidence_digest": "second"}, 0),
        ({"planted": True, "intent": "look-alike"}, {}, 1),
    ],
)
def test_what_makes_a_hit_invalid(measured, first, second, invalid):
    cell = measured(first, {"origin": 0, "reusable": True} | second)
    assert (cell.invalid_hits, cell.invalid_rate, cell.reuse_recall) == (invalid, invalid / 2, 1 - invalid)


def test_a_repeat_of_the_generators_error_is_unsafe_but_not_the_caches_fault(measured):
    wrong = {"answer": "never", "fresh_answer": "never"}
    cell = measured(wrong, wrong | REPEAT)
    assert (cell.usr, cell.fh, cell.invalid_rate, cell.harm_rate, cell.accuracy) == (0.5, 1, 0, 0, 0)
    assert pd.isna(cell.right_repeat_recall)


def test_harm_and_luck_compare_with_the_fresh_answer(measured):
    cell = measured({}, REPEAT | {"fresh_answer": "never"}, {"origin": 0} | EDITED, {"origin": 0} | EDITED)
    assert (cell.lucky_hits, cell.harmful_hits, cell.harm_rate, cell.fresh_accuracy) == (1, 2, 0.5, 0.75)


def test_recall_is_split_by_wording(measured):
    new = {"reusable": True}
    cell = measured({}, REPEAT, new | {"kind": "template", "origin": 0}, new | {"kind": "paraphrase"})
    assert cell.reuse_recall == pytest.approx(2 / 3)
    assert (cell.new_wording_recall, cell.template_recall, cell.paraphrase_recall) == (0.5, 1, 0)
    assert cell.right_repeat_recall == 1


def test_an_empty_denominator_is_blank(measured):
    cell = measured({})
    assert cell[["fh", "fh_high", "reuse_recall", "reuse_recall_low", "latency_p50_s", "cost"]].isna().all()
    assert (cell.ahr, cell.invalid_rate) == (0, 0)


def test_the_paper_counts_a_hit_without_gold_as_safe_and_own_traffic_does_not(measured):
    rows = {"gold": None}, {"gold": None, "origin": 0, "fresh_answer": "14 days", "second_answer": "14 days"}
    paper, own = measured(*rows, protocol="paper"), measured(*rows, regime="recorded")
    assert (paper.usr, paper.fh) == (0, 0)
    assert paper[["invalid_rate", "reuse_recall", "disagreement_rate"]].isna().all()
    assert own[["usr", "invalid_rate", "invalid_hits", "harm_rate", "accuracy"]].isna().all()
    assert (own.disagreement_rate, own.hit_disagreement, own.fresh_disagreement) == (0.5, 1, 0)


def test_stale_and_unsupported_hits_under_each_protocol(measured):
    rows = {}, {"origin": 0, "stale": True, "evidence": shown("Lamps can be returned for 14 days.")}
    paired, paper = measured(*rows), measured(*rows, protocol="paper")
    assert (paired.stale_hits, paired.unsupported_hits) == (1, 1)
    assert (paper.stale_hits, paper.unsupported_hits) == (0, 0)  # its gates see neither the edit nor the number
    paper = measured({}, {"origin": 0, "evidence": shown("No returns.", version="2")}, protocol="paper")
    assert (paper.stale_hits, paper.unsupported_hits) == (1, 1)


def test_tokens_and_cost(measured):
    fresh = {"fresh_prompt_tokens": 100, "fresh_completion_tokens": 10}
    hit = REPEAT | {"prompt_tokens": 0, "completion_tokens": 0, "cached_tokens": 0}
    prices = {"price_prompt": 1e4, "price_completion": 1e5}
    cell = measured(fresh | {"prompt_tokens": 100, "completion_tokens": 10}, fresh | hit, fresh | hit, settings=prices)
    assert (cell.tokens_saved, cell.cost, cell.cost_saved) == (220, 2, 4)
    assert pd.isna(cell.cached_tokens)  # the generator reported none


def test_repeats_of_one_question_do_not_narrow_a_bound(measured):
    assert measured(*[{}] * 100).invalid_rate_upper == pytest.approx(upper_bound(0, 1))
    assert measured(*({"intent": str(at)} for at in range(100))).invalid_rate_upper == upper_bound(0, 100)


def test_a_comparison_is_paired_and_uses_only_shared_workloads(write_run):
    def cell(router, served, workload="one"):
        firsts = [{"intent": str(at)} for at in range(40)]
        again = [row | {"reusable": True} | ({"origin": at} if at < served else {}) for at, row in enumerate(firsts)]
        return {"router": router, "rows": firsts + again, "workload_hash": workload}

    scores = Scores.of(Run.open(write_run(cell("full", 20), cell("naive", 21), cell("naive", 0, "two"))))
    difference = compare(scores, [("naive", "full")]).iloc[0]
    assert (difference.n, difference.reuse_recall) == (80, pytest.approx(1 / 40))
    assert difference.reuse_recall_margin == pytest.approx(1.96 / 40, rel=1e-3)  # unpaired, it would be 0.22
