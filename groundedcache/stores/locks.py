"""Waiting for a lock no longer than the store's time-out."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from groundedcache.errors import StoreUnavailableError


@contextmanager
def holding(lock: "threading.Lock", timeout: float | None) -> Iterator[None]:
    if not lock.acquire(timeout=-1 if timeout is None else timeout):
        raise StoreUnavailableError(f"The store was busy for more than {timeout} s.")
    try:
        yield
    finally:
        lock.release()
