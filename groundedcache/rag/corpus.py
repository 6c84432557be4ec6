"""A searchable set of documents that takes edits one at a time."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from hashlib import sha1
from typing import Protocol

import numpy as np

from groundedcache.evidence import Evidence
from groundedcache.rag.chunking import chunks
from groundedcache.rag.retrievers import Retriever, Slots
from groundedcache.scope import Scope


class Source(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def version(self) -> str: ...
    def visible_in(self, scope: Scope) -> bool: ...


class Corpus:
    """Without a retriever, `search` returns all that the scope may read."""

    def __init__(self, retriever: Retriever | None, split: Callable[[str], list[str]] = chunks) -> None:
        self._retriever = retriever
        self._split = split
        self._sources: dict[str, tuple[Source, list[int]]] = {}
        self._chunks: dict[int, Evidence] = {}
        self._vacant: list[int] = []
        self._visible: dict[Scope, Slots] = {}

    def passages(self, source: str) -> list[Evidence]:
        return [self._chunks[slot] for slot in self._sources[source][1]] if source in self._sources else []

    def put(self, sources: Iterable[Source], at: float) -> None:
        """Add or replace sources. A chunk whose text is unchanged keeps its `updated_at`."""
        texts = {}
        for source in sources:
            since = {passage.text: passage.updated_at for passage in self.passages(source.id)}
            self.delete(source.id)
            slots = []
            for number, text in enumerate(self._split(source.text)):
                slot = self._vacant.pop() if self._vacant else len(self._chunks)
                self._chunks[slot] = Evidence(source.id, text, source.version, since.get(text, at), number)
                texts[slot] = text
                slots.append(slot)
            self._sources[source.id] = source, slots
            for scope, visible in self._visible.items():
                if source.visible_in(scope):
                    self._visible[scope] = np.union1d(visible, np.array(slots, np.intp))
        if self._retriever:
            self._retriever.put(texts)

    def delete(self, source: str) -> None:
        if source not in self._sources:
            return
        _, slots = self._sources.pop(source)
        for slot in slots:
            del self._chunks[slot]
        self._vacant += reversed(slots)
        self._visible = {scope: visible[~np.isin(visible, slots)] for scope, visible in self._visible.items()}
        if self._retriever:
            self._retriever.put(dict.fromkeys(slots, ""))

    def search(self, query: str, scope: Scope, top_k: int) -> tuple[Evidence, ...]:
        if scope not in self._visible:
            readable = [slot for source, slots in self._sources.values() if source.visible_in(scope) for slot in slots]
            self._visible[scope] = np.array(sorted(readable), np.intp)
        slots = self._visible[scope]
        if not self._retriever or not len(slots):
            return arrange([self._chunks[slot] for slot in slots])
        scores = self._retriever.scores(query, slots)
        cut = np.partition(scores, -top_k)[-top_k] if len(slots) > top_k else -np.inf
        # Ties go by name, not by slot, so that an edit elsewhere cannot reorder them.
        best = sorted(
            ((float(scores[row]), self._chunks[slots[row]]) for row in np.flatnonzero(scores >= cut)),
            key=lambda found: (-found[0], _place(found[1])),
        )
        return arrange([replace(passage, score=score) for score, passage in best[:top_k]])


def arrange(evidence: Sequence[Evidence]) -> tuple[Evidence, ...]:
    """Order by document and chunk, and drop repeated text, so that equal evidence gives an equal prompt prefix."""
    distinct: dict[bytes, Evidence] = {}
    for passage in sorted(evidence, key=_place):
        normalised = " ".join(passage.text.casefold().split())
        distinct.setdefault(sha1(normalised.encode(errors="surrogatepass")).digest(), passage)
    return tuple(distinct.values())


def _place(passage: Evidence) -> tuple[str, int]:
    return passage.source, passage.chunk or 0
