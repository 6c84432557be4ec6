"""Exact search: compare the query with every vector."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from groundedcache.entry import Vector

Rows = NDArray[np.intp] | slice


def resized(array: NDArray, rows: int, keep: int) -> NDArray:
    """An array of `rows` rows that starts with the first `keep` of `array`. Unused rows cost no memory yet."""
    result = np.empty((rows, *array.shape[1:]), array.dtype)
    result[:keep] = array[:keep]
    return result


class ExactIndex:
    """Unit vectors, under ids that only grow, in the first rows of one matrix. The store makes one call at a time.

    Every other index is a subclass that narrows down the rows that are compared.
    """

    __slots__ = ("_expiries", "_ids", "_rows", "_vectors")

    def __init__(self) -> None:
        self._rows: dict[int, int] = {}
        self._ids = np.empty(0, np.int64)
        self._expiries = np.empty(0, np.float64)
        self._vectors = np.empty((0, 0), np.float32)

    def __len__(self) -> int:
        return len(self._rows)

    def add(self, ids: Sequence[int], vectors: Vector, expiries: Sequence[float] | float = math.inf) -> None:
        """One row of `vectors` for each id, with the time from which no search finds it."""
        start, end = len(self), len(self) + len(ids)
        if not start:
            self._vectors = np.empty((len(self._ids), vectors.shape[1]), np.float32)
        if end > len(self._ids):
            self._resize(max(end, 2 * start))
        self._ids[start:end] = ids
        self._expiries[start:end] = expiries
        self._vectors[start:end] = vectors
        self._rows.update(zip(ids, range(start, end), strict=True))

    def remove(self, entry_id: int) -> None:
        row = self._rows.pop(entry_id, None)
        if row is None:
            return
        last = len(self)
        if row != last:
            self._move(last, row)
        if last < len(self._ids) // 4:
            self._resize(2 * last)

    def vector(self, entry_id: int) -> Vector:
        return self._vectors[self._rows[entry_id]].copy()

    def search(self, vector: Vector, k: int, floor: float, now: float = -math.inf) -> list[int]:
        """Up to `k` unexpired ids at cosine >= `floor`: nearest first, and the lowest id first among equals."""
        if not self._rows or k < 1:
            return []
        rows = self._shortlist(vector, k, floor, now)
        # A matrix product rounds a row by its position, which would rank equal vectors at random. vecdot does not.
        cosines = np.vecdot(self._vectors[rows], vector)
        if not (near := (cosines >= floor).nonzero()[0]).size:
            return []
        near = near[self._expiries[rows][near] > now]
        if len(near) > k:
            near = near[cosines[near] >= np.partition(cosines[near], -k)[-k]]
        ids = self._ids[rows][near]
        return ids[np.lexsort((ids, -cosines[near]))[:k]].tolist()

    def _shortlist(self, vector: Vector, k: int, floor: float, now: float) -> Rows:
        return slice(len(self))

    def _resize(self, rows: int) -> None:
        self._ids = resized(self._ids, rows, len(self))
        self._expiries = resized(self._expiries, rows, len(self))
        self._vectors = resized(self._vectors, rows, len(self))

    def _move(self, source: int, target: int) -> None:
        self._ids[target] = self._ids[source]
        self._expiries[target] = self._expiries[source]
        self._vectors[target] = self._vectors[source]
        self._rows[int(self._ids[target])] = target
