"""The same-question check: does a request ask what an entry answered?"""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from groundedcache.entry import Entry
from groundedcache.gates import Verdict
from groundedcache.gates.phrasing import Phrasing
from groundedcache.models.verifiers import Pair, PairModel, default_model
from groundedcache.request import Request
from groundedcache.thresholds import Thresholds, language_code

CANDIDATE_FLOOR = 0.7


@dataclass(frozen=True)
class SameQuestion:
    model: PairModel = None
    thresholds: Thresholds = None
    languages: tuple[str, ...] = ("en",)

    def __post_init__(self) -> None:
        object.__setattr__(self, "model", self.model or default_model())
        object.__setattr__(self, "thresholds", self.thresholds or Thresholds(0.85))

    @classmethod
    def multilingual(cls) -> "SameQuestion":
        return cls(languages=("en", "de"))

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> "SameQuestion":
        return cls(thresholds=Thresholds.load(path))

    def load(self) -> None:
        if load := getattr(self.model, "load", None):
            load()

    def __call__(self, request: Request, entries: Sequence[Entry]) -> list[Verdict]:
        asked = Phrasing.of(request.question)
        language = asked.language or language_code(request.scope.locale)
        if language not in self.languages:
            return [Verdict("same_question", False, 0.0, "language not covered")] * len(entries)
        needed = self.thresholds.of(request.content_class, language)
        cached = [Phrasing.of(entry.question) for entry in entries]
        scores = [1.0 if c.words == asked.words else self.model.score([Pair(asked.text, c.text)])[0] for c in cached]
        return [Verdict("same_question", score >= needed, score) for score in scores]
