"""What every store must do."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from groundedcache.entry import TokenUsage
from groundedcache.errors import InputError, StoreError
from groundedcache.evidence import Passage
from groundedcache.primitives.hashing import digest
from groundedcache.stores import open_store
from groundedcache.stores.base import AuditRecord
from tests.stores.entries import PARTITION, TENANT, direction, entry, epoch, fill, get, held, near, numbers, unit

A, B = digest("a"), digest("b")


@pytest.fixture
def opened(location):
    stores = []

    def open_one(**settings):
        stores.append(open_store(location, **settings))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture
def store(opened):
    return opened()


@pytest.fixture
def shared(location, opened):
    if location is None:
        store = opened()
        return store, store
    return opened(), opened()


def test_every_field_comes_back(store):
    stored = entry(
        1,
        answer="Größe 🙂 \x00 \ud800 '; DROP TABLE entries; --",
        passages=(Passage("returns", digest("text"), "7", 1.5, 2, 0.25), Passage("faq", digest("more"))),
        sources=("returns",),
        tags=tuple(digest(str(n)) for n in range(60)),
        created_at=1.25,
        fresh_until=50.0,
        expires_at=100.0,
        content_class="policy",
        reusable=False,
        approved=True,
        reworded_from="the first wording",
        origin="request 1",
        usage=TokenUsage("org/model:8b", 900, 80),
    )
    assert store.put(stored, epoch(store), 2)
    assert get(store, 1, now=2) == stored
    for [found] in (list(store.entries(2)), store.candidates(TENANT, PARTITION, stored.vector, 4, 0.9, 2)):
        assert found == stored
        np.testing.assert_allclose(found.vector, stored.vector, atol=1e-6)


def test_an_empty_store_finds_nothing(store):
    assert (get(store, 1), near(store, 1), held(store), store.drop(A)) == (None, [], [], 0)


def test_a_key_holds_its_latest_entry_only(store):
    fill(store, [1], tags=(A,))
    fill(store, [1], answer="newer", tags=(B,), vector=direction(2))
    assert store.drop(A) == 0
    assert (get(store, 1).answer, near(store, 1), near(store, 2), held(store)) == ("newer", [], [1], [1])


def test_candidates_come_nearest_first_down_to_the_floor(store):
    for number, noise in enumerate([0.4, 0.1, 3.0, 0.25]):
        fill(store, [number], vector=unit(direction(99) + noise * direction(number)))
    assert near(store, 99, floor=0.7) == [1, 3, 0]
    assert near(store, 99, k=2, floor=0.7) == [1, 3]
    assert near(store, 99, floor=-1) == [1, 3, 0, 2]


def test_among_equal_vectors_the_earliest_comes_first(store):
    fill(store, [50], tags=(A,))
    fill(store, [9, 3, 7, 1, 8, 2, 6], vector=direction(99))
    store.drop(A)
    assert near(store, 99, k=1) == [9]
    assert near(store, 99, k=4) == [9, 3, 7, 1]


def test_a_search_stays_in_its_partition(store):
    fill(store, [1])
    fill(store, [2], partition=A, vector=direction(1))
    assert (near(store, 1), near(store, 1, partition=A), near(store, 1, partition=B)) == ([1], [2], [])


def test_an_entry_without_a_vector_is_no_candidate(store):
    fill(store, [1], vector=None)
    assert (numbers([get(store, 1)]), near(store, 1, floor=-1), held(store)) == ([1], [], [1])


def test_an_expired_entry_is_not_returned(store):
    fill(store, [1], expires_at=10.0)
    assert (numbers([get(store, 1, now=9.9)]), near(store, 1, now=9.9)) == ([1], [1])
    assert (get(store, 1, now=10), near(store, 1, now=10), held(store, now=10)) == (None, [], [])


def test_an_expired_entry_is_erased_and_not_only_hidden(store):
    fill(store, [1], expires_at=0.001)
    time.sleep(0.01)  # Redis erases by its own clock
    assert get(store, 1, now=10) is None
    assert (get(store, 1, now=0), near(store, 1, now=0)) == (None, [])


def test_an_expired_entry_that_nobody_asks_for_is_erased_too(store):
    fill(store, [1], expires_at=0.001, partition=A)
    time.sleep(0.01)
    store.put(entry(2), None, 11)
    assert held(store, now=0) == [2]


def test_expired_entries_take_no_candidate_s_place(store):
    fill(store, range(400), vector=direction(999), expires_at=100.0)
    fill(store, [400], vector=unit(direction(999) + 0.2 * direction(0)))
    assert near(store, 999, k=1, now=100) == [400]
    assert held(store, now=100) == [400]


def test_a_new_entry_does_not_inherit_its_key_s_old_expiry(store):
    fill(store, [1], expires_at=10.0)
    fill(store, [1], expires_at=30.0)
    assert held(store, now=20) == [1]


def test_drop_erases_exactly_the_tagged_entries(shared):
    writer, reader = shared
    fill(writer, range(10), tags=(A, A, B))
    fill(writer, [10], tags=(B,))
    assert near(reader, 3) == [3]
    assert writer.drop(A) == 10
    assert (get(reader, 3), near(reader, 3), near(reader, 10), held(reader)) == (None, [], [10], [10])


def test_put_refuses_an_answer_begun_before_its_tag_was_dropped(shared):
    writer, other = shared
    fill(writer, [3], tags=(B,))
    begun = epoch(writer)
    other.drop(A)
    assert not writer.put(entry(1, tags=(A,)), begun, 0, replaces=B)
    assert writer.put(entry(2, tags=(B,)), begun, 0)
    assert held(writer) == [2, 3]
    assert writer.put(entry(1, tags=(A,)), epoch(writer), 0)


def test_a_tag_dropped_for_good_is_always_refused(store):
    store.drop(A, for_good=True)
    store.drop(A)
    assert not store.put(entry(1, tags=(A,)), epoch(store), 0)
    assert not store.put(entry(1, tags=(A,)), None, 0)


def test_replacing_removes_entries_without_refusing_their_tag(store):
    fill(store, [1, 2], tags=(A,))
    begun = epoch(store)
    assert store.put(entry(3, tags=(A,)), begun, 0, replaces=A)
    assert store.put(entry(4, tags=(A,)), begun, 0)
    assert (held(store), near(store, 1)) == ([3, 4], [])


def test_replacing_keeps_the_most_recently_written(store):
    fill(store, [5, 3, 4, 1], tags=(A,))
    get(store, 5)
    assert store.put(entry(1, tags=(A,)), None, 0, replaces=A, keep=2)
    assert held(store) == [1, 3, 4]
    assert store.put(entry(2, tags=(A,)), None, 0, replaces=A, keep=2)
    assert held(store) == [1, 2, 4]


def test_a_hold_refuses_answers_of_unknown_age_until_it_ends(shared):
    writer, other = shared
    other.drop(A, hold_until=100.0)
    other.drop(A, hold_until=50.0)
    other.drop(B, hold_until=1e12)
    assert other.put(entry(1, tags=(A,)), None, 1e11)  # a fast clock, which ends the hold for itself alone
    assert not writer.put(entry(2, tags=(A,)), None, 99)
    assert writer.put(entry(3), None, 99)
    assert not writer.put(entry(4, tags=(A,)), epoch(writer), 99, sure=False)
    assert writer.put(entry(4, tags=(A,)), epoch(writer), 99)
    assert writer.put(entry(5, tags=(A,)), None, 100)


def test_an_epoch_that_is_not_the_store_s_own_is_refused(store):
    foreign = epoch(open_store(None))
    store.drop(A)
    assert not any(store.put(entry(1), begun, 0) for begun in (0, foreign, epoch(store) + 1))


def test_the_least_recently_used_entry_is_evicted(opened):
    store = opened(capacity=3)
    fill(store, [1, 2, 3])
    get(store, 1)
    fill(store, [4])
    assert (held(store), near(store, 2)) == ([1, 3, 4], [])


def test_a_rewording_displaces_nothing_until_it_is_asked_again(opened):
    store, rewording = opened(capacity=4), {"reworded_from": "question 1", "vector": None}
    fill(store, [1, 2])
    fill(store, [3, 4, 5], **rewording)
    assert held(store) == [1, 2, 3, 4]
    get(store, 4)
    fill(store, [6, 7])
    assert held(store) == [2, 4, 6, 7]


@pytest.mark.parametrize("location", ["sqlite", "redis"], indirect=True)
def test_a_smaller_capacity_evicts_at_once_and_stays_on_record(opened):
    first = opened(capacity=1000)
    fill(first, range(1000))
    assert near(first, 0) == [0]
    second = opened(capacity=100)
    assert held(second) == list(range(900, 1000))
    for store in (first, second):
        assert sorted(near(store, 0, k=1000, floor=-1)) == list(range(900, 1000))
    fill(opened(), [1000])
    assert held(second) == list(range(901, 1001))


@pytest.mark.parametrize("location", ["sqlite", "redis"], indirect=True)
def test_a_large_partition_is_loaded_in_the_background(location, opened, monkeypatch):
    fill(opened(index="exact"), range(400))
    monkeypatch.setattr("groundedcache.stores.mirror.PATIENCE", 0)
    monkeypatch.setattr("groundedcache.stores.sqlite.changes.PAGE", 50)
    store, running = opened(timeout=40), set(threading.enumerate())
    assert near(store, 399) == []
    for loader in set(threading.enumerate()) - running:
        loader.join()
    assert near(store, 399) == [399]


def test_another_embedder_is_refused(shared):
    first, second = shared
    first.bind("minilm")
    fill(first, [1])
    with pytest.raises(StoreError, match="minilm"):
        second.bind("e5")
    second.bind("minilm")
    assert held(second) == [1]


def test_a_vector_of_another_length_is_refused(store):
    fill(store, [1])
    with pytest.raises(StoreError, match="dimension"):
        store.put(entry(1, answer="other", vector=direction(1, 8)), None, 0)
    assert (get(store, 1).answer, near(store, 1)) == ("answer 1", [1])


def test_a_lease_has_one_holder_until_it_ends(shared):
    first, second = shared
    assert first.claim(TENANT, A, "kim", 60)
    second.release(TENANT, A, "lee")
    assert second.claimed(TENANT, A)
    assert not second.claim(TENANT, A, "lee", 60)
    assert not second.claimed(TENANT, B)
    first.release(TENANT, A, "kim")
    assert second.claim(TENANT, A, "lee", 0.01)
    time.sleep(0.05)
    assert not first.claimed(TENANT, A)
    assert first.claim(TENANT, A, "kim", 60)
    second.release(TENANT, A, "lee")
    assert first.claimed(TENANT, A)


def test_the_audit_log_keeps_recent_records_in_order(store):
    store.audit(AuditRecord(1.0, "kim", "forget", "old"), keep_s=100)
    time.sleep(0.01)
    records = [AuditRecord(at, "kim", "forget", f"detail {at}") for at in (50.0, 120.0, 120.0)]
    for record, keep_s in zip(records, (0.005, 100, 100), strict=True):
        store.audit(record, keep_s)
    assert store.audit_log() == records


def test_totals_add_up_over_writers_and_outlast_the_entries(shared):
    def work(writer):
        for serial in range(1, 21):
            shared[writer % 2].add_totals({"a": 1, "größe:8b": 2**40}, str(writer), serial)

    assert shared[0].totals() == {}
    fill(shared[0], [1], tags=(A,))
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(4)))
    shared[0].drop(A)
    assert shared[1].totals() == {"a": 80, "größe:8b": 80 * 2**40}


def test_threads_lose_nothing(store):
    def work(thread):
        for number in range(100 * thread, 100 * thread + 30):
            fill(store, [number], tags=(digest(str(number)),))
            assert (numbers([get(store, number)]), near(store, number)) == ([number], [number])
            if number % 10 == 0:
                assert store.drop(digest(str(number))) == 1

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(work, range(6)))
    assert held(store) == [n for n in range(600) if n % 100 < 30 and n % 10]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"location": "postgres://kim:secret@localhost/db"}, "postgres://"),
        ({"location": ""}, "location"),
        ({"location": 7}, "location"),
        ({"location": None, "capacity": 0}, "capacity"),
        ({"location": None, "index": "graph"}, "auto"),
    ],
)
def test_wrong_settings_are_named(settings, cause):
    with pytest.raises(InputError, match=cause) as error:
        open_store(**settings)
    assert "secret" not in str(error.value)
