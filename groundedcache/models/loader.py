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
"""Seconds without progress after which an attempt counts as failed."""
RETRY_AFTER = 30.0

_TICK = 0.2
_BUSY = 0.03  # of a core. A loop that only polls uses less.
_MOST_WORK = 300.0  # seconds. A load that computes for longer is taken to spin.

log = logging.getLogger("groundedcache")


class Loader:
    """Runs an embedder's or verifier's `load` once in each process. Thread-safe."""

    def __init__(self, load: Callable[[], object]) -> None:
        self._load, self._lock = load, fork_safe_lock()
        self._attempts = per_process(list[_Attempt])  # those that are stuck, and then the latest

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
            if not attempts or (not self.ready and time.monotonic() - attempts[-1].failed_at >= retry_after):
                stuck = [attempt for attempt in attempts if attempt.is_alive() and attempt.idle >= GIVE_UP]
                # A thread cannot be stopped. Each that is stuck doubles the next one's time, so few ever pile up.
                attempts[:] = [*stuck, _Attempt(self._load, GIVE_UP * 2 ** len(stuck))]
            attempt = attempts[-1]
        while not self.ready:
            if attempt.error or attempt.idle >= patience:
                return attempt.error or _stalled(attempt.idle)
            attempt.join(_TICK)
        return None


class _Attempt(threading.Thread):
    """One call of `load`. A daemon, so that the process can exit while it hangs."""

    def __init__(self, load: Callable[[], object], give_up: float) -> None:
        super().__init__(name="groundedcache-load", daemon=True)
        self._load, self._give_up, self.has_loaded = load, give_up, False
        self.cpu_clock: int | None = None
        self.idle = 0.0
        """Seconds since its last progress."""
        self.error: BaseException | None = None
        self.failed_at = math.inf
        self.start()
        threading.Thread(target=self._watch, name="groundedcache-load-watch", daemon=True).start()

    def run(self) -> None:
        if hasattr(time, "pthread_getcpuclockid"):
            self.cpu_clock = time.pthread_getcpuclockid(threading.get_ident())
        try:
            self._load()
        except BaseException as error:  # even SystemExit must reach those who wait
            log.warning("A model did not load: %s", error)
            self._fail(error)
        else:
            self.has_loaded = True

    def _watch(self) -> None:
        """Progress is a download that grows, or a loading thread that computes."""
        then, cpu_then, bytes_then, worked = time.monotonic(), _cpu_seconds(), downloaded_bytes(), 0.0
        while self.is_alive() and not self.error:
            self.join(_TICK)
            now, cpu_now, bytes_now = time.monotonic(), _cpu_seconds(), downloaded_bytes()
            if bytes_now > bytes_then:
                self.idle = 0.0
            elif cpu_now - cpu_then > _BUSY * (now - then) and worked < _MOST_WORK:
                self.idle, worked = 0.0, worked + now - then
            else:
                idle = self.idle + now - then
                if self.idle < STALL <= idle:
                    log.warning("%s", _stalled(idle))
                if idle >= self._give_up:
                    self._fail(_stalled(idle))
                self.idle = idle
            then, cpu_then, bytes_then = now, cpu_now, bytes_now

    def _fail(self, error: BaseException) -> None:
        self.failed_at, self.error = time.monotonic(), error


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
