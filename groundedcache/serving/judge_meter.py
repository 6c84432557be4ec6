"""Turns a judge's running `usage` into the tokens of each call."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

from groundedcache.primitives.forks import fork_safe_lock, per_process

_lock = fork_safe_lock()
_meters: "Callable[[], WeakValueDictionary[int, _JudgeMeter]]" = per_process(WeakValueDictionary)


@contextmanager
def metered(judge: object, spent: Callable[[int, int], None]) -> Iterator[None]:
    """Around one call. `spent` gets its prompt and completion tokens, also if it fails.

    Calls that overlap, from any cache, share one meter, so each token is counted once. The meter goes with the last of
    them, so what the application spends between calls is left out. A forked child starts its own.
    """
    with _lock:
        meter = _meters().get(id(judge))
        if meter is None:
            meter = _meters()[id(judge)] = _JudgeMeter(judge)
    try:
        yield
    finally:
        with _lock:
            tokens = meter.take()
            del meter  # or an error's traceback would keep it
        spent(*tokens)


class _JudgeMeter:
    def __init__(self, judge: Any) -> None:
        self._judge, self._seen = judge, (0, 0)
        self.take()

    def take(self) -> tuple[int, int]:
        """The tokens since the last reading. There are none for a judge without a `usage` of this shape."""
        before = self._seen
        with suppress(Exception):
            usage = self._judge.usage
            self._seen = int(usage.prompt_tokens), int(usage.completion_tokens)
        return max(self._seen[0] - before[0], 0), max(self._seen[1] - before[1], 0)
