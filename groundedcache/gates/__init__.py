"""Gates decide whether a cached entry may answer a request."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from groundedcache.entry import Entry
from groundedcache.request import Request


class Verdict(NamedTuple):
    """`gate` becomes the miss reason. `detail` is fixed wording, never a user's text."""

    gate: str
    passed: bool
    score: float
    detail: str = ""


Gate = Callable[[Request, Entry], Verdict]
"""A pure function: no model, clock or I/O."""

Verifier = Callable[[Request, Sequence[Entry]], Sequence[Verdict]]
"""The one batched model call, on the candidates that passed every gate. It may have a `load()` method."""
