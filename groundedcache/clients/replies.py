"""What a generator returned, as an `Answer`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from typing import Any

from groundedcache.admission.faults import bad_ending
from groundedcache.answers import Answer
from groundedcache.clients.adapters import ADAPTERS, UNFINISHED, Increment, total, with_usage


def read_reply(reply: Any) -> Answer | None:
    """None if it is not understood. The generation has been paid for, so nothing here raises."""
    if isinstance(reply, Answer):
        return reply
    if reply is None or isinstance(reply, str):
        return Answer(str(reply or ""))
    answer = None
    with suppress(Exception):
        answer = next(filter(None, (adapter(reply) for adapter in ADAPTERS)), None)
        answer = answer and with_usage(answer, reply)
    return answer


def join(pieces: Sequence[Answer | None]) -> Answer | None:
    """The whole of a streamed answer. For each field but the text and increments, the last piece that sets it wins."""
    read = [piece for piece in pieces if piece is not None]
    if len(read) < len(pieces):
        return None
    known = {
        field.name: value
        for piece in read
        for field in fields(Answer)[1:]
        if (value := getattr(piece, field.name)) is not field.default
    }
    if any(isinstance(piece, Increment) for piece in read):
        for name in ("prompt_tokens", "completion_tokens"):
            known[name] = total(getattr(piece, name) for piece in read)
    if end := _end(read):
        known["finish_reason"] = end
    return Answer("".join(piece.text for piece in read), **known)


def _end(pieces: list[Answer]) -> str | None:
    """What follows the end, such as a usage chunk, does not undo it; and a later "stop" does not undo a bad one."""
    ends = [piece.finish_reason for piece in reversed(pieces) if piece.finish_reason not in (None, UNFINISHED)]
    return max(ends, key=lambda end: bool(bad_ending(end)), default=None)
