"""Clients store, look up and invalidate while Redis is killed and restarted with its append-only file.

A page's text never changes here, so no gate can tell that an answer is old: only the invalidation removes it.
"""

import logging
import multiprocessing
import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import pandas as pd

from groundedcache import Evidence, GroundedCache
from groundedcache.errors import StoreUnavailableError
from groundedcache.experiments.analysis.table import Table
from groundedcache.experiments.studies.redis_server import DURABLE, RedisServer
from groundedcache.experiments.studies.stress_sqlite import HashingEmbedder

PAGES = 20
INVALIDATING = 0.1
WORDINGS = ("How long is the warranty on item {}?", "How long is the warranty for item {}?")
COUNTS = ["lookups", "exact_hits", "similar_hits", "unavailable", "invalidations", "stale_hits"]

_shared: Any = None


class _Progress:
    """What the clients share outside Redis. Each invalidation of a page starts its next edition."""

    def __init__(self, context: Any, clients: int) -> None:
        self.begun = context.Array("q", PAGES)
        self.returned = context.Array("q", PAGES)
        self.ready = context.Barrier(clients + 1)
        self.stop = context.Event()


def redis_kills(folder: Path, kills: int = 20, clients: int = 8) -> Table:
    context = multiprocessing.get_context("spawn")
    progress = _Progress(context, clients)
    with (
        RedisServer(folder / "redis", DURABLE) as server,
        ProcessPoolExecutor(clients, context, _share, (progress,)) as pool,
    ):
        runs = [pool.submit(_client, server.url, seed) for seed in range(clients)]
        try:
            progress.ready.wait(120)
            time.sleep(1)
            generation = _generation(server)
            for kill in range(kills):
                server.kill()
                server.start()
                time.sleep(random.Random(kill).uniform(0.5, 1.5))
        finally:
            progress.stop.set()
        counts = sum((run.result() for run in runs), Counter[str]())
        emptied = _generation(server) != generation
    return Table(
        "stress_redis",
        f"{clients} processes on {PAGES} pages while Redis (appendonly yes, appendfsync always) gets kill -9, with "
        "fixed answers and no model. A stale hit was begun before an invalidation that returned before its lookup.",
        pd.DataFrame([{"kills": kills, **{name: counts[name] for name in COUNTS}, "cache_emptied": emptied}]),
    )


def _generation(server: RedisServer) -> bytes:
    return server.client.hget("groundedcache:{0}:state", "generation")


def _share(progress: _Progress) -> None:
    global _shared
    _shared = progress


def _client(url: str, seed: int) -> Counter[str]:
    logging.getLogger("groundedcache").setLevel(logging.ERROR)  # each refused connection is a warning
    chance, counts = random.Random(seed), Counter[str]()
    with GroundedCache(url, "verified_no_model", HashingEmbedder()) as cache:
        _shared.ready.wait(120)
        while not _shared.stop.is_set():
            page = chance.randrange(PAGES)
            if chance.random() < INVALIDATING:
                counts["invalidations"] += _invalidate(cache, page)
            else:
                counts.update(_ask(cache, page, chance))
    return counts


def _invalidate(cache: GroundedCache, page: int) -> bool:
    with _shared.begun.get_lock():
        edition = _shared.begun[page] = _shared.begun[page] + 1
    try:
        cache.invalidate(f"page {page}")
    except StoreUnavailableError:
        return False
    with _shared.returned.get_lock():
        _shared.returned[page] = max(_shared.returned[page], edition)
    return True


def _ask(cache: GroundedCache, page: int, chance: random.Random) -> list[str]:
    question, answer = chance.choice(WORDINGS).format(page), f"The warranty on item {page} is 24 months."
    evidence = [Evidence(f"page {page}", answer)]
    oldest_allowed = _shared.returned[page]
    result = cache.lookup(question, evidence)
    if result.hit:
        return ["lookups", f"{result.tier}_hits", *["stale_hits"] * (int(str(result.origin)) < oldest_allowed)]
    edition = _shared.begun[page]
    time.sleep(chance.uniform(0, 0.02))  # generating: an invalidation or a kill may come now
    cache.store(question, answer, evidence, request_id=str(edition))
    return ["lookups", *["unavailable"] * (result.reason == "store_unavailable")]
