"""The same-question check: does a query ask what an entry answered?"""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from groundedcache.decision.query import Query
from groundedcache.entry import Entry
from groundedcache.errors import InputError
from groundedcache.gates import Verdict
from groundedcache.gates.thresholds import Thresholds, language_code
from groundedcache.gates.wording import MAX_CHARACTERS
from groundedcache.language.words import language_of, words
from groundedcache.models.cross_encoder import WEIGHTS
from groundedcache.models.pairs import DEFAULT_THRESHOLD
from groundedcache.models.verifiers import LocalModel, MultilingualModel, Pair, PairModel, TrainedModel
from groundedcache.reasons import Reason

CANDIDATE_FLOOR = 0.6
"""The verifier would accept few of the paraphrases below this cosine, and a miss would pay for each."""
SURELY_DIFFERENT = 0.003
"""Below this score, no judge is asked. Of the dev pairs, 29% of the traps and 0.8% of the paraphrases are."""


@dataclass(frozen=True, init=False)
class SameQuestion:
    """A model reads both questions as they were typed. Nothing else accepts a rewording."""

    model: PairModel
    thresholds: Thresholds

    def __init__(self, model: PairModel | None = None, thresholds: Thresholds | None = None) -> None:
        model = TrainedModel() if model is None else model
        name = getattr(model, "name", None)
        thresholds = thresholds or Thresholds(DEFAULT_THRESHOLD, verifier=name)
        if thresholds.verifier not in (None, name):
            raise InputError(
                f"These thresholds were calibrated for the verifier {thresholds.verifier}, not for {name}. "
                "Run `groundedcache calibrate` again."
            )
        object.__setattr__(self, "model", model)
        object.__setattr__(self, "thresholds", thresholds)

    @classmethod
    def multilingual(cls) -> "SameQuestion":
        """For English and German."""
        model = MultilingualModel()
        return cls(model, Thresholds(DEFAULT_THRESHOLD, verifier=model.name, languages=("en", "de")))

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> "SameQuestion":
        """With the model that the file names. One from `groundedcache train` lies in the same folder."""
        thresholds = Thresholds.load(path)
        beside = Path(path).parent
        models: list[PairModel] = [LocalModel(), MultilingualModel(), MultilingualModel(LocalModel())]
        models += [TrainedModel(beside)] if (beside / WEIGHTS).exists() else []
        return cls(next((model for model in models if model.name == thresholds.verifier), None), thresholds)

    @property
    def name(self) -> str | None:
        """Changes with the model and with any threshold."""
        model = getattr(self.model, "name", None)
        return model and f"{model} at {self.thresholds}"

    @property
    def workers(self) -> int:
        """How many calls the model is made to take at once."""
        return self.model.workers if isinstance(self.model, TrainedModel) else 1

    def load(self) -> None:
        if load := getattr(self.model, "load", None):
            load()

    def __call__(self, query: Query, entries: Sequence[Entry]) -> list[Verdict]:
        locale = query.scope.locale
        pairs = [
            Pair(query.question, e.question, _language(query.question, e.question, locale), e.answer) for e in entries
        ]
        return self._verdicts(pairs, query.content_class)

    def judge(self, question: str, cached: Sequence[str], locale: str = "", intent: str = "default") -> list[Verdict]:
        """A verdict for each cached question."""
        return self._verdicts([Pair(question, other, _language(question, other, locale)) for other in cached], intent)

    def _verdicts(self, pairs: Sequence[Pair], intent: str) -> list[Verdict]:
        readable = [pair for pair in pairs if not self._obstacle(pair)]
        scores = dict(zip(readable, map(float, self.model.score(readable) if readable else ()), strict=True))
        verdicts = []
        for pair in pairs:
            score, threshold = scores.get(pair, 0.0), self.thresholds.of(intent, pair.language)
            doubtful = score < threshold <= 1 and not 0 < score < SURELY_DIFFERENT  # 0 means that it cannot judge
            verdicts.append(Verdict(Reason.SAME_QUESTION, score >= threshold, score, self._obstacle(pair), doubtful))
        return verdicts

    def _obstacle(self, pair: Pair) -> str:
        if max(len(pair.question), len(pair.cached)) > MAX_CHARACTERS:
            return "too long to judge"
        return "" if pair.language in self.thresholds.languages else "language not covered"


def _language(question: str, cached: str, locale: str) -> str:
    """What the words show, or else the locale. Questions in two languages never share an answer."""
    shown = {language_of(words(text)) or "" for text in (question, cached)} - {""} or {language_code(locale)}
    return shown.pop() if len(shown) == 1 else ""
