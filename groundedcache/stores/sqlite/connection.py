"""A connection to the file that is at a path now, which may not be the file that was there before.

SQLite finds a file's -wal and -shm companions by name. When the file is removed or replaced while it is open they stay
behind, and SQLite would write the old pages into the new file. So a third companion notes whose they are.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from groundedcache.errors import StoreError

_SETTINGS = """
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -8192;
    PRAGMA wal_autocheckpoint = 8192;
    PRAGMA journal_size_limit = 16777216;
"""


class Busy(Exception):
    """Another connection is in the way, or the file has just changed. Try again."""


class Connection(sqlite3.Connection):
    path: str
    inode: int | None
    """Of the file that is open. None once that is known to be the wrong one."""
    log_inode: int | None = None
    generation: int = 0
    """Tells this file from the others that have been at its path."""

    def is_current(self) -> bool:
        return self.inode is not None and _inode(self.path) == self.inode

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Commit at the end, with every other writer and checkpoint kept out until the commit's own checkpoint is done.

        SQLite lets a checkpoint run beside a writer, which before 3.51.3 can corrupt the file.
        """
        log = f"{self.path}-wal"
        if self.log_inode not in (None, _inode(log)):
            self.inode = None
            raise Busy
        with _locked(log), self:
            yield


def connect(path: Path, prepare: Callable[[Connection], None]) -> Connection:
    """Create the file if there is none. `prepare` must leave it in WAL mode, or raise."""
    if not path.parent.is_dir():
        raise StoreError(f"{path} cannot be created: the folder {path.parent} does not exist.")
    with _locked(path.parent):
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)  # SQLite gives its -wal and -shm files the same mode
        if not path.is_file():
            raise StoreError(f"{path} is not a file. Give the path of a file, such as answers.db.")
        if not os.access(path, os.W_OK) or not path.stat().st_mode & 0o222:
            raise StoreError(f"{path} is read-only. A cache must be able to erase what has expired.")
        inode, uri = _inode(path), f"{path.as_uri()}?mode=rw"
        _remove_orphans(path)
        db = sqlite3.connect(uri, 0, isolation_level=None, check_same_thread=False, factory=Connection, uri=True)
        db.path, db.inode = str(path), inode
        try:
            if not db.is_current():
                raise Busy
            db.executescript(_SETTINGS)
            prepare(db)
            db.log_inode = _inode(f"{path}-wal")
            if _owner(path) != (owner := [str(db.log_inode), str(inode)]):
                with suppress(OSError):  # a full disk must not stop lookups
                    Path(f"{path}-owner").touch(mode=0o600)
                    Path(f"{path}-owner").write_text(" ".join(owner))
        except BaseException:
            db.close()
            raise
        return db


def leave(path: Path) -> None:
    """After closing. SQLite removes the companions with the last connection, but not those of a file that has gone."""
    with suppress(OSError, Busy), _locked(path.parent):
        _remove_orphans(path)


def _remove_orphans(path: Path) -> None:
    log, owner = _inode(f"{path}-wal"), _owner(path)
    replaced = owner[:1] == [str(log)] and owner[1:] != [str(_inode(path))]
    if os.name == "posix" and (replaced or not path.exists() or not path.stat().st_size):
        for ending in ("shm", "wal", "owner"):
            Path(f"{path}-{ending}").unlink(missing_ok=True)
    elif log is None:
        Path(f"{path}-owner").unlink(missing_ok=True)


def _owner(path: Path) -> list[str]:
    """The inodes of the log and of the file that it was opened with."""
    with suppress(FileNotFoundError):
        return Path(f"{path}-owner").read_text().split()
    return []


def _inode(path: str | Path) -> int | None:
    try:
        return os.stat(path).st_ino
    except FileNotFoundError:
        return None


@contextmanager
def _locked(path: str | Path) -> Iterator[None]:
    """Never for the file itself or its -shm: closing a descriptor of those drops SQLite's own locks."""
    if os.name != "posix":  # Windows has no flock, and does not let an open file be removed
        yield
        return
    import fcntl

    descriptor = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    except BlockingIOError:
        raise Busy from None
    finally:
        os.close(descriptor)
