"""`lookup()` and `store()`, between which the application generates. A ticket ties the two together."""

from collections.abc import Iterable, Iterator
from typing import Any

from groundedcache.clients.replies import read_reply
from groundedcache.decision.query import Query
from groundedcache.errors import InputError, StoreUnavailableError
from groundedcache.evidence import Evidence, sources_of
from groundedcache.reasons import Reason
from groundedcache.result import Result
from groundedcache.serving.call import Call, read_evidence
from groundedcache.serving.lookup import begin, decide
from groundedcache.serving.results import conclude
from groundedcache.serving.screening import screen
from groundedcache.serving.tickets import Ticket
from groundedcache.serving.writer import offer


async def lookup(call: Call, evidence: Iterable[Evidence]) -> Result:
    start = await begin(call, read_evidence(evidence))
    result, ticket = conclude(call, start, await decide(call, start))
    if ticket.key:
        call.parts.tickets.open(ticket, start.query)
    return result


async def store(call: Call, reply: Any, evidence: Iterable[Evidence], after: Result | str | None) -> Reason | None:
    if isinstance(reply, int | float):
        raise InputError(f"An answer must be text, an Answer or a client's reply, got {type(reply).__name__}.")
    passages = read_evidence(evidence)
    forbidden = None if await call.may_read(sources_of(passages)) else Reason.FORBIDDEN

    def step() -> Reason | None:
        query, refusal = screen(call, passages)
        ticket = _ticket(call, query, after)
        if isinstance(evidence, Iterator) and not passages and (ticket.sources or ticket.epoch is None):
            raise InputError("evidence is an iterator that has been used up. Give lookup and store the same list.")
        whole = ticket._replace(
            conversations=(*ticket.conversations, *call.conversations), refusal=forbidden or refusal or ticket.refusal
        )
        declined = offer(call, query, whole, read_reply(reply), StoreUnavailableError)
        if declined and ticket.epoch is not None and ticket.refusal is ticket.withheld is None:
            # Who stores again what was withdrawn overrules an `invalidate`, but not a `forget`.
            call.parts.tickets.decline(ticket._replace(epoch=None) if declined == Reason.WITHDRAWN else ticket, query)
        return declined

    return await call.io.slow(step)


def _ticket(call: Call, query: Query, after: Result | str | None) -> Ticket:
    if (ticket := Ticket.of(after)) is None:
        return call.parts.tickets.guess(query, call.conversations, call.parts.clock())
    if query.key and ticket.key not in ("", query.key):
        raise InputError("after is the result of a lookup with another question, scope or history.")
    call.parts.tickets.close(ticket)
    return ticket
