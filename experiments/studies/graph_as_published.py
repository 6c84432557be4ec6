"""The article's graph with its own linking rule, in memory.

The article gives the edge threshold and 10 to 15 neighbours. The other numbers are ours.
"""

import random

from groundedcache.entry import Vector

EDGE_THRESHOLD = 0.7
RECENT, SAMPLED = 10, 5
NEIGHBOURS = 15
MOST_CHECKED = 50


class PublishedGraph:
    def __init__(self) -> None:
        self._vectors: list[Vector] = []
        self._edges: list[dict[int, float]] = []
        self._random = random.Random(0)
        self.checked = 0

    def add(self, vector: Vector) -> None:
        """Links it to those of some recent and some random entries that are similar."""
        new, older = len(self._vectors), range(len(self._vectors))
        met = {*older[-RECENT:], *self._random.sample(older, min(SAMPLED, new))}
        self._edges.append({other: w for other in met if (w := float(self._vectors[other] @ vector)) > EDGE_THRESHOLD})
        self._vectors.append(vector)
        for other, weight in self._edges[new].items():
            self._edges[other][new] = weight

    def search(self, vector: Vector, k: int, floor: float) -> list[int]:
        """Starts at the recent entries, and follows the strongest edges."""
        seen = set(range(len(self._vectors))[-RECENT:])
        while True:
            edges = sorted(
                ((w, to) for at in seen for to, w in self._edges[at].items() if to not in seen), reverse=True
            )
            if not (step := list(dict.fromkeys(to for _, to in edges))[: min(NEIGHBOURS, MOST_CHECKED - len(seen))]):
                break
            seen.update(step)
        self.checked += len(seen)
        cosines = {at: float(self._vectors[at] @ vector) for at in seen}
        return [at for at in sorted(seen, key=lambda at: -cosines[at])[:k] if cosines[at] >= floor]
