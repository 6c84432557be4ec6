"""The decision. Each step takes what the caller has fetched, and returns an outcome."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from groundedcache.decision.chat import out_of_chat
from groundedcache.decision.evidence import as_seen, nothing_newer
from groundedcache.decision.outcomes import Candidate, NeedsJudge, NeedsRetrieval, NeedsVerdicts, Outcome, Refuse, Serve
from groundedcache.decision.query import Query
from groundedcache.decision.verdict import Gate, Verdict
from groundedcache.entry import Entry
from groundedcache.evidence import Evidence
from groundedcache.reasons import Reason
from groundedcache.retention import Retention

CLOCK_SKEW = 5.0
"""An entry from further in the future was written by a wrong clock, so its age is unknown."""

NO_CANDIDATE = Refuse(Reason.NO_CANDIDATE)


class Rules(NamedTuple):
    """What a policy and a cache's options ask of an entry."""

    evidence: Gate | None
    exact: tuple[Gate, ...] | None
    similar: tuple[Gate, ...]
    verified: bool
    """Whether a verifier has the last word on a search's candidates."""
    standard: str
    """Names the verifier and thresholds. A rewording that was accepted under another is judged again."""
    retention: Retention
    approved_only: bool
    judge: str | None = None
    """Names the judge and its threshold, if there is one."""


class Decision(NamedTuple):
    rules: Rules
    query: Query
    now: float
    can_retrieve: bool

    def standard(self, *, by_judge: bool) -> str:
        """What accepts a rewording. The content class selects the verifier's threshold, so it is part of that."""
        return f"judge:{self.rules.judge}" if by_judge else f"{self.rules.standard}:{self.query.content_class}"

    def on_own_entry(self, entry: Entry | None) -> Outcome:
        """The exact tier: what the store holds under the query's key."""
        if entry is None or self.rules.exact is None or not self.query.repeats(entry.question):
            return NO_CANDIDATE
        if entry.reworded_from is not None and entry.accepted_under not in (
            self.standard(by_judge=False),
            self.standard(by_judge=True),
        ):
            return NO_CANDIDATE
        return self._first((self._check(entry, "exact", self.rules.exact),))

    def on_nearest(self, entries: Sequence[Entry], refused: Candidate | None) -> Outcome | NeedsVerdicts:
        """What a search found, nearest first. An answer that the exact tier has `refused` gets no second hearing."""
        if refused is not None:
            entries = [entry for entry in entries if entry.question != refused.entry.answered]
        checked = [self._check(entry, "similar", self.rules.similar) for entry in entries]
        left = tuple(each for each in checked if self._has_a_chance(each.verdicts))
        return NeedsVerdicts(left) if left and self.rules.verified else self._first(checked)

    def on_verdicts(self, need: NeedsVerdicts | NeedsJudge, verdicts: Sequence[Verdict]) -> Outcome:
        """Of several that are accepted, the surest comes first: the nearest may be a look-alike."""
        candidates = need.candidates
        if isinstance(need, NeedsJudge):  # its verdict takes the place of the doubts
            candidates = tuple(
                each._replace(verdicts=tuple(v for v in each.verdicts if v.passed)) for each in candidates
            )
        judged = [each.judged(verdict) for each, verdict in zip(candidates, verdicts, strict=True)]
        return self._first(sorted(judged, key=lambda each: 0 if each.refusal else -each.verdicts[-1].score))

    def on_retrieval(self, need: NeedsRetrieval, evidence: tuple[Evidence, ...]) -> Outcome:
        assert self.rules.evidence is not None
        again = self.query.given(evidence)
        candidate = need.candidate.judged(self.rules.evidence(again, need.candidate.entry)._replace(doubtful=False))
        return self._first([candidate, *need.others]) if candidate.refusal else self._serve(candidate, again)

    def _first(self, candidates: Sequence[Candidate]) -> Outcome:
        """Go on with the first candidate that nothing has refused, or else with those that a judge may accept."""
        for place, candidate in enumerate(candidates):
            if candidate.refusal is None:
                if candidate.settled:
                    return self._serve(candidate, self.query)
                return NeedsRetrieval(candidate, (*candidates[:place], *candidates[place + 1 :]))
        if doubted := tuple(candidate for candidate in candidates if self._has_a_chance(candidate.verdicts)):
            return NeedsJudge(doubted)
        return Refuse(candidates[0].refusal or "", candidates[0]) if candidates else NO_CANDIDATE

    def _has_a_chance(self, verdicts: Sequence[Verdict]) -> bool:
        """Nothing has refused it, or only in doubt and with a judge to ask."""
        return all(verdict.passed or (verdict.doubtful and self.rules.judge) for verdict in verdicts)

    def _check(self, entry: Entry, tier: str, gates: Sequence[Gate]) -> Candidate:
        verdicts, settled = self._on_evidence(entry)
        if tier == "similar" and entry.partition != self.query.partition:
            verdicts.append(out_of_chat(self.query))
        for gate in gates:
            verdicts.append(gate(self.query, entry))
            # The first gate, a cosine, always explains a miss. The paper's policies show every gate's score.
            if self.rules.verified and not self._has_a_chance(verdicts):
                break
        age = self.now - entry.created_at
        fresh, usable = self._ages(entry)
        if not -CLOCK_SKEW <= age < (usable if tier == "exact" else fresh):
            verdicts.append(Verdict(Reason.AGE, False, age))
        if self.rules.approved_only and not entry.approved:
            verdicts.append(Verdict(Reason.APPROVAL, False, 0.0))
        return Candidate(entry, tier, tuple(verdicts), age >= fresh, settled)

    def _on_evidence(self, entry: Entry) -> tuple[list[Verdict], bool]:
        """The verdict, and whether that settles it. There is none yet where a second retrieval is to give it."""
        if self.rules.evidence is None:
            return [], True
        verdict = self.rules.evidence(self.query, entry)
        if verdict.passed or not self.can_retrieve or self.query.repeats(entry.answered):
            return [verdict], True
        verdict = nothing_newer(self.query, entry)
        return ([], False) if verdict.passed else ([verdict], True)

    def _serve(self, candidate: Candidate, retrieved: Query) -> Serve:
        entry = candidate.entry
        return Serve(candidate, as_seen(retrieved, entry), max(self.now - entry.created_at, 0.0))

    def _ages(self, entry: Entry) -> tuple[float, float]:
        """Until what age the entry is fresh, and usable. Today's rules can shorten what it was stored with."""
        fresh = math.inf if entry.fresh_until is None else entry.fresh_until - entry.created_at
        usable = math.inf if entry.expires_at is None else entry.expires_at - entry.created_at
        asked_as = self.query.content_class
        for name in (entry.content_class,) if asked_as == "default" else (entry.content_class, asked_as):
            rule = self.rules.retention.rule(name)
            fresh = min(fresh, rule.max_age if rule else -math.inf)
            usable = min(usable, rule.max_age + rule.stale_for if rule else -math.inf)
        return fresh, usable
