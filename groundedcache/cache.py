"""The public face of the cache."""

import weakref
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache, partial
from os import PathLike
from typing import Any, Self, Unpack

from groundedcache.admin import AUDIT_DAYS, Admin
from groundedcache.errors import InputError, StoreUnavailableError
from groundedcache.evidence import Evidence
from groundedcache.gates.same_question import SameQuestion
from groundedcache.language.agreement import agree
from groundedcache.models.embedders import Embedder
from groundedcache.models.pairs import DEFAULT_THRESHOLD, PairModel
from groundedcache.policy import Policy, resolve
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.forks import per_process
from groundedcache.privacy import ContactDetector, Detector
from groundedcache.reasons import Bypass, Reason
from groundedcache.result import Result
from groundedcache.retention import ContentClass, Retention
from groundedcache.scope import Scope
from groundedcache.serving import answering, tags, two_calls
from groundedcache.serving.call import Authorize, Call, Context, check_arguments
from groundedcache.serving.judging import Judging, check_judge
from groundedcache.serving.lanes import Lane
from groundedcache.serving.parts import Parts
from groundedcache.serving.runtimes import Runtime, drive
from groundedcache.serving.streams import AsyncStream, Stream
from groundedcache.serving.tally import Tally
from groundedcache.serving.telemetry import Telemetry
from groundedcache.serving.vectors import Vectors
from groundedcache.stores import open_store

_BLOCKING = Runtime()
_CONTACTS, _NO_SCOPE = ContactDetector(), Scope()


@cache
def _offloading() -> Runtime:
    from groundedcache.serving.offloading import OFFLOADING

    return OFFLOADING


