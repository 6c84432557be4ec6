"""A chat history, as the texts that are screened and the strings that are keyed."""

import json
import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from hashlib import sha256
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any, NamedTuple
from uuid import UUID

from groundedcache.decision.query import Message, normalise
from groundedcache.errors import InputError
from groundedcache.reasons import Bypass, Reason

_ROLES = {"human": "user", "ai": "assistant", "system": "system", "tool": "tool"}  # LangChain's types
_BOOKKEEPING = (("type", "message"), ("status", "completed"))
_TOOL_PART = re.compile(r'"type": "\w*(?:tool_result|_call|_call_output)"|"(?:toolResult|function_?[rR]esponse)": \{')


class History(NamedTuple):
    messages: tuple[Message, ...] = ()
    keyed: tuple[str, ...] = ()
    """Two strings for each message. Equal for two histories only if a model would be shown the same."""

    def without_chat(self) -> "History":
        kept = [at for at, message in enumerate(self.messages) if message.is_instruction]
        keyed = (part for at in kept for part in self.keyed[2 * at : 2 * at + 2])
        return History(tuple(self.messages[at] for at in kept), tuple(keyed))


def read_history(history: object) -> History:
    """Every field but a message's id is keyed, whether or not it is known."""
    if not isinstance(history, list | tuple | deque):
        raise InputError(f"history must be a list of messages, got {type(history).__name__}.")
    messages, keyed = [], []
    for number, given in enumerate(history):
        try:
            message = _fields(given)
            text = as_json(message)
        except (TypeError, RecursionError):
            raise Bypass(Reason.UNREADABLE) from None
        role = message.pop("role", None) or _ROLES.get(str(message.get("type")))
        if role in ("tool", "function") or "tool_calls" in message or _TOOL_PART.search(text):
            raise Bypass(Reason.TOOL_USE)
        if role is None and message.keys() & {"type", "parts"}:  # a Responses item, or Gemini's parts
            raise Bypass(Reason.UNREADABLE)
        if role is None:
            raise InputError(f'history[{number}] must be like {{"role": "user", "content": "..."}}.')
        content = message.pop("content", None)
        others = {name: value for name, value in message.items() if (name, value) not in _BOOKKEEPING}
        keyed.append(as_json([role, others]) if others else str(role))
        keyed.append(normalise(content) if isinstance(content, str) else as_json(content))
        messages.append(Message(str(role), "\n".join(texts_in([_unwrapped(content), others]))))
    return History(tuple(messages), tuple(keyed))


def as_json(value: Any) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False)


def plain(value: Any) -> Any:
    """The value as JSON data. Raises TypeError for one whose whole content cannot be seen."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {str(name): plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, bytes):
        return sha256(value).hexdigest()
    if isinstance(value, date | time | timedelta | Decimal | UUID | Enum | PurePath):
        return repr(value)
    if hasattr(value, "model_dump"):
        return plain(value.model_dump())
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, SimpleNamespace):
        return plain(vars(value))
    raise TypeError(type(value).__name__)


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [part for item in value.items() for part in item]
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item)
    elif value is not None:
        yield str(value)


def _unwrapped(content: Any) -> Any:
    """A part that is nothing but text counts as that text."""

    def is_text(part: Any) -> bool:
        return isinstance(part, dict) and {name for name in part if part[name]} == {"type", "text"}

    return [part["text"] if is_text(part) else part for part in content] if isinstance(content, list) else content


def _fields(given: object) -> dict[str, Any]:
    """Those that are set. Clients' objects list every field that they know, most of them empty."""
    if isinstance(given, tuple) and len(given) == 2:
        given = dict(zip(getattr(given, "_fields", ("role", "content")), given, strict=True))
    message = plain(given)
    if not isinstance(message, dict):
        return {}
    return {name: value for name, value in message.items() if name != "id" and value not in (None, [], {})}
