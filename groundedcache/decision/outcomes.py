"""Where a decision can stand: it has ended in a hit or a miss, or it needs something from its caller."""

from typing import NamedTuple

from groundedcache.decision.verdict import Verdict
from groundedcache.entry import Entry, Rulings
from groundedcache.evidence import Evidence


class Candidate(NamedTuple):
    entry: Entry
    tier: str
    """"exact" for the query's own entry, and "similar" for one that a search proposed."""
    verdicts: tuple[Verdict, ...]
    stale: bool
    settled: bool
    """False while its evidence awaits a second retrieval."""

    @property
    def refusal(self) -> str | None:
        for verdict in self.verdicts:
            if not verdict.passed:
                return verdict.gate
        return None

    def judged(self, verdict: Verdict) -> "Candidate":
        return self._replace(verdicts=(*self.verdicts, verdict))


class Serve(NamedTuple):
    """A hit."""

    candidate: Candidate
    evidence: tuple[Evidence, ...]
    age: float
    rulings: Rulings = ()


class Refuse(NamedTuple):
    """A miss."""

    reason: str
    candidate: Candidate | None = None
    """The one that came closest."""
    rulings: Rulings = ()


class NeedsVerdicts(NamedTuple):
    """The verifier must read each of these beside the query."""

    candidates: tuple[Candidate, ...]


class NeedsJudge(NamedTuple):
    """None of these was accepted, and none refused for sure."""

    candidates: tuple[Candidate, ...]


class NeedsRetrieval(NamedTuple):
    """The candidate is served if its own question still retrieves what its answer saw."""

    candidate: Candidate
    others: tuple[Candidate, ...]


Outcome = Serve | Refuse | NeedsJudge | NeedsRetrieval
