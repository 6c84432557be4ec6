"""What a store's caches have saved, together."""

import asyncio
import json
import multiprocessing
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from groundedcache import Answer, ContentClass, GroundedCache, InputError, Scope, StoreUnavailableError
from groundedcache.admin import Admin
from groundedcache.experiments.cli import main
from groundedcache.experiments.config.prices import read_prices
from groundedcache.gates import Verdict
from groundedcache.models.spending import spend
from groundedcache.policy import named
from groundedcache.serving import tally
from groundedcache.stores import open_store
from tests.library.shop import ANSWER, QUESTION, RETURNS, search

PAID = Answer(ANSWER, prompt_tokens=1000, completion_tokens=100, model="big")
on_a_shared_store = pytest.mark.parametrize("location", ["sqlite", "redis"], indirect=True)


def saved(location):
    """As another process sees it."""
    with closing(open_store(location)) as store:
        return Admin(store, "test", store.now).savings()


def hit(cache, times=1):
    assert all(cache.lookup(QUESTION, RETURNS).hit for _ in range(times))


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Judge:
    name = "small"

    def __init__(self, meanwhile=lambda: None):
        self.meanwhile = meanwhile

    def score(self, pairs):
        spend(100, 1)
        self.meanwhile()
        return [1.0] * len(pairs)


@pytest.fixture
def judged(open_cache):
    def unsure(query, entries):
        return [Verdict("same_question", False, 0.5, doubtful=True) for _ in entries]

    def open_one(judge, location=None):
        cache = open_cache(location, named("verified", verifier=unsure), judge=judge, judge_timeout=60)
        cache.store(QUESTION, PAID, RETURNS)
        return cache

    return open_one


def ask_the_judge(cache, number=0):
    return cache.lookup(f"{QUESTION} Be brief, in {number + 2} lines.", RETURNS)


def test_the_report(open_cache, location):
    cache = open_cache(location)
    for _ in range(3):
        cache.answer(QUESTION, search, lambda *_: PAID)
        cache.answer(QUESTION, search, lambda *_: ANSWER, scope=Scope(tenant="plain"))
    admin = cache.admin("test")
    report = admin.savings({"big": (2, 10)})
    assert json.loads(json.dumps(report)) == {
        "lookups": {"hit": 4, "no_candidate": 2},
        "generations_saved": 4,
        "hits_without_usage": 2,
        "judge_calls": 0,
        "judge_tokens": 0,
        "prompt_tokens_saved": 2000,
        "completion_tokens_saved": 200,
        "tokens_saved": 2200,
        "money_saved": 0.006,
        "unpriced_models": [],
    }
    assert [record.action for record in admin.audit_log()] == ["audit"]
    assert admin.stats({"": (2, 10)}).items() > report.items()


@pytest.mark.parametrize("options", [{"shadow": True}, {"recheck": 1}])
def test_a_hit_that_is_held_back_saves_nothing(open_cache, options):
    cache = open_cache(**options)
    for _ in range(2):
        cache.answer(QUESTION, search, lambda *_: PAID)
    report = cache.admin("test").savings()
    assert (report["lookups"][next(iter(options))], report["generations_saved"], report["tokens_saved"]) == (1, 0, 0)


def test_of_stale_hits_the_one_that_regenerates_saves_nothing(open_cache, clock):
    cache = open_cache(classes={"default": ContentClass(60, stale_for=60)})
    cache.store(QUESTION, PAID, RETURNS)
    clock.now += 90

    async def run():
        begun, may_end = asyncio.Event(), asyncio.Event()

        async def generate(*_):
            begun.set()
            await may_end.wait()
            return PAID

        assert (await cache.aanswer(QUESTION, search, generate)).stale
        await begun.wait()
        first = asyncio.all_tasks()
        assert (await cache.aanswer(QUESTION, search, generate)).stale
        await asyncio.gather(*asyncio.all_tasks() - first)
        may_end.set()
        await asyncio.gather(*first - {asyncio.current_task()})

    asyncio.run(run())
    report = cache.admin("test").savings()
    assert (report["lookups"], report["generations_saved"], report["tokens_saved"]) == ({"hit": 2}, 1, 1100)


def test_it_is_net_of_the_judge(judged):
    cache = judged(judge := Judge())
    assert ask_the_judge(cache, 0).usage == ask_the_judge(cache, 0).usage == ("big", 1000, 100)
    judge.score([])  # the application's own use
    ask_the_judge(cache, 1)
    report = cache.admin("test").savings({"big": (2, 10)})
    assert (report["judge_calls"], report["judge_tokens"], report["tokens_saved"]) == (2, 202, 3300 - 202)
    assert (report["money_saved"], report["unpriced_models"]) == (None, ["small"])
    assert cache.admin("test").savings({"big": (2, 10), "": (1, 0)})["money_saved"] == 0.0088


def test_a_judge_that_fails_has_still_cost(judged):
    cache = judged(Judge(lambda: 1 / 0))
    assert ask_the_judge(cache).reason == "judge_error"
    assert cache.admin("test").savings()["tokens_saved"] == -101


def test_a_judge_without_usage_counts_calls(judged):
    cache = judged(SimpleNamespace(name="local", score=lambda pairs: [1] * len(pairs)))
    ask_the_judge(cache)
    report = cache.admin("test").savings()
    assert (report["judge_calls"], report["judge_tokens"], report["unpriced_models"]) == (1, 0, ["big"])


def test_overlapping_calls_of_a_shared_judge_count_each_token_once(judged, tmp_path):
    together = threading.Barrier(6)
    judge = Judge(lambda: together.wait(30))
    caches = [judged(judge, tmp_path / "answers.db") for _ in range(2)]
    with ThreadPoolExecutor(6) as threads:
        assert all(threads.map(lambda number: ask_the_judge(caches[number % 2], number).hit, range(6)))
    caches[0].close()
    report = caches[1].admin("test").savings()
    assert (report["judge_calls"], report["judge_tokens"]) == (6, 606)


