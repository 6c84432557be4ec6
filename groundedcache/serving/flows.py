"""What wraps the engine: permission checks, shadow mode, single-flight, revalidation and telemetry."""

import random
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from groundedcache.answers import Answer
from groundedcache.errors import InputError, StoreError, StoreUnavailableError
from groundedcache.evidence import Evidence
from groundedcache.result import Result
from groundedcache.serving.call import Call
from groundedcache.serving.engine import Engine, store_fault
from groundedcache.serving.lanes import log
from groundedcache.serving.misses import OpenMisses
from groundedcache.serving.runtimes import Runtime
from groundedcache.serving.telemetry import Telemetry
from groundedcache.serving.writer import write

LEASE_SECONDS = 30.0
"""How long identical misses wait for the one that is generating."""


@dataclass
class Flows:
    engine: Engine
    telemetry: Telemetry
    shadow: bool
    recheck: float
    agree: Callable[[str, str], bool]
    _misses: OpenMisses = field(default_factory=OpenMisses)
    _random: random.Random = field(default_factory=random.Random)

    async def lookup(self, io: Runtime, call: Call, evidence: Iterable[Evidence]) -> Result:
        call.attach(evidence)
        await self._probe(io, call)
        result = self._conclude(call, await self._decide(io, call))
        if not result.hit and call.key:
            self._misses.remember(call)
        return result

    async def store(self, io: Runtime, call: Call, answer: object, evidence: Iterable[Evidence]) -> str | None:
        call.attach(evidence)
        if not await self._permitted(io, call, call.sources):
            call.miss.refusal = "forbidden"

        def step() -> str | None:
            self.engine.screen(call)
            if not call.miss.refusal:
                self._misses.recall(call)
            return self._keep(call, Answer.of(answer), StoreUnavailableError)

        return await io.slow(step)

    async def answer(
        self, io: Runtime, call: Call, retrieve: Callable[..., Any], generate: Callable[..., Any]
    ) -> Result:
        async def fresh() -> Answer:
            return Answer.of(await self.generate(io, call, generate))

        try:
            result = await self.begin(io, call, retrieve, fresh)
            return result if result.hit else await self.finish(io, call, result, await fresh())
        finally:
            await self.release(io, call)

    async def begin(self, io: Runtime, call: Call, retrieve: Callable[..., Any], fresh: Callable[[], Any]) -> Result:
        """Retrieve and look up. After a miss the call may hold a lease, so `release` must follow."""
        await self._probe(io, call)
        before = time.perf_counter()
        with call.deadline.paused():
            call.attach(await io.callback(retrieve, call.request.question, **_history(call)))
        call.started += time.perf_counter() - before
        result = await self._decide(io, call)
        if not (result.hit or call.miss.refusal or self.shadow or self.engine.approved_only):
            result = await self._share_flight(io, call, result)
        result = self._conclude(call, result)
        if result.stale:
            io.spawn(self._revalidate(io, copy(call), fresh))
        return result

    async def generate(self, io: Runtime, call: Call, generate: Callable[..., Any]) -> Any:
        return await io.callback(generate, call.request.question, list(call.request.evidence), **_history(call))

    async def finish(self, io: Runtime, call: Call, miss: Result, answer: Answer) -> Result:
        """Store a fresh answer. Whatever goes wrong with the store, the user still gets it."""
        call.deadline.restart()
        if not await self._permitted(io, call, call.sources):
            call.miss.refusal = "forbidden"
        return replace(
            miss,
            answer=answer.text,
            sources=call.cited_by(answer),
            declined=await io.slow(self._keep, call, answer, StoreError),
            keys=(call.key, call.key) if call.key else None,
        )

    async def release(self, io: Runtime, call: Call) -> None:
        if call.leased:
            call.leased = False
            with suppress(StoreError):  # the lease ends by itself
                await io.quick(self.engine.store.release, call.tenant, call.flight)

    async def _probe(self, io: Runtime, call: Call) -> None:
        if await self._permitted(io, call, ()):
            await io.quick(self.engine.probe, call)
        else:
            call.miss.refusal = "forbidden"

    async def _decide(self, io: Runtime, call: Call, *, exact_only: bool = False) -> Result:
        result = self.engine.exact(call)
        if not (result.hit or call.miss.refusal or exact_only):
            result = await io.slow(self.engine.similar, call, result)
        if call.authorize is None:
            return result
        if not result.hit:  # the closest question may come from a source that this caller cannot read
            return replace(result, matched=None)
        assert call.entry is not None
        sources = dict.fromkeys((*result.sources, *(passage.source for passage in call.entry.passages)))
        if await self._permitted(io, call, tuple(sources)):
            return result
        call.miss.refusal = "forbidden"
        return Result(hit=False, reason="forbidden")

    async def _permitted(self, io: Runtime, call: Call, sources: tuple[str, ...]) -> bool:
        if call.authorize is None:
            return True
        try:
            with call.deadline.paused():
                return bool(await io.callback(call.authorize, call.request.scope, sources))
        except InputError:
            raise
        except Exception as error:
            log.warning("The permission check failed: %s", type(error))
            return False

    async def _share_flight(self, io: Runtime, call: Call, miss: Result) -> Result:
        """Let one of several identical misses generate, in whichever process, and serve the others its answer."""
        give_up = time.monotonic() + LEASE_SECONDS
        pause = 0.002
        try:
            if not await self._claim(io, call):
                while time.monotonic() < give_up and await io.quick(
                    self.engine.store.claimed, call.tenant, call.flight
                ):
                    await io.sleep(pause := min(pause * 1.5, 0.05))
        except StoreError as error:
            call.miss.refusal = store_fault(error)
            return miss
        # Even the lease's holder looks again: another may have finished between its miss and its claim.
        call.deadline.restart()
        await self._probe(io, call)
        again = await self._decide(io, call, exact_only=call.leased)
        return again if again.hit else miss

    async def _claim(self, io: Runtime, call: Call) -> bool:
        call.leased = await io.quick(self.engine.store.claim, call.tenant, call.flight, LEASE_SECONDS)
        return call.leased

    async def _revalidate(self, io: Runtime, call: Call, fresh: Callable[[], Any]) -> None:
        try:
            if await self._claim(io, call):
                await self.finish(io, call, Result(hit=False), await fresh())
        except Exception as error:
            log.warning("A stale answer could not be regenerated: %s", type(error))
        finally:
            await self.release(io, call)

    def _conclude(self, call: Call, result: Result) -> Result:
        if result.hit and (self.shadow or (self.recheck and self._random.random() < self.recheck)):
            call.miss.withheld = result.answer
            result = Result(hit=False, reason="shadow" if self.shadow else "recheck", withheld=result)
        self.telemetry.lookup(result, call.request.scope.knowledge_version, time.perf_counter() - call.started)
        return result

    def _keep(self, call: Call, answer: Answer, tolerated: type[StoreError]) -> str | None:
        if call.miss.withheld is not None:
            agreed = self.agree(call.miss.withheld, answer.text)
            self.telemetry.count("rechecks", "agreed" if agreed else "disagreed")
            if agreed or self.shadow:  # a real hit would have left the entry, and its age, alone
                return "already_cached"
        try:
            reason = write(self.engine, call, answer)
        except tolerated as error:
            reason = store_fault(error)
        self.telemetry.count("stores", reason or "stored")
        return reason


def _history(call: Call) -> dict[str, Any]:
    return {} if call.history is None else {"history": call.history}
