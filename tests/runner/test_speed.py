import numpy as np
import pandas as pd

from groundedcache.experiments.cli import main
from groundedcache.experiments.studies.speed_arms import Item, Peer
from groundedcache.models.embedders import OnnxEmbedder


def test_the_peer_keeps_all_that_it_is_filled_with(tmp_path):
    vectors = np.random.default_rng(0).standard_normal((1500, 384), dtype=np.float32)
    items = [Item(f"question {number}", "answer", (), vector) for number, vector in enumerate(vectors)]
    peer = Peer(tmp_path, OnnxEmbedder(), capacity=2000)
    peer.fill(items)
    assert {timed.outcome for timed in peer.time("lookup", "sync", items[::100])} == {"similar"}


def test_every_path_is_taken_and_compared(data, tmp_path, monkeypatch):
    monkeypatch.setenv("GROUNDEDCACHE_DATA", str(data))
    assert main(["speed", "--sizes", "50", "--stores", "memory", "--calls", "3", "--out", str(tmp_path)]) == 0
    table = pd.read_csv(tmp_path / "speed_detail.csv")
    assert table["path"].nunique() == 6
    assert set(table[table["path"] == "exact repeat"]["share on this path"]) == {1}
    crowd = pd.read_csv(tmp_path / "speed_crowd.csv")
    assert (list(crowd["lookups"]), crowd["hits"].min() > 0) == ([30] * 4, True)
