"""Disconnects, forks, floods and hangs, which must cost a miss at most."""

import asyncio
import itertools
import os
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import anyio
import pytest

from groundedcache import Evidence, Scope
from groundedcache.admin import Admin
from groundedcache.retention import LONGEST_GENERATION
from groundedcache.serving.leases import LEASE_SECONDS
from groundedcache.stores import open_store
from tests.library.shop import ANSWER, QUESTION, RETURNS, REWORDED, llm, search

SHOP = "from groundedcache import GroundedCache\nfrom tests.library.shop import *\n"


def python(code, *arguments, **environment):
    command = [sys.executable, "-c", SHOP + code, *map(str, arguments)]
    root = Path(__file__).parents[2]
    return subprocess.check_output(command, cwd=root, env=os.environ | environment, text=True, timeout=120).split()


def test_a_preloaded_server_forks(location):
    code = """
import os, sys
cache = GroundedCache(sys.argv[1] or None, timeout=60)
cache.load()
cache.store(QUESTION, ANSWER, RETURNS)
if child := os.fork():
    os.waitpid(child, 0)
print(cache.lookup(REWORDED + "?" * bool(child), RETURNS).tier, flush=True)
"""
    assert python(code, location or "") == ["similar", "similar"]


def test_a_caller_that_anyio_cancels_gives_its_lease_back(open_cache, location):
    cache = open_cache(location)

    async def run():
        with anyio.CancelScope() as disconnect:

            async def generate(question, evidence):
                disconnect.cancel()
                await anyio.sleep_forever()

            await cache.aanswer(QUESTION, search, generate)
        with anyio.fail_after(LEASE_SECONDS / 2):
            return await cache.aanswer(QUESTION, search, llm)

    assert anyio.run(run).answer == ANSWER


def test_a_stream_that_nobody_reads_holds_nobody_up(open_cache, location):
    cache = open_cache(location)
    abandoned = iter(cache.stream(QUESTION, search, lambda *_: ["Send it ", "back."]))
    next(abandoned)
    with ThreadPoolExecutor() as pool:
        assert pool.submit(cache.answer, QUESTION, search, llm).result(LEASE_SECONDS / 2).answer == ANSWER


def test_one_waiter_takes_over_from_a_failed_leader(open_cache, location):
    cache, generations = open_cache(location), itertools.count()

    async def generate(question, evidence):
        await asyncio.sleep(0.2)
        return ANSWER if next(generations) else 1 / 0

    async def burst():
        calls = (cache.aanswer(QUESTION, search, generate) for _ in range(50))
        return await asyncio.gather(*calls, return_exceptions=True)

    answers = [getattr(result, "answer", None) for result in asyncio.run(burst())]
    assert (answers.count(ANSWER), next(generations)) == (49, 2)


def test_lone_surrogates_raise_nothing(open_cache, location):
    cache, half = open_cache(location), "\ud83d"
    context = {"history": [{"role": "user", "content": half}], "conversation": half, "scope": Scope(tenant=half)}
    results = [
        cache.answer(QUESTION, lambda q, history: [*RETURNS, Evidence(half, half)], llm, **context) for _ in "ab"
    ]
    assert [result.hit for result in results] == [False, True]
    assert cache.answer(QUESTION + half, search, llm).reason == "unreadable"


def test_slow_text_never_holds_the_interpreter(cache):
    """A call into C that took quadratic time would stop every thread, this one included, for many seconds."""
    marks = [{"role": "user", "content": "a" + "\u0315\u0300" * 40_000}]
    tables = [Evidence(f"table {n}", " ".join(str(10**9 + n * m) for m in range(60))) for n in range(200)]
    with ThreadPoolExecutor() as pool:
        lookup = pool.submit(cache.lookup, QUESTION, RETURNS, history=marks)
        store = pool.submit(cache.store, QUESTION, "Write to kim@example.org.", tables)
        assert (lookup.result(5).reason, store.result(5)) == ("no_candidate", "personal_data")


def test_a_hung_hub_costs_the_first_requests_their_model(tmp_path):
    code = """
from groundedcache.models import loader
loader.STALL = 1.0
cache = GroundedCache()
print(*(cache.answer(QUESTION, search, llm).reason for _ in range(2)))
"""
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hub = f"http://127.0.0.1:{silent.getsockname()[1]}"
        assert python(code, HF_ENDPOINT=hub, GROUNDEDCACHE_HOME=str(tmp_path)) == ["embedder_error", "None"]


