"""In-process indexes of a shared store's partitions, kept in step through its log of changes."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from groundedcache.entry import Entry, Vector
from groundedcache.errors import StoreError
from groundedcache.indexes.exact import ExactIndex
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.forks import pause_for_forks
from groundedcache.stores.base import check_dimensions, holding
from groundedcache.stores.codec import decode, decode_vector

PATIENCE = 0.25
"""The share of its time-out for which a search catches up. A thread loads the rest, which is missed until then."""
KEPT_FROM = 8
"""A smaller partition is read afresh for each search, so that millions of them take no memory."""
FORK_WAIT_S = 1.0
"""A search may be waiting for a hung server. After this long a fork goes ahead, and the child loads anew."""


class Position(NamedTuple):
    generation: int = 0
    """Tells this log from an earlier one in the same place. No log has generation 0."""
    removal: int = 0


class Changes(NamedTuple):
    """One page: the removals after a position, and one partition's vectors after an id."""

    afresh: bool
    """The log does not reach back to that position, so this page starts from nothing."""
    position: Position
    dimensions: int | None
    removed: Iterable[tuple[int, str]]
    """Ids, each with its partition."""
    ids: Sequence[int]
    vectors: bytes
    expiries: Sequence[float]
    more: bool


Log = Callable[[Position, str, int, Deadline], Changes]


@dataclass(slots=True)
class _Partition:
    index: ExactIndex
    last_id: int = 0


class Mirror:
    def __init__(self, log: Log, new_index: Callable[[], ExactIndex], timeout: float | None) -> None:
        self._log, self._new_index, self._timeout = log, new_index, timeout
        self._position = Position()
        self._partitions: dict[str, _Partition] = {}
        self._loading: set[str] = set()
        self._lock = threading.Lock()
        self._closed = False
        pause_for_forks(self)

    def search(self, partition: str, vector: Vector, k: int, floor: float, now: float, deadline: Deadline) -> list[int]:
        patience = Deadline(self._timeout and self._timeout * PATIENCE)
        with holding(self._lock, self._timeout):
            while (page := self._follow(partition, deadline)).more and partition not in self._loading:
                if patience.left() <= 0:
                    threading.Thread(target=self.load, args=(partition,), daemon=True).start()
                    self._loading.add(partition)
                    break
            check_dimensions(page.dimensions, vector)
            if (held := self._partitions.get(partition)) is None:
                return []
            if len(held.index) < KEPT_FROM and not page.more:
                del self._partitions[partition]
            return held.index.search(vector, k, floor, now)

    def load(self, partition: str) -> None:
        with suppress(StoreError):  # the next search meets the same error, or starts another loader
            while True:
                time.sleep(0.001)  # locks are not fair: this lets a waiting search in
                with self._lock:
                    if self._closed or not self._follow(partition, Deadline(self._timeout)).more:
                        break
        with self._lock:
            self._loading.discard(partition)

    def close(self) -> None:
        self._closed = True
        with self._lock:
            self._partitions.clear()

    @contextmanager
    def paused(self) -> Iterator[None]:
        parent, whole = os.getpid(), self._lock.acquire(timeout=FORK_WAIT_S)
        yield
        if os.getpid() != parent:
            self._lock, self._loading, self._partitions = threading.Lock(), set(), self._partitions if whole else {}
        elif whole:
            self._lock.release()

    def _follow(self, partition: str, deadline: Deadline) -> Changes:
        held = self._partitions.get(partition)
        position = self._position if self._partitions else Position()  # with nothing held, no removal matters
        page = self._log(position, partition, held.last_id if held else 0, deadline)
        self._position = page.position
        if page.afresh:
            self._partitions.clear()
        if page.ids:
            held = self._partitions.setdefault(partition, _Partition(self._new_index()))
            held.index.add(page.ids, decode_vector(page.vectors).reshape(len(page.ids), -1), page.expiries)
            held.last_id = page.ids[-1]
        for entry_id, name in page.removed:
            if held := self._partitions.get(name):
                held.index.remove(entry_id)
                if not held.index:
                    del self._partitions[name]
        return page


def nearest(rows: Iterable[tuple[bytes, bytes, int]], vector: Vector, k: int, floor: float) -> list[Entry]:
    """An index only proposes. The order and the floor are settled here, on each stored body, vector and id."""
    scored = sorted((-np.vecdot(decode_vector(raw), vector), entry_id, body, raw) for body, raw, entry_id in rows)
    return [decode(body, decode_vector(raw)) for negated, _, body, raw in scored[:k] if -negated >= floor]
