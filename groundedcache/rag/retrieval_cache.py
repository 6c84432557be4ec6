"""The paper's retrieval cache: a similar question is handed the evidence of an earlier one."""

from typing import Generic, TypeVar

import numpy as np

from groundedcache.models.embedders import Embedder

Found = TypeVar("Found")


class RetrievalCache(Generic[Found]):
    """Serves one scope. Start a new one when the corpus changes."""

    def __init__(self, embedder: Embedder, threshold: float = 0.92) -> None:
        self._embedder = embedder
        self._threshold = threshold
        self._found: dict[str, Found] = {}
        self._questions: list[str] = []
        self._vectors = np.empty((0, 0), np.float32)

    def get(self, question: str) -> Found | None:
        if question in self._found or not self._found:
            return self._found.get(question)
        cosines = self._vectors[: len(self._questions)] @ self._embed(question)
        nearest = int(cosines.argmax())
        return self._found[self._questions[nearest]] if cosines[nearest] >= self._threshold else None

    def put(self, question: str, found: Found) -> None:
        vector, row = self._embed(question), len(self._questions)
        if row == len(self._vectors):
            self._vectors = np.resize(self._vectors, (2 * row + 1, len(vector)))
        self._vectors[row] = vector
        self._questions.append(question)
        self._found[question] = found

    def _embed(self, question: str) -> np.ndarray:
        return np.asarray(self._embedder.encode([question]))[0]
