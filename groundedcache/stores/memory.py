"""A store in this process's memory."""

import heapq
import math
import threading
import time
import zlib
from collections import Counter, OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from groundedcache.entry import Entry, Vector
from groundedcache.indexes import index_factory
from groundedcache.indexes.exact import ExactIndex
from groundedcache.primitives.forks import pause_for_forks
from groundedcache.stores.base import (
    DEFAULT_CAPACITY,
    SWEEP,
    AuditRecord,
    Store,
    check_dimensions,
    check_embedder,
    holding,
)
from groundedcache.stores.codec import decode, encode
from groundedcache.stores.tags import TaggedKeys, Tombstones

COMPRESS_FROM = 10_000
"""Past this many entries, halving a new one's memory is worth the microseconds that it adds to a hit."""


class _Row(NamedTuple):
    id: int
    expires_at: float | None
    body: bytes
    """Encoded, an entry takes far less memory than its objects would."""
    compressed: bool

    def entry(self, vector: Vector | None = None) -> Entry:
        return decode(zlib.decompress(self.body) if self.compressed else self.body, vector)


class MemoryStore(Store):
    """Writes and searches take turns under `_turn`. An exact lookup needs only `_lock`, which neither holds long."""

    def __init__(self, *, capacity: int | None = None, index: str = "auto", timeout: float | None = None) -> None:
        self._capacity = capacity or DEFAULT_CAPACITY
        self._new_index = index_factory(index)
        self._timeout = timeout
        self._turn = threading.Lock()
        self._lock = threading.Lock()
        self._rows: OrderedDict[str, _Row] = OrderedDict()  # least recently used first
        self._last_id = 0
        self._indexed: dict[int, str] = {}
        self._indexes: dict[str, ExactIndex] = {}
        self._expiries: list[tuple[float, str]] = []  # a heap, which may still list rows that have gone
        self._tagged = TaggedKeys()
        self._tombstones = Tombstones()
        self._embedder: str | None = None
        self._dimensions: int | None = None
        self._leases: dict[tuple[str, str], tuple[str, float]] = {}  # the owner, and until when
        self._audit: list[AuditRecord] = []
        self._totals: Counter[str] = Counter()
        pause_for_forks(self)

    def bind(self, embedder: str) -> None:
        with self._lock:
            check_embedder(self._embedder, embedder)
            self._embedder = embedder

    def exact(self, tenant: str, key: str, now: float) -> tuple[Entry | None, int]:
        with self._lock:
            epoch = self._tombstones.epoch
            row = self._rows.get(key)
            if row is not None:
                self._rows.move_to_end(key)
            due = self._expiry_due(now)
        if due and self._turn.acquire(blocking=False):
            try:
                self._expire(now)
            finally:
                self._turn.release()
        if row is None or (row.expires_at is not None and row.expires_at <= now):
            return None, epoch
        return row.entry(), epoch

    def is_instant(self, now: float) -> bool:
        return not self._expiry_due(now)

    def has_vectors(self, tenant: str, partition: str) -> bool:
        return partition in self._indexes

    def candidates(self, tenant: str, partition: str, vector: Vector, k: int, floor: float, now: float) -> list[Entry]:
        with holding(self._turn, self._timeout):
            check_dimensions(self._dimensions, vector)
            self._expire(now)
            index = self._indexes.get(partition)
            if index is None:
                return []
            found = index.search(vector, k, floor, now)
            return [self._rows[self._indexed[entry_id]].entry(index.vector(entry_id)) for entry_id in found]

    def put(
        self, entry: Entry, epoch: int | None, now: float, replaces: str | None = None, keep: int = 0, sure: bool = True
    ) -> bool:
        compressed = len(self._rows) >= COMPRESS_FROM
        body = zlib.compress(encode(entry), 1) if compressed else encode(entry)
        with holding(self._turn, self._timeout):
            if self._tombstones.refuse(entry.tags, epoch, sure, now):
                return False
            self._last_id += 1
            if entry.vector is not None:
                self._index(self._last_id, entry, entry.vector)
            with self._lock:
                if entry.key in self._rows:
                    self._remove(entry.key)
                if replaces is not None:
                    for key in sorted(self._tagged.keys(replaces), key=lambda key: -self._rows[key].id)[keep:]:
                        self._remove(key)
                self._rows[entry.key] = _Row(self._last_id, entry.expires_at, body, compressed)
                self._rows.move_to_end(entry.key, last=entry.reworded_from is None)
                self._tagged.add(entry.key, entry.tags)
                if entry.expires_at is not None:
                    self._schedule(entry.expires_at, entry.key)
            self._expire(now)
            with self._lock:
                if len(self._rows) > self._capacity:
                    self._remove(next(iter(self._rows)))
            return True

    def drop(self, tag: str, *, for_good: bool = False, hold_until: float | None = None) -> int:
        with self._turn:
            keys = self._tagged.keys(tag)
            for key in keys:
                with self._lock:
                    self._remove(key)
            self._tombstones.add(tag, for_good, hold_until)
            return len(keys)

    def entries(self, now: float) -> Iterator[Entry]:
        while self._expiry_due(now):
            with self._turn:
                self._expire(now)
            time.sleep(0)  # locks are not fair: this lets a waiting search in
        with self._lock:
            keys = list(self._rows)
        for key in keys:
            with self._turn:
                if (row := self._rows.get(key)) is None:
                    continue
                entry = row.entry()
                if row.id in self._indexed:
                    entry = row.entry(self._indexes[entry.partition].vector(row.id))
            yield entry

    def claim(self, tenant: str, name: str, owner: str, seconds: float) -> bool:
        now = time.monotonic()
        with self._lock:
            self._leases = {lease: held for lease, held in self._leases.items() if held[1] > now}
            if (tenant, name) in self._leases:
                return False
            self._leases[tenant, name] = owner, now + seconds
            return True

    def claimed(self, tenant: str, name: str) -> bool:
        return self._leases.get((tenant, name), ("", 0.0))[1] > time.monotonic()

    def release(self, tenant: str, name: str, owner: str) -> None:
        with self._lock:
            if self._leases.get((tenant, name), (None,))[0] == owner:
                del self._leases[tenant, name]

    def audit(self, record: AuditRecord, keep_s: float) -> None:
        with self._lock:
            self._audit.append(record)
            if self._audit[0].at < record.at - keep_s:
                self._audit = [kept for kept in self._audit if kept.at >= record.at - keep_s]

    def audit_log(self) -> list[AuditRecord]:
        return list(self._audit)

    def add_totals(self, counts: Mapping[str, int], writer: str, serial: int) -> None:
        with self._lock:
            self._totals.update(counts)

    def totals(self) -> dict[str, int]:
        with self._lock:
            return dict(self._totals)

    def close(self) -> None:
        """Nothing is open."""

    @contextmanager
    def paused(self) -> Iterator[None]:
        with self._turn, self._lock:
            yield

    def _index(self, entry_id: int, entry: Entry, vector: Vector) -> None:
        check_dimensions(self._dimensions, vector)
        self._dimensions = len(vector)
        if entry.partition not in self._indexes:
            self._indexes[entry.partition] = self._new_index()
        expiry = math.inf if entry.expires_at is None else entry.expires_at
        self._indexes[entry.partition].add([entry_id], vector[np.newaxis], expiry)
        self._indexed[entry_id] = entry.key

    def _remove(self, key: str) -> None:
        row = self._rows.pop(key)
        entry = row.entry()
        self._tagged.remove(key, entry.tags)
        if self._indexed.pop(row.id, None) is not None:
            self._indexes[entry.partition].remove(row.id)
            if not self._indexes[entry.partition]:
                del self._indexes[entry.partition]

    def _schedule(self, expires_at: float, key: str) -> None:
        heapq.heappush(self._expiries, (expires_at, key))
        if len(self._expiries) > 2 * len(self._rows):
            self._expiries = sorted((r.expires_at, k) for k, r in self._rows.items() if r.expires_at is not None)

    def _expiry_due(self, now: float) -> bool:
        first = self._expiries[:1]
        return bool(first) and first[0][0] <= now

    def _expire(self, now: float) -> None:
        size = len(self._rows)
        while self._expiry_due(now) and size - len(self._rows) < SWEEP:
            with self._lock:
                expires_at, key = heapq.heappop(self._expiries)
                if key in self._rows and self._rows[key].expires_at == expires_at:
                    self._remove(key)
