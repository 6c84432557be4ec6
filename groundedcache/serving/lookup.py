"""The lookup, written once: it fetches what the decision asks for."""

from typing import NamedTuple

from groundedcache.decision.decide import NO_CANDIDATE, Decision
from groundedcache.decision.outcomes import NeedsJudge, NeedsRetrieval, NeedsVerdicts, Outcome, Refuse, Serve
from groundedcache.decision.query import Query
from groundedcache.decision.verdict import Verdict
from groundedcache.entry import Entry, Vector
from groundedcache.errors import InputError, StoreError, StoreFullError
from groundedcache.evidence import Evidence
from groundedcache.reasons import Bypass, Reason
from groundedcache.serving import judging, tags
from groundedcache.serving.call import Call
from groundedcache.serving.entries import rewording_entry
from groundedcache.serving.faults import log_failure, store_fault
from groundedcache.serving.screening import is_light, is_too_large, screen

MOST_REWORDINGS = 16
"""Kept for one answer, so that a flood of them displaces nothing else. An older one is just judged again."""


class Start(NamedTuple):
    """How a lookup stands before any decision."""

    query: Query
    """Without a key if the call bypasses the cache."""
    at: float
    refusal: Reason | None
    """Why the lookup goes no further."""
    entry: Entry | None = None
    epoch: int | None = None

    def given(self, evidence: tuple[Evidence, ...]) -> "Start":
        """For a lookup that began before its retrieval, so that it notices what is invalidated during that."""
        if self.query.key and not is_too_large(evidence):
            return Start(self.query.given(evidence), self.at, self.refusal, self.entry, self.epoch)
        return Start(Query(self.query.question, evidence), self.at, self.refusal or Reason.TOO_LARGE)


async def begin(call: Call, evidence: tuple[Evidence, ...] = ()) -> Start:
    if call.authorize and not await call.may_read(()):
        return Start(Query(call.question, evidence), call.parts.clock(), Reason.FORBIDDEN)
    return await call.io.brief(_is_instant, _begin, call, evidence)


async def decide(call: Call, start: Start, *, search: bool = True) -> Serve | Refuse:
    if start.refusal:
        return Refuse(start.refusal)
    decision = Decision(call.parts.rules, start.query, call.parts.clock(), call.retriever is not None)
    exact = decision.on_own_entry(start.entry)
    if isinstance(exact, Serve) and not call.authorize:
        return exact
    exact = await _settle(call, decision, exact)
    if isinstance(exact, Serve) or not search or exact.reason in (Reason.FORBIDDEN, Reason.RETRIEVER_ERROR):
        return exact
    return await _similar(call, decision, start.epoch, exact)


def own_entry(call: Call, query: Query) -> tuple[Entry | None, int]:
    """What the store holds under the query's key, and its epoch."""
    return call.parts.store.exact(tags.tenant(query.scope.tenant), query.key, call.parts.clock())


def _is_instant(call: Call, _evidence: object) -> bool:
    return is_light(call) and call.parts.store.is_instant(call.parts.clock())


def _begin(call: Call, evidence: tuple[Evidence, ...]) -> Start:
    query, refusal = screen(call, evidence)
    try:
        entry, epoch = (None, None) if refusal else own_entry(call, query)
    except StoreError as error:
        return Start(query, call.parts.clock(), store_fault(error))
    return Start(query, call.parts.clock(), refusal, entry, epoch)  # read last: the store's reply may have set it


async def _similar(call: Call, decision: Decision, epoch: int | None, exact: Refuse) -> Serve | Refuse:
    try:
        similar = await _settle(call, decision, await call.io.slow(_search, call, decision, exact))
        if isinstance(similar, Serve):
            similar = await call.io.quick(_accept, call, decision, epoch, similar)
    except Bypass as bypass:
        similar = Refuse(bypass.reason)
    except StoreError as error:
        return Refuse(store_fault(error))
    # What was wrong with the very same question's entry says more than any other miss.
    return exact._replace(rulings=similar.rulings) if exact.candidate and isinstance(similar, Refuse) else similar


