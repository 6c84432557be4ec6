"""Three loads on one SQLite file, through the public API: many processes, kills during writes, many async callers.

Every question has one right answer for each tenant, so a lost entry and a wrong hit can both be counted.
"""

import asyncio
import itertools
import multiprocessing
import random
import resource
import sqlite3
import sys
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import pandas as pd

from groundedcache import Evidence, GroundedCache, Scope
from groundedcache.entry import Vector
from groundedcache.experiments.analysis.table import Table
from groundedcache.result import Result

SETUP = "Synthetic questions, fixed answers, policy verified_no_model, and a hashing embedder in place of a model."
GENERATION_S = 0.05
INVALIDATE_EVERY = 20

_processes = multiprocessing.get_context("forkserver")


class HashingEmbedder:
    """A random direction for each last word, so that the cores go to the store and not to a model."""

    name = "a hash of the last word"

    def encode(self, texts: Sequence[str]) -> Vector:
        seeds = [crc32(text.split()[-1].encode()) for text in texts]
        return np.array([np.random.default_rng(seed).standard_normal(384, np.float32) for seed in seeds])


@dataclass(frozen=True)
class Fact:
    """Tenants ask the same questions, and have different answers."""

    tenant: int
    item: int

    @property
    def question(self) -> str:
        return f"How long is the warranty on item {self.item}?"

    @property
    def answer(self) -> str:
        return f"The warranty on item {self.item} is {self.tenant + 2} months."

    @property
    def scope(self) -> Scope:
        return Scope(tenant=str(self.tenant))

    @property
    def evidence(self) -> list[Evidence]:
        return [Evidence(f"page {self.item}", self.answer)]

    def store(self, cache: GroundedCache, edition: int = 0) -> bool:
        return cache.store(self.question, self.answer, self.evidence, scope=self.scope, request_id=str(edition)) is None

    def look_up(self, cache: GroundedCache) -> Result:
        return cache.lookup(self.question, self.evidence, scope=self.scope)


def many_processes(path: Path, processes: int, writes: int) -> Table:
    _processes.set_forkserver_preload([__name__])
    with _processes.Manager() as manager, ProcessPoolExecutor(processes, _processes) as pool:
        editions, start = manager.list([0] * processes), manager.Barrier(processes)
        runs = [pool.submit(_work, path, tenant, writes, editions, start) for tenant in range(processes)]
        results = [run.result() for run in runs]
    counts = sum((counted for _, counted in results), Counter[str]())
    row = {name: counts[name] for name in ("lookups", "hits", "invalidations", "not_stored", "wrong_hits")}
    return Table(
        "stress_processes",
        "Processes store, look up each other's entries and invalidate, on one SQLite file. A wrong hit is another "
        f"question's or tenant's answer, or one from before an invalidation that had returned. {SETUP}",
        pd.DataFrame([{"processes": processes, **row, **_audit(path, [f for stored, _ in results for f in stored])}]),
    )


def kills(path: Path, count: int) -> Table:
    _processes.set_forkserver_preload([__name__])
    chance, stored = random.Random(0), []
    for tenant in range(count):
        receiver, sender = _processes.Pipe(duplex=False)
        writer = _processes.Process(target=_write_until_killed, args=(path, tenant, sender), daemon=True)
        writer.start()
        sender.close()
        stored.append(Fact(tenant, receiver.recv()))
        time.sleep(chance.uniform(0, 0.1))
        writer.kill()
        writer.join()
        with receiver, suppress(EOFError):
            while True:
                stored.append(Fact(tenant, receiver.recv()))
    return Table(
        "stress_kills",
        f"A process that writes without pause gets kill -9 at a random moment; the next opens the same file. {SETUP}",
        pd.DataFrame([{"kills": count, **_audit(path, stored)}]),
    )


def concurrent_callers(path: Path, callers: int, requests: int) -> Table:
    with ProcessPoolExecutor(1, _processes) as pool:  # a process of its own, so that its peak memory is this load's
        row = pool.submit(_serve, path, callers, requests).result()
    return Table(
        "stress_callers",
        f"Async callers each call aanswer() without pause, on Zipf traffic; a generation takes {GENERATION_S} s. "
        f"Latencies are live, and include the wait behind the other callers. {SETUP}",
        pd.DataFrame([{"callers": callers, **row}]),
    )


