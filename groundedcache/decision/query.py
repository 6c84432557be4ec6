"""One request, as the decision and admission see it."""

import re
from typing import NamedTuple

from groundedcache.entry import Vector
from groundedcache.evidence import Evidence, Passage, passages_of
from groundedcache.primitives.hashing import digest
from groundedcache.primitives.unicode import normal
from groundedcache.scope import Scope

_SPACING_MATTERS = re.compile(r"[\n\r\t\u2028\"'`“„«]")


class Message(NamedTuple):
    """One message of the history."""

    role: str
    text: str
    """All the text in it, of every part and field."""

    @property
    def is_instruction(self) -> bool:
        """The application itself wrote it."""
        return self.role in ("system", "developer")


class Query(NamedTuple):
    question: str
    evidence: tuple[Evidence, ...] = ()
    history: tuple[Message, ...] = ()
    scope: Scope = Scope()
    content_class: str = "default"
    """The caller's intent label. It selects ages and calibrated thresholds."""
    passages: tuple[Passage, ...] = ()
    """The signature of `evidence`, in the same order."""
    vector: Vector | None = None
    """The question's unit vector. None in the exact tier, which calls no model."""
    partition: str = ""
    """A digest of the policy, the scope and the history."""
    key: str = ""
    """Where the store keeps this question's entry."""
    chatless: str = ""
    """In a chat, the partition of the same request without it: with only the application's instructions."""

    def given(self, evidence: tuple[Evidence, ...]) -> "Query":
        question, _, history, scope, content_class, _, vector, partition, key, chatless = self  # `_replace` is slow
        passages = passages_of(evidence)
        return Query(question, evidence, history, scope, content_class, passages, vector, partition, key, chatless)

    def repeats(self, question: str) -> bool:
        return question == self.question or normalise(question) == normalise(self.question)


def normalise(text: str) -> str:
    """Only what cannot change a meaning. Case can ("US", "mW"), and so can spacing in code or quotes."""
    text = normal("NFC", text).rstrip()
    if text.isprintable() and "  " not in text:
        return text.lstrip()
    body = text.lstrip()
    if "\n" in body:  # the first line's indentation counts as the others' does
        return text[: -len(body)].rpartition("\n")[2] + body
    return body if _SPACING_MATTERS.search(body) else " ".join(body.split())


def key_of(partition: str, question: str) -> str:
    """Questions that end in runs of ? and ! share one key, so that there is no flooding a store with them."""
    question = normalise(question)
    stem = question.rstrip("?! ")
    return digest(partition, question if len(question) - len(stem) < 2 or question == f"{stem} ?" else f"{stem}?!")
