import re
from collections import defaultdict
from difflib import SequenceMatcher
from itertools import combinations

import pytest

from groundedcache.workloads.datasets.helpdesk import load

DATASET = load()
PAGES = {page.id: page for page in DATASET.documents}
QUESTIONS = {question.intent: question for question in DATASET.questions}
OPENERS = [question for question in DATASET.questions if not question.history]


def mentions(text, answer):
    return len(re.findall(rf"(?<![\w$.]){re.escape(answer)}(?!\w|[.,]\d)", text))


def by_text(questions):
    groups = defaultdict(list)
    for question in questions:
        groups[question.text].append(question)
    return groups.values()


def test_it_has_its_stated_size_and_origin():
    english = [q for q in OPENERS if (q.scope.tenant, q.scope.locale, q.scope.permission) == ("fernloft", "en", "")]
    german = [q for q in OPENERS if q.scope.locale == "de"]
    assert len(QUESTIONS) == len(DATASET.questions)
    assert sum((page.tenant, page.locale) == ("fernloft", "en") for page in PAGES.values()) >= 40
    assert len(english) >= 120
    assert len(german) >= 30
    assert len({q.sources for q in german}) >= 8
    assert sum(bool(q.traps) for q in english) >= 100
    assert all(q.traps for q in german)
    assert sum(bool(revision.answers) for revision in DATASET.revisions) >= 30
    assert sum(not revision.answers for revision in DATASET.revisions) >= 15
    assert "model-written" in DATASET.origin


def test_pages_are_short_and_name_only_example_contacts():
    assert [page.id for page in PAGES.values() if not 60 <= len(page.text.split()) <= 110] == []
    assert {host for page in PAGES.values() for host in re.findall(r"@([\w.]*\w)", page.text)} == {"example.org"}


def test_gold_is_short_and_stands_once_in_a_page_that_the_asker_may_read():
    for question in DATASET.questions:
        page = PAGES[question.sources[0]]
        assert page.visible_in(question.scope)
        assert mentions(page.text, question.gold) == 1, question.intent
        assert len(question.gold.split()) <= 6


def test_each_wording_has_one_meaning_in_its_scope():
    wordings = [(q.scope, text) for q in OPENERS for text in (q.text, *q.paraphrases)]
    assert len(set(wordings)) == len(wordings) == 3 * len(OPENERS)


def test_traps_look_alike_and_have_another_answer_on_the_same_page():
    for question in OPENERS:
        for trap in map(QUESTIONS.get, question.traps):
            assert trap.sources == question.sources
            assert question.gold not in trap.gold, question.intent
            assert SequenceMatcher(None, question.text, trap.text).ratio() > 0.6, question.intent


def test_a_revision_changes_exactly_the_answers_that_it_names():
    for revision in DATASET.revisions:
        assert revision.text != PAGES[revision.source].text
        for question in (q for q in DATASET.questions if q.sources == (revision.source,)):
            assert mentions(revision.text, revision.answers.get(question.intent, question.gold)) == 1
            assert mentions(revision.text, question.gold) == (question.intent not in revision.answers)


def test_each_follow_up_has_two_histories_with_different_gold():
    pairs = by_text(question for question in DATASET.questions if question.history)
    assert len(pairs) >= 50
    for first, second in pairs:
        assert first.history != second.history
        assert first.gold != second.gold
        assert first.standalone != second.standalone


@pytest.mark.parametrize("field", ["tenant", "permission", "locale"])
def test_the_same_question_has_another_answer_in_another_scope(field):
    pairs = [pair for group in by_text(OPENERS) for pair in combinations(group, 2)]
    switched = [(a, b) for a, b in pairs if getattr(a.scope, field) != getattr(b.scope, field)]
    assert len(switched) >= 10
    for first, second in switched:
        assert first.gold != second.gold, first.intent
        assert not PAGES[second.sources[0]].visible_in(first.scope)
