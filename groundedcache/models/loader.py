"""Load a model in the background, and wait for it only while the loading gets somewhere."""

import logging
import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from groundedcache.errors import ModelError
from groundedcache.models.hub import downloaded_bytes
from groundedcache.primitives.forks import fork_safe_lock, per_process

STALL = 5.0
"""Seconds without progress after which requests go on without the model."""
GIVE_UP = 60.0
"""Seconds without progress after which `load` raises."""
RETRY_AFTER = 30.0

_TICK = 0.2
_BUSY = 0.03  # of a core. A loop that only polls uses less.
_MOST_WORK = 300.0  # seconds. A load that computes for longer is taken to spin.

log = logging.getLogger("groundedcache")


class Loader:
    """Runs an embedder's or verifier's `load` once in each process. Thread-safe."""

    def __init__(self, load: Callable[[], object]) -> None:
        self._load, self._lock = load, fork_safe_lock()
        self._attempts = per_process(list[_Attempt])  # none yet, or the latest

    @property
    def ready(self) -> bool:
        return any(attempt.has_loaded for attempt in self._attempts())

    def wait(self) -> None:
        """For a request. Raises `ModelError` if the load has failed or stalls, and at once while that lasts."""
        if error := self._outcome(STALL, RETRY_AFTER):
            # A new exception each time, because a raised one keeps the frames of every request that it passed.
            raise ModelError(str(error) or type(error).__name__) from error

    def load(self) -> None:
        """For start-up. Tries again at once after a failure, is more patient, and raises the cause itself."""
        if error := self._outcome(GIVE_UP, 0):
            raise error

    def _outcome(self, patience: float, retry_after: float) -> BaseException | None:
        with self._lock:
            attempts = self._attempts()
            # One that hangs is left running: it cannot be stopped, and another would only queue behind it.
            if not attempts or time.monotonic() - attempts[0].failed_at >= retry_after:
                attempts[:] = [_Attempt(self._load)]
            [attempt] = attempts
        while not attempt.has_loaded:
            if attempt.error or attempt.idle >= patience:
                return attempt.error or _stalled(attempt.idle)
            attempt.join(_TICK)
        return None


class _Attempt(threading.Thread):
    """One call of `load`. A daemon, so that the process can exit while it hangs."""

    cpu_clock: int | None = None
    idle = 0.0
    """Seconds since its last progress."""
    has_loaded = False
    error: BaseException | None = None
    failed_at = math.inf

    def __init__(self, load: Callable[[], object]) -> None:
        super().__init__(name="groundedcache-load", daemon=True)
        self._load = load
        self.start()
        threading.Thread(target=self._watch, name="groundedcache-load-watch", daemon=True).start()

    def run(self) -> None:
        if hasattr(time, "pthread_getcpuclockid"):
            self.cpu_clock = time.pthread_getcpuclockid(threading.get_ident())
        try:
            self._load()
            self.has_loaded = True
        except BaseException as error:  # even SystemExit must reach those who wait
            log.warning("A model did not load: %s", error)
            self.failed_at, self.error = time.monotonic(), error

    def _watch(self) -> None:
        """Progress is a download that grows, or a loading thread that computes."""
        worked = 0.0
        while self.is_alive():
            cpu, downloaded = _cpu_seconds(), downloaded_bytes()
            self.join(_TICK)
            if downloaded_bytes() > downloaded:
                self.idle = 0.0
            elif _cpu_seconds() - cpu > _BUSY * _TICK and worked < _MOST_WORK:
                self.idle, worked = 0.0, worked + _TICK
            else:
                if self.idle < STALL <= self.idle + _TICK:
                    log.warning("%s", _stalled(STALL))
                self.idle += _TICK


def _cpu_seconds() -> float:
    """Of all loading threads, since one may wait for a model that another loads."""
    if not hasattr(time, "pthread_getcpuclockid"):  # macOS and Windows
        return time.process_time()
    seconds = 0.0
    for thread in threading.enumerate():
        if isinstance(thread, _Attempt) and thread.cpu_clock is not None:
            with suppress(OSError):  # it has just ended
                seconds += time.clock_gettime(thread.cpu_clock)
    return seconds


def _stalled(seconds: float) -> ModelError:
    return ModelError(
        f"Loading a model has made no progress for {seconds:.0f} s. If the model hub cannot be reached from here, "
        "run `groundedcache models fetch` where it can, and point GROUNDEDCACHE_HOME at the result."
    )
