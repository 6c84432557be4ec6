"""An answer in its parts: what it claims, what its examples suppose, and its code blocks."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from groundedcache.admission.code import CODE
from groundedcache.admission.phrases import EXAMPLE, SUPPOSITION
from groundedcache.admission.shown import ADDRESS

_SENTENCE = re.compile(r"(?:[^\n.!?。]|[.!?](?! |$)|(?<=e\.g)\.)+[.!?。]?", re.MULTILINE)
_PARAGRAPH_END = re.compile(r"(?<![:*])\n\n")


class Kind(Enum):
    CLAIM = auto()
    EXAMPLE = auto()
    BLOCK = auto()


class Part(NamedTuple):
    kind: Kind
    text: str


def parts_of(said: str) -> Iterator[Part]:
    """An example runs to the end of its paragraph, or of the list that it introduces."""
    yield from (Part(Kind.BLOCK, code["block"]) for code in CODE.finditer(said) if code["block"])
    said, start = CODE.sub(lambda code: code[0] if code["inline"] else "\n", said), 0
    for sentence in _SENTENCE.finditer(said):
        cue = sentence.start() >= start and EXAMPLE.search(text := ADDRESS.sub("_", sentence[0]).lower())
        if cue and (cue["enough"] or SUPPOSITION.search(text)):
            yield Part(Kind.CLAIM, said[start : sentence.start()])
            start = end.start() if (end := _PARAGRAPH_END.search(said, sentence.end())) else len(said)
            yield Part(Kind.EXAMPLE, said[sentence.start() : start])
    yield Part(Kind.CLAIM, said[start:])
