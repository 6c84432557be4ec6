from contextlib import closing

import numpy as np
import pytest

from groundedcache.experiments.studies import graph_article, index_arms
from groundedcache.experiments.studies.stress_redis import redis_kills
from groundedcache.experiments.studies.vectors import make_vectors
from groundedcache.stores import open_store
from tests.stores.entries import direction, unit


@pytest.fixture(scope="module")
def vectors():
    real = np.stack([unit(direction(1000 + n % 20) + 0.6 * direction(n)) for n in range(200)])
    stored, queries = make_vectors(real, 300, 40)
    return stored, queries, index_arms.true_matches(stored, queries)


def test_no_invalidated_answer_is_served_across_kills(redis_installed, tmp_path):
    [row] = redis_kills(tmp_path, kills=2, clients=3).frame.to_dict("records")
    assert (row["stale_hits"], row["cache_emptied"]) == (0, False)
    assert min(row["exact_hits"], row["similar_hits"], row["unavailable"], row["invalidations"]) > 0


def test_the_graph_finds_what_the_article_s_linking_misses(start_redis, vectors):
    default, graph = (index_arms.on_redis(index, start_redis(), *vectors) for index in ("auto", "graph"))
    assert (default["recall"] >= 0.99, graph["recall"] >= 0.9, graph["entries_checked"] <= 50) == (True,) * 3
    assert index_arms.as_published(*vectors)["recall"] < 0.3


def test_the_article_s_replay_counts_missed_matches_and_wrong_hits(shared_redis):
    asked = np.stack([direction(n) for n in [*range(12), 0, 11]])
    intents = [*map(str, range(12)), "0", "another"]
    scan, published = (graph_article.replay(shared_redis, index, asked, intents) for index in ("exact", None))
    assert (scan["model_calls"], scan["recall"], scan["wrong_hits"]) == (12, 1, 1)
    assert (published["model_calls"], published["recall"], published["wrong_hits"]) == (13, 0.5, 1)


def test_the_study_counts_what_an_index_in_process_checks(tmp_path, vectors):
    with closing(open_store(tmp_path / "answers.db")) as store:
        index_arms.fill(store, vectors[0])
    row = index_arms.in_process("exact", tmp_path / "answers.db", *vectors)
    assert (row["recall"], row["entries_checked"]) == (1, 300)
