from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundedcache.errors import InputError
from groundedcache.experiments.rows.provenance import workload_hash
from groundedcache.workloads.datasets import faq, helpdesk, hotpotqa, knowledge_base, mtrag, pairs
from groundedcache.workloads.regimes import natural
from groundedcache.workloads.regimes.splits import SPLITS, of_split
from groundedcache.workloads.workload import UnsupportedRegimeError

BASES = ("campus", "toolchain")
bundled = cache(lambda name: helpdesk.load() if name == "helpdesk" else knowledge_base.load(name))


def new_share(requests):
    return len({(*request.context, request.question) for request in requests}) / len(requests)


@pytest.mark.parametrize("base", BASES)
def test_a_knowledge_base_is_sound(base):
    dataset = bundled(base)
    pages = {document.id: document.text for document in dataset.documents}
    wordings = [text for question in dataset.questions for text in (question.text, *question.paraphrases)]
    assert len(dataset.questions) >= 100
    assert len(set(wordings)) == len(wordings) == 12 * len(dataset.questions)
    assert all(q.traps and q.gold in q.answer and q.gold in pages[q.sources[0]] for q in dataset.questions)
    assert dataset.revisions
    assert all(revision.answers and revision.text != pages[revision.source] for revision in dataset.revisions)


@pytest.mark.parametrize("name", [*BASES, "helpdesk"])
def test_the_splits_share_no_intent_and_part_no_look_alikes(name):
    questions = bundled(name).questions
    dev, test = ({question.intent for question in of_split(questions, split)} for split in SPLITS)
    assert (dev & test, len(dev | test)) == (set(), len(questions))
    assert all((question.intent in dev) == (trap in dev) for question in questions for trap in question.traps)
    assert {request.intent for request in natural.build(bundled(name), n=500, seed=0, split="test").requests} <= test


@pytest.mark.parametrize(
    ("base", "digest"),
    [("campus", "d89f6bc73ba9c351add0254448661256"), ("toolchain", "50105bc9211e1ddd741d4d8a2c436267")],
)
def test_version_1_is_frozen(base, digest):
    """A change that moves these needs a new `natural.VERSION`, and new published figures."""
    workload = natural.build(bundled(base), n=3000, seed=0, split="test")
    assert (workload.version, workload.fitted, workload_hash(workload)) == ("1, split 1 test", "", digest)


@pytest.mark.parametrize("name", [*BASES, "helpdesk"])
def test_the_traffic_has_its_shape(name):
    workload = natural.build(bundled(name), n=3000, seed=1)
    requests = workload.requests
    counts = sorted(Counter(request.intent for request in requests).values())
    assert counts[-1] > 8 * counts[len(counts) // 2]
    assert new_share(requests) > 0.55
    assert {request.kind for request in requests} == {"first", "trap", "paraphrase", "repeat"}
    assert 0.1 < sum(request.greeted for request in requests) / 3000 < 0.2
    assert sum(len(request.edits) for request in requests) == 12
    assert requests[-1].at > 2.9 * natural.DAY
    assert workload.capacity < new_share(requests) * 3000
    assert "dev split" in workload.fitted


@settings(max_examples=15)
@given(st.sampled_from(BASES), st.integers(1, 600), st.integers(0, 99))
def test_gold_and_answer_follow_the_edits_at_any_size(base, n, seed):
    workload = natural.build(bundled(base), n=n, seed=seed, edits_per_day=40)
    pages = {document.id: document.text for document in workload.documents}
    assert len(workload.requests) == n
    for request in workload.requests:
        pages |= {edit.source: edit.document.text for edit in request.edits}
        assert request.gold in pages[request.gold_sources[0]]
        assert request.gold in request.answer


@pytest.mark.parametrize("load", [faq.stackfaq, faq.comqa, faq.medical, faq.hint3, mtrag.load, pairs.load])
def test_public_datasets_with_rewordings(data, monkeypatch, load):
    monkeypatch.setenv("GROUNDEDCACHE_DATA", str(data))
    requests = natural.build(load(), n=2000, seed=0).requests
    assert new_share(requests) > 0.5
    assert sum(request.kind == "paraphrase" for request in requests) > 100


def test_what_it_cannot_use_is_named(data):
    with pytest.raises(UnsupportedRegimeError, match="real rewordings"):
        natural.build(hotpotqa.load(data / "hotpotqa/validation_sample.jsonl", 20), n=10, seed=0)
    with pytest.raises(InputError, match="dev or test"):
        natural.build(bundled("campus"), n=10, seed=0, split="train")
