"""What replay asks of a cache. A router's `_target_` takes a `Bench` and its own keys, and returns a `Router`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from groundedcache.answers import Answer
from groundedcache.evidence import Evidence
from groundedcache.experiments.replay.meter import Meter, MeteredEmbedder
from groundedcache.experiments.replay.truth import Truth
from groundedcache.gates import Verdict
from groundedcache.models.generators import Generator
from groundedcache.scope import Scope


class Query(NamedTuple):
    """One request, without its ground truth."""

    position: int
    question: str
    evidence: Sequence[Evidence]
    scope: Scope
    history: Sequence[dict[str, str]]
    at: float


class Hit(NamedTuple):
    answer: str
    origin: int
    """The `position` of the query that the answer was stored for."""
    tier: str | None = None
    verdicts: Sequence[Verdict] = ()


class Miss(NamedTuple):
    reason: str | None = None
    verdicts: Sequence[Verdict] = ()


class Router(Protocol):
    def lookup(self, query: Query) -> Hit | Miss: ...

    def store(self, query: Query, answer: Answer) -> str | None:
        """Called after each miss. Return None, or the reason that the answer was not kept."""


@dataclass(frozen=True)
class Bench:
    """What a router may be built from."""

    embedder: MeteredEmbedder
    generator: Generator
    meter: Meter
    truth: Truth
    """For the oracle alone."""


class NoCache:
    def __init__(self, bench: Bench) -> None:
        pass

    def lookup(self, query: Query) -> Miss:
        return Miss("no cache")

    def store(self, query: Query, answer: Answer) -> None:
        pass
