"""The store's calls. Each change is one transaction."""

import json
import math
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from groundedcache.entry import Entry, Vector
from groundedcache.errors import StoreError, StoreUnavailableError
from groundedcache.indexes import index_factory
from groundedcache.primitives.deadline import Deadline
from groundedcache.stores.base import SWEEP, AuditRecord, Store, check_dimensions, check_embedder
from groundedcache.stores.codec import decode, decode_vector, encode, encode_vector
from groundedcache.stores.mirror import Mirror, nearest
from groundedcache.stores.sqlite import tombstones
from groundedcache.stores.sqlite.changes import PAGE, read_changes
from groundedcache.stores.sqlite.connection import Connection
from groundedcache.stores.sqlite.file import bring_up_to_date, check_pages
from groundedcache.stores.sqlite.pool import Pool

PATIENCE_S = 30.0
"""How long opening and erasing wait for other processes. A lookup can give up and miss; these cannot."""
TIDY_S = 1.0
"""Lookups write down their hits at most this often."""

_EXACT = """
    SELECT epoch, id, expires_at, body, (SELECT min(expires_at) FROM entries WHERE expires_at IS NOT NULL)
    FROM state LEFT JOIN entries ON key = ? LEFT JOIN contents USING (id)
"""
_DROP = "DELETE FROM entries WHERE id IN (SELECT entry FROM tags WHERE tag = ? ORDER BY entry DESC LIMIT -1 OFFSET ?)"
_ADD = "INSERT INTO totals VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET total = total + excluded.total"
_EXPIRE = "DELETE FROM entries WHERE id IN (SELECT id FROM entries WHERE expires_at <= ? LIMIT ?)"
_EVICT = """
    DELETE FROM entries
    WHERE id IN (SELECT id FROM entries ORDER BY used LIMIT (SELECT max(size - capacity, 0) FROM state))
"""
_PAGE = """
    SELECT id, body, vector FROM entries JOIN contents USING (id)
    WHERE id > ? AND id <= ? AND (expires_at IS NULL OR expires_at > ?) ORDER BY id LIMIT 256
"""
_FETCH = """
    SELECT body, vector, entries.id FROM json_each(?) AS wanted CROSS JOIN entries ON entries.id = wanted.value
    CROSS JOIN contents ON contents.id = entries.id WHERE partition = ?
"""
_LARGE = f"SELECT partition FROM entries WHERE partition IS NOT NULL GROUP BY partition HAVING count(*) > {PAGE}"


