"""Single-flight: of several identical misses, in whichever process, one generates and the others wait for it."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import uuid4

from groundedcache.decision.query import Query
from groundedcache.errors import StoreError, StoreUnavailableError
from groundedcache.primitives.forks import per_process
from groundedcache.primitives.hashing import digest
from groundedcache.serving import tags
from groundedcache.stores.base import Store

LEASE_SECONDS = 30.0
"""How long identical misses wait for the one that is generating."""
UNSHARED_SECONDS = 2.0
"""How long the sign stays up that an answer was made but not stored."""
IDLE_SECONDS = 0.3
"""A stream whose reader takes longer than this over one piece may have lost its reader."""


class Lease:
    """One call's claim. Any thread may end it at any moment, even before a `claim` that is under way has returned."""

    def __init__(self, store: Store, query: Query) -> None:
        self._store, self._tenant, self._owner = store, tags.tenant(query.scope.tenant), uuid4().hex
        self._name = digest(query.key, *sorted({repr(passage.identity) for passage in query.passages}))
        self._lock = threading.Lock()
        self._held = self.ended = False
        self._claimed_at = 0.0

    def claim(self) -> bool:
        with self._lock:
            if not self.ended:
                self._held, self._claimed_at = True, time.monotonic()  # a claim that times out may have been made
                self._held = self._store.claim(self._tenant, self._name, self._owner, LEASE_SECONDS)
            return self._held and not self.ended

    def taken(self) -> bool:
        return self._store.claimed(self._tenant, self._name)

    def unshared(self) -> bool:
        """Whether the last holder got an answer that cannot be stored, so that waiting for the next is no use."""
        return self._store.claimed(self._tenant, f"{self._name}:unshared")

    def is_first_mishap(self) -> bool:
        """Notes that a generation went wrong. True unless another did lately."""
        with suppress(StoreError):
            return self._store.claim(self._tenant, f"{self._name}:mishap", self._owner, LEASE_SECONDS)
        return False

    def end(self, *, unshared: bool = False) -> None:
        """If the store is busy, this is tried again, or those who wait would sit out the whole lease."""
        with self._lock, suppress(StoreError):  # it also ends by itself
            held, self._held, self.ended = self._held, False, True
            if held and unshared:
                with suppress(StoreError):
                    self._store.claim(self._tenant, f"{self._name}:unshared", self._owner, UNSHARED_SECONDS)
            try:
                if held:
                    self._store.release(self._tenant, self._name, self._owner)
            except StoreUnavailableError:
                if time.monotonic() < self._claimed_at + LEASE_SECONDS:
                    self._held = True
                    _watcher().watch(self)

    @contextmanager
    def idle(self) -> Iterator[None]:
        """While a stream waits for its reader, who may never come back, and need not say so."""
        _watcher().watch(self)
        try:
            yield
        finally:
            if not self.ended:
                _watcher().idle.pop(self, None)


class _Watcher(threading.Thread):
    """Ends the leases that have been idle for too long."""

    def __init__(self) -> None:
        super().__init__(name="groundedcache-leases", daemon=True)
        self.idle: dict[Lease, float] = {}
        self.needed = threading.Event()
        self.start()

    def watch(self, lease: Lease) -> None:
        self.idle[lease] = time.monotonic()
        self.needed.set()

    def run(self) -> None:
        while self.idle or self.needed.wait():
            self.needed.clear()
            time.sleep(IDLE_SECONDS / 3)
            self._sweep()

    def _sweep(self) -> None:
        for lease, since in self.idle.copy().items():
            if time.monotonic() - since > IDLE_SECONDS:
                self.idle.pop(lease, None)
                lease.end()


_watcher = per_process(_Watcher)
