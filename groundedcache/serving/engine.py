"""The lookup, written once and synchronously: the exact tier, candidates, the pure gates, one verifier call."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from groundedcache.entry import Entry
from groundedcache.errors import StoreError, StoreUnavailableError
from groundedcache.gates import Gate, Verdict
from groundedcache.policy import Policy
from groundedcache.privacy import Detector
from groundedcache.result import Result
from groundedcache.retention import Retention
from groundedcache.serving import tags
from groundedcache.serving.call import Call, key_of
from groundedcache.serving.lanes import DependencyError, Lane, log
from groundedcache.serving.vectors import Vectors
from groundedcache.stores.base import Store

Judged = tuple[Entry, list[Verdict]]


def store_fault(error: StoreError) -> str:
    """Log a store's failure, and name it as a reason."""
    log.warning("%s", error)
    return "store_unavailable" if isinstance(error, StoreUnavailableError) else "store_error"


@dataclass
class Engine:
    policy: Policy
    store: Store
    vectors: Vectors
    verifier_lane: Lane
    retention: Retention
    detector: Detector | None
    approved_only: bool
    clock: Callable[[], float]

    def screen(self, call: Call) -> None:
        """Give the call its keys, or the reason that it bypasses the cache."""
        *history, question = call.read_texts()
        if call.miss.refusal:
            return
        for text in (question, *history):
            if self.detector and any(True for _ in self.detector(text)):
                call.miss.refusal = "personal_data"
                return
            if history and call.deadline.left() <= 0:
                call.miss.refusal = "too_large"
                return
        call.make_keys(history)

    def probe(self, call: Call) -> None:
        """Fetch the exact entry and the epoch. This needs no evidence, so it can come before retrieval."""
        if not call.key:
            self.screen(call)
        miss = call.miss
        if miss.refusal:
            return
        if call.request.content_class != "default" and not self.retention.rule(call.request.content_class):
            miss.refusal = "content_class"
        elif call.deadline.left() <= 0:
            miss.refusal = "store_unavailable"
        else:
            try:
                call.entry, epoch = self.store.exact(call.tenant, call.key, self.clock())
                miss.epoch = epoch if miss.epoch is None else miss.epoch
            except StoreError as error:
                miss.refusal = store_fault(error)

    def exact(self, call: Call) -> Result:
        if call.miss.refusal:
            return Result(hit=False, reason=call.miss.refusal)
        if call.entry is None or self.policy.exact is None:
            return Result(hit=False, reason="no_candidate")
        verdicts = self._judge(call, call.entry, self.policy.exact, allow_stale=True)
        if _passed(verdicts):
            return self._hit(call, call.entry, verdicts, "exact")
        call.miss.awaiting_approval = _refuser(verdicts) == "approval"
        return _miss((call.entry, verdicts))

    def similar(self, call: Call, exact_miss: Result) -> Result:
        try:
            result = self._similar(call)
        except DependencyError as error:
            result = Result(hit=False, reason=str(error))
        except StoreError as error:
            call.miss.refusal = store_fault(error)
            result = Result(hit=False, reason=call.miss.refusal)
        # What was wrong with the very same question's entry says more than any other miss.
        return exact_miss if exact_miss.matched and not result.hit else result

    def embed(self, call: Call) -> None:
        """Embed the question, once for a lookup and its store."""
        if call.miss.fault:
            raise DependencyError(call.miss.fault)
        if call.miss.vector is None:
            try:
                call.miss.vector = self.vectors.of(call.request.question, call.deadline)
            except DependencyError as error:
                call.miss.fault = str(error)
                raise
        call.request.vector = call.miss.vector

    def _similar(self, call: Call) -> Result:
        self.embed(call)
        policy, vector = self.policy, call.request.vector
        assert vector is not None
        found = self.store.candidates(
            call.tenant, call.partition, vector, policy.candidates, policy.floor, self.clock()
        )
        if not found:
            return Result(hit=False, reason="no_candidate")
        # The nearest entry explains a miss, so it gets every verdict. The others stop at their first refusal.
        judged = [(entry, self._judge(call, entry, policy.gates, in_full=entry is found[0])) for entry in found]
        survivors = [pair for pair in judged if _passed(pair[1])]
        if survivors and (verifier := policy.verifier):
            entries = [entry for entry, _ in survivors]
            scored = self.verifier_lane.run(
                lambda: list(zip(survivors, verifier(call.request, entries), strict=True)), call.deadline
            )
            for (_, verdicts), verdict in scored:
                verdicts.append(verdict)
        for entry, verdicts in survivors:
            if _passed(verdicts):
                if self._accept(call, entry):
                    return self._hit(call, entry, verdicts, "similar")
                verdicts.append(Verdict("withdrawn", False, 0.0, "reported, or invalidated during the lookup"))
        return _miss((survivors or judged)[0])

    def _judge(
        self, call: Call, entry: Entry, gates: Sequence[Gate], *, in_full: bool = True, allow_stale: bool = False
    ) -> list[Verdict]:
        verdicts = []
        for gate in gates:
            verdicts.append(gate(call.request, entry))
            if not (in_full or verdicts[-1].passed):
                return verdicts
        age = self.clock() - entry.created_at
        fresh, usable = self._ages(call, entry)
        if age >= (usable if allow_stale else fresh):
            verdicts.append(Verdict("age", False, age))
        if self.approved_only and not entry.approved:
            verdicts.append(Verdict("approval", False, 0.0))
        return verdicts

    def _ages(self, call: Call, entry: Entry) -> tuple[float, float]:
        """Until what age the entry is fresh, and usable. Today's rules can shorten what it was stored with."""
        fresh = math.inf if entry.fresh_until is None else entry.fresh_until - entry.created_at
        usable = math.inf if entry.expires_at is None else entry.expires_at - entry.created_at
        asked_as = call.request.content_class
        for name in (entry.content_class,) if asked_as == "default" else (entry.content_class, asked_as):
            rule = self.retention.rule(name)
            fresh = min(fresh, rule.max_age if rule else -math.inf)
            usable = min(usable, rule.max_age + rule.stale_for if rule else -math.inf)
        return fresh, usable

    def _accept(self, call: Call, parent: Entry) -> bool:
        """Make an accepted rewording an exact hit. It gets no vector, so it never vouches for a third question.

        The write also fails, and the hit with it, if the pair was reported or a source was invalidated meanwhile.
        """
        if self.policy.exact is None or parent.key == call.key:
            return True
        seen = {(passage.source, passage.digest) for passage in parent.passages}
        others = (p._replace(basis=False) for p in call.request.passages if (p.source, p.digest) not in seen)
        own_tags = (*call.tags(), tags.pair(call.key, parent.key), tags.reply(call.key, parent.answer))
        rewording = replace(
            parent,
            key=call.key,
            question=call.request.question,
            reworded_from=parent.question,
            passages=(*parent.passages, *others),
            tags=tuple(dict.fromkeys((*parent.tags, *own_tags))),
            vector=None,
        )
        return self.store.put(rewording, call.miss.epoch, self.clock(), replaces=tags.family(call.key))

    def _hit(self, call: Call, entry: Entry, verdicts: list[Verdict], tier: str) -> Result:
        age = self.clock() - entry.created_at
        matched = entry.reworded_from or entry.question
        call.entry = entry
        return Result(
            hit=True,
            answer=entry.answer,
            sources=entry.sources,
            tier=tier,
            matched=matched,
            verdicts=tuple(verdicts),
            age=age,
            stale=age >= self._ages(call, entry)[0],
            origin=entry.origin,
            keys=(call.key, call.key if matched == call.request.question else key_of(call.partition, matched)),
        )


def _passed(verdicts: Sequence[Verdict]) -> bool:
    return all(verdict.passed for verdict in verdicts)


def _refuser(verdicts: Sequence[Verdict]) -> str:
    return next(verdict.gate for verdict in verdicts if not verdict.passed)


def _miss(closest: Judged) -> Result:
    entry, verdicts = closest
    return Result(hit=False, reason=_refuser(verdicts), matched=entry.question, verdicts=tuple(verdicts))
