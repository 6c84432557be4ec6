import pandas as pd

from groundedcache.experiments.cli import main


def test_hits_are_hits_misses_are_misses_and_the_soak_loses_nothing(data, tmp_path, monkeypatch):
    monkeypatch.setenv("GROUNDEDCACHE_DATA", str(data))
    sizes = ["--stores", "memory", "--calls", "3", "--seconds", "0.1", "--soak", "0.1"]
    assert main(["speed", "--proxy", *sizes, "--out", str(tmp_path)]) == 0
    hits, misses, soak = (pd.read_csv(tmp_path / f"proxy_{name}.csv") for name in ("hits", "misses", "soak"))
    assert list(hits["upstream calls"]) == [hits["requests"][0], 0]
    assert list(misses["misses"]) == [3, 3, 3, 3, 2, 2]
    assert misses.groupby("context")["p50 ms"].min()["new, slow"] >= 45  # the stand-in sleeps for 50
    end = soak.iloc[-1]
    assert (end["lost"], end["wrong"]) == (0, 0)
    assert 0 < end["upstream calls"] == end["requests"] - end["exact hits"] - end["similar hits"] < end["requests"]
