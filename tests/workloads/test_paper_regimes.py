import re
from dataclasses import replace

import pytest

from groundedcache.workloads.dataset import Dataset, Document, Question, Turn
from groundedcache.workloads.datasets import helpdesk
from groundedcache.workloads.regimes import paper
from groundedcache.workloads.workload import UnsupportedRegimeError

DATASET = Dataset(
    "sample",
    (Document("a", "Built in 1900 with 7 towers."), Document("b", "No figures here."), Document("c", "Nor here.")),
    (
        Question("castle", "When was the castle built?", "1900", ("a",), history=(Turn("user", "Hello"),), group="x"),
        Question("twin", "When was the old castle built?", "1900", ("a",), group="x"),
        Question("bridge", "When was the bridge built?", "never", ("b",), group="y"),
        Question("odd", "Who owns it?", "nobody", ("c",), group="y", answerable=False),
        Question("made", "When was the castle made?", "1900", ("c",), derived=True),
    ),
)


def test_the_pool_is_the_publishers_and_has_no_history():
    requests = paper.exact_repeat(DATASET, n=100, seed=0).requests
    assert {request.intent for request in requests} == {"castle", "twin", "bridge", "odd"}
    assert not any(request.history or request.search_text for request in requests)
    assert paper.not_built(DATASET, n=100, seed=0).requests == requests


def test_paraphrases_are_three_templates_of_which_one_lowers_the_case():
    texts = {r.question for r in paper.paraphrase(DATASET, n=100, seed=0).requests if r.intent == "odd"}
    assert sorted("Who owns it?" in text for text in texts) == [False, True, True]


def test_a_near_miss_is_the_nearest_question_on_other_sources_and_has_no_gold():
    requests = paper.near_miss(DATASET, n=100, seed=0).requests
    assert {(request.intent, request.gold) for request in requests} == {("castle", None), ("bridge", None)}


def test_mtrag_near_misses_stay_in_their_conversation():
    with pytest.raises(UnsupportedRegimeError, match="near_miss needs"):
        paper.near_miss(replace(DATASET, name="mtrag"), n=10, seed=0)


def test_drift_changes_every_document_at_once_and_keeps_the_old_gold():
    requests = paper.document_drift(DATASET, n=200, seed=0).requests
    assert [(r.question, r.gold) for r in requests[:100]] == [(r.question, r.gold) for r in requests[100:]]
    assert [request.at for request in requests if request.edits] == [100]
    for old, edit in zip(DATASET.documents, requests[100].edits, strict=True):
        assert edit.document.version != old.version
        assert edit.document.text != old.text
    year, towers = map(int, re.findall(r"\d+", requests[100].edits[0].document.text))
    assert 0.05 <= abs(year / 1900 - 1) <= 0.2
    assert towers in set(range(10)) - {7}


@pytest.mark.parametrize("regime", [paper.exact_repeat, paper.paraphrase, paper.near_miss, paper.document_drift])
@pytest.mark.parametrize("n", [1, 11, 5000])
def test_any_length_on_the_bundled_dataset(regime, n):
    assert [request.at for request in regime(helpdesk.load(), n=n, seed=0).requests] == list(range(n))
