"""Embeds questions for one store, which must never mix two embedders' vectors."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import inf
from typing import Any

import numpy as np

from groundedcache.decision.query import Query
from groundedcache.entry import Vector
from groundedcache.errors import InputError, ModelError
from groundedcache.primitives.bounded import BoundedDict
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.forks import fork_safe_lock
from groundedcache.reasons import Bypass, Reason
from groundedcache.serving.lanes import Lane
from groundedcache.stores.base import Store

QUEUE_DEPTH = 256
BATCH = 32
NOTED = 4096
_PROBE = "Which embedder made the vectors in this store?"


@dataclass(eq=False, slots=True)
class _Embedding:
    """One question's, from the lookup that asks for it to the store that may follow."""

    vector: Vector | None = None
    failure: Reason | None = None
    begun: Future[Vector] | None = None


class Vectors:
    def __init__(self, embedder: Any, store: Store, workers: int, *, shared: bool) -> None:
        """A store that is not `shared` lives and dies with this embedder, so it needs no record of it."""
        if isinstance(embedder, str) or not callable(getattr(embedder, "encode", None)):
            raise InputError(f"embedder must be an object with encode(texts), got {type(embedder).__name__}.")
        self._embedder, self._store, self._bound = embedder, store, not shared
        # An unnamed embedder's load() can be anything: sentence-transformers' is a constructor.
        self.lane = Lane("embedder", embedder if hasattr(embedder, "name") else None, QUEUE_DEPTH, workers)
        self._noted: BoundedDict[tuple[str, int], _Embedding] = BoundedDict(NOTED)
        self._waiting: dict[_Embedding, str] = {}
        self._batch = BATCH if workers == 1 else 1  # several workers would embed each other's questions twice
        self._lock = fork_safe_lock()

    def bind(self, deadline: Deadline) -> None:
        if not self._bound:
            name = getattr(self._embedder, "name", None)
            self._store.bind(name if isinstance(name, str) else self._fingerprint(deadline))
            self._bound = True

    def for_lookup(self, query: Query, deadline: Deadline, is_needed: Callable[[], bool]) -> Vector | None:
        """None if the lookup has no use for it. It is still made, while the answer is generated, for the store."""
        embedding = _Embedding()
        with self._lock:
            self._noted[query.key, hash(query.question)] = embedding
        embedding.begun = self.lane.begin(lambda: self._make(embedding, query.question))
        return None if embedding.begun and not is_needed() else self._awaited(embedding, query.question, deadline)

    def for_store(self, query: Query, deadline: Deadline) -> Vector:
        """An embedder that failed the lookup is not asked again."""
        with self._lock:
            embedding = self._noted.pop((query.key, hash(query.question)), None) or _Embedding()
        return self._awaited(embedding, query.question, deadline)

    def _awaited(self, embedding: _Embedding, question: str, deadline: Deadline) -> Vector:
        if embedding.failure:
            raise Bypass(embedding.failure)
        with self._lock:
            begun, embedding.begun = embedding.begun, None
            if embedding.vector is not None:
                return embedding.vector
            if deadline.left() < inf:  # or else it joins no queue
                self._waiting[embedding] = question
        try:
            self.bind(deadline)
            return self.lane.run(lambda: self._make(embedding, question), deadline, begun)
        except Bypass as bypass:
            embedding.failure = bypass.reason
            raise
        finally:
            with self._lock:
                self._waiting.pop(embedding, None)

    def _make(self, own: _Embedding, question: str) -> Vector:
        """Questions that wait behind this one go with it. If that fails, each shows its own failure in its turn."""
        if own.vector is None:
            with self._lock:
                self._waiting.pop(own, None)
                batch = {each: self._waiting.pop(each) for each in list(islice(self._waiting, self._batch - 1))}
            with suppress(Exception):
                vectors = self._encode([question, *batch.values()]) if batch else ()
                for each, vector in zip((own, *batch), vectors, strict=False):
                    each.vector = vector
        if own.vector is None:
            own.vector = self._encode([question])[0]
        return own.vector

    def _fingerprint(self, deadline: Deadline) -> str:
        """Tells two unnamed models apart by the largest components of one vector, which rounding leaves in place."""
        vector = self.lane.run(lambda: self._encode([_PROBE])[0], deadline)
        largest = sorted(np.argsort(-np.abs(vector), kind="stable")[:4].tolist())
        return f"an unnamed embedder ({len(vector)} dimensions, fingerprint {'-'.join(map(str, largest))})"

    def _encode(self, texts: Sequence[str]) -> list[Vector]:
        rows = np.asarray(self._embedder.encode(texts), dtype=np.float32)
        if rows.ndim != 2 or len(rows) != len(texts):
            raise ModelError(f"encode() must return one row for each text; for {len(texts)} it gave {rows.shape}.")
        lengths = [float(np.sqrt(row @ row)) for row in rows]
        if not all(0 < length < inf for length in lengths):
            raise ModelError("encode() returned a vector that is zero or not finite.")
        return [row / np.float32(length) for row, length in zip(rows, lengths, strict=True)]
