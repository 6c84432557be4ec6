"""Connections to one SQLite file: shared by threads, closed before a fork, and with SQLite's errors explained."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from groundedcache.errors import StoreError, StoreFullError, StoreUnavailableError
from groundedcache.primitives.forks import pause_for_forks
from groundedcache.stores.sqlite.connection import Busy, Connection, connect, leave

T = TypeVar("T")
Work = Callable[[Connection], T]

RETRY_S = 0.001

_CAUSES = {
    sqlite3.SQLITE_NOTADB: "is not a GroundedCache store, or its header is damaged",
    sqlite3.SQLITE_CORRUPT: "is damaged; move it away to start an empty cache",
    sqlite3.SQLITE_FULL: "cannot grow because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written; the disk may be full",
    sqlite3.SQLITE_READONLY: "is read-only, or its folder is",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check that it is still there, and its permissions",
}
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)  # a quota gives the second


class Pool:
    def __init__(self, path: Path, prepare: Work[None]) -> None:
        """`prepare` is called with each new connection."""
        self.path, self._prepare = path, prepare
        self._idle: list[Connection] = []
        self._lent: set[object] = set()
        self._lending = threading.Lock()
        self._writer = threading.Lock()
        self._closed = False
        pause_for_forks(self)

    def run(self, work: Work[T], timeout: float | None) -> T:
        """Call `work` with a connection of its own, again and again while the file is busy. Calls must not nest."""
        started = time.monotonic()
        while True:
            try:
                return self._lend(work)
            except Busy:
                pass
            except sqlite3.Error as error:
                exactly = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
                if (code := exactly & 0xFF) not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL):
                    kind = StoreFullError if exactly in _NO_ROOM else StoreError
                    raise kind(f"{self.path} {_CAUSES.get(code, 'cannot be used')} ({error}).") from error
            except OSError as error:
                raise StoreError(f"{self.path} cannot be created or opened: {error.strerror}.") from error
            if timeout is not None and time.monotonic() - started >= timeout:
                raise StoreUnavailableError(f"{self.path} was busy for more than {timeout} s.")
            time.sleep(RETRY_S)  # SQLite's own waiting backs off to 100 ms, which starves the longest waiter

    def write(self, work: Work[T], timeout: float | None) -> T:
        """Like `run`, in one transaction."""

        def transaction(db: Connection) -> T:
            # This process's threads queue here, so that only one of them at a time polls for the file's lock.
            if not self._writer.acquire(timeout=0.05 if timeout is None else min(timeout, 0.05)):
                raise Busy
            try:
                with db.writing():
                    db.execute("BEGIN IMMEDIATE")
                    return work(db)
            finally:
                self._writer.release()

        return self.run(transaction, timeout)

    def scrub(self, timeout: float) -> None:
        """Move the write-ahead log into the file and empty it, which leaves no old page in either."""

        def checkpoint(db: Connection) -> None:
            # While SQLite waits for readers it keeps new writers out; between our own retries it would not.
            db.execute(f"PRAGMA busy_timeout = {20 if timeout else 0}")
            try:
                with db.writing():
                    busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            finally:
                db.execute("PRAGMA busy_timeout = 0")
            if busy:
                raise Busy

        self.run(checkpoint, timeout)

    def close(self) -> None:
        self._closed = True
        self._disconnect()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """A child with an inherited connection takes the parent's file locks for its own, and can corrupt the file."""
        with self._lending:
            self._disconnect()
            yield

    def _lend(self, work: Work[T]) -> T:
        loan, db = object(), None
        try:
            with self._lending:
                self._lent.add(loan)
                if self._closed:
                    raise StoreError(f"{self.path} has been closed.")
            db = self._take()
            return work(db)
        finally:
            if db is not None:
                self._idle.append(db)
            self._lent.discard(loan)

    def _take(self) -> Connection:
        while True:
            try:
                db = self._idle.pop()
            except IndexError:
                return connect(self.path, self._prepare)
            if db.is_current():
                return db
            db.close()  # SQLite leaves the files at the path alone when its own has moved

    def _disconnect(self) -> None:
        while self._lent:
            time.sleep(RETRY_S)
        idle, self._idle = self._idle, []
        for db in idle:
            db.close()
        if idle:
            leave(self.path)
