"""Runs a model under a deadline, behind a bounded queue, so that a slow or dead one is only ever a miss."""

import atexit
import math
import os
import queue
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from groundedcache.errors import ModelError
from groundedcache.models.loader import Loader
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.forks import fork_safe_lock
from groundedcache.reasons import Reason
from groundedcache.serving.faults import DependencyError, log_failure

T = TypeVar("T")

SPARE_WORKERS = 4
"""How many more are started in place of workers that are stuck in a call."""


class Job:
    """A future that costs a third of the standard one."""

    def __init__(self, work: Callable[[], Any]) -> None:
        self.work: Callable[[], Any] | None = partial(copy_context().run, work)
        self.outcome: queue.SimpleQueue[tuple[Any, Exception | None]] = queue.SimpleQueue()
        self.is_over, self.pid = False, os.getpid()
        self._untaken = threading.Lock()

    def take(self) -> bool:
        """True once: for the worker who starts it, or for the caller who gives up first."""
        return self._untaken.acquire(blocking=False)


_begun: "weakref.WeakSet[Job]" = weakref.WeakSet()


@atexit.register
def _let_begun_work_end() -> None:
    """A thread that comes back from a model's native code while Python shuts down aborts the process."""
    deadline, running = Deadline(1.0), [job for job in list(_begun) if job.pid == os.getpid() and not job.take()]
    while deadline.left() > 0 and not all(job.is_over for job in running):
        time.sleep(0.002)


class Lane:
    """One model's workers. They are daemon threads, because an executor would wait at exit for a model that hangs."""

    def __init__(self, name: str, model: object, depth: int, workers: int) -> None:
        self._name, self._depth, self._workers = name, depth, workers
        self._spare = SPARE_WORKERS
        self._loader = Loader(load) if (load := getattr(model, "load", None)) else None
        self._lock = fork_safe_lock()
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._worker_pid: int | None = None
        self._is_well = False

    def load(self) -> None:
        if self._loader:
            self._loader.load()

    def begin(self, work: Callable[[], Any]) -> Job | None:
        """Start work that `run` can wait for later. None unless the last call that was waited for went well."""
        with suppress(DependencyError):
            if self._is_well:
                _begun.add(job := self._submit(work))
                return job
        return None

    def run(self, work: Callable[[], T], deadline: Deadline, begun: Job | None = None) -> T:
        if self._loader and not self._loader.ready:
            try:
                with deadline.paused():
                    self._loader.wait()
            except ModelError as error:  # the loader has logged it, once
                raise self._failure("error") from error
        try:
            return work() if deadline.left() == math.inf else self._wait(begun or self._submit(work), deadline)
        except DependencyError:
            raise
        except Exception as error:
            log_failure(self._name, error)
            raise self._failure("error") from error

    def _failure(self, how: str) -> DependencyError:
        self._is_well = False
        return DependencyError(Reason(f"{self._name}_{how}"))

    def _submit(self, work: Callable[[], Any]) -> Job:
        job = Job(work)
        with self._lock:
            if self._worker_pid != os.getpid():  # the first call, or the first after a fork
                self._worker_pid, self._jobs = os.getpid(), queue.SimpleQueue()
                for _ in range(self._workers):
                    self._start_worker()
            if self._jobs.qsize() >= self._depth:
                raise self._failure("busy")
            self._jobs.put(job)
        return job

    def _wait(self, job: Job, deadline: Deadline) -> Any:
        try:
            value, error = job.outcome.get(timeout=max(deadline.left(), 0))
        except queue.Empty:
            with self._lock:
                is_stuck = not job.take() and job.outcome.empty()
                if is_stuck and self._spare:
                    self._spare -= 1
                    self._start_worker()
            raise self._failure("timeout") from None
        if error:
            raise error
        self._is_well = True
        return value

    def _start_worker(self) -> None:
        threading.Thread(target=_serve, args=(self._jobs,), name=self._name, daemon=True).start()
        weakref.finalize(self, self._jobs.put, None)


def _serve(jobs: "queue.SimpleQueue[Job | None]") -> None:
    while job := jobs.get():
        work, job.work = job.work, None  # it holds a user's text
        if work and job.take():
            try:
                job.outcome.put((work(), None))
            except Exception as error:
                job.outcome.put((None, error))
        job.is_over = True
        del job, work  # they would keep the cache alive, and this thread with it
