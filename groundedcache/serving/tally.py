"""Counts that wait in this process, and join the store's totals in the background, so that no request waits."""

import atexit
import queue
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from uuid import uuid4
from weakref import WeakSet

from groundedcache.errors import StoreError
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.forks import per_process
from groundedcache.stores.base import Store

FLUSH_S = 1.0
LAST_FLUSH_S = 5.0
"""How long closing, or the interpreter's exit, waits for a store that has no time-out."""
MOST_LABELS = 100
"""Of one measure in one store. Later ones are counted as "other"."""

Counts = dict[str, int]
"""By measure and label, such as "lookups:hit"."""


def read_totals(store: Store) -> defaultdict[str, dict[str, int]]:
    """By measure, then by label."""
    totals: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for name, total in sorted(store.totals().items()):
        measure, _, label = name.partition(":")
        totals[measure][label] = total
    return totals


class Tally:
    """Of one process: what a forked child's parent has counted is the parent's to send."""

    def __init__(self, store: Store) -> None:
        self._store, self._writer, self._serial = store, uuid4().hex, 0
        self._lock, self._flushing = threading.Lock(), threading.Lock()
        self._counts: Counts = {}
        self._batch: Mapping[str, int] = {}  # it may have arrived although the call failed, so it is repeated unchanged
        self._stop: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def add(self, counts: Counts) -> None:
        with self._lock:
            for name, count in counts.items():
                self._counts[name] = self._counts.get(name, 0) + count
            if self._thread is None:
                with suppress(RuntimeError):  # no thread can be had just now, and the next count tries again
                    (thread := threading.Thread(target=self._run, name="groundedcache-tally", daemon=True)).start()
                    self._thread = thread
                    _running().add(self)

    def flush(self) -> None:
        """What the store does not take now is kept for the next time."""
        with self._flushing, suppress(StoreError):
            self._send()
            if self._counts:
                totals = read_totals(self._store)
                with self._lock:
                    counts, self._counts = self._counts, {}
                self._batch, self._serial = _within_limit(counts, totals), self._serial + 1
                self._send()

    def close(self, wait: float = LAST_FLUSH_S) -> None:
        """Has the thread flush once more and end. Without a `wait` it takes no lock, so a finalizer may call it."""
        self._stop.put(None)
        if self._thread and wait > 0:
            self._thread.join(wait)

    def _run(self) -> None:
        stopped = False
        while not stopped:
            with suppress(queue.Empty):
                self._stop.get(timeout=FLUSH_S)
                stopped = True
            self.flush()

    def _send(self) -> None:
        if self._batch:
            self._store.add_totals(self._batch, self._writer, self._serial)
            self._batch = {}


def _within_limit(counts: Counts, totals: defaultdict[str, dict[str, int]]) -> Counter[str]:
    limited: Counter[str] = Counter()
    for name, count in counts.items():
        measure, _, label = name.partition(":")
        if len(totals[measure]) < MOST_LABELS:
            totals[measure].setdefault(label, 0)
        limited[name if label in totals[measure] else f"{measure}:other"] += count
    return limited


@per_process
def _running() -> WeakSet[Tally]:
    """Closed at exit. A forked child of `multiprocessing` skips `atexit`, and runs only that module's hooks."""
    tallies: WeakSet[Tally] = WeakSet()

    def close_all() -> None:
        deadline = Deadline(LAST_FLUSH_S)
        for tally in list(tallies):
            tally.close(deadline.left())

    atexit.register(close_all)
    if hooks := sys.modules.get("multiprocessing.util"):
        hooks.Finalize(None, close_all, exitpriority=0)
    return tallies
