"""`answer()`: retrieve, look up, and on a miss generate and store. Identical concurrent misses generate once."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, NamedTuple

from groundedcache.clients.replies import read_reply
from groundedcache.decision.outcomes import Refuse, Serve
from groundedcache.decision.query import Query
from groundedcache.entry import Entry
from groundedcache.errors import StoreError
from groundedcache.evidence import Evidence
from groundedcache.reasons import Reason
from groundedcache.result import Result
from groundedcache.serving.arguments import sources_of
from groundedcache.serving.call import Call
from groundedcache.serving.engine import SHUT_OUT, Engine
from groundedcache.serving.entries import cited_by
from groundedcache.serving.faults import log_failure, store_fault
from groundedcache.serving.leases import LEASE_SECONDS, Lease
from groundedcache.serving.lookup import Start
from groundedcache.serving.savings import count_saving
from groundedcache.serving.tickets import Ticket

Generate = Callable[[tuple[Evidence, ...]], Awaitable[Any]]
"""Returns the whole reply for this evidence."""


class Attempt(NamedTuple):
    """A lookup that has ended, with what a generation after it needs. As a context, it gives its lease back."""

    engine: Engine
    call: Call
    query: Query | Reason
    evidence: tuple[Evidence, ...]
    result: Result
    ticket: Ticket
    lease: Lease | None

    async def __aenter__(self) -> "Attempt":
        return self

    async def __aexit__(self, *exception: object) -> None:
        if self.lease and not self.lease.ended:
            await self.call.io.surely(self.lease.end)

    async def finish(self, reply: Any) -> Result:
        """Store a fresh answer. Whatever goes wrong with the store, the user still gets it."""
        call, answer, sources = self.call, read_reply(reply), sources_of(self.evidence)
        call.deadline.restart()
        query = self.query if await call.may_read(sources) else Reason.FORBIDDEN

        def keep() -> Reason | None:
            declined = self.engine.keep(call, query, self.ticket, answer, StoreError)
            if self.lease:
                self.lease.end(unshared=declined is not None)
            return declined

        return replace(
            self.result,
            answer=reply if answer is None else answer.text,
            sources=sources if answer is None else cited_by(answer, sources),
            declined=await call.io.slow(keep),
            evidence=self.evidence,
            keys=(self.ticket.key,) * 2 if self.ticket.key and answer else None,
            reply=reply,
        )


async def answer(engine: Engine, call: Call, generator: Callable[..., Any]) -> Result:
    async def generate(evidence: tuple[Evidence, ...]) -> Any:
        return await call.generate(generator, evidence)

    async with await look_up(engine, call, generate) as attempt:
        return attempt.result if attempt.result.hit else await attempt.finish(await generate(attempt.evidence))


async def look_up(engine: Engine, call: Call, generate: Generate) -> Attempt:
    """Retrieve and look up."""
    start = await engine.lookups.start(call)
    evidence = await call.retrieve(call.arguments.question)
    start = start.given(evidence)
    outcome, lease = await engine.lookups.run(call, start), None
    try:
        if isinstance(start.query, Query) and _may_share(engine, outcome):
            lease = Lease(engine.lookups.store, start.query)
            outcome = await _take_turns(engine, call, start, lease) or outcome
            if isinstance(outcome, Serve):
                await call.io.surely(lease.end)
        attempt = Attempt(engine, call, start.query, evidence, *engine.conclude(call, start, outcome), lease)
        if attempt.result.stale:
            call.io.spawn(_revalidate(attempt, generate))
        return attempt
    except BaseException:
        if lease:
            await call.io.surely(lease.end)
        raise


def _may_share(engine: Engine, outcome: Serve | Refuse) -> bool:
    would_be_served = not (engine.shadow or engine.lookups.rules.approved_only)
    return would_be_served and isinstance(outcome, Refuse) and outcome.reason not in SHUT_OUT


async def _take_turns(engine: Engine, call: Call, start: Start, lease: Lease) -> Serve | Refuse | None:
    """Wait for another call's answer, or for the lease: if its holder fails, one of those who wait takes over."""
    give_up, pause, io = time.monotonic() + LEASE_SECONDS, 0.002, call.io

    def claim() -> tuple[bool, Entry | None]:
        """Even the lease's holder looks again: another may have finished between its miss and its claim."""
        leads = lease.claim()
        return leads, engine.lookups.own_entry(start) if leads else None

    while True:
        try:
            leads, entry = await io.quick(claim)
            while not leads and time.monotonic() < give_up and await io.quick(lease.taken):
                await io.sleep(pause := min(pause * 1.5, 0.05))
            is_last_look = leads or time.monotonic() >= give_up or await io.quick(lease.unshared)
            entry = entry if leads else await io.quick(engine.lookups.own_entry, start)
        except StoreError as error:
            return Refuse(store_fault(error))
        call.deadline.restart()
        if entry != start.entry or (not leads and engine.lookups.policy.exact is None):
            again = await engine.lookups.run(call, start._replace(entry=entry), search=entry is None)
            if isinstance(again, Serve):
                return again
        if is_last_look:
            return None


async def _revalidate(attempt: Attempt, generate: Generate) -> None:
    assert isinstance(attempt.query, Query)
    lease = Lease(attempt.engine.lookups.store, attempt.query)
    try:
        if await attempt.call.io.quick(lease.claim):
            await attempt.finish(await generate(attempt.evidence))
        else:  # another call is regenerating it
            count_saving(attempt.engine.tally, attempt.result.usage)
    except Exception as error:
        log_failure("regeneration of a stale answer", error)
    finally:
        await attempt.call.io.surely(lease.end)
