"""The similarity graph of the article "Semantisches Graphen-Caching", linked so that a walk can find its way.

The article links a new entry to recent and random ones. Here it is linked to what a search for it finds, as in
Malkov and Yashunin's navigable small worlds.
"""

import heapq
import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from groundedcache.entry import Vector
from groundedcache.primitives.deadline import Deadline
from groundedcache.stores.base import check_dimensions
from groundedcache.stores.codec import decode_vector
from groundedcache.stores.redis.shards import Shards

STARTS = 6
EFFORT = 2.7
"""A search checks this many times the square root of the partition's size."""
LINKS = 12
_LINKING_CHECKS = 24, 200
"""A new entry's search checks twice as many as another, within these bounds."""
_ROUNDS = 24
_MOST_EDGES_READ = 128


class _Node(NamedTuple):
    key: bytes
    serial: int
    vector: Vector
    cosine: float
    edges: list[bytes]
    """Key, weight, key, weight and so on."""


class _Frontier:
    """The entries that an edge leads to. One is promising if its close neighbours are close to the query."""

    def __init__(self) -> None:
        self._tried: set[bytes] = set()
        self._pull: dict[bytes, float] = defaultdict(float)
        self._weight: dict[bytes, float] = defaultdict(lambda: 0.1)  # so that one weak edge promises little

    def add(self, nodes: list[_Node]) -> None:
        self._close([node.key for node in nodes])
        for node in nodes:
            pull = math.exp(node.cosine / 0.15)
            for key, weight in zip(node.edges[::2], map(float, node.edges[1::2]), strict=True):
                if key not in self._tried:
                    self._pull[key] += pull * max(weight, 0.05)
                    self._weight[key] += max(weight, 0.05)

    def take(self, count: int) -> list[bytes]:
        return self._close(heapq.nlargest(count, self._pull, key=lambda key: self._pull[key] / self._weight[key]))

    def _close(self, keys: list[bytes]) -> list[bytes]:
        self._tried.update(keys)
        for key in keys:
            self._pull.pop(key, None)
        return keys


class Graph:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards
        self.checked = 0
        """How many entries the searches have compared with their query."""

    def search(
        self, shard: int, partition: str, vector: Vector, k: int, floor: float, now: float, deadline: Deadline
    ) -> list[int]:
        """The serials of the best entries that the walk met."""
        nodes = self._walk(shard, partition, vector, now, deadline, linking=False)
        self.checked += len(nodes)
        return [node.serial for node in nodes[:k] if node.cosine >= floor]

    def edges(self, shard: int, partition: str, vector: Vector, deadline: Deadline, now: float) -> list[float | bytes]:
        """A new entry's links: weight, key, weight, key and so on. None goes where an earlier link leads as well."""
        linked: list[_Node] = []
        for node in self._walk(shard, partition, vector, now, deadline, linking=True)[:100]:
            if len(linked) < LINKS and all(1.1 * (1 - node.vector @ each.vector) > 1 - node.cosine for each in linked):
                linked.append(node)
        return [part for node in linked for part in (round(node.cosine, 3), node.key)]

    def _walk(
        self, shard: int, partition: str, vector: Vector, now: float, deadline: Deadline, *, linking: bool
    ) -> list[_Node]:
        """The entries that it checked, nearest first."""
        met: dict[bytes, _Node] = {}
        frontier = _Frontier()

        def visit(spread: int, recent: int, *keys: bytes) -> int:
            arguments = (partition, spread, recent, _MOST_EDGES_READ, *keys)
            dimensions, size, rows = self._shards.run("visit", shard, deadline, now, *arguments)
            check_dimensions(dimensions, vector)
            vectors = [decode_vector(raw) for _, _, raw, _ in rows]
            nodes = [
                _Node(key, serial, own, float(own @ vector), edges.split())
                for (key, serial, _, edges), own in zip(rows, vectors, strict=True)
                if key not in met
            ]
            met.update((node.key, node) for node in nodes)
            frontier.add(nodes)
            return size

        size = visit(STARTS, 0)
        checks = int(EFFORT * math.sqrt(size))
        checks = min(size, int(np.clip(2 * checks, *_LINKING_CHECKS)) if linking else checks)
        while (room := checks - len(met)) > 0:
            if not (keys := frontier.take(min(room, max(3, checks // _ROUNDS)))):
                visit(0, checks)  # deletions, or the article's linking, have left no edge to follow
                break
            visit(0, 0, *keys)
        return sorted(met.values(), key=lambda node: (-node.cosine, node.serial))
