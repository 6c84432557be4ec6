"""Each index against a plain matrix product."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from groundedcache.indexes import INDEXES, hnsw, index_factory
from groundedcache.indexes.sketch import SketchIndex
from groundedcache.stores import open_store
from tests.stores.entries import direction, fill, near, unit

DIMENSIONS = 96


def clustered(random, count, offset=0.0):
    """Topics of about 30 vectors each. A large offset squeezes them all into a narrow cone."""
    topics = np.random.default_rng(1).standard_normal((200, DIMENSIONS))
    return unit(random.choice(topics, count) + 0.5 * random.standard_normal((count, DIMENSIONS)) + offset)


def recall(index, live, queries):
    ids, vectors = np.array(list(live)), np.array(list(live.values()))
    found = wanted = 0
    for query in queries:
        cosines = vectors @ query
        truth = {ids[row] for row in np.argsort(-cosines)[:4] if cosines[row] >= 0.7}
        result = index.search(query, 4, 0.7)
        assert set(result) <= live.keys()
        found, wanted = found + len(truth & set(result)), wanted + len(truth)
    assert wanted > len(queries)
    return found / wanted


@pytest.mark.parametrize("offset", [0.0, 2.0])
@pytest.mark.parametrize("name", INDEXES)
def test_recall_holds_through_heavy_churn(name, offset):
    random, index, live = np.random.default_rng(0), index_factory(name)(), {}
    queries = clustered(random, 100, offset)
    for turn, (added, removed) in enumerate([(6000, 0), (100, 1000), (3000, 5000), (1000, 500), (0, 3000)]):
        ids, vectors = range(10_000 * turn, 10_000 * turn + added), clustered(random, added, offset)
        index.add(ids, vectors)
        live.update(zip(ids, vectors, strict=True))
        for gone in random.choice(list(live), removed, replace=False).tolist():
            index.remove(gone)
            del live[gone]
        assert recall(index, live, queries) >= 0.99
        if name == "hnsw":
            index.build_graph()
            assert recall(index, live, queries) >= 0.99
        assert len(index) == len(live)


@pytest.fixture
def graph():
    index, vectors = index_factory("hnsw")(), clustered(np.random.default_rng(0), 2500)
    index.add(range(2500), vectors)
    index.build_graph()
    return index, vectors


def test_a_built_graph_answers_by_itself_and_sees_newer_vectors(graph, monkeypatch):
    index, vectors = graph
    monkeypatch.delattr(SketchIndex, "_shortlist")
    monkeypatch.delattr(SketchIndex.__base__, "_shortlist")
    index.add([2500], -vectors[:1])
    assert (index.search(vectors[7], 1, 0.9), index.search(-vectors[0], 1, 0.9)) == ([7], [2500])


def test_removed_copies_do_not_hide_a_live_neighbour(graph):
    index, vectors = graph
    copies = range(3000, 3000 + 3 * hnsw.SEARCH_WIDTH)
    query = unit(vectors[7] + 0.2 * direction(0, DIMENSIONS))
    index.add(copies, np.tile(query, (len(copies), 1)))
    index.build_graph()
    for copy in copies:
        index.remove(copy)
    assert index.search(query, 1, 0.9) == [7]


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 5)), max_size=80), st.integers(1, 6))
def test_exact_search_ranks_by_cosine_and_then_by_age(steps, k):
    index, live = index_factory("exact")(), {}
    for number, (add, seed) in enumerate(steps):
        if add or not live:
            live[number] = direction(seed, 37)
            index.add([number], live[number][np.newaxis])
        else:
            gone = list(live)[seed % len(live)]
            index.remove(gone)
            del live[gone]
    query = direction(0, 37)
    assert index.search(query, k, -1) == sorted(live, key=lambda number: -(live[number] @ query))[:k]
    assert all(np.array_equal(index.vector(number), vector) for number, vector in live.items())


@pytest.mark.parametrize("location", ["memory", "sqlite"], indirect=True)
def test_a_small_partition_beside_a_large_one_finds_all_its_entries(location):
    store = open_store(location)
    fill(store, range(2200))
    fill(store, range(5000, 5005), partition="small", vector=direction(7))
    assert (near(store, 7), near(store, 7, k=9, partition="small")) == ([7], list(range(5000, 5005)))
    store.close()