def _open(path: Path) -> GroundedCache:
    return GroundedCache(path, "verified_no_model", HashingEmbedder(), capacity=10**9)


def _audit(path: Path, stored: Sequence[Fact]) -> dict[str, object]:
    """Every store that returned must be found: word for word, and through the index by another wording."""
    lost = 0
    with _open(path) as cache:
        for fact in stored:
            reworded = cache.lookup(fact.question.replace(" on ", " for "), fact.evidence, scope=fact.scope)
            lost += fact.look_up(cache).answer != fact.answer or reworded.matched != fact.question
    with closing(sqlite3.connect(path)) as db:
        damaged = db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
    return {"stored": len(stored), "lost": lost, "damaged": damaged}


def _work(path: Path, tenant: int, writes: int, editions: Any, start: Any) -> tuple[list[Fact], Counter[str]]:
    """Item 0 is invalidated again and again with its text unchanged, so no gate can tell that an answer is old."""
    chance, stored, counts = random.Random(tenant), [], Counter[str]()
    start.wait(120)
    with _open(path) as cache:
        for item in range(1, writes + 1):
            if Fact(tenant, item).store(cache):
                stored.append(Fact(tenant, item))
            else:
                counts["not_stored"] += 1
            if item % INVALIDATE_EVERY == 0:
                cache.invalidate("page 0", tenant=str(tenant))
                editions[tenant] = item
                time.sleep(0.01)  # generating the new answer: only the old one could be served now
                Fact(tenant, 0).store(cache, edition=item)
                counts["invalidations"] += 1
            for fact in (Fact(chance.randrange(len(editions)), asked) for asked in (0, chance.randint(1, item))):
                oldest = 0 if fact.item else editions[fact.tenant]
                result = fact.look_up(cache)
                wrong = result.hit and (result.answer != fact.answer or int(str(result.origin)) < oldest)
                counts.update(lookups=1, hits=result.hit, wrong_hits=wrong)
    return stored, counts


def _write_until_killed(path: Path, tenant: int, stored: Connection) -> None:
    cache = _open(path)
    for item in itertools.count(1):
        if Fact(tenant, item).store(cache):
            stored.send(item)
        if item % INVALIDATE_EVERY == 0:  # so that some kills land in an erasure
            Fact(tenant, 0).store(cache)
            cache.invalidate("page 0")


def _serve(path: Path, callers: int, requests: int) -> dict[str, float]:
    seconds: dict[str, list[float]] = {"hit": [], "miss": []}
    counts = Counter[str]()

    async def ask(cache: GroundedCache, fact: Fact) -> None:
        async def retrieve(question: str) -> list[Evidence]:
            return fact.evidence

        async def generate(question: str, evidence: Sequence[Evidence]) -> str:
            counts["generations"] += 1
            await asyncio.sleep(GENERATION_S)
            return fact.answer

        started = time.perf_counter()
        result = await cache.aanswer(fact.question, retrieve, generate, scope=fact.scope)
        seconds["hit" if result.hit else "miss"].append(time.perf_counter() - started)
        counts["wrong_answers"] += result.answer != fact.answer

    async def call(cache: GroundedCache, facts: Sequence[Fact]) -> None:
        for fact in facts:
            await ask(cache, fact)

    async def serve(traffic: Sequence[Sequence[Fact]]) -> None:
        with _open(path) as cache:
            await asyncio.gather(*(call(cache, facts) for facts in traffic))

    items = (np.random.default_rng(0).zipf(1.3, (callers, requests)) % 100_000).tolist()
    traffic = [[Fact(caller % 4, item) for item in items[caller]] for caller in range(callers)]
    before, started = _peak_mb(), time.perf_counter()
    asyncio.run(serve(traffic))
    return {
        "requests": callers * requests,
        "per_second": callers * requests / (time.perf_counter() - started),
        "distinct_questions": len({fact for facts in traffic for fact in facts}),
        **{name: counts[name] for name in ("generations", "wrong_answers")},
        **{
            f"{kind}_p{share}_ms": 1000 * pd.Series(times, dtype=float).quantile(share / 100)
            for kind, times in seconds.items()
            for share in (50, 99)
        },
        "added_mb": _peak_mb() - before,
    }


def _peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
