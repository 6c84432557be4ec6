"""Fills one index with vectors, and measures its searches."""

import multiprocessing
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

import faiss
import numpy as np
import psutil

from groundedcache.entry import Entry, Vector
from groundedcache.experiments.studies.graph_as_published import PublishedGraph
from groundedcache.experiments.studies.redis_server import RedisServer
from groundedcache.indexes import INDEXES
from groundedcache.indexes.hnsw import HnswIndex
from groundedcache.primitives.hashing import digest
from groundedcache.stores import open_store
from groundedcache.stores.base import Store
from groundedcache.stores.redis import RedisStore

T = TypeVar("T")
Row = dict[str, Any]

K = 4
FLOOR = 0.7
SCOPE = digest("scope")


def true_matches(stored: Vector, queries: Vector) -> list[set[int]]:
    """The rows that a perfect index would propose for each query."""
    cosines, rows = faiss.knn(queries, stored, K, faiss.METRIC_INNER_PRODUCT)
    return [set(near[scores >= FLOOR].tolist()) for scores, near in zip(cosines, rows, strict=True)]


def fill(store: Store, stored: Vector, *, one_partition: bool = True) -> None:
    for number, vector in enumerate(stored):
        key = digest(str(number))
        store.put(Entry(key, SCOPE, SCOPE if one_partition else key, str(number), "", vector=vector), None, 0)


def in_process(index: str, file: Path, stored: Vector, queries: Vector, truth: list[set[int]]) -> Row:
    """The index alone, and the SQLite file that holds the same vectors."""
    # Vectors sent as an argument would leave freed memory behind, which the index would then get for nothing.
    np.save(file.with_suffix(".npy"), stored)
    measured = _in_new_process(_search_in_process, index, file.with_suffix(".npy"), queries, truth)
    return measured | {"reopen_s": _in_new_process(_reopen, file, index, queries[0])}


def on_redis(index: str, server: RedisServer, stored: Vector, queries: Vector, truth: list[set[int]]) -> Row:
    """The store's whole search, with the entries that it fetches."""
    memory = redis_bytes(index, server, stored)
    with closing(RedisStore(server.url, index=index)) as store:

        def search(query: Vector) -> list[int]:
            return [int(entry.question) for entry in store.candidates(SCOPE, SCOPE, query, K, FLOOR, 0)]

        search(queries[0])
        server.client.config_resetstat()
        store.graph.checked = 0
        measured = _timed(search, queries, truth)
    return measured | {
        "entries_checked": store.graph.checked / len(queries) or None,
        "round_trips": server.client.info("commandstats")["cmdstat_evalsha"]["calls"] / len(queries),
        "memory_mb": memory / 1e6,
        "reopen_s": _in_new_process(_reopen, server.url, index, queries[0]),
    }


def as_published(stored: Vector, queries: Vector, truth: list[set[int]]) -> Row:
    """The article's own linking rule. It runs in no store, so it has no times."""
    graph = PublishedGraph()
    for vector in stored:
        graph.add(vector)
    recall = _timed(lambda query: graph.search(query, K, FLOOR), queries, truth)["recall"]
    return {"recall": recall, "entries_checked": graph.checked / len(queries)}


def redis_bytes(index: str, server: RedisServer, stored: Vector, *, one_partition: bool = True) -> int:
    """Start the server afresh, fill it, and return what that added to its memory."""
    server.kill()
    server.start()
    server.client.config_set("latency-tracking", "no")  # its histograms would count as data
    before = server.client.info("memory")["used_memory"]
    with closing(RedisStore(server.url, index=index, capacity=len(stored))) as store:
        fill(store, stored, one_partition=one_partition)
    return server.client.info("memory")["used_memory"] - before


def _search_in_process(name: str, file: Path, queries: Vector, truth: list[set[int]]) -> Row:
    stored = np.load(file)
    before = psutil.Process().memory_info().rss
    index: Any = INDEXES[name]()
    for start in range(0, len(stored), 1000):
        index.add(range(len(stored))[start : start + 1000], stored[start : start + 1000])
    if isinstance(index, HnswIndex):
        index.build_graph()
    memory = psutil.Process().memory_info().rss - before
    measured = _timed(lambda query: index.search(query, K, FLOOR), queries, truth)
    walks = faiss.cvar.hnsw_stats  # type: ignore[attr-defined]
    walks.reset()
    rows = np.arange(len(stored))
    shortlisted = sum(len(rows[index._shortlist(query, K, FLOOR, 0)]) for query in queries)
    checked = walks.ndis or shortlisted  # a graph's shortlist is among the vectors that it met
    return measured | {"entries_checked": checked / len(queries), "round_trips": 0, "memory_mb": memory / 1e6}


def _reopen(location: str | Path, index: str, query: Vector) -> float:
    start = time.perf_counter()
    with closing(open_store(location, index=index)) as store:
        store.candidates(SCOPE, SCOPE, query, K, FLOOR, 0)
        return time.perf_counter() - start


def _timed(search: Callable[[Vector], Sequence[int]], queries: Vector, truth: list[set[int]]) -> Row:
    seconds, found = [], 0
    for query, matches in zip(queries, truth, strict=True):
        start = time.perf_counter()
        proposed = search(query)
        seconds.append(time.perf_counter() - start)
        found += len(matches.intersection(proposed))
    p50, p99 = np.percentile(seconds, [50, 99]) * 1000
    return {"recall": found / sum(map(len, truth)), "p50_ms": p50, "p99_ms": p99}


def _in_new_process(work: Callable[..., T], *arguments: Any) -> T:
    """So that memory and start-up are not flattered by an earlier measurement."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(work, *arguments).result()
