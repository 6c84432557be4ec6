"""`answer()`: retrieve, look up, and on a miss generate and store. Identical concurrent misses generate once."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from groundedcache.clients.replies import read_reply
from groundedcache.decision.outcomes import Refuse, Serve
from groundedcache.decision.query import Query
from groundedcache.entry import Entry
from groundedcache.errors import StoreError
from groundedcache.evidence import Evidence, sources_of
from groundedcache.primitives.deadline import Deadline
from groundedcache.reasons import Reason
from groundedcache.result import Result
from groundedcache.serving import savings
from groundedcache.serving.call import Call
from groundedcache.serving.entries import cited_by
from groundedcache.serving.faults import log_failure, store_fault
from groundedcache.serving.leases import LEASE_SECONDS, Lease
from groundedcache.serving.lookup import Start, begin, decide, own_entry
from groundedcache.serving.results import SHUT_OUT, conclude
from groundedcache.serving.runtimes import Runtime
from groundedcache.serving.tickets import Ticket
from groundedcache.serving.writer import offer

Generate = Callable[[tuple[Evidence, ...]], Awaitable[Any]]
"""Returns the whole reply for this evidence."""

_MISHAPS = (Reason.FAILED, Reason.EMPTY, Reason.TRUNCATED)


class Attempt(NamedTuple):
    """A lookup that has ended, with what a generation after it needs. As a context, a miss gives its lease back."""

    call: Call
    query: Query
    result: Result
    ticket: Ticket
    lease: Lease | None

    async def __aenter__(self) -> None:
        pass

    async def __aexit__(self, *exception: object) -> None:
        if self.lease and not self.lease.ended:
            await self.call.io.surely(self.lease.end)

    async def finish(self, reply: Any) -> Result:
        """Store a fresh answer. Whatever goes wrong with the store, the user still gets it."""
        call, answer, sources = self.call, read_reply(reply), sources_of(self.query.evidence)
        call.deadline.restart()
        ticket = self.ticket if await call.may_read(sources) else self.ticket._replace(refusal=Reason.FORBIDDEN)

        def keep() -> Reason | None:
            declined = offer(call, self.query, ticket, answer, StoreError)
            if self.lease:
                is_worth_a_retry = declined in _MISHAPS and self.lease.is_first_mishap()
                self.lease.end(unshared=declined is not None and not is_worth_a_retry)
            return declined

        return replace(
            self.result,
            answer=reply if answer is None else answer.text,
            sources=sources if answer is None else cited_by(answer, sources),
            declined=await call.io.slow(keep),
            evidence=self.query.evidence,
            keys=(ticket.key,) * 2 if ticket.key and answer else None,
            reply=reply,
        )


async def answer(call: Call, generator: Callable[..., Any]) -> Result:
    attempt = await look_up(call, generate := partial(call.generate, generator))
    if attempt.result.hit:
        return attempt.result
    async with attempt:
        return await attempt.finish(await generate(attempt.query.evidence))


async def look_up(call: Call, generate: Generate) -> Attempt:
    """Retrieve and look up. After a miss, identical calls wait until the attempt ends."""
    start = (await begin(call)).given(await call.retrieve(call.question))
    outcome = await decide(call, start)
    lease = Lease(call.parts.store, start.query) if _could_share(call, start, outcome) else None
    try:
        if lease:
            outcome = await _take_turns(call, start, lease) or outcome
            if isinstance(outcome, Serve):
                await call.io.surely(lease.end)
        attempt = Attempt(call, start.query, *conclude(call, start, outcome), lease)
        if attempt.result.stale:
            call.io.spawn(_revalidate(attempt, generate))
        return attempt
    except BaseException:
        if lease:
            await call.io.surely(lease.end)
        raise


def _could_share(call: Call, start: Start, outcome: Serve | Refuse) -> bool:
    """Whether this is a miss that an identical call's answer would turn into a hit."""
    if isinstance(outcome, Serve) or start.refusal or outcome.reason in SHUT_OUT:
        return False
    return not (call.parts.shadow or call.parts.rules.approved_only)


async def _take_turns(call: Call, start: Start, lease: Lease) -> Serve | Refuse | None:
    """Wait for another call's answer, or for the lease: if its holder fails, one of those who wait takes over."""
    patience, io = Deadline(LEASE_SECONDS), call.io

    def look() -> Entry | None:
        return own_entry(call, start.query)[0]

    while True:
        try:
            # Even the lease's holder looks again: another may have finished between its miss and its claim.
            leads, entry = await io.quick(lambda: (True, look()) if lease.claim() else (False, None))
            is_last_look = leads or not await _outwait(io, lease, patience)
            entry = entry if leads else await io.quick(look)
        except StoreError as error:
            return Refuse(store_fault(error))
        call.deadline.restart()
        if entry != start.entry or (not leads and call.parts.policy.exact is None):
            again = await decide(call, start._replace(entry=entry), search=entry is None)
            if isinstance(again, Serve):
                return again
        if is_last_look:
            return None


async def _outwait(io: Runtime, lease: Lease, patience: Deadline) -> bool:
    """Wait for the lease's holder. False if waiting for a next one would be no use."""
    pause = 0.002
    while patience.left() > 0:
        is_taken, is_unshared = await io.quick(lambda: (lease.taken(), lease.unshared()))
        if is_unshared or not is_taken:
            return not is_unshared
        await io.sleep(pause := min(pause * 1.5, 0.05))
    return False


async def _revalidate(attempt: Attempt, generate: Generate) -> None:
    call, lease = attempt.call, Lease(attempt.call.parts.store, attempt.query)
    try:
        if await call.io.quick(lease.claim):
            await attempt.finish(await generate(attempt.query.evidence))
        else:  # another call is regenerating it
            call.parts.tally().add(savings.of_hit(attempt.result.usage))
    except Exception as error:
        log_failure("regeneration of a stale answer", error)
    finally:
        await call.io.surely(lease.end)
