import importlib
import sys
from pathlib import Path

import pytest

from groundedcache.errors import StoreError
from groundedcache.experiments.config.grid import expand
from groundedcache.experiments.memo.calls import Memo, Memoised
from groundedcache.experiments.memo.meter import Meter
from groundedcache.experiments.prepared.generations import prompt_key
from groundedcache.models import cache_dir
from groundedcache.primitives.hashing import digest
from groundedcache.rag.prompts import Prompt


def test_the_first_value_stands_until_one_has_a_time(tmp_path):
    one, other = Memo(tmp_path), Memo(tmp_path)
    one.put("key", Memoised(b"first", None))
    assert other.put("key", Memoised(b"second", None)).value == b"first"
    assert other.get("key", timed=True) is None
    assert (
        other.put("key", Memoised(b"timed", 2.0)) == one.put("key", Memoised(b"late", 1.0)) == Memoised(b"timed", 2.0)
    )


def test_a_damaged_memo_is_named(tmp_path):
    (tmp_path / "memo-1.sqlite").write_text("Not a database. " * 100)
    with pytest.raises(StoreError, match="memo=DIR"):
        Memo(tmp_path)


def recall(meter):
    return meter.recall("task", ["text"], lambda texts: [b"new"], lambda: None)


def test_a_request_pays_the_recorded_time_once(tmp_path):
    memo = Memo(tmp_path)
    memo.put(digest("task", "text"), Memoised(b"old", 1000.0))
    meter = Meter(memo, "composed")
    for _ in range(2):
        start = meter.start()
        assert recall(meter) == recall(meter) == [b"old"]
        assert round(meter.now() - start, -3) == 1000


@pytest.mark.parametrize(
    ("timing", "seconds", "value"), [("live", 1.0, b"new"), ("composed", None, b"new"), ("none", None, b"old")]
)
def test_what_each_timing_takes_from_the_memo(tmp_path, timing, seconds, value):
    memo = Memo(tmp_path)
    memo.put(digest("task", "text"), Memoised(b"old", seconds))
    assert recall(Meter(memo, timing)) == [value]


def test_an_edit_to_a_users_generator_is_not_answered_from_the_memo(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    keys = []
    for reply in ("Yes.", "Yes.", "No."):
        (tmp_path / "edited.py").write_text(f"class Mine:\n    identity, reply = 'mine', {reply!r}\n")
        keys.append(prompt_key(importlib.import_module("edited").Mine(), Prompt("Is it?", ())))
        del sys.modules["edited"]
    assert keys[0] == keys[1] != keys[2]


def test_a_log_stays_out_of_the_shared_memo():
    assert expand([["dataset=files,helpdesk", "dataset.path=log.csv", "out=mine"]])[0].memo == Path("mine/memo")
    assert expand([["out=mine"]])[0].memo == cache_dir() / "memos"
