"""`verified` with a judge, whose calls, tokens and time count against the cache."""

import json
from collections.abc import Callable, Sequence

from scipy.special import expit

from groundedcache.answers import Answer
from groundedcache.experiments.config.settings import require, require_shares
from groundedcache.experiments.replay.policies import verified
from groundedcache.experiments.replay.router import Bench, Hit, JudgeCost, Miss, RouterQuery
from groundedcache.models import t5
from groundedcache.models.pairs import Pair
from groundedcache.models.spending import counting
from groundedcache.models.verifiers_server import NoVerdictError, ServerModel, messages
from groundedcache.primitives.hashing import digest

Ask = Callable[[Sequence[Pair]], tuple[list[float], int, int]]
"""Returns the scores, and the prompt and completion tokens."""

_CHARACTERS_IN_A_TOKEN = 4
_T5_PROMPT = "{cached}\n{question}\nDo those questions have the same meaning?"


class JudgedRouter:
    def __init__(self, bench: Bench, name: str, ask: Ask, **options: object) -> None:
        self.name, self._ask, self._meter = name, ask, bench.meter
        self._router, self._cost = verified(bench, judge=self, **options), JudgeCost()  # type: ignore[arg-type]

    def lookup(self, query: RouterQuery) -> Hit | Miss:
        self._cost = JudgeCost()
        return self._router.lookup(query)._replace(judge=self._cost)

    def store(self, query: RouterQuery, answer: Answer) -> str | None:
        return self._router.store(query, answer)

    def score(self, pairs: Sequence[Pair]) -> list[float]:
        start = self._meter.now()
        scores, prompt_tokens, completion_tokens = self._ask(pairs)
        self._cost = JudgeCost(1, prompt_tokens, completion_tokens, self._meter.now() - start)
        return scores


class Simulated(JudgedRouter):
    """It reads the ground truth, and errs at the given rates, the same way whenever it meets a pair again.

    Its tokens are those of `ServerModel`'s prompt, at four characters each.
    """

    def __init__(self, bench: Bench, false_yes: float, false_no: float, seconds: float, **options: object) -> None:
        require_shares(false_yes=false_yes, false_no=false_no)
        require(seconds >= 0, "router.seconds", seconds, "0 or more")
        super().__init__(bench, "simulated", self._from_truth, **options)
        self._intents, self._errs, self._seconds = bench.truth.intents, (false_yes, false_no), seconds
        self._asked: str | None = None
        self._stored: dict[tuple[str, str], str | None] = {}

    def lookup(self, query: RouterQuery) -> Hit | Miss:
        self._asked = self._intents[query.position]
        return super().lookup(query)

    def store(self, query: RouterQuery, answer: Answer) -> str | None:
        self._stored[query.question, answer.text] = self._asked
        return super().store(query, answer)

    def _from_truth(self, pairs: Sequence[Pair]) -> tuple[list[float], int, int]:
        self._meter.spend(self._seconds)
        scores = []
        for pair in pairs:
            same = self._asked is not None and self._stored.get((pair.cached, pair.answer)) == self._asked
            draw = int(digest(pair.question, pair.cached)[:8], 16) / 16**8
            scores.append(float(same != (draw < self._errs[same])))
        characters = sum(len(message["content"]) for message in messages(pairs))
        return scores, characters // _CHARACTERS_IN_A_TOKEN, len(pairs)


def server(bench: Bench, model: str | None, **options: object) -> JudgedRouter:
    """`ServerModel`, at JUDGE_BASE_URL. A reply that is no verdict refuses, as it does in the library."""
    from groundedcache.models.generators_vllm import Server

    found = Server(model, prefix="JUDGE")
    judge = ServerModel(found.client, found.model, patience=60)

    def ask(pairs: Sequence[Pair]) -> tuple[list[float], int, int]:
        try:
            with counting() as spent:
                scores = judge.score(pairs)
        except NoVerdictError:
            scores = [0.0] * len(pairs)
        return scores, spent.prompt_tokens, spent.completion_tokens

    return JudgedRouter(bench, found.model, _memoised(bench, found.identity, ask, lambda: None), **options)


def local(bench: Bench, model: str, **options: object) -> JudgedRouter:
    """A flan-t5 on the CPU. It reads one pair at a time, and no chat."""

    def ask(pairs: Sequence[Pair]) -> tuple[list[float], int, int]:
        runtime = t5.runtime(model)
        prompts = [runtime.tokens(_T5_PROMPT.format(**pair._asdict())) for pair in pairs]
        scores = [
            0.0 if pair.chat or len(prompt) > t5.WINDOW else float(expit(runtime.yes_margin(prompt)))
            for pair, prompt in zip(pairs, prompts, strict=True)
        ]
        return scores, sum(map(len, prompts)), len(pairs)

    return JudgedRouter(bench, model, _memoised(bench, model + _T5_PROMPT, ask, lambda: t5.runtime(model)), **options)


def _memoised(bench: Bench, identity: str, ask: Ask, load: Callable[[], object]) -> Ask:
    def remembered(pairs: Sequence[Pair]) -> tuple[list[float], int, int]:
        def compute(keys: list[str]) -> list[bytes]:
            return [json.dumps(ask(pairs)).encode()]

        key = digest(json.dumps(messages(pairs)))
        return json.loads(bench.meter.recall(f"judge {identity}", [key], compute, load)[0])

    return remembered
