import pandas as pd
import pytest

from groundedcache.errors import GroundedCacheError
from groundedcache.experiments.analysis.table import Table
from groundedcache.experiments.commands.stress import main
from groundedcache.experiments.studies import stress_sqlite

SMALL = ["--processes=3", "--writes=40", "--kills=4", "--callers=20", "--requests=5"]


def test_a_small_run_loses_nothing_and_serves_nothing_wrong(tmp_path):
    main([f"--out={tmp_path}", *SMALL])
    processes, kills, callers = (
        pd.read_csv(tmp_path / f"stress_{name}.csv").iloc[0] for name in ("processes", "kills", "callers")
    )
    assert (processes.lost, processes.wrong_hits) == (0, 0)
    assert (kills.lost, kills.damaged, callers.wrong_answers) == (0, False, 0)
    assert min(processes.stored, processes.hits) > 0
    assert callers.generations < callers.requests


def test_a_lost_entry_fails_the_command(tmp_path, monkeypatch):
    def lose_one(path, *sizes):
        return Table("losing", "", pd.DataFrame([stress_sqlite._audit(path, [stress_sqlite.Fact(0, 1)])]))

    for load in ("many_processes", "kills", "concurrent_callers"):
        monkeypatch.setattr(stress_sqlite, load, lose_one)
    with pytest.raises(GroundedCacheError, match=r"losing\.lost"):
        main([f"--out={tmp_path}"])
