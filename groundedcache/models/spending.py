"""The tokens that a judge uses, counted for whoever has called it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass
class Spending:
    prompt_tokens: int = 0
    completion_tokens: int = 0


_current: ContextVar[Spending] = ContextVar("groundedcache_spending")


def spend(prompt_tokens: int, completion_tokens: int) -> None:
    """For a judge's `score`, in the thread that it was called in. Outside a cache's call it does nothing."""
    spent = _current.get(Spending())
    spent.prompt_tokens += int(prompt_tokens)
    spent.completion_tokens += int(completion_tokens)


@contextmanager
def counting() -> Iterator[Spending]:
    before = _current.set(spent := Spending())
    try:
        yield spent
    finally:
        _current.reset(before)
