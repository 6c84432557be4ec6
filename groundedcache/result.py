"""What a lookup returns."""

from dataclasses import InitVar, dataclass, field
from typing import Any

from groundedcache.decision.verdict import Verdict
from groundedcache.entry import TokenUsage
from groundedcache.evidence import Evidence


@dataclass(frozen=True)
class Result:
    hit: bool
    answer: str | Any = None
    """The cached answer or, after a miss in `answer()`, the fresh one. A reply that has no text form comes as it is."""
    sources: tuple[str, ...] = ()
    reason: str | None = None
    """Why it missed: a `Reason`, or the name of a gate of your own."""
    tier: str | None = None
    """For a hit, "exact" or "similar"."""
    matched: str | None = None
    """For a hit, the question that the answer was generated for."""
    verdicts: tuple[Verdict, ...] = ()
    age: float | None = None
    """Seconds since the served answer's evidence was read."""
    stale: bool = False
    """Served past its maximum age, under stale-while-revalidate."""
    origin: str | None = None
    """The `request_id` of the request that the served answer was generated for."""
    declined: str | None = None
    """After a miss in `answer()`, what `store()` returned."""
    withheld: "Result | None" = None
    """In shadow mode or a sampled re-check, the hit that was not served."""
    evidence: tuple[Evidence, ...] = field(default=(), repr=False)
    """The passages that the answer was made from, in the order that it saw them."""
    ticket: str = field(default="", repr=False)
    """After `lookup()`, text that `store(after=...)` takes in place of this result, for a queue that carries JSON."""
    keys: tuple[str, str] | None = field(default=None, repr=False)
    """For `report()`: the keys of the question asked, and of the one that the answer was generated for."""
    usage: TokenUsage | None = field(default=None, kw_only=True)
    """For a hit, what generating the answer took, if its reply gave both counts."""

    # These are not fields, so that they stay behind when a result is logged or sent on as JSON.
    closest: InitVar[str | None] = None
    """On a miss, the cached question that came closest. Someone else may have typed it."""
    reply: InitVar[Any] = None
    """After a miss in `answer()`, what `generate` returned."""
    begun: InitVar[tuple[float, int | None, tuple[str, ...]] | None] = None
    """For `store(after=...)`, a hit's time, epoch and conversations. A whole ticket would slow every hit."""

    def __post_init__(self, closest: str | None, reply: Any, begun: object) -> None:
        self.__dict__["begun"] = begun
        if closest is not None or reply is not None:
            vars(self).update(closest=closest, reply=reply)

    def explain(self, *, closest: bool = False) -> str:
        """`closest` adds, on a miss, the cached question that the verdicts are about."""
        lines = [f"hit ({self.tier}{', stale' if self.stale else ''})" if self.hit else f"miss: {self.reason}"]
        if self.matched is not None:
            lines.append(f"matched question: {self.matched}")
        if closest and (question := vars(self).get("closest")) is not None:
            lines.append(f"closest question: {question}")
        lines += [
            f"  {verdict.gate}: {'passed' if verdict.passed else 'failed'}, score {verdict.score:.3f}"
            + (f" ({verdict.detail})" if verdict.detail else "")
            for verdict in self.verdicts
        ]
        if self.sources:
            lines.append(f"sources: {', '.join(self.sources)}")
        if self.declined:
            lines.append(f"not kept for reuse: {self.declined}")
        return "\n".join(lines)
