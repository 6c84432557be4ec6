"""A generated answer, with what is known of how it came about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from groundedcache.errors import InputError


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

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise InputError(f"Answer.text must be a str, got {type(self.text).__name__}.")
        if isinstance(self.sources, str) or not all(isinstance(source, str) for source in self.sources or ()):
            raise InputError("Answer.sources must be a list of source names.")

    @classmethod
    def of(cls, value: Any) -> "Answer":
        """Read text, an `openai` completion or chunk, a LangChain message, or any object with our fields."""
        if value is None or isinstance(value, str):
            return cls(value or "")
        if hasattr(value, "choices"):
            return cls._of_choice(value.choices[0]) if value.choices else cls("")
        if (known := getattr(value, "response_metadata", None)) is not None:
            return cls(str(value.text), finish_reason_in(known), used_tools=bool(getattr(value, "tool_calls", ())))
        if not hasattr(value, "text"):
            raise InputError(f"An answer must be a str, an Answer or an openai completion, got {type(value).__name__}.")
        return cls(**{field.name: getattr(value, field.name) for field in fields(cls) if hasattr(value, field.name)})

    @classmethod
    def _of_choice(cls, choice: Any) -> "Answer":
        message = getattr(choice, "message", None) or getattr(choice, "delta", None)
        text = getattr(choice, "text", None) if message is None else message.content
        # A stream that breaks off never sends a finish reason, so it must not look finished.
        return cls(
            text or "", choice.finish_reason or "incomplete", used_tools=bool(getattr(message, "tool_calls", ()))
        )

    @classmethod
    def joined(cls, pieces: Sequence["Answer"]) -> "Answer":
        """The whole of a streamed answer. For each field but the text, the last piece that sets it wins."""
        known = {
            field.name: value
            for piece in pieces
            for field in fields(cls)[1:]
            if (value := getattr(piece, field.name)) is not field.default
        }
        return cls("".join(piece.text for piece in pieces), **known)


def finish_reason_in(metadata: Mapping[str, Any]) -> str | None:
    """Providers differ in what they call it."""
    return metadata.get("finish_reason") or metadata.get("stop_reason") or metadata.get("done_reason")