class GroundedCache:
    """An answer cache, in memory, in an SQLite file or on Redis. docs/library.md describes each option.

    Every lookup, store, answer and stream takes the keywords `scope`, `history`, `conversation`, `content_class`,
    `authorize` and `request_id`. One instance serves any number of threads and tasks.
    """

    def __init__(
        self,
        location: str | PathLike[str] | None = None,
        policy: str | PathLike[str] | Policy = "verified",
        embedder: Embedder | None = None,
        *,
        capacity: int | None = None,
        index: str = "auto",
        max_age: float = 86400.0,
        classes: Mapping[str, ContentClass] | None = None,
        allow: Collection[str] | None = None,
        approved_only: bool = False,
        authorize: Authorize | None = None,
        detector: Detector | None = _CONTACTS,
        timeout: float | None = 0.9,
        judge: PairModel | None = None,
        judge_threshold: float = DEFAULT_THRESHOLD,
        judge_timeout: float | None = 3.0,
        verifier_queue: int = 64,
        model_threads: int = 1,
        shadow: bool = False,
        recheck: float = 0.0,
        agree: Callable[[str, str], bool] = agree,
        audit_days: float = AUDIT_DAYS,
        meter_provider: Any = None,
        clock: Callable[[], float] | None = None,
    ) -> None:
        _check_seconds(timeout=timeout, judge_timeout=judge_timeout)
        if not 0 <= recheck <= 1:
            raise InputError(f"recheck must be a share from 0 to 1, got {recheck!r}.")
        if min(verifier_queue, model_threads) < 1:
            raise InputError("verifier_queue and model_threads must be 1 or more.")
        self.policy = policy = resolve(policy)
        if judge is not None:
            check_judge(judge, judge_threshold, policy)
        retention, telemetry = Retention(max_age, classes, allow), Telemetry(meter_provider)
        store = open_store(location, capacity=capacity, index=index, timeout=timeout)
        try:
            embedder = policy.embedder if embedder is None else embedder
            vectors = Vectors(embedder, store, model_threads, shared=location is not None)
            with suppress(Bypass, StoreUnavailableError):  # checked again before the first vector is used
                vectors.bind(Deadline(timeout))
        except BaseException:
            store.close()
            raise
        tally = per_process(partial(Tally, store))
        judging = None if judge is None else Judging(judge, judge_threshold, judge_timeout, telemetry, tally)
        workers = policy.verifier.workers if isinstance(policy.verifier, SameQuestion) else 1
        self._parts = Parts(
            policy=policy,
            rules=policy.rules(retention, approved_only, judging.standard if judging else None),
            store=store,
            vectors=vectors,
            verifier=Lane("verifier", policy.verifier, verifier_queue, max(model_threads, workers)),
            judge=judging,
            detector=detector,
            clock=store.now if clock is None else clock,
            shadow=shadow,
            recheck=recheck,
            agree=agree,
            telemetry=telemetry,
            tally=tally,
        )
        weakref.finalize(self._parts, lambda: tally().close(wait=0)).atexit = False
        self._authorize, self._timeout, self._audit_days = authorize, timeout, audit_days

    def lookup(
        self,
        question: str,
        evidence: Iterable[Evidence],
        *,
        retrieve: Callable[..., Any] | None = None,
        **context: Unpack[Context],
    ) -> Result:
        """Find an answer that is safe to serve for this question and this freshly retrieved evidence.

        With `retrieve`, a rewording can hit although it found other passages than the cached question did.
        """
        return drive(two_calls.lookup(self._call(_BLOCKING, question, context, retrieve), evidence))

    def store(
        self,
        question: str,
        answer: Any,
        evidence: Iterable[Evidence],
        *,
        after: Result | str | None = None,
        **context: Unpack[Context],
    ) -> Reason | None:
        """Offer text, an `Answer` or a client's reply. Returns why it was not kept for reuse, or None.

        `after` is the result of the lookup that missed, from this process or any other.
        """
        return drive(two_calls.store(self._call(_BLOCKING, question, context), answer, evidence, after))

    def answer(
        self, question: str, retrieve: Callable[..., Any], generate: Callable[..., Any], **context: Unpack[Context]
    ) -> Result:
        """Retrieve, look up and, on a miss, generate and store. Identical concurrent misses generate once."""
        return drive(answering.answer(self._call(_BLOCKING, question, context, retrieve), generate))

    def stream(
        self, question: str, retrieve: Callable[..., Any], generate: Callable[..., Any], **context: Unpack[Context]
    ) -> Stream:
        """Like `answer`, for a `generate` that yields pieces."""
        return Stream(AsyncStream(self._call(_BLOCKING, question, context, retrieve), generate))

    def invalidate(self, source: str, *, tenant: str | None = None) -> int:
        """Erase every answer that saw this source, and refuse those still being generated. Returns how many went."""
        return self._parts.store.drop(tags.select(source, None, tenant))

    def forget(self, *, source: str | None = None, conversation: str | None = None, tenant: str | None = None) -> int:
        """Erase all that depends on a source, a conversation or a whole tenant, and note that in the audit log."""
        return self.admin("application").forget(source=source, conversation=conversation, tenant=tenant)

    def report(self, result: Result) -> None:
        """Count a complaint, withdraw the answer, and keep that pairing from ever being served again."""
        self._parts.telemetry.count("complaints", "cached" if result.hit else "fresh")
        if result.keys and result.answer is not None:
            asked, matched = result.keys
            wrong = tags.reply(asked, result.answer) if asked == matched else tags.pair(asked, matched)
            self._parts.store.drop(wrong, for_good=True)
            self._parts.store.drop(tags.family(matched))

    def load(self) -> None:
        """Load the models now, ahead of the first request. Raises `ModelError` if one cannot be had."""
        self._parts.vectors.lane.load()
        self._parts.verifier.load()
        if self._parts.judge:
            self._parts.judge.lane.load()

    async def alookup(
        self,
        question: str,
        evidence: Iterable[Evidence],
        *,
        retrieve: Callable[..., Any] | None = None,
        **context: Unpack[Context],
    ) -> Result:
        return await two_calls.lookup(self._call(_offloading(), question, context, retrieve), evidence)

    async def astore(
        self,
        question: str,
        answer: Any,
        evidence: Iterable[Evidence],
        *,
        after: Result | str | None = None,
        **context: Unpack[Context],
    ) -> Reason | None:
        return await two_calls.store(self._call(_offloading(), question, context), answer, evidence, after)

    async def aanswer(
        self, question: str, retrieve: Callable[..., Any], generate: Callable[..., Any], **context: Unpack[Context]
    ) -> Result:
        """`retrieve` and `generate` may be async or not."""
        return await answering.answer(self._call(_offloading(), question, context, retrieve), generate)

    def astream(
        self, question: str, retrieve: Callable[..., Any], generate: Callable[..., Any], **context: Unpack[Context]
    ) -> AsyncStream:
        return AsyncStream(self._call(_offloading(), question, context, retrieve), generate)

    async def ainvalidate(self, source: str, *, tenant: str | None = None) -> int:
        return await _offloading().slow(lambda: self.invalidate(source, tenant=tenant))

    async def aforget(
        self, *, source: str | None = None, conversation: str | None = None, tenant: str | None = None
    ) -> int:
        return await _offloading().slow(lambda: self.forget(source=source, conversation=conversation, tenant=tenant))

    async def areport(self, result: Result) -> None:
        await _offloading().slow(self.report, result)

    async def aload(self) -> None:
        await _offloading().slow(self.load)

    def stats(self) -> dict[str, Any]:
        """This instance's lookups, stores, re-checks, complaints and judgements, and its disagreement rate."""
        return self._parts.telemetry.stats()

    def admin(self, actor: str) -> Admin:
        """List and approve entries and see what was saved, under a name for the audit log."""
        return Admin(self._parts.store, actor, self._parts.clock, self._audit_days, self._parts.tally)

    def close(self) -> None:
        self._parts.tally().close()
        self._parts.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _call(self, io: Runtime, question: str, context: Any, retrieve: Callable[..., Any] | None = None) -> Call:
        check_arguments(question, retrieve, context)
        scope, authorize = context.pop("scope", None) or _NO_SCOPE, context.pop("authorize", None)
        authorize = self._authorize if authorize is None else authorize
        return Call(self._parts, io, Deadline(self._timeout), question, retrieve, scope, authorize, **context)


def _check_seconds(**options: float | None) -> None:
    for name, seconds in options.items():
        if seconds is not None and not seconds > 0:
            raise InputError(f"{name} must be seconds above 0, or None; got {seconds!r}.")
