"""The lookup, written once: it fetches what the decision asks for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from groundedcache.decision.decide import NO_CANDIDATE, Decision, Rules
from groundedcache.decision.outcomes import Candidate, NeedsJudge, NeedsRetrieval, NeedsVerdicts, Outcome, Refuse, Serve
from groundedcache.decision.query import Query
from groundedcache.decision.verdict import Verdict
from groundedcache.entry import Entry
from groundedcache.errors import InputError, StoreError, StoreFullError
from groundedcache.evidence import Evidence
from groundedcache.policy import Policy
from groundedcache.privacy import Detector
from groundedcache.reasons import Reason
from groundedcache.serving import judging, tags
from groundedcache.serving.arguments import with_evidence
from groundedcache.serving.call import Call
from groundedcache.serving.entries import rewording_entry
from groundedcache.serving.faults import DependencyError, log_failure, store_fault
from groundedcache.serving.lanes import Lane
from groundedcache.serving.vectors import Vectors
from groundedcache.stores.base import Store

MOST_REWORDINGS = 16
"""Kept for one answer, so that a flood of them displaces nothing else. An older one is just judged again."""


class Start(NamedTuple):
    """How a lookup stands before any decision. It needs no evidence, so it can come before the retrieval."""

    query: Query | Reason
    """Or why the call bypasses the cache."""
    at: float
    entry: Entry | None = None
    epoch: int | None = None
    fault: Reason | None = None
    """How the store failed."""

    def given(self, evidence: tuple[Evidence, ...]) -> "Start":
        return Start(with_evidence(self.query, evidence), *self[1:])


@dataclass(frozen=True)
class Lookup:
    policy: Policy
    rules: Rules
    store: Store
    vectors: Vectors
    verifier_lane: Lane
    judge: judging.Judging | None
    detector: Detector | None
    clock: Callable[[], float]

    async def start(self, call: Call) -> Start:
        if call.arguments.authorize and not await call.may_read(()):
            return Start(Reason.FORBIDDEN, self.clock())
        return await call.io.brief(self._is_instant, self._start, call)

    async def run(self, call: Call, start: Start, *, search: bool = True) -> Serve | Refuse:
        if isinstance(start.query, Reason):
            return Refuse(start.query)
        if start.fault:
            return Refuse(start.fault)
        decision = Decision(self.rules, start.query, self.clock(), can_retrieve=call.retriever is not None)
        exact = decision.on_own_entry(start.entry)
        if call.arguments.authorize or not isinstance(exact, Serve | Refuse):
            exact = await self._settle(call, decision, exact)
        if isinstance(exact, Serve) or not search or exact.reason in (Reason.FORBIDDEN, Reason.RETRIEVER_ERROR):
            return exact
        try:
            similar = await self._settle(call, decision, await call.io.slow(self._search, call, decision, exact))
            if isinstance(similar, Serve):
                similar = await call.io.quick(self._accept, call, decision, start.epoch, similar)
        except DependencyError as error:
            similar = Refuse(error.reason)
        except StoreError as error:
            return Refuse(store_fault(error))
        # What was wrong with the very same question's entry says more than any other miss.
        return exact._replace(rulings=similar.rulings) if exact.candidate and isinstance(similar, Refuse) else similar

    def own_entry(self, start: Start) -> Entry | None:
        """What the store holds for that query by now."""
        assert isinstance(start.query, Query)
        return self.store.exact(tags.tenant(start.query.scope.tenant), start.query.key, self.clock())[0]

    def _is_instant(self, call: Call) -> bool:
        return call.arguments.is_light(self.detector) and self.store.is_instant(self.clock())

    def _start(self, call: Call) -> Start:
        now = self.clock()
        query = call.arguments.screen(self.policy, self.detector, call.deadline, self.judge is not None)
        if isinstance(query, Reason):
            return Start(query, now)
        if query.content_class != "default" and not self.rules.retention.rule(query.content_class):
            return Start(Reason.CONTENT_CLASS, now)
        try:
            return Start(query, now, *self.store.exact(tags.tenant(query.scope.tenant), query.key, now))
        except StoreError as error:
            return Start(query, now, fault=store_fault(error))

    def _search(self, call: Call, decision: Decision, exact: Refuse) -> Outcome:
        policy, query, tenant = self.policy, decision.query, tags.tenant(decision.query.scope.tenant)
        partitions = (query.partition, query.chatless) if query.chatless else (query.partition,)
        vector = self.vectors.for_lookup(
            query, call.deadline, lambda: any(self.store.has_vectors(tenant, each) for each in partitions)
        )
        if vector is None:
            return NO_CANDIDATE
        reach = policy.candidates, policy.floor
        if self.judge:
            reach = max(policy.candidates, judging.CANDIDATES), min(policy.floor, judging.FLOOR)
        found = [
            entry for each in partitions for entry in self.store.candidates(tenant, each, vector, *reach, decision.now)
        ]
        if not found:
            return NO_CANDIDATE
        query = query._replace(vector=vector)
        decision = decision._replace(query=query)
        outcome = decision.on_nearest(found, exact.candidate)
        if not isinstance(outcome, NeedsVerdicts):
            return outcome
        need, verifier = outcome, policy.verifier
        assert verifier is not None
        entries = [candidate.entry for candidate in need.candidates]
        return self.verifier_lane.run(lambda: decision.on_verdicts(need, verifier(query, entries)), call.deadline)

    async def _settle(self, call: Call, decision: Decision, outcome: Outcome) -> Serve | Refuse:
        """Ask the application's judge, if the decision needs it."""
        outcome = await self._confirm(call, decision, outcome)
        if not isinstance(outcome, NeedsJudge):
            return outcome
        assert self.judge is not None
        entries = [candidate.entry for candidate in outcome.candidates]
        with call.deadline.paused():
            verdicts = await call.io.slow(self.judge, decision.query, entries)
        ruled = await self._confirm(call, decision, decision.on_verdicts(outcome, verdicts))
        assert not isinstance(ruled, NeedsJudge)
        # Across a chat, a verdict is about the chat too, so it is no label for the two questions.
        own = [each for each in zip(entries, verdicts, strict=True) if each[0].partition == decision.query.partition]
        return ruled._replace(rulings=tuple((entry.key, verdict.passed) for entry, verdict in own))

    async def _confirm(self, call: Call, decision: Decision, outcome: Outcome) -> Serve | Refuse | NeedsJudge:
        """Ask the application whether this caller may read the entry, and what its question retrieves now."""
        while not isinstance(outcome, Refuse | NeedsJudge):
            entry = outcome.candidate.entry
            if call.arguments.authorize and not await call.may_read(entry.sources + entry.seen):
                return Refuse(Reason.FORBIDDEN)
            if not isinstance(outcome, NeedsRetrieval):
                return outcome
            try:
                evidence = await call.retrieve(entry.answered)
            except InputError:
                raise
            except Exception as error:  # this request has its own evidence, so it can still be answered
                log_failure("second retrieval", error)
                return Refuse(Reason.RETRIEVER_ERROR)
            outcome = decision.on_retrieval(outcome, evidence)
        return outcome

    def _accept(self, call: Call, decision: Decision, epoch: int | None, hit: Serve) -> Serve | Refuse:
        """Make an accepted rewording an exact hit from now on.

        The write fails, and the hit with it, if the pair was reported or a source was invalidated meanwhile.
        """
        parent, now = hit.candidate.entry, self.clock()
        if self.policy.exact is None or parent.key == decision.query.key:
            return hit
        by_judge = self.judge is not None and any(each.gate == Reason.JUDGE for each in hit.candidate.verdicts)
        entry = rewording_entry(decision.query, call.arguments.conversations, hit, decision.standard(by_judge=by_judge))
        self.store.exact(parent.tenant, parent.key, now)  # counts as a use
        try:
            accepted = self.store.put(entry, epoch, now, tags.rewordings(parent.key), keep=MOST_REWORDINGS - 1)
        except StoreFullError:
            accepted = True
        return hit if accepted else _withdrawn(hit.candidate)


def _withdrawn(candidate: Candidate) -> Refuse:
    verdict = Verdict(Reason.WITHDRAWN, False, 0.0, "reported, or invalidated during the lookup")
    return Refuse(Reason.WITHDRAWN, candidate.judged(verdict))
