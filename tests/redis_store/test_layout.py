"""What the store keeps in Redis, and what it asks of it."""

import time

import pytest

from groundedcache import Evidence, GroundedCache
from groundedcache.errors import InputError, StoreError
from groundedcache.primitives.hashing import digest
from tests.stores.entries import direction, fill, held, near, unit

A = digest("a")


def similar(number):
    return unit(direction(1000) + 0.3 * direction(number))


def test_an_exact_hit_is_one_round_trip(shared_redis, redis_url, monkeypatch):
    monkeypatch.setattr("groundedcache.serving.tally.FLUSH_S", 3600)
    evidence = [Evidence("returns", "Returns are accepted for 30 days.")]
    with GroundedCache(redis_url, timeout=None) as cache:
        cache.store("How long can I return things?", "Returns are accepted for 30 days.", evidence)
        cache.lookup("How long can I return things?", evidence)
        before = shared_redis.client.info("stats")["total_reads_processed"]
        assert cache.lookup("How long can I return things?", evidence).hit
        assert shared_redis.client.info("stats")["total_reads_processed"] - before == 2  # the lookup, and this INFO


def test_entries_that_go_leave_nothing_behind_and_other_keys_stay(shared_redis, redis_url, connect, index):
    server = shared_redis.client
    server.mset({"session:1": "kim", "groundedcache": "not ours"})
    store = connect(redis_url, index=index, capacity=10)
    for number in range(20):
        fill(store, [number], vector=similar(number), tags=(A,) if number % 2 else (digest("b"),), expires_at=10.0)
    assert store.drop(A) == 5
    fill(store, range(10, 20, 2), expires_at=0.001)
    time.sleep(0.01)
    assert held(store) == []
    left = {key.decode().rsplit(":", 1)[-1] for key in server.keys("groundedcache:*")}
    assert left - {"removed"} == {"state", "dropped"}
    assert server.mget("session:1", "groundedcache") == [b"kim", b"not ours"]


def test_more_than_a_batch_is_dropped(redis_url, connect):
    store = connect(redis_url)
    fill(store, range(450), tags=(A,), vector=None)
    assert (store.drop(A), held(store)) == (450, [])


def test_the_index_is_on_record(redis_url, connect):
    fill(connect(redis_url, index="graph"), [1])
    assert near(connect(redis_url), 1) == [1]
    with pytest.raises(StoreError, match="graph"):
        near(connect(redis_url, index="exact"), 1)
    with pytest.raises(InputError, match="vectorset"):
        connect(redis_url, index="annoy")


def test_graph_edges_run_both_ways_inside_one_partition_and_never_dangle(shared_redis, redis_url, connect):
    store, server = connect(redis_url, index="graph"), shared_redis.client
    for number in range(8):
        fill(store, [number], vector=similar(number), tags=(digest(str(number)),), partition=digest(str(number % 2)))
    store.drop(digest("2"))
    number = {digest(str(n)).encode(): n for n in range(8)}
    edges = {(number[key[-32:]], number[to]) for key in server.keys("*edges*") for to in server.zrange(key, 0, -1)}
    assert edges == {(b, a) for a, b in edges}
    assert ({a for a, _ in edges}, {(a - b) % 2 for a, b in edges}) == ({0, 1, 3, 4, 5, 6, 7}, {0})


def test_a_graph_without_edges_still_serves_its_recent_entries_and_links_new_ones(shared_redis, redis_url, connect):
    store, server = connect(redis_url, index="graph"), shared_redis.client
    fill(store, range(40))
    server.delete(*server.keys("*edges*"))
    assert [near(store, number, k=1) for number in range(30, 40)] == [[number] for number in range(30, 40)]
    fill(store, [40])
    assert server.zcard(*server.keys(f"*edges:{digest('40')}")) > 0


def test_a_client_s_copy_forgets_what_others_delete(shared_redis, redis_url, connect):
    writer, reader = connect(redis_url, index="exact"), connect(redis_url)
    fill(writer, range(5), vector=direction(99), tags=(A,))
    assert near(reader, 99, k=1) == [0]
    writer.drop(A)
    fill(writer, [5], vector=direction(99))
    assert near(reader, 99, k=1) == [5]
    shared_redis.client.flushall()
    fill(writer, [6], vector=direction(99))
    assert near(reader, 99, k=1) == [6]


def test_a_client_s_copy_loads_past_entries_that_redis_evicted(shared_redis, redis_url, connect):
    store = connect(redis_url, index="exact")
    fill(store, range(200))
    shared_redis.client.delete(*shared_redis.client.keys("*entry*"))
    fill(store, [200])
    assert near(store, 200) == [200]