def _search(call: Call, decision: Decision, exact: Refuse) -> Outcome:
    vector, found = _nearest(call, decision.query, decision.now)
    if not found:
        return NO_CANDIDATE
    decision = decision._replace(query=decision.query._replace(vector=vector))
    need, verifier = decision.on_nearest(found, exact.candidate), call.parts.policy.verifier
    if not isinstance(need, NeedsVerdicts):
        return need
    assert verifier is not None
    query, entries = decision.query, [candidate.entry for candidate in need.candidates]
    return call.parts.verifier.run(lambda: decision.on_verdicts(need, verifier(query, entries)), call.deadline)


def _nearest(call: Call, query: Query, now: float) -> tuple[Vector | None, list[Entry]]:
    parts, tenant = call.parts, tags.tenant(call.scope.tenant)
    policy, store = parts.policy, parts.store
    partitions = (query.partition, query.chatless) if query.chatless else (query.partition,)
    vector = parts.vectors.for_lookup(
        query, call.deadline, lambda: any(store.has_vectors(tenant, p) for p in partitions)
    )
    if vector is None:
        return None, []
    reach = policy.candidates, policy.floor
    if parts.judge:
        reach = max(policy.candidates, judging.CANDIDATES), min(policy.floor, judging.FLOOR)
    return vector, [entry for each in partitions for entry in store.candidates(tenant, each, vector, *reach, now)]


async def _settle(call: Call, decision: Decision, outcome: Outcome) -> Serve | Refuse:
    """Ask the application's judge, its permission check and its retriever, for as long as the decision needs them."""
    rulings: list[tuple[str, bool]] = []
    while not isinstance(outcome, Refuse):
        if isinstance(outcome, NeedsJudge):
            assert call.parts.judge is not None
            entries = [candidate.entry for candidate in outcome.candidates]
            with call.deadline.paused():
                verdicts = await call.io.slow(call.parts.judge, decision.query, entries)
            # Across a chat, a verdict is about the chat too, so it is no label for the two questions.
            said = zip(entries, verdicts, strict=True)
            rulings += [(each.key, ruled.passed) for each, ruled in said if each.partition == decision.query.partition]
            outcome = decision.on_verdicts(outcome, verdicts)
        elif not await call.may_read(outcome.candidate.entry.sources + outcome.candidate.entry.seen):
            outcome = Refuse(Reason.FORBIDDEN)
        elif isinstance(outcome, NeedsRetrieval):
            outcome = await _retrieve_again(call, decision, outcome)
        else:
            break
    return outcome._replace(rulings=tuple(rulings)) if rulings else outcome


async def _retrieve_again(call: Call, decision: Decision, need: NeedsRetrieval) -> Outcome:
    try:
        evidence = await call.retrieve(need.candidate.entry.answered)
    except InputError:
        raise
    except Exception as error:  # this request has its own evidence, so it can still be answered
        log_failure("second retrieval", error)
        return Refuse(Reason.RETRIEVER_ERROR)
    return decision.on_retrieval(need, evidence)


def _accept(call: Call, decision: Decision, epoch: int | None, hit: Serve) -> Serve | Refuse:
    """Make an accepted rewording an exact hit from now on.

    The write fails, and the hit with it, if the pair was reported or a source was invalidated meanwhile.
    """
    parts, parent, now = call.parts, hit.candidate.entry, call.parts.clock()
    if parts.policy.exact is None or parent.key == decision.query.key:
        return hit
    by_judge = parts.judge is not None and any(each.gate == Reason.JUDGE for each in hit.candidate.verdicts)
    entry = rewording_entry(decision.query, call.conversations, hit, decision.standard(by_judge=by_judge))
    parts.store.exact(parent.tenant, parent.key, now)  # counts as a use
    try:
        if parts.store.put(entry, epoch, now, tags.rewordings(parent.key), keep=MOST_REWORDINGS - 1):
            return hit
    except StoreFullError:
        return hit
    verdict = Verdict(Reason.WITHDRAWN, False, 0.0, "reported, or invalidated during the lookup")
    return Refuse(Reason.WITHDRAWN, hit.candidate.judged(verdict))
