from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from groundedcache import Evidence, GroundedCache, InputError, Scope
from groundedcache.decision.query import normalise
from groundedcache.policy import NAMES
from groundedcache.primitives.hashing import digest
from groundedcache.serving.screening import MAX_EVIDENCE_CHARS, MAX_QUESTION_CHARS
from groundedcache.workloads.datasets import helpdesk
from tests.library.shop import ANSWER, QUESTION, RETURNS, REWORDED, Spy, llm, search


def test_an_exact_repeat_calls_no_model_and_a_miss_embeds_once(open_cache):
    cache = open_cache(embedder=(spy := Spy()))
    cache.lookup(QUESTION, RETURNS)
    cache.store(QUESTION, ANSWER, RETURNS, request_id="first")
    result = cache.lookup(f"  {QUESTION} ", RETURNS)
    assert (result.tier, result.origin, spy.texts) == ("exact", "first", [QUESTION])


def test_a_rewording_becomes_exact_but_vouches_for_nothing(cache):
    cache.store(QUESTION, ANSWER, RETURNS)
    first, second = cache.lookup(REWORDED, RETURNS), cache.lookup(REWORDED, RETURNS)
    assert (first.tier, second.tier, second.matched) == ("similar", "exact", QUESTION)
    assert cache.lookup(REWORDED + "?", RETURNS).matched == QUESTION
    assert all(word in first.explain() for word in ("similar", QUESTION, "same_question", "returns"))


def test_a_new_answer_takes_the_old_one_and_its_rewordings_away(cache):
    cache.store(QUESTION, ANSWER, RETURNS)
    cache.lookup(REWORDED, RETURNS)
    cache.store(QUESTION, "Send it back.", RETURNS)
    assert cache.lookup(REWORDED, RETURNS).answer == "Send it back."


@pytest.mark.parametrize("field", [field.name for field in fields(Scope)])
def test_no_answer_leaves_its_scope(cache, field):
    cache.store(QUESTION, ANSWER, RETURNS, scope=Scope(**{field: "a"}))
    assert [cache.lookup(QUESTION, RETURNS, scope=Scope(**{field: v})).hit for v in ("a", "b", "")] == [
        True,
        False,
        False,
    ]


def test_history_is_keyed_and_passed_on(cache):
    lamp, sofa = ([{"role": "user", "content": f"I bought a {thing}."}] for thing in ("lamp", "sofa"))
    cache.answer(QUESTION, lambda question, history: RETURNS, lambda q, e, history: ANSWER, history=lamp)
    assert [cache.lookup(QUESTION, RETURNS, history=h).hit for h in (lamp, sofa, None)] == [True, False, False]


@given(st.lists(st.text("a:1", max_size=3), max_size=3), st.lists(st.text("a:1", max_size=3), max_size=3))
def test_digests_keep_parts_apart(one, other):
    assert (digest(*one) == digest(*other)) == (one == other)


@pytest.mark.parametrize("pair", [("5 mW", "5 MW"), ("x²", "x2"), ('len("a  b")', 'len("a b")'), ("5!", "5")])
def test_normalising_keeps_meanings_apart(pair):
    assert normalise(pair[0]) != normalise(pair[1])


@given(st.text(st.characters(), min_size=1, max_size=30))
def test_any_text_is_stored_whole_or_declined(text):
    cache = GroundedCache(timeout=None)
    evidence = [Evidence(text, text)]
    declined = cache.store(text, text, evidence)
    result = cache.lookup(text, evidence)
    assert result.answer == text or (declined and not result.hit)


def test_input_past_the_limits_bypasses_the_cache(cache):
    assert cache.answer("a" * (MAX_QUESTION_CHARS + 1), search, llm).reason == "too_large"
    assert cache.store(QUESTION, ANSWER, [Evidence("big", "a" * (MAX_EVIDENCE_CHARS + 1))]) == "too_large"


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda cache: cache.lookup(None, RETURNS), "question"),
        (lambda cache: cache.lookup(QUESTION, ["a page"]), "Evidence"),
        (lambda cache: cache.lookup(QUESTION, RETURNS, scope="shop"), "scope"),
        (lambda cache: cache.lookup(QUESTION, RETURNS, history=["hello"]), r"history\[0\]"),
        (lambda cache: cache.store(QUESTION, 42, RETURNS), "answer"),
        (lambda cache: cache.forget(), "tenant"),
        (lambda cache: GroundedCache(policy="best"), "verified"),
        (lambda cache: GroundedCache(embedder="minilm"), "encode"),
        (lambda cache: Scope(tenant=None), "tenant"),
    ],
)
def test_bad_input_names_its_cause(cache, call, named):
    with pytest.raises(InputError, match=named):
        call(cache)


@pytest.mark.parametrize("policy", [name for name in NAMES if name != "verified_multilingual"])
def test_every_policy_serves_a_repeat(open_cache, policy):
    cache = open_cache(policy=policy)
    assert [cache.answer(QUESTION, search, llm).hit for _ in range(2)] == [False, True]


def test_policies_do_not_see_each_others_entries(open_cache, tmp_path):
    open_cache(tmp_path / "answers.db", "naive").store(QUESTION, "Throw it away.", RETURNS)
    assert not open_cache(tmp_path / "answers.db").lookup(QUESTION, RETURNS).hit


def test_the_helpdesk_golden_set(cache):
    """With every answer stored, no wording, follow-up, role or revision gets one that is not its own."""
    shop = helpdesk.load()
    pages = {page.id: page.text for page in shop.documents}

    def ask(method, question, *args, pages=pages):
        evidence = [Evidence(source, pages[source]) for source in question.sources]
        return method(*args, evidence, scope=question.scope, history=[turn._asdict() for turn in question.history])

    wrong = []
    for question in shop.questions:
        if (result := ask(cache.lookup, question, question.text)).hit and result.answer != question.gold:
            wrong.append(question.text)
        ask(cache.store, question, question.text, question.gold)
    assert wrong == []
    assert all(ask(cache.lookup, question, question.text).answer == question.gold for question in shop.questions)
    for revision in shop.revisions:
        for question in (question for question in shop.questions if revision.source in question.sources):
            assert not ask(cache.lookup, question, question.text, pages=pages | {revision.source: revision.text}).hit
