"""Nearest-neighbour indexes over the question vectors of one partition."""

from collections.abc import Callable
from functools import partial

from groundedcache.errors import InputError
from groundedcache.indexes.exact import ExactIndex
from groundedcache.indexes.hnsw import HnswIndex
from groundedcache.indexes.sketch import SKETCH_FROM, SketchIndex

INDEXES: dict[str, Callable[[], ExactIndex]] = {
    "auto": partial(HnswIndex, graph_from=200_000),  # about where a sketch search reaches a millisecond
    "exact": ExactIndex,
    "sketch": SketchIndex,
    "hnsw": partial(HnswIndex, graph_from=SKETCH_FROM),
}


def index_factory(name: str) -> Callable[[], ExactIndex]:
    if name not in INDEXES:
        raise InputError(f"index must be one of {', '.join(INDEXES)} for memory and SQLite, got {name!r}.")
    return INDEXES[name]
