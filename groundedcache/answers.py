"""A generated answer, with what is known of how it came about."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, SupportsFloat

from groundedcache.errors import InputError

_MOST_TOKENS = 2**31
_LONGEST_NAME = 200


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    finish_reason: str | None = None
    sources: Sequence[str] | None = None
    """The sources that it cites. By default, those of all its evidence."""
    confidence: float | None = None
    used_tools: bool = False
    """It is a tool call, or rests on a tool's result."""
    handoff: bool = False
    """It passes the user on to a person."""
    content_class: str | None = None
    """Overrides the request's class, for applications that classify after generating."""
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    model: str | None = None
    """With the two counts, what a hit saves. An odd value in these three becomes None: the answer is still good."""

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise InputError(f"Answer.text must be a str, got {type(self.text).__name__}.")
        is_a_number = self.confidence is None or isinstance(self.confidence, SupportsFloat)
        if not (is_a_number and isinstance(self.finish_reason, str | None)):
            raise InputError("Answer.finish_reason must be a str, and Answer.confidence a number.")
        if isinstance(self.sources, str) or not all(isinstance(source, str) for source in self.sources or ()):
            raise InputError("Answer.sources must be a list of source names.")
        for name, read in (("prompt_tokens", token_count), ("completion_tokens", token_count), ("model", model_name)):
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, read(value))


def token_count(value: Any) -> int | None:
    is_count = isinstance(value, Real) and not isinstance(value, bool)
    return int(value) if is_count and 0 <= value < _MOST_TOKENS and value % 1 == 0 else None


def model_name(value: Any) -> str | None:
    return value if isinstance(value, str) and 0 < len(value) <= _LONGEST_NAME and value.isprintable() else None
