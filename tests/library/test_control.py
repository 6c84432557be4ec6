"""What an operator controls: invalidation, deletion, reports, classes, approval and permissions."""

import json
from dataclasses import replace

import pytest

from groundedcache import Answer, ContentClass, Scope
from groundedcache.experiments.cli import main
from tests.library.shop import ANSWER, QUESTION, RETURNS, REWORDED, llm, search


def test_invalidation_takes_rewordings_too(open_cache, location):
    cache = open_cache(location)
    cache.store(QUESTION, ANSWER, RETURNS)
    cache.lookup(REWORDED, RETURNS)
    assert (cache.invalidate(source="hours"), cache.invalidate(source="returns")) == (0, 2)
    assert [cache.answer(REWORDED, search, llm).hit for _ in range(2)] == [False, True]


def test_invalidation_reaches_an_answer_in_the_making(open_cache, location):
    cache = open_cache(location)
    cache.lookup(QUESTION, RETURNS)
    cache.invalidate(source="returns")
    assert cache.store(QUESTION, ANSWER, RETURNS) == "withdrawn"

    def then_invalidate(step):
        return lambda *args: (step(*args), cache.invalidate(source="returns"))[0]

    assert cache.answer(QUESTION, search, then_invalidate(llm)).declined == "withdrawn"
    assert cache.answer(QUESTION, then_invalidate(search), llm).declined == "withdrawn"
    assert not cache.lookup(QUESTION, RETURNS).hit


@pytest.mark.parametrize("what", [{"tenant": "a"}, {"conversation": "chat a"}, {"source": "returns", "tenant": "a"}])
def test_forget_erases_what_it_names_and_no_more(open_cache, tmp_path, what):
    cache = open_cache(tmp_path / "answers.db")
    for tenant in "ab":
        context = {"scope": Scope(tenant=tenant), "conversation": f"chat {tenant}"}
        cache.store(QUESTION, f"{ANSWER} {tenant * 12}", RETURNS, **context)
    assert cache.forget(**what) == 1
    written = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert (b"a" * 12 in written, b"b" * 12 in written) == (False, True)


def test_a_reported_pair_never_hits_again(open_cache, location):
    cache = open_cache(location)
    cache.store(QUESTION, ANSWER, RETURNS)
    cache.report(cache.lookup(REWORDED, RETURNS))
    assert not cache.lookup(REWORDED, RETURNS).hit
    assert cache.store(QUESTION, ANSWER, RETURNS) is None
    assert cache.lookup(REWORDED, RETURNS).reason == "withdrawn"


def test_a_reported_answer_is_not_stored_again(cache):
    fresh = cache.answer(QUESTION, search, llm)
    cached = cache.answer(QUESTION, search, llm)
    cache.report(cached)
    cache.report(fresh)
    assert cache.answer(QUESTION, search, llm).declined == "withdrawn"
    assert cache.store(QUESTION, "Send it back.", RETURNS) is None
    assert cache.stats()["complaints"] == {"cached": 1, "fresh": 1}


def test_content_classes(open_cache, clock):
    cache = open_cache(classes={"prices": ContentClass(60), "stock": ContentClass(0)})
    assert cache.store(QUESTION, ANSWER, RETURNS, content_class="stock") == "content_class"
    assert cache.store(QUESTION, ANSWER, RETURNS, content_class="stokc") == "content_class"
    assert cache.store(QUESTION, Answer(ANSWER, content_class="stock"), RETURNS) == "content_class"
    cache.store(QUESTION, ANSWER, RETURNS)
    clock.now += 60
    assert [cache.lookup(QUESTION, RETURNS, content_class=name).hit for name in ("default", "prices")] == [True, False]


def test_a_shorter_age_or_an_allow_list_applies_to_what_is_stored(open_cache, tmp_path, clock):
    open_cache(tmp_path / "a.db").store(QUESTION, ANSWER, RETURNS)
    clock.now += 60
    assert open_cache(tmp_path / "a.db", max_age=60).lookup(QUESTION, RETURNS).reason == "age"
    only_faq = open_cache(tmp_path / "a.db", allow=["faq"])
    assert not only_faq.lookup(QUESTION, RETURNS).hit
    assert [only_faq.store(QUESTION, ANSWER, RETURNS, content_class=c) for c in ("faq", "x")] == [None, "content_class"]


def test_a_handoff_is_kept_briefly(cache, clock):
    assert cache.store(QUESTION, Answer("A colleague will take over.", handoff=True), RETURNS) == "handoff"
    assert cache.lookup(QUESTION, RETURNS).hit
    clock.now += 300
    assert not cache.lookup(QUESTION, RETURNS).hit


def test_stale_answers_are_marked_and_never_outlive_their_source(open_cache, clock):
    cache = open_cache(classes={"default": ContentClass(60, stale_for=60)})
    cache.store(QUESTION, ANSWER, RETURNS)
    clock.now += 90
    assert cache.lookup(QUESTION, RETURNS).stale
    assert not cache.lookup(REWORDED, RETURNS).hit
    assert not cache.lookup(QUESTION, [replace(RETURNS[0], text="No returns.")]).hit
    clock.now += 30
    assert not cache.lookup(QUESTION, RETURNS).hit


def test_permission_is_checked_before_the_lookup_and_before_the_hit(cache):
    cache.store(QUESTION, ANSWER, RETURNS)
    asked = []
    assert cache.lookup(QUESTION, RETURNS, authorize=lambda scope, sources: not asked.append(sources)).hit
    assert asked == [(), ("returns",)]
    for authorize in (lambda *_: False, lambda scope, sources: not sources, lambda *_: 1 / 0):
        assert cache.lookup(QUESTION, RETURNS, authorize=authorize).explain() == "miss: forbidden"
        assert cache.store(QUESTION, "Send it.", RETURNS, authorize=authorize) == "forbidden"


def test_administration_from_the_command_line(open_cache, tmp_path, capsys):
    def command(action, *words):
        assert main(["cache", action, str(tmp_path / "answers.db"), *words]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    assert main(["cache", "stats", str(tmp_path / "answers.db")]) == 2
    cache = open_cache(tmp_path / "answers.db", approved_only=True, max_age=float("inf"))
    cache.answer(QUESTION, search, llm)
    assert cache.answer(QUESTION, search, lambda *_: "Send it back.").declined == "awaiting_approval"
    [pending] = command("list", "--pending")
    command("approve", pending["id"], "--actor", "editor")
    assert cache.lookup(REWORDED, RETURNS).answer == pending["answer"] == ANSWER
    assert command("stats")[0]["entries"] == 2
    assert command("invalidate", "--source", "returns") == [{"removed": 2}]
    assert command("forget", "--tenant", "shop") == [{"removed": 0}]
    log = command("audit")
    assert [record["action"] for record in log] == ["list", "approve", "stats", "invalidate", "forget", "audit"]
    assert log[1]["actor"] == "editor"


def test_the_audit_log_has_a_retention_limit(open_cache, clock):
    admin = open_cache(audit_days=1).admin("test")
    admin.stats()
    clock.now += 86401
    assert [record.action for record in admin.audit_log()] == ["audit"]
