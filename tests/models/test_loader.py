import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from groundedcache.errors import ModelError
from groundedcache.models import loader as module
from groundedcache.models.loader import Loader


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(module, "STALL", 0.5)
    monkeypatch.setattr(module, "GIVE_UP", 1.5)


@pytest.fixture
def release():
    event = threading.Event()
    yield event
    event.set()


def compute(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def test_many_requests_share_one_load():
    load = Mock(side_effect=lambda: time.sleep(0.1))
    loader = Loader(load)
    assert not loader.ready
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: loader.wait(), range(20)))
    loader.load()
    assert loader.ready
    assert load.call_count == 1


@pytest.mark.parametrize("thread_clocks", [True, False])
def test_a_load_that_computes_is_waited_for(monkeypatch, thread_clocks):
    if not thread_clocks:
        monkeypatch.delattr(time, "pthread_getcpuclockid", raising=False)
    loader = Loader(lambda: compute(1.2))
    loader.wait()
    assert loader.ready


def test_a_load_that_spins_is_not_waited_for_for_ever(monkeypatch, release):
    monkeypatch.setattr(module, "_MOST_WORK", 0.3)
    with pytest.raises(ModelError, match="no progress"):
        Loader(lambda: any(iter(release.is_set, True))).wait()


def test_a_failure_is_tried_again_after_a_while_or_on_demand(monkeypatch):
    load = Mock(side_effect=[OSError("disk gone"), KeyError("still"), SystemExit(), None])
    loader = Loader(load)
    for _ in range(3):
        with pytest.raises(ModelError, match="disk gone"):
            loader.wait()
    assert load.call_count == 1
    with pytest.raises(KeyError, match="still"):
        loader.load()
    monkeypatch.setattr(module, "RETRY_AFTER", 0)
    with pytest.raises(ModelError, match="SystemExit"):
        loader.wait()
    loader.wait()
    assert loader.ready


@pytest.mark.parametrize("poll", [None, 0.05])
def test_a_stalled_load_is_left_running_and_used_when_it_ends(release, poll):
    load = Mock(side_effect=lambda: any(iter(lambda: release.wait(poll), True)))
    loader = Loader(load)
    for _ in range(100):
        with pytest.raises(ModelError, match="no progress"):
            loader.wait()
    release.set()
    loader.load()
    assert load.call_count == 1


def test_start_up_gives_up_on_a_load_that_never_ends_and_starts_no_second(release):
    load = Mock(side_effect=release.wait)
    loader = Loader(load)
    for _ in range(2):
        with pytest.raises(ModelError, match="no progress"):
            loader.load()
    assert load.call_count == 1


def test_a_forked_child_loads_again():
    load = Mock()
    loader = Loader(load)
    loader.wait()
    with loader._lock:
        if not (child := os.fork()):
            was_ready = loader.ready
            loader.wait()
            os._exit(0 if (was_ready, loader.ready, load.call_count) == (False, True, 2) else 1)
    assert os.waitpid(child, 0)[1] == 0
    assert loader.ready
