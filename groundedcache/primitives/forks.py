"""Three ways to keep working in a forked child, which inherits all memory but only one thread."""

import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Protocol, TypeVar
from weakref import WeakKeyDictionary, WeakSet

T = TypeVar("T")


class Pausable(Protocol):
    def paused(self) -> AbstractContextManager[None]:
        """Entered before a fork, and left after it in both processes."""


_locks: "WeakSet[threading.Lock]" = WeakSet()
_parts: WeakKeyDictionary[Pausable, None] = WeakKeyDictionary()
_one_fork, _pauses = threading.Lock(), ExitStack()


def per_process(make: Callable[[], T]) -> Callable[[], T]:
    """For what no child can share, such as threads and sockets. Each process makes its own on first use."""
    made: dict[int, T] = {}
    return lambda: made[pid] if (pid := os.getpid()) in made else made.setdefault(pid, make())


def fork_safe_lock() -> "threading.Lock":
    """For state that stays usable if a change to it stops halfway. A child finds the lock free."""
    lock = threading.Lock()
    _locks.add(lock)
    return lock


def pause_for_forks(part: Pausable) -> None:
    """For state that a child must get whole. The latest part is paused first, so it may use those before it."""
    with _one_fork:
        _parts[part] = None


def _before() -> None:
    _one_fork.acquire()
    _pauses.callback(_one_fork.release)
    for part in reversed(list(_parts)):
        _pauses.enter_context(part.paused())


def _after() -> None:
    _pauses.pop_all().close()


def _free_locks() -> None:
    for lock in filter(lambda lock: lock.locked(), list(_locks)):
        lock.release()


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(after_in_child=_free_locks)
    os.register_at_fork(before=_before, after_in_parent=_after, after_in_child=_after)
