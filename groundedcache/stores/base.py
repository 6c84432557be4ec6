"""The protocol that every store implements."""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from groundedcache.entry import Entry, Vector
from groundedcache.errors import StoreError, StoreUnavailableError

DEFAULT_CAPACITY = 100_000
TOMBSTONES = 10_000
"""How many dropped tags a store remembers. `put` refuses an epoch from before the oldest of them."""
SWEEP = 128
"""The most expired entries that one lookup or write erases in process, so that none pays for a long pause."""
LONGEST_HOLD_S = 86400.0
"""A hold is erased this long after its drop, in real time, so that no caller's clock can end another's."""


class AuditRecord(NamedTuple):
    at: float
    actor: str
    action: str
    detail: str


class Store(Protocol):
    """Thread-safe. Time is always passed in; an entry with `expires_at <= now` is never returned.

    A call that cannot finish within the store's time-out raises `StoreUnavailableError`.
    """

    def now(self) -> float:
        """The time that all users of this store agree on. It never waits."""
        return time.time()

    def bind(self, embedder: str) -> None:
        """Record which embedder makes this store's vectors. Raise `StoreError` if another is on record."""

    def exact(self, tenant: str, key: str, now: float) -> tuple[Entry | None, int]:
        """The entry with this key (its vector may be left out), and the current epoch. Counts as a use."""

    def is_instant(self, now: float) -> bool:
        """Whether `exact` would wait for neither a network nor a write."""

    def has_vectors(self, tenant: str, partition: str) -> bool:
        """False where `candidates` is sure to find nothing."""

    def candidates(self, tenant: str, partition: str, vector: Vector, k: int, floor: float, now: float) -> list[Entry]:
        """Up to `k` entries of the partition at cosine >= `floor`, nearest first, with their vectors."""

    def put(
        self, entry: Entry, epoch: int | None, now: float, replaces: str | None = None, keep: int = 0, sure: bool = True
    ) -> bool:
        """Atomically write the entry over its key, and evict down to capacity.

        The least recently used goes first, but before it any rewording that was never used, the latest first.
        Of the other entries tagged `replaces`, all but the `keep` most recently written are removed.
        Change nothing and return False if the entry is withdrawn: one of its tags was dropped for good, or after
        `epoch`, or is held at `now` and `epoch` is None or not `sure`; or `epoch` is not one of this store's.
        Only for an entry that is not withdrawn, a full store raises `StoreFullError`.
        """

    def drop(self, tag: str, *, for_good: bool = False, hold_until: float | None = None) -> int:
        """Erase every entry with this tag, start a new epoch, and return how many entries went.

        Until `hold_until`, and for `LONGEST_HOLD_S` at most, the tag is held: answers of unknown age are refused.
        """

    def entries(self, now: float) -> Iterator[Entry]:
        """Every live entry, with its vector."""

    def claim(self, tenant: str, name: str, owner: str, seconds: float) -> bool:
        """Take a lease unless someone holds it. Leases run on real time, and end by themselves."""

    def claimed(self, tenant: str, name: str) -> bool:
        """Whether someone holds the lease."""

    def release(self, tenant: str, name: str, owner: str) -> None:
        """End a lease, if `owner` holds it."""

    def audit(self, record: AuditRecord, keep_s: float) -> None:
        """Append to the audit log, and erase the records that are more than `keep_s` older."""

    def audit_log(self) -> list[AuditRecord]:
        """The audit log, oldest first."""

    def add_totals(self, counts: Mapping[str, int], writer: str, serial: int) -> None:
        """Atomically add to the named totals. Nothing expires them, and no `drop` changes them.

        A writer numbers its calls upwards from 1. A call that raised may be repeated as it was, and counts once.
        """

    def totals(self) -> dict[str, int]:
        """The sums of all writers."""

    def close(self) -> None:
        """Release files and connections."""


@contextmanager
def holding(lock: "threading.Lock", timeout: float | None) -> Iterator[None]:
    if not lock.acquire(timeout=-1 if timeout is None else timeout):
        raise StoreUnavailableError(f"The store was busy for more than {timeout} s.")
    try:
        yield
    finally:
        lock.release()


def first_epoch() -> int:
    """Epochs count up from a store's creation in microseconds, so that it takes no other store's for its own."""
    return time.time_ns() // 1000


def check_embedder(recorded: str | None, embedder: str) -> None:
    if recorded is not None and recorded != embedder:
        raise StoreError(
            f"This store's vectors were made by {recorded}, not by {embedder}. Use that embedder, or another store."
        )


def check_dimensions(recorded: int | None, vector: Vector) -> None:
    if recorded is not None and recorded != len(vector):
        raise StoreError(
            f"This store's vectors have {recorded} dimensions, but the embedder gave {len(vector)}. "
            "Use the embedder that filled it, or another store."
        )
