"""The caches that `groundedcache speed` times. Each has a process of its own, so that none warms another's memo."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from groundedcache import Evidence, GroundedCache, Result, Scope
from groundedcache.entry import Vector
from groundedcache.experiments.peers.gptcache import gptcache_modules
from groundedcache.models.embedders import OnnxEmbedder, SentenceTransformerEmbedder

CALLERS = 64


class Item(NamedTuple):
    """A question to look up or store. One with a `vector` is not embedded."""

    question: str
    answer: str
    evidence: tuple[Evidence, ...]
    vector: Vector | None = None


class Timed(NamedTuple):
    seconds: float
    outcome: str


class _Embedder:
    """The arm's own embedder, unless the current item brings its vector."""

    def __init__(self, real: OnnxEmbedder | SentenceTransformerEmbedder) -> None:
        self._real, self.name, self.load = real, real.name, real.load
        self.given: Vector | None = None

    def encode(self, texts: Sequence[str]) -> Vector:
        return self._real.encode(texts) if self.given is None else self.given[np.newaxis]


class Ours:
    """Default settings, but for a capacity that evicts nothing."""

    def __init__(self, location: str | Path | None, capacity: int) -> None:
        self._embedder = _Embedder(OnnxEmbedder())
        self._cache = GroundedCache(location, embedder=self._embedder, capacity=capacity)
        self._cache.load()
        self._loop = asyncio.Runner()

    def fill(self, items: Sequence[Item]) -> None:
        self.time("store", "sync", items)

    def time(self, action: str, interface: str, items: Sequence[Item]) -> list[Timed]:
        return self._loop.run(self._time(action, interface, items))

    async def _time(self, action: str, interface: str, items: Sequence[Item]) -> list[Timed]:
        method = getattr(self._cache, action if interface == "sync" else f"a{action}")
        times = []
        for question, answer, evidence, self._embedder.given in items:
            arguments = (question, evidence) if action == "lookup" else (question, answer, evidence)
            start = time.perf_counter()
            result = method(*arguments) if interface == "sync" else await method(*arguments)
            seconds = time.perf_counter() - start
            times.append(Timed(seconds, _outcome(result) if action == "lookup" else result or "stored"))
        return times

    def crowd(self, interface: str, stored: Sequence[Item], asked: Sequence[Item]) -> tuple[float, list[str]]:
        """The seconds that `CALLERS` threads or tasks take over these lookups, and each one's outcome."""
        cache, scope, self._embedder.given = self._cache, Scope(tenant=interface), None
        for item in stored:
            cache.store(*item[:3], scope=scope)
        if interface == "sync":
            return _in_threads(lambda item: _outcome(cache.lookup(item.question, item.evidence, scope=scope)), asked)
        left = iter(asked)

        async def caller() -> list[str]:
            return [_outcome(await cache.alookup(item.question, item.evidence, scope=scope)) for item in left]

        async def callers() -> list[list[str]]:
            return await asyncio.gather(*(caller() for _ in range(CALLERS)))

        start = time.perf_counter()
        outcomes = self._loop.run(callers())
        return time.perf_counter() - start, [outcome for own in outcomes for outcome in own]


class Peer:
    """GPTCache as its documentation sets it up: an SQLite file and FAISS."""

    def __init__(self, folder: Path, embedder: OnnxEmbedder | SentenceTransformerEmbedder, capacity: int) -> None:
        core, self._api, manager, evaluation, processing = gptcache_modules()
        self._embedder = _Embedder(embedder)
        dimension = self._embedder.encode(["How long is a vector?"]).shape[1]
        self._cache: Any = core.Cache()
        self._cache.init(
            pre_embedding_func=processing.get_prompt,
            embedding_func=lambda question, **_: self._embedder.encode([question])[0],
            data_manager=manager.manager_factory(
                "sqlite,faiss",
                str(folder),
                vector_params={"dimension": dimension},
                eviction_params={"max_size": capacity},  # it ignores a plain max_size, and keeps 1,000 entries
            ),
            similarity_evaluation=evaluation.SearchDistanceEvaluation(),
        )

    def fill(self, items: Sequence[Item]) -> None:
        questions, answers, _, vectors = zip(*items, strict=True)
        self._cache.data_manager.import_data(questions, answers, vectors, [None] * len(items))

    def time(self, action: str, interface: str, items: Sequence[Item]) -> list[Timed]:
        """It has no async get or put, so both interfaces time the same calls."""
        times = []
        for question, answer, _, self._embedder.given in items:
            start = time.perf_counter()
            if action == "lookup":
                outcome = self._look_up(question)
            else:
                outcome = self._api.put(question, answer, cache_obj=self._cache) or "stored"
            times.append(Timed(time.perf_counter() - start, outcome))
        return times

    def crowd(self, interface: str, stored: Sequence[Item], asked: Sequence[Item]) -> tuple[float, list[str]]:
        self.time("store", interface, stored)
        return _in_threads(lambda item: self._look_up(item.question), asked)

    def _look_up(self, question: str) -> str:
        return "miss" if self._api.get(question, cache_obj=self._cache) is None else "similar"


def _outcome(result: Result) -> str:
    return str(result.tier or result.reason)


def _in_threads(look_up: Callable[[Item], str], items: Sequence[Item]) -> tuple[float, list[str]]:
    def outcome(item: Item) -> str:
        try:
            return look_up(item)
        except Exception:  # GPTCache raises when its file stays locked
            return "raised_error"

    start = time.perf_counter()
    with ThreadPoolExecutor(CALLERS) as threads:
        outcomes = list(threads.map(outcome, items))
    return time.perf_counter() - start, outcomes


_arm: Ours | Peer


def start(kind: type[Ours | Peer], *arguments: Any) -> None:
    global _arm
    _arm = kind(*arguments)


def call(method: str, *arguments: Any) -> Any:
    return getattr(_arm, method)(*arguments)