def test_models_past_the_limit_are_other_whichever_worker_met_them(open_cache, tmp_path, monkeypatch):
    monkeypatch.setattr(tally, "MOST_LABELS", 3)
    for models in ("ab", "cde", "fa"):
        with open_cache(tmp_path / "answers.db") as cache:
            for model in models:
                cache.store(QUESTION, replace(PAID, model=model), RETURNS)
                hit(cache)
    report = saved(tmp_path / "answers.db")
    assert (report["unpriced_models"], report["tokens_saved"]) == (["a", "b", "c", "other"], 7700)


@on_a_shared_store
def test_an_idle_worker_s_counts_arrive(open_cache, location):
    open_cache(location).lookup(QUESTION, RETURNS)
    soon(lambda: saved(location)["lookups"] == {"no_candidate": 1})


def test_a_cache_that_is_dropped_sends_its_counts_and_leaves_no_thread(tmp_path, monkeypatch):
    monkeypatch.setattr(tally, "FLUSH_S", 3600)
    before = set(threading.enumerate())
    GroundedCache(tmp_path / "answers.db").lookup("", RETURNS)
    soon(lambda: not any(thread.name == "groundedcache-tally" for thread in set(threading.enumerate()) - before))
    assert saved(tmp_path / "answers.db")["lookups"] == {"empty": 1}


@on_a_shared_store
def test_processes_that_exit_without_closing_add_up(open_cache, location):
    open_cache(location, clock=time.time).store(QUESTION, PAID, RETURNS)
    program = f"""
from groundedcache import Evidence, GroundedCache
cache = GroundedCache({str(location)!r}, timeout=60)
for _ in range(50):
    assert cache.lookup({QUESTION!r}, [Evidence("returns", {RETURNS[0].text!r}, version="7")]).hit
"""
    workers = [subprocess.Popen([sys.executable, "-c", program]) for _ in range(3)]
    assert [worker.wait() for worker in workers] == [0] * 3
    assert saved(location)["tokens_saved"] == 150 * 1100


@on_a_shared_store
def test_a_forked_child_counts_only_its_own(open_cache, location, monkeypatch):
    monkeypatch.setattr(tally, "FLUSH_S", 3600)
    cache = open_cache(location)
    cache.store(QUESTION, PAID, RETURNS)
    hit(cache, 100)
    children = [multiprocessing.get_context("fork").Process(target=hit, args=(cache, 3)) for _ in range(2)]
    for child in children:
        child.start()
    for child in children:
        child.join()
    assert saved(location)["generations_saved"] == 6
    cache.close()
    assert saved(location)["generations_saved"] == 106


def test_counts_wait_for_a_file_that_is_locked(open_cache, tmp_path):
    open_cache(tmp_path / "answers.db").store(QUESTION, PAID, RETURNS)
    cache = open_cache(tmp_path / "answers.db", timeout=0.2)
    with closing(sqlite3.connect(tmp_path / "answers.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(2):
            hit(cache)
            assert cache.admin("test").savings()["generations_saved"] == 0
    soon(lambda: saved(tmp_path / "answers.db")["generations_saved"] == 2)


def test_counts_wait_for_a_server_that_hangs(open_cache, start_redis):
    server = start_redis()
    cache = open_cache(server.url, timeout=0.3)
    server.process.send_signal(signal.SIGSTOP)
    assert cache.lookup(QUESTION, RETURNS).reason == "store_unavailable"
    with pytest.raises(StoreUnavailableError):
        cache.admin("test").savings()
    server.process.send_signal(signal.SIGCONT)
    soon(lambda: saved(server.url)["lookups"] == {"store_unavailable": 1})


def test_counts_whose_reply_was_lost_are_added_once(open_cache, redis_url, monkeypatch):
    cache = open_cache(redis_url)
    add = cache._parts.store.add_totals

    def lose_the_reply(*arguments):
        add(*arguments)
        raise StoreUnavailableError

    with monkeypatch.context() as patch:
        patch.setattr(cache._parts.store, "add_totals", lose_the_reply)
        for _ in range(3):
            cache.lookup(QUESTION, RETURNS)
            cache.admin("test").savings()
    assert cache.admin("test").savings()["lookups"] == {"no_candidate": 3}


def test_from_the_command_line(open_cache, tmp_path, capsys):
    with open_cache(tmp_path / "answers.db") as cache:
        cache.store(QUESTION, PAID, RETURNS)
        hit(cache)
    stats = ["cache", "stats", str(tmp_path / "answers.db")]
    assert main(stats) == main([*stats, "--price", "big=2,10", "--price", "1,1"]) == 0
    assert [json.loads(line)["money_saved"] for line in capsys.readouterr().out.splitlines()] == [None, 0.003]
    assert main([*stats, "--price", "2"]) == 2


def test_prices_are_read():
    assert read_prices(["0.15, 0.6", "org/a=b:8b=0,1e1"]) == {"": (0.15, 0.6), "org/a=b:8b": (0, 10)}


@pytest.mark.parametrize("words", [[""], ["big"], ["1"], ["1,2,3"], ["$1,2"], ["-1,2"], ["nan,1"], ["1,2", "3,4"]])
def test_a_wrong_price_is_named(words):
    with pytest.raises(InputError, match="price"):
        read_prices(words)


@pytest.mark.parametrize("prices", [(1, 2), {"big": 1}, {"big": ("1", "2")}])
def test_wrong_prices_are_refused(cache, prices):
    with pytest.raises(InputError, match="price"):
        cache.admin("test").savings(prices)
