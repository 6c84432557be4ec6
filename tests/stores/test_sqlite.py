"""What is particular to the file: refusals, erasure from its bytes, other processes."""

import multiprocessing
import os
import random
import resource
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from groundedcache.errors import StoreError, StoreFullError, StoreUnavailableError
from groundedcache.indexes.exact import ExactIndex
from groundedcache.stores import open_store
from groundedcache.stores.sqlite import changes
from groundedcache.stores.sqlite import store as sqlite
from tests.stores.entries import direction, entry, epoch, fill, get, held, near

FORK = multiprocessing.get_context("fork")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "answers 100%?#ü.db"


@pytest.fixture
def store(path):
    with closing(open_store(path, timeout=0.2)) as store:
        yield store


def filled(path, count=300):
    with closing(open_store(path)) as store:
        fill(store, range(count))


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def on_disk(path):
    """Closing a file drops a process's locks on it, so the -shm file, which holds no text, is left alone."""
    return b"".join(file.read_bytes() for file in path.parent.iterdir() if not file.name.endswith("-shm"))


def in_child(work):
    child = FORK.Process(target=work)
    child.start()
    child.join(60)
    return child.exitcode


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


SPOILED = {
    "text": (lambda path: path.write_text("question,answer\n" * 99), "not a GroundedCache store"),
    "foreign": (lambda path: execute(path, "CREATE TABLE orders (id)"), "another program's"),
    "newer": (lambda path: (filled(path), execute(path, "PRAGMA user_version = 3")), "format 3"),
    "cut short": (lambda path: (filled(path), os.truncate(path, 100_000)), "damaged"),
    "overwritten": (lambda path: (filled(path), overwrite(path, 100_000, b"\xff" * 20_000)), "damaged"),
    "read-only": (lambda path: (filled(path), path.chmod(0o400)), "read-only"),
}


@pytest.mark.parametrize("kind", SPOILED)
def test_an_unusable_file_is_named_and_left_as_it_is(path, kind):
    spoil, cause = SPOILED[kind]
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        open_store(path, capacity=5)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_missing_folder_or_a_folder_is_named(tmp_path):
    with pytest.raises(StoreError, match="does not exist"):
        open_store(tmp_path / "missing" / "answers.db")
    with pytest.raises(StoreError, match="not a file"):
        open_store(tmp_path)


def test_a_changed_byte_in_an_answer_is_never_served(path):
    filled(path, 3)
    overwrite(path, path.read_bytes().index(b"answer 1"), b"answer 7")
    with closing(open_store(path)) as store, pytest.raises(StoreError, match="damaged"):
        get(store, 1)


def test_only_the_owner_can_read_the_files(store, path):
    fill(store, [1])
    assert [file.stat().st_mode & 0o777 for file in path.parent.iterdir()] == [0o600] * 4


def test_a_full_disk_is_named_and_loses_nothing(path):
    filled(path, 10)

    def write_until_full():
        store = open_store(path)
        store.drop("reported", for_good=True)
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))
        with pytest.raises(StoreFullError, match="full"):
            fill(store, range(10, 1000))
        assert not store.put(entry(1, tags=("reported",)), None, 0)
        assert get(store, 10).answer == "answer 10"

    assert in_child(write_until_full) == 0
    with closing(open_store(path)) as store:
        kept = held(store)
        assert kept == list(range(max(len(kept), 11)))


def test_drop_leaves_no_text_or_vector_in_any_file(store, path):
    chance, numbers = random.Random(0), range(900)
    for number in numbers:
        answer = f"secret <{number}> " + "x" * chance.choice([0, 20, 100, 1500])
        fill(store, [number], answer=answer, tags=(f"tag {chance.randrange(6)}",), vector=direction(number, 8))
    opened, done = FORK.Event(), FORK.Event()

    def hold_open():
        get(store, 1)
        opened.set()
        done.wait(60)

    holder = FORK.Process(target=hold_open)
    holder.start()
    opened.wait(60)
    try:
        for tag in range(5):
            store.drop(f"tag {tag}")
        kept, data = set(held(store)), on_disk(path)
    finally:
        done.set()
        holder.join()
    assert 100 < len(kept) < 200
    assert {n for n in numbers if f"secret <{n}>".encode() in data} == kept
    assert {n for n in numbers if direction(n, 8).tobytes() in data} <= kept


def test_expired_text_leaves_the_files(store, path, monkeypatch):
    monkeypatch.setattr(sqlite, "TIDY_S", 0)
    fill(store, [1], expires_at=10.0)
    assert get(store, 2, now=10) is None
    assert b"answer 1" not in on_disk(path)


