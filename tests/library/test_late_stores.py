"""A store that arrives after a deletion must not undo it, and one that was never in a race is kept."""

import json
import subprocess
import sys
import time

import pytest

from groundedcache import Evidence, InputError, Scope
from tests.library.shop import ANSWER, QUESTION, RETURNS, REWORDED, llm, search

RECORD = Evidence("crm/a", "The customer bought a lamp.")


@pytest.mark.parametrize("delete", ["invalidate", "forget"])
@pytest.mark.parametrize("named", [True, False])
def test_a_store_with_fewer_passages(open_cache, location, delete, named):
    cache = open_cache(location)
    miss = cache.lookup(QUESTION, [*RETURNS, RECORD])
    getattr(cache, delete)(source="crm/a")
    assert cache.store(QUESTION, ANSWER, RETURNS, after=miss if named else None) == "withdrawn"


@pytest.mark.parametrize("known_at", ["lookup", "store"])
def test_a_conversation_that_only_one_call_names(open_cache, location, known_at):
    cache, named = open_cache(location), {known_at: {"conversation": "chat"}}
    cache.lookup(QUESTION, RETURNS, **named.get("lookup", {}))
    cache.forget(conversation="chat")
    assert cache.store(QUESTION, ANSWER, RETURNS, **named.get("store", {})) == "withdrawn"


def test_a_store_after_someone_elses_lookup(open_cache, location):
    cache = open_cache(location)
    early = cache.lookup(QUESTION, RETURNS)
    cache.invalidate("returns")
    late = cache.lookup(QUESTION, RETURNS)
    assert cache.store(QUESTION, ANSWER, RETURNS) == cache.store(QUESTION, ANSWER, RETURNS, after=early) == "withdrawn"
    assert cache.store(QUESTION, ANSWER, RETURNS, after=late) is None


def test_a_store_of_unknown_age_waits_out_a_forget(open_cache, location, clock):
    cache = open_cache(location)
    other = cache if location is None else open_cache(location)
    cache.lookup(QUESTION, RETURNS)
    cache.forget(source="returns")
    assert [each.store(QUESTION, ANSWER, RETURNS) for each in (other, cache, cache)] == ["withdrawn"] * 3
    clock.now += 901
    assert other.store(QUESTION, ANSWER, RETURNS) is None


@pytest.mark.parametrize("now_retrieved", [RETURNS, [*RETURNS, Evidence("crm/a", "Erased.")]])
def test_a_lookup_that_saw_other_passages_shows_nothing_of_a_stores_age(open_cache, location, now_retrieved):
    cache = open_cache(location)
    cache.forget(source="crm/a")
    cache.lookup(QUESTION, now_retrieved)
    assert cache.store(QUESTION, ANSWER, [*RETURNS, RECORD]) == "withdrawn"


def test_nor_does_a_lookup_in_another_conversation(open_cache, location):
    cache = open_cache(location)
    cache.forget(conversation="chat")
    cache.lookup(QUESTION, RETURNS, conversation="other")
    assert cache.store(QUESTION, ANSWER, RETURNS, conversation="chat") == "withdrawn"


def test_what_was_forgotten_stays_refused_until_the_next_miss(cache):
    cache.lookup(QUESTION, [*RETURNS, RECORD])
    cache.forget(source="crm/a")
    assert [cache.store(QUESTION, ANSWER, RETURNS) for _ in range(3)] == ["withdrawn"] * 3
    cache.lookup(QUESTION, RETURNS)
    assert cache.store(QUESTION, ANSWER, RETURNS) is None


@pytest.mark.parametrize(("evidence", "declined"), [(RETURNS, "withdrawn"), ([Evidence("returns", ANSWER)], None)])
def test_a_second_try_is_as_old_as_the_first_unless_it_brings_other_passages(cache, evidence, declined):
    cache.lookup(QUESTION, RETURNS)
    cache.invalidate("returns")
    assert cache.store(QUESTION, "Send it to", RETURNS) == "truncated"
    assert cache.store(QUESTION, ANSWER, evidence) == declined


