"""Generate each distinct prompt once."""

import json
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import NamedTuple

from tqdm import tqdm

from groundedcache.experiments.memo.calls import Memo, Memoised, own_code
from groundedcache.models.generators import Generation, Generator
from groundedcache.primitives.hashing import digest
from groundedcache.rag.prompts import Prompt


class TimedGeneration(NamedTuple):
    generation: Generation
    seconds: float | None


class Generations:
    def __init__(self, generator: Generator, memo: Memo, timed: bool, concurrency: int, salt: str = "") -> None:
        self._generator, self._memo = generator, memo
        self._timed, self._concurrency, self._salt = timed, concurrency, salt
        self._made: dict[str, TimedGeneration] = {}

    def answer(self, key: str, prompt: Prompt) -> TimedGeneration:
        if key not in self._made:
            call = self._memo.get(key, self._timed) or self._memo.put(key, self._generate(prompt))
            self._made[key] = TimedGeneration(Generation(**json.loads(call.value)), call.seconds)
        return self._made[key]

    def missing(self, prompts: Mapping[str, Prompt]) -> dict[str, Prompt]:
        return {
            key: prompt
            for key, prompt in prompts.items()
            if key not in self._made and not self._memo.get(key, self._timed)
        }

    def answer_all(self, prompts: Mapping[str, Prompt]) -> None:
        """Generate ahead of the replay, `concurrency` at a time."""
        missing = self.missing(prompts)
        pool = ThreadPoolExecutor(self._concurrency)
        try:
            answers = pool.map(self.answer, missing, missing.values())
            for _ in tqdm(answers, "generating", len(missing), leave=False, disable=None if missing else True):
                pass
        finally:
            pool.shutdown(cancel_futures=True)  # calls under way still reach the memo

    def _generate(self, prompt: Prompt) -> Memoised:
        self._generator.load(self._concurrency)
        start = perf_counter()
        generation = self._generator.generate(prompt, self._salt)
        seconds = perf_counter() - start if self._timed else None
        return Memoised(json.dumps(generation._asdict()).encode(), seconds)


def prompt_key(generator: Generator, prompt: Prompt) -> str:
    """Covers the model, its sampling, and the exact words that it is sent."""
    return digest(
        generator.identity + own_code(generator),
        str(prompt.max_tokens),
        json.dumps(prompt.messages if prompt.chat else prompt.text),
    )
