"""`lookup()` and `store()`, between which the application generates. A ticket ties the two together."""

from collections.abc import Iterable, Iterator
from typing import Any

from groundedcache.clients.replies import read_reply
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
        call.parts.tickets.open(ticket)
    return result


async def store(call: Call, reply: Any, evidence: Iterable[Evidence], after: Result | str | None) -> Reason | None:
    if isinstance(reply, int | float):
        raise InputError(f"An answer must be text, an Answer or a client's reply, got {type(reply).__name__}.")
    text = after.ticket if isinstance(after, Result) else after
    given = None if text in (None, "") else Ticket.read(text)
    passages = read_evidence(evidence)
    forbidden = None if await call.may_read(sources_of(passages)) else Reason.FORBIDDEN

    def step() -> Reason | None:
        now = call.parts.clock()
        query, refusal = screen(call, passages)
        ticket = call.parts.tickets.close(query.key, given, now)
        if isinstance(evidence, Iterator) and not passages and (ticket.sources or ticket.epoch is None):
            raise InputError("evidence is an iterator that has been used up. Give lookup and store the same list.")
        ticket = ticket._replace(
            conversations=(*ticket.conversations, *call.conversations),
            refusal=forbidden or refusal or ticket.refusal,
        )
        return offer(call, query, ticket, read_reply(reply), StoreUnavailableError)

    return await call.io.slow(step)
