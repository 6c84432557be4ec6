"""The limit for hits and for speed."""

from groundedcache.answers import Answer
from groundedcache.experiments.replay.router import Bench, Hit, Miss, Query


class Oracle:
    """Reads the ground truth, and serves exactly the reusable requests."""

    def __init__(self, bench: Bench) -> None:
        self._facts = bench.truth.facts
        self._served: dict[int, Hit] = {}

    def lookup(self, query: Query) -> Hit | Miss:
        earlier = self._facts[query.position].earlier
        if earlier is None:
            return Miss("not_reusable")
        return self._served.setdefault(query.position, self._served[earlier])

    def store(self, query: Query, answer: Answer) -> None:
        self._served[query.position] = Hit(answer.text, query.position)