def test_a_flood_of_variants_evicts_nobody(open_cache, location):
    cache, neighbour = open_cache(location, "verified_no_model", capacity=20), Scope(tenant="neighbour")
    cache.store(QUESTION, ANSWER, RETURNS, scope=neighbour)
    cache.store(QUESTION, ANSWER, RETURNS)
    marks = (QUESTION + "".join(run) for run in itertools.product("?!", repeat=7))
    cases = (" ".join(words) for words in itertools.product(*zip(QUESTION.split(), REWORDED.split(), strict=True)))
    for variant in (*marks, *cases):
        cache.answer(variant, search, llm)
    assert cache.lookup(QUESTION, RETURNS).tier == cache.lookup(QUESTION, RETURNS, scope=neighbour).tier == "exact"


@pytest.mark.parametrize("days", [30, -30])
def test_a_machine_with_a_wrong_clock_keeps_the_servers_time(open_cache, redis_url, monkeypatch, days):
    right, true_time = open_cache(redis_url, clock=time.time), time.time
    right.store(QUESTION, ANSWER, RETURNS)
    monkeypatch.setattr(time, "time", lambda: true_time() + days * 86400)
    wrong = open_cache(redis_url, clock=None)
    assert 0 <= wrong.answer(QUESTION, search, llm).age < 60
    assert not wrong.answer("When do you open?", search, llm).hit
    assert all(0 <= right.lookup(question, RETURNS).age < 60 for question in (QUESTION, "When do you open?"))

    right.forget(conversation="a")
    assert wrong.store("Who pays?", ANSWER, RETURNS, conversation="a") == "withdrawn"
    with closing(open_store(redis_url)) as store:  # as the command line does, in its first call to the server
        Admin(store, "test", store.now).forget(conversation="b")
    assert right.store("Who pays?", ANSWER, RETURNS, conversation="b") == "withdrawn"
    later = open_cache(redis_url, clock=lambda: true_time() + LONGEST_GENERATION + 1)
    assert later.store("Who pays?", ANSWER, RETURNS, conversation="b") is None


def test_a_fast_clock_that_is_passed_in_harms_no_other_client(open_cache, redis_url):
    right = open_cache(redis_url, clock=time.time)
    fast = open_cache(redis_url, clock=lambda: time.time() + 30 * 86400)
    right.store(QUESTION, ANSWER, RETURNS)
    fast.lookup(QUESTION, RETURNS)
    fast.answer("When do you open?", search, llm)
    fast.admin("test").stats()
    assert (right.lookup(QUESTION, RETURNS).hit, right.lookup("When do you open?", RETURNS).reason) == (True, "age")


def test_a_file_that_is_deleted_under_a_running_cache(open_cache, tmp_path):
    first = open_cache(tmp_path / "answers.db")
    first.answer(QUESTION, search, llm)
    assert first.lookup(REWORDED, RETURNS).hit
    (tmp_path / "answers.db").unlink()
    python("import sys; GroundedCache(sys.argv[1]).invalidate('returns')", tmp_path / "answers.db")
    assert [first.answer(REWORDED, search, llm).hit for _ in range(2)] == [False, True]


def test_a_full_redis_still_serves_a_new_rewording(open_cache, start_redis):
    server = start_redis()
    cache = open_cache(server.url)
    cache.store(QUESTION, ANSWER, RETURNS)
    server.client.config_set("maxmemory", 1)
    assert cache.lookup(REWORDED, RETURNS).hit


@pytest.mark.parametrize("setting", [None, ""])
def test_onnxruntime_is_imported_with_its_telemetry_off(monkeypatch, setting):
    """The import is stopped before it begins, so this test cannot start the uploader either."""
    code = """
import os, sys
class Watch:
    def find_spec(self, name, *_):
        if name == "onnxruntime":
            print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
            os._exit(0)
sys.meta_path.insert(0, Watch())
GroundedCache().load()
"""
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    assert python(code, **({} if setting is None else {"ORT_DISABLE_TELEMETRY": setting})) == ["1"]


def test_a_lease_that_could_not_be_released_is_released_later(open_cache, tmp_path):
    cache = open_cache(tmp_path / "a.db", timeout=0.2)
    other = sqlite3.connect(tmp_path / "a.db", isolation_level=None)

    def generate_while_the_file_gets_locked(question, evidence):
        other.execute("BEGIN IMMEDIATE")
        return ANSWER

    assert (
        cache.answer(QUESTION, lambda _: RETURNS, generate_while_the_file_gets_locked).declined == "store_unavailable"
    )
    assert other.execute("SELECT count(*) FROM leases").fetchone() == (1,)
    other.execute("ROLLBACK")
    give_up = time.monotonic() + 20
    while other.execute("SELECT count(*) FROM leases").fetchone() != (0,):
        assert time.monotonic() < give_up
        time.sleep(0.05)
