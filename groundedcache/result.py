"""What a lookup returns."""

from dataclasses import dataclass, field

from groundedcache.gates import Verdict


@dataclass(frozen=True, slots=True)
class Result:
    hit: bool
    answer: str | None = None
    """The cached answer or, after a miss in `answer()`, the fresh one."""
    sources: tuple[str, ...] = ()
    reason: str | None = None
    """Why it missed: the name of the gate that refused, or one of the words in docs/library.md."""
    tier: str | None = None
    """For a hit, "exact" or "similar"."""
    matched: str | None = None
    """The cached question that was served or, on a miss, came closest."""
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
    keys: tuple[str, str] | None = field(default=None, repr=False)
    """For `report()`: the keys of the question asked, and of the one that the answer was generated for."""

    def explain(self) -> str:
        lines = [f"hit ({self.tier}{', stale' if self.stale else ''})" if self.hit else f"miss: {self.reason}"]
        if self.matched is not None:
            lines.append(f"{'matched' if self.hit else 'closest'} question: {self.matched}")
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
