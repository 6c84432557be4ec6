"""Asks the application's judge, within a time-out of its own, and remembers what it said."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import TIMEOUT_MAX, Lock
from weakref import WeakValueDictionary

from groundedcache.decision.query import Query
from groundedcache.decision.verdict import Verdict
from groundedcache.entry import Entry
from groundedcache.errors import InputError, ModelError
from groundedcache.models.pairs import Pair, PairModel
from groundedcache.models.spending import counting
from groundedcache.policy import Policy
from groundedcache.primitives.bounded import BoundedDict
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.forks import fork_safe_lock
from groundedcache.primitives.hashing import digest
from groundedcache.reasons import Bypass, Reason
from groundedcache.serving.lanes import Lane
from groundedcache.serving.savings import of_judge_call
from groundedcache.serving.tally import Tally
from groundedcache.serving.telemetry import Telemetry

CANDIDATES = 8
FLOOR = 0.25
"""The cosine down to which a cache with a judge searches."""
WORKERS = 32
REMEMBERED = 100_000


def check_judge(judge: PairModel, threshold: float, policy: Policy) -> None:
    if policy.verifier is None:
        raise InputError(f"A judge settles what a verifier leaves open, and the policy {policy.name} has none.")
    if not (isinstance(getattr(judge, "name", None), str) and callable(getattr(judge, "score", None))):
        raise InputError(f"judge must be an object with a name and score(pairs), got {type(judge).__name__}.")
    if not 0 < threshold <= 1:
        raise InputError(f"judge_threshold must be above 0 and at most 1, got {threshold!r}.")


class Judging:
    def __init__(
        self,
        judge: PairModel,
        threshold: float,
        timeout: float | None,
        telemetry: Telemetry,
        tally: Callable[[], Tally],
    ) -> None:
        self.standard = digest(judge.name, repr(threshold))[:16]
        self.lane = Lane("judge", judge, WORKERS, WORKERS)
        self._judge, self._threshold, self._timeout = judge, threshold, timeout
        self._telemetry, self._tally = telemetry, tally
        # By digest, so that `forget` leaves no text here.
        self._scores: BoundedDict[str, float] = BoundedDict(REMEMBERED)
        self._lock = fork_safe_lock()
        self._turns: WeakValueDictionary[str, Lock] = WeakValueDictionary()

    def __call__(self, query: Query, entries: Sequence[Entry]) -> list[Verdict]:
        pairs = [_pair(query, entry) for entry in entries]
        names = [digest(query.key, entry.key, *pair[:4]) for entry, pair in zip(entries, pairs, strict=True)]
        scores, deadline = self._recall(names), Deadline(self._timeout)
        if len(scores) < len(names):
            with self._turn(query.key, deadline):
                scores = self._recall(names)
                if new := {name: pair for name, pair in zip(names, pairs, strict=True) if name not in scores}:
                    scores |= self.lane.run(lambda: self._ask(new), deadline)
        return [Verdict(Reason.JUDGE, scores[name] >= self._threshold, scores[name]) for name in names]

    def _recall(self, names: Sequence[str]) -> dict[str, float]:
        with self._lock:
            return {name: self._scores[name] for name in names if name in self._scores}

    @contextmanager
    def _turn(self, key: str, deadline: Deadline) -> Iterator[None]:
        """Callers with the same question wait for the first one's verdicts."""
        with self._lock:
            turn = self._turns.setdefault(key, fork_safe_lock())
        if not turn.acquire(timeout=min(max(deadline.left(), 0), TIMEOUT_MAX)):
            raise Bypass(Reason.JUDGE_TIMEOUT)
        try:
            yield
        finally:
            turn.release()

    def _ask(self, pairs: dict[str, Pair]) -> dict[str, float]:
        """A verdict that comes too late for its caller is still remembered for the next."""
        with counting() as spent:
            try:
                said = [float(score) for score in self._judge.score(list(pairs.values()))]
            finally:
                self._tally().add(of_judge_call(self._judge.name, spent.prompt_tokens, spent.completion_tokens))
        if len(said) != len(pairs) or not all(0 <= score <= 1 for score in said):
            raise ModelError("score(pairs) must return a number from 0 to 1 for each pair.")
        self._telemetry.count("judgements", "same" if max(said) >= self._threshold else "different")
        scores = dict(zip(pairs, said, strict=True))
        with self._lock:
            self._scores.update(scores)
        return scores


def _pair(query: Query, entry: Entry) -> Pair:
    chat = () if entry.partition == query.partition else (said for said in query.history if not said.is_instruction)
    return Pair(query.question, entry.question, "", entry.answer, tuple(chat))