class SQLiteStore(Store):
    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        capacity: int | None = None,
        index: str = "auto",
        timeout: float | None = None,
    ) -> None:
        new_index, self._timeout = index_factory(index), timeout
        self._capacity: int | None = None
        self._embedder: str | None = None
        self._generation = 0
        self._used: dict[int, None] = {}  # ids hit since the last write, in the order of their last hit
        self._tidied_at = time.monotonic()
        self._next_expiry = -math.inf
        self._expired_in_log = False
        self._pool = Pool(Path(path).expanduser().resolve(), self._prepare)
        self._mirror = Mirror(partial(read_changes, self._pool), new_index, timeout)
        try:
            self._pool.run(check_pages, PATIENCE_S)
            self._pool.run(partial(_configure, capacity, None), PATIENCE_S)
        except StoreError:
            self._pool.close()
            raise
        self._capacity = capacity

    def bind(self, embedder: str) -> None:
        self._pool.run(partial(_configure, None, embedder), PATIENCE_S)
        self._embedder = embedder
        for (partition,) in self._select(_LARGE):  # loading these would outlast a lookup's time-out
            self._mirror.load(partition)

    def exact(self, tenant: str, key: str, now: float) -> tuple[Entry | None, int]:
        [(epoch, entry_id, expires_at, body, next_expiry)] = self._select(_EXACT, key)
        live = body is not None and (expires_at is None or expires_at > now)
        if live:
            self._used[entry_id] = self._used.pop(entry_id, None)
        self._next_expiry = math.inf if next_expiry is None else next_expiry
        if not self.is_instant(now):
            self._tidy(now, SWEEP)
        return decode(body) if live else None, epoch

    def is_instant(self, now: float) -> bool:
        """Unless a reader's chores are due."""
        return now < self._next_expiry and time.monotonic() - self._tidied_at <= TIDY_S

    def has_vectors(self, tenant: str, partition: str) -> bool:
        return bool(self._select("SELECT 1 FROM entries WHERE partition = ? LIMIT 1", partition))

    def candidates(self, tenant: str, partition: str, vector: Vector, k: int, floor: float, now: float) -> list[Entry]:
        ids = self._mirror.search(partition, vector, k, floor, now, Deadline(self._timeout))
        return nearest(self._select(_FETCH, json.dumps(ids), partition), vector, k, floor) if ids else []

    def put(
        self, entry: Entry, epoch: int | None, now: float, replaces: str | None = None, keep: int = 0, sure: bool = True
    ) -> bool:
        body, vector = encode(entry), entry.vector

        def write(db: Connection) -> bool:
            if tombstones.refuse(db, entry.tags, epoch, sure, now):
                return False
            self._catch_up(db, now, SWEEP)
            entry_id, dimensions = db.execute("SELECT tick + 1, dimensions FROM state").fetchone()
            if vector is not None:
                check_dimensions(dimensions, vector)
                dimensions = len(vector)
            db.execute("UPDATE state SET tick = ?, dimensions = ?", (entry_id, dimensions))
            db.execute("DELETE FROM entries WHERE key = ?", (entry.key,))
            if replaces is not None:
                db.execute(_DROP, (replaces, keep))
            partition, stored = (None, None) if vector is None else (entry.partition, encode_vector(vector))
            used = entry_id if entry.reworded_from is None else -entry_id
            row = (entry_id, entry.key, partition, used, entry.expires_at)
            db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", row)
            db.execute("INSERT INTO contents (id, body, vector) VALUES (?, ?, ?)", (entry_id, body, stored))
            db.executemany("INSERT INTO tags VALUES (?, ?)", [(tag, entry_id) for tag in set(entry.tags)])
            db.execute(_EVICT)
            return True

        return self._pool.write(write, self._timeout)

    def drop(self, tag: str, *, for_good: bool = False, hold_until: float | None = None) -> int:
        def write(db: Connection) -> int:
            tombstones.add(db, tag, for_good, hold_until)
            return db.execute(_DROP, (tag, 0)).rowcount

        dropped = self._pool.write(write, PATIENCE_S)
        try:
            self._pool.scrub(PATIENCE_S)
        except StoreUnavailableError as error:
            raise StoreUnavailableError(
                f"The entries will not be served again, but another program is reading {self._pool.path}, "
                "so their bytes are still in it. Repeat the call when that program has finished."
            ) from error
        return dropped

    def entries(self, now: float) -> Iterator[Entry]:
        self._tidy(now, -1)
        last, [(newest,)] = 0, self._select("SELECT tick FROM state")
        # A page at a time, because a read that stays open would hold up every erasure.
        while rows := self._select(_PAGE, last, newest, now):
            last = rows[-1][0]
            yield from (decode(body, None if vector is None else decode_vector(vector)) for _, body, vector in rows)

    def claim(self, tenant: str, name: str, owner: str, seconds: float) -> bool:
        def write(db: Connection) -> bool:
            db.execute("DELETE FROM leases WHERE until <= ?", (time.time(),))
            lease = (tenant, name, time.time() + seconds, owner)
            return db.execute("INSERT OR IGNORE INTO leases VALUES (?, ?, ?, ?)", lease).rowcount == 1

        return self._pool.write(write, self._timeout)

    def claimed(self, tenant: str, name: str) -> bool:
        held = "SELECT 1 FROM leases WHERE tenant = ? AND name = ? AND until > ?"
        return bool(self._select(held, tenant, name, time.time()))

    def release(self, tenant: str, name: str, owner: str) -> None:
        end = "DELETE FROM leases WHERE tenant = ? AND name = ? AND owner = ?"
        self._pool.write(lambda db: db.execute(end, (tenant, name, owner)).rowcount, self._timeout)

    def audit(self, record: AuditRecord, keep_s: float) -> None:
        def write(db: Connection) -> None:
            db.execute("INSERT INTO audit VALUES (?, ?)", (record.at, json.dumps(record)))
            db.execute("DELETE FROM audit WHERE at < ?", (record.at - keep_s,))

        self._pool.write(write, PATIENCE_S)

    def audit_log(self) -> list[AuditRecord]:
        return [AuditRecord(*json.loads(row)) for (row,) in self._select("SELECT record FROM audit ORDER BY rowid")]

    def add_totals(self, counts: Mapping[str, int], writer: str, serial: int) -> None:
        """A write that raises has been rolled back, so a repeat needs no check."""
        self._pool.write(lambda db: db.executemany(_ADD, counts.items()).rowcount, self._timeout)

    def totals(self) -> dict[str, int]:
        return dict(self._select("SELECT name, total FROM totals"))

    def close(self) -> None:
        self._tidy(-math.inf, 0)
        self._mirror.close()
        self._pool.close()

    def _select(self, query: str, *values: object) -> list[tuple]:
        return self._pool.run(lambda db: db.execute(query, values).fetchall(), self._timeout)

    def _prepare(self, db: Connection) -> None:
        """A file that has taken the place of ours gets our settings, and nothing that we noted about the old one."""
        bring_up_to_date(db)
        db.generation = hash((db.inode, *db.execute("SELECT generation FROM state")))  # inodes are reused
        if db.generation != self._generation:
            _configure(self._capacity, self._embedder, db)
            self._generation, self._used = db.generation, {}

    def _catch_up(self, db: Connection, now: float, sweep: int) -> None:
        """Write down the hits since the last write, and erase up to `sweep` expired entries (-1: all)."""
        if self._used:
            used, self._used = self._used, {}
            [(tick,)] = db.execute("SELECT tick FROM state")
            uses = list(enumerate(list(used), tick + 1))
            db.executemany("UPDATE entries SET used = ? WHERE id = ?", uses)
            db.execute("UPDATE state SET tick = tick + ?", (len(uses),))
        if db.execute(_EXPIRE, (now, sweep)).rowcount:
            self._expired_in_log = True

    def _tidy(self, now: float, sweep: int) -> None:
        """A reader's chores. They never wait and never fail the read: a later call does what is left."""
        overdue = time.monotonic() - self._tidied_at > TIDY_S
        if overdue:
            self._tidied_at = time.monotonic()
        with suppress(StoreError):
            self._pool.write(lambda db: self._catch_up(db, now, sweep), 0)
            if overdue and self._expired_in_log:
                self._pool.scrub(0)
                self._expired_in_log = False


def _configure(capacity: int | None, embedder: str | None, db: Connection) -> None:
    """Put the settings that are given on record. If they are there already, this waits for no writer."""
    [(recorded_capacity, recorded_embedder)] = db.execute("SELECT capacity, embedder FROM state")
    if capacity not in (None, recorded_capacity) or embedder not in (None, recorded_embedder):
        with db.writing():
            db.execute("BEGIN IMMEDIATE")
            if embedder is not None:
                check_embedder(db.execute("SELECT embedder FROM state").fetchone()[0], embedder)
            db.execute(
                "UPDATE state SET capacity = ifnull(?, capacity), embedder = ifnull(?, embedder)", (capacity, embedder)
            )
            db.execute(_EVICT)
