"""Ends a lookup: its outcome becomes the caller's `Result`, and a ticket for the store that may follow."""

from random import SystemRandom

from groundedcache.decision.outcomes import Refuse, Serve
from groundedcache.decision.query import key_of
from groundedcache.evidence import sources_of
from groundedcache.reasons import Reason
from groundedcache.result import Result
from groundedcache.serving import savings
from groundedcache.serving.call import Call
from groundedcache.serving.lookup import Start
from groundedcache.serving.tickets import Ticket

SHUT_OUT = (Reason.FORBIDDEN, Reason.STORE_UNAVAILABLE, Reason.STORE_ERROR)
"""After a miss for one of these, the call leaves the store alone."""

_NO_TICKET = Ticket("", 0.0)
_random = SystemRandom().random


def conclude(call: Call, start: Start, outcome: Serve | Refuse) -> tuple[Result, Ticket]:
    """A store seldom follows a fresh hit, so that has no ticket."""
    parts = call.parts
    if isinstance(outcome, Refuse):
        ticket = _ticket(call, start, outcome, refusal=start.refusal or _refusal(outcome))
        result = _miss(outcome, ticket.text(), guarded=call.authorize is not None)
    elif parts.shadow or (parts.recheck and _random() < parts.recheck):
        ticket = _ticket(call, start, outcome, withheld=outcome.candidate.entry.answer)
        reason = Reason.SHADOW if parts.shadow else Reason.RECHECK
        result = Result(hit=False, reason=reason, withheld=_hit(call, start, outcome), ticket=ticket.text())
    elif outcome.candidate.stale:
        ticket = _ticket(call, start, outcome)
        result = _hit(call, start, outcome, ticket.text())
    else:
        ticket, result = _NO_TICKET, _hit(call, start, outcome)
    parts.telemetry.lookup(result, call.scope.knowledge_version, call.deadline.spent())
    parts.tally().add(savings.of_lookup(result))
    return result, ticket


def _ticket(
    call: Call, start: Start, outcome: Serve | Refuse, refusal: Reason | None = None, withheld: str | None = None
) -> Ticket:
    key, sources = start.query.key, sources_of(start.query.evidence)
    return Ticket(key, start.at, start.epoch, sources, call.conversations, refusal, withheld, outcome.rulings)


def _refusal(miss: Refuse) -> Reason | None:
    if miss.reason == Reason.APPROVAL and miss.candidate and miss.candidate.tier == "exact":
        return Reason.AWAITING_APPROVAL  # or the answer would change under the person who is reading it
    return Reason(miss.reason) if miss.reason in SHUT_OUT else None


def _hit(call: Call, start: Start, hit: Serve, ticket: str = "") -> Result:
    query, entry = start.query, hit.candidate.entry
    is_own = entry.key == query.key and entry.reworded_from is None
    return Result(
        hit=True,
        answer=entry.answer,
        sources=entry.sources,
        tier=hit.candidate.tier,
        matched=entry.answered,
        verdicts=hit.candidate.verdicts,
        age=hit.age,
        stale=hit.candidate.stale,
        origin=entry.origin,
        evidence=hit.evidence,
        ticket=ticket,
        usage=entry.usage,
        keys=(query.key, query.key if is_own else key_of(entry.partition, entry.answered)),
        begun=(start.at, start.epoch, call.conversations),
    )


def _miss(miss: Refuse, ticket: str, *, guarded: bool) -> Result:
    """Where permissions are `guarded`, the closest question may come from a source that this caller cannot read."""
    if miss.candidate is None:
        return Result(hit=False, reason=miss.reason, ticket=ticket)
    closest = None if guarded else miss.candidate.entry.question
    return Result(hit=False, reason=miss.reason, verdicts=miss.candidate.verdicts, ticket=ticket, closest=closest)