def test_drop_says_so_when_another_program_pins_the_old_bytes(store, path, monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE_S", 0.05)
    fill(store, [1], tags=("a",))
    with closing(sqlite3.connect(path)) as backup:
        backup.executescript("BEGIN; SELECT * FROM contents;")
        with pytest.raises(StoreUnavailableError, match="still in it"):
            store.drop("a")
        assert get(store, 1) is None
    store.drop("a")
    assert b"answer 1" not in on_disk(path)


def test_readers_do_not_wait_for_a_writer_but_writers_time_out(store, path):
    fill(store, [1])
    fill(store, range(2, 9), vector=direction(1), expires_at=10.0)
    fill(store, [9], vector=direction(1))
    with closing(sqlite3.connect(path)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert (get(store, 1, now=10).answer, get(store, 2, now=10)) == ("answer 1", None)
        assert near(store, 1, k=2, now=10) == [1, 9]
        with pytest.raises(StoreUnavailableError, match="busy"):
            fill(store, [10])


@pytest.mark.parametrize("location", ["memory", "sqlite"], indirect=True)
def test_an_exact_hit_does_not_wait_for_a_search(location, monkeypatch):
    searching, finish = threading.Event(), threading.Event()

    def slow_search(*arguments):
        searching.set()
        finish.wait(60)
        return []

    monkeypatch.setattr(ExactIndex, "search", slow_search)
    with closing(open_store(location, timeout=0.1)) as store, ThreadPoolExecutor() as threads:
        fill(store, range(20))
        search = threads.submit(near, store, 1)
        searching.wait(60)
        assert get(store, 1).answer == "answer 1"
        with pytest.raises(StoreUnavailableError):
            near(store, 1)
        assert not search.done()
        finish.set()


def test_a_put_that_returned_survives_a_kill(path):
    def write_and_die():
        fill(open_store(path), range(50))
        os.kill(os.getpid(), signal.SIGKILL)

    assert in_child(write_and_die) == -signal.SIGKILL
    with closing(open_store(path)) as store:
        assert (held(store), near(store, 49)) == (list(range(50)), [49])


def test_a_forked_child_shares_the_open_store(store):
    fill(store, range(20), tags=("old",))
    assert near(store, 1) == [1]
    assert in_child(lambda: (store.drop("old"), fill(store, [20]))) == 0
    assert (get(store, 1), near(store, 1), near(store, 20)) == (None, [], [20])


def test_processes_that_create_the_file_at_once_all_get_it(path):
    barrier = FORK.Barrier(6)

    def create(number):
        barrier.wait(60)
        with closing(open_store(path, capacity=50)) as store:
            store.bind("minilm")
            fill(store, [number])

    children = [FORK.Process(target=create, args=(number,)) for number in range(6)]
    for child in children:
        child.start()
    for child in children:
        child.join()
    with closing(open_store(path)) as store:
        assert held(store) == list(range(6))


def test_an_index_that_missed_removals_is_read_again(store, path):
    fill(store, range(20), tags=("old",))
    fill(store, range(20, 40))
    assert near(store, 1) == [1]
    store.drop("old")
    execute(path, "DELETE FROM removals WHERE number < 15")
    assert sorted(near(store, 1, k=99, floor=-1)) == list(range(20, 40))


def test_a_partition_is_loaded_across_several_turns(path, monkeypatch):
    filled(path, 50)
    monkeypatch.setattr(changes, "PAGE", 8)
    with closing(open_store(path)) as store:
        assert sorted(near(store, 1, k=99, floor=-1)) == list(range(50))


def test_hits_count_for_eviction_after_reopening(path):
    filled(path, 3)
    with closing(open_store(path)) as store:
        get(store, 0)
    with closing(open_store(path, capacity=2)) as store:
        assert held(store) == [0, 2]


@pytest.mark.parametrize("location", ["memory", "sqlite"], indirect=True)
def test_an_epoch_older_than_every_tombstone_is_refused(location, monkeypatch):
    for module in ("sqlite.tombstones", "tags"):
        monkeypatch.setattr(f"groundedcache.stores.{module}.TOMBSTONES", 3)
    with closing(open_store(location)) as store:
        first = epoch(store)
        store.drop("reported", for_good=True)
        for tag in "abcde":
            store.drop(tag, hold_until=10.0)
        assert [store.put(entry(1), first + later, 0) for later in (2, 3)] == [False, True]
        assert not store.put(entry(2, tags=("reported",)), epoch(store), 0)
        assert not store.put(entry(2, tags=("a",)), None, 0)


def test_a_new_file_refuses_the_old_file_s_epochs(path):
    with closing(open_store(path)) as store:
        begun = epoch(store)
    path.unlink()
    with closing(open_store(path)) as store:
        assert not store.put(entry(1), begun, 0)


def test_a_closed_store_says_so(store):
    store.close()
    with pytest.raises(StoreError, match="closed"):
        get(store, 1)