@pytest.mark.parametrize("deleted", [{"source": "returns"}, {"conversation": "chat"}])
def test_a_store_after_a_hit_is_as_old_as_that_lookup(open_cache, location, deleted):
    cache = open_cache(location)
    cache.store(QUESTION, ANSWER, RETURNS)
    hit = cache.lookup(QUESTION, RETURNS, conversation="chat")
    assert cache.store(QUESTION, "Send it back.", RETURNS, after=hit) is None
    assert (cache.invalidate if "source" in deleted else cache.forget)(**deleted) == 1
    cache.answer(QUESTION, search, llm)
    assert cache.store(QUESTION, "Send it back.", RETURNS, after=hit) == "withdrawn"


def test_a_lookup_after_the_forget_shows_the_age(cache):
    cache.forget(source="returns")
    cache.lookup(QUESTION, RETURNS)
    assert cache.store(QUESTION, ANSWER, RETURNS) is None


def test_after_works_across_processes(open_cache, tmp_path):
    cache = open_cache(tmp_path / "answers.db", clock=time.time)
    early = cache.lookup(QUESTION, RETURNS)
    cache.forget(source="returns")
    tickets = json.dumps([early.ticket, cache.lookup(QUESTION, RETURNS).ticket])
    worker = f"""
import json, sys
from groundedcache import Evidence, GroundedCache
with GroundedCache(sys.argv[1], timeout=60) as cache:
    print(*(cache.store({QUESTION!r}, {ANSWER!r}, {RETURNS!r}, after=ticket) for ticket in json.load(sys.stdin)))
"""
    printed = subprocess.check_output([sys.executable, "-c", worker, tmp_path / "answers.db"], input=tickets, text=True)
    assert (printed.split(), cache.lookup(REWORDED, RETURNS).hit) == (["withdrawn", "None"], True)


def test_after_must_be_this_requests_lookup(cache):
    miss = cache.lookup(QUESTION, RETURNS)
    with pytest.raises(InputError, match="another question, scope or history"):
        cache.store(QUESTION, ANSWER, RETURNS, after=miss, scope=Scope(tenant="b"))
    with pytest.raises(InputError, match="Result of a lookup"):
        cache.store(QUESTION, ANSWER, RETURNS, after="yesterday")


def test_an_abandoned_miss_does_not_age_a_later_answer(cache, clock):
    cache.lookup(QUESTION, RETURNS)
    clock.now += 2 * 86400
    assert cache.store(QUESTION, ANSWER, RETURNS) is None
    assert cache.lookup(QUESTION, RETURNS).age == 0


def test_a_spent_iterator(cache):
    evidence = (passage for passage in RETURNS)
    cache.lookup(QUESTION, evidence)
    with pytest.raises(InputError, match="used up"):
        cache.store(QUESTION, ANSWER, evidence)


def test_a_refused_caller_writes_nothing(cache):
    cache.store(QUESTION, ANSWER, RETURNS)
    before = list(cache.admin("test").entries())
    for question in (QUESTION, REWORDED):
        result = cache.answer(question, search, llm, authorize=lambda scope, sources: "returns" not in sources)
        assert (result.reason, result.declined) == ("forbidden", "forbidden")
    assert list(cache.admin("test").entries()) == before


def test_anothers_words_are_shown_only_on_request(cache):
    theirs = "Can Kim Berg of Elm Street return a lamp?"
    cache.store(theirs, ANSWER, RETURNS)
    miss = cache.lookup("Can Lee Berg of Elm Street return a lamp?", RETURNS)
    assert miss.reason == "wording"
    assert "Kim" not in f"{miss} {miss.explain()} {miss.matched} {miss.ticket}"
    assert theirs in miss.explain(closest=True)
