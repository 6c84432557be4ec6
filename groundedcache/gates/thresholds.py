"""The verifier's thresholds, and the policy file that holds them."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from groundedcache.errors import InputError

FORMAT = "groundedcache-policy"
VERSION = 1


@dataclass(frozen=True)
class Thresholds:
    """The score that a pair needs in order to count as the same question. Above 1, no rewording is served."""

    default: float
    by_intent: Mapping[str, float] = field(default_factory=dict)
    by_language: Mapping[str, float] = field(default_factory=dict)
    verifier: str | None = None
    """The name of the model whose scores these cut. Another model refuses them."""
    languages: Sequence[str] = ("en",)
    """The languages in which the verifier is trusted. In any other, only exact repeats are served."""

    def __post_init__(self) -> None:
        if isinstance(self.languages, str):
            raise InputError(f"languages must be a list of language codes, got {self.languages!r}.")
        object.__setattr__(self, "languages", tuple(map(language_code, self.languages)))
        for value in (self.default, *self.by_intent.values(), *self.by_language.values()):
            if isinstance(value, bool) or not isinstance(value, int | float) or not value > 0:
                raise InputError(f"A threshold must be a number above 0, got {value!r}.")

    def of(self, intent: str, language: str) -> float:
        """Where both the intent and the language have a threshold, the stricter one holds."""
        specific = (self.by_intent.get(intent), self.by_language.get(language))
        return max((value for value in specific if value is not None), default=self.default)

    def save(self, path: str | os.PathLike[str], calibration: object = None) -> None:
        """`calibration` records how the thresholds were chosen. It is for readers, and `load` ignores it."""
        content = {"format": FORMAT, "version": VERSION, "thresholds": asdict(self), "calibration": calibration}
        draft = Path(f"{path}.partial")
        draft.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
        draft.replace(path)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Thresholds":
        try:
            content = json.loads(Path(path).read_bytes())
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot read the policy file {path}: {error}") from error
        if not isinstance(content, dict) or content.get("format") != FORMAT:
            raise InputError(f"{path} is not a policy file. `groundedcache calibrate` writes one.")
        if content.get("version") != VERSION:
            raise InputError(f"{path} has format version {content.get('version')!r}; this release reads {VERSION}.")
        try:
            return cls(**content.get("thresholds", {}))
        except (TypeError, AttributeError, InputError) as error:
            raise InputError(f"The thresholds in {path} are not valid: {error}") from error


def language_code(locale: str) -> str:
    """The language of a locale: "de" for "de-AT" and "de_AT"."""
    return locale.replace("_", "-").partition("-")[0].strip().lower()
