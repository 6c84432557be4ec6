"""Runs a model under a deadline, behind a bounded queue, so that a slow or dead one is only ever a miss."""

import atexit
import math
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from groundedcache.errors import ModelError
from groundedcache.models.loader import Loader
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.forks import per_process
from groundedcache.reasons import Bypass, Reason
from groundedcache.serving.faults import log_failure

T = TypeVar("T")

SPARE_WORKERS = 4
"""How many more are started in place of workers that are stuck in a call."""

_begun = per_process(weakref.WeakSet[Future])


class Lane:
    def __init__(self, name: str, model: object, depth: int, workers: int) -> None:
        self._name, self._depth = name, depth
        self._loader = Loader(load) if (load := getattr(model, "load", None)) else None
        self._workers = per_process(partial(_Workers, name, workers))
        self._is_well = False

    def load(self) -> None:
        if self._loader:
            self._loader.load()

    def begin(self, work: Callable[[], T]) -> Future[T] | None:
        """Start work that `run` can wait for later. None unless the last call that was waited for went well."""
        with suppress(Bypass):
            if self._is_well:
                _begun().add(future := self._submit(work))
                return future
        return None

    def run(self, work: Callable[[], T], deadline: Deadline, begun: Future[T] | None = None) -> T:
        if self._loader and not self._loader.ready:
            try:
                with deadline.paused():
                    self._loader.wait()
            except ModelError as error:  # the loader has logged it, once
                raise self._failure("error") from error
        try:
            return work() if deadline.left() == math.inf else self._wait(begun or self._submit(work), deadline)
        except Bypass:
            raise
        except Exception as error:
            log_failure(self._name, error)
            raise self._failure("error") from error

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        workers, future = self._workers(), Future[T]()
        with workers.queueing:
            if workers.jobs.qsize() >= self._depth:
                raise self._failure("busy")
            workers.jobs.put((future, partial(copy_context().run, work)))
        return future

    def _wait(self, future: Future[T], deadline: Deadline) -> T:
        try:
            self._is_well = future.exception(max(deadline.left(), 0)) is None
        except TimeoutError:
            if not future.cancel() and not future.done():
                self._workers().add()
            raise self._failure("timeout") from None
        return future.result()

    def _failure(self, how: str) -> Bypass:
        self._is_well = False
        return Bypass(Reason(f"{self._name}_{how}"))


class _Workers:
    """Daemon threads, because an executor would wait at exit for a model that hangs. They end with this object."""

    def __init__(self, name: str, count: int) -> None:
        self.jobs: SimpleQueue[tuple[Future, Callable[[], Any]] | None] = SimpleQueue()
        self.queueing = threading.Lock()
        self._name, self._allowance = name, threading.Semaphore(count + SPARE_WORKERS)
        for _ in range(count):
            self.add()

    def add(self) -> None:
        if self._allowance.acquire(blocking=False):
            threading.Thread(target=_serve, args=(self.jobs,), name=self._name, daemon=True).start()
            weakref.finalize(self, self.jobs.put, None)


def _serve(jobs: SimpleQueue) -> None:
    while job := jobs.get():
        future, work = job
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
        del job, future, work  # they would keep the cache alive, and this thread with it


@atexit.register
def _let_begun_work_end() -> None:
    """A thread that comes back from a model's native code while Python shuts down aborts the process."""
    wait([future for future in list(_begun()) if not future.cancel()], timeout=1.0)
