"""Keep the sentences of the evidence that are nearest to the question."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from groundedcache.evidence import Evidence
from groundedcache.models.embedders import Embedder
from groundedcache.rag.chunking import sentences


def compress(
    question: str, evidence: Sequence[Evidence], embedder: Embedder, keep: float = 0.6
) -> tuple[Evidence, ...]:
    """Keep the best `keep` of all sentences, and at least one of each passage, in their original order."""
    split = [sentences(passage.text) for passage in evidence]
    flat = [sentence for parts in split for sentence in parts]
    if keep >= 1 or not flat:
        return tuple(evidence)
    cosines = np.asarray(embedder.encode(flat)) @ np.asarray(embedder.encode([question]))[0]
    kept = set(np.argsort(-cosines, kind="stable")[: round(keep * len(flat))].tolist())
    compressed, start = [], 0
    for passage, parts in zip(evidence, split, strict=True):
        rows = range(start, start + len(parts))
        start = rows.stop
        if rows:
            chosen = [row for row in rows if row in kept] or [max(rows, key=lambda row: cosines[row])]
            compressed.append(replace(passage, text=" ".join(flat[row] for row in chosen)))
    return tuple(compressed)
