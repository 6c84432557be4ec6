"""Results of model calls, kept on disk with the time that each took."""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from filelock import FileLock

from groundedcache.errors import StoreError

_FORMAT = 1
_UPSERT = """
    INSERT INTO calls VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value, seconds = excluded.seconds
    WHERE seconds IS NULL AND excluded.seconds IS NOT NULL
"""


class Memoised(NamedTuple):
    value: bytes
    seconds: float | None
    """None if the call shared the machine or the server with others."""


def own_code(component: object) -> str:
    """A digest of the file that a user's class is in, so that after an edit the memo does not answer for it."""
    name = type(component).__module__
    return "" if name.startswith("groundedcache.") else _source_digest(sys.modules.get(name))


@cache
def _source_digest(module: ModuleType | None) -> str:
    file = getattr(module, "__file__", None)
    return sha256(Path(file).read_bytes()).hexdigest() if file and Path(file).is_file() else ""


class Memo:
    """Threads and processes may share one. What `put` has returned survives a kill."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / f"memo-{_FORMAT}.sqlite"
        self._lock = threading.Lock()
        with self._guarded():
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self._path}.lock"):  # SQLite does not wait its turn for a change of journal mode
                self._db = sqlite3.connect(self._path, timeout=60, isolation_level=None, check_same_thread=False)
                self._db.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                    "CREATE TABLE IF NOT EXISTS calls (key TEXT PRIMARY KEY, value BLOB NOT NULL, seconds REAL)"
                )

    def get(self, key: str, timed: bool) -> Memoised | None:
        """With `timed`, a call that has no clean time counts as absent."""
        with self._guarded():
            call = self._select(key)
        return None if call is None or (timed and call.seconds is None) else call

    def put(self, key: str, call: Memoised) -> Memoised:
        """Return the call that stands: the first one, unless only the new one has a time."""
        with self._guarded():
            self._db.execute(_UPSERT, (key, *call))
            return self._select(key) or call

    def close(self) -> None:
        self._db.close()

    def _select(self, key: str) -> Memoised | None:
        row = self._db.execute("SELECT value, seconds FROM calls WHERE key = ?", (key,)).fetchone()
        return row and Memoised(*row)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Cannot use the memo {self._path}: {error}. Choose another with memo=DIR.") from error
