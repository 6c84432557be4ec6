import json
import shutil
from pathlib import Path

import pytest

from groundedcache.experiments.commands import run

ROOT = Path(__file__).parents[2]
SHOWS = {"paper": "image/png", "frontier": "image/png", "wrong_hits": "text/html"}


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_is_stored_clean_and_runs_without_public_data(path, tmp_path, monkeypatch):
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    assert not any(cell.get("outputs") for cell in json.loads(path.read_bytes())["cells"])
    monkeypatch.delenv("GROUNDEDCACHE_DATA", raising=False)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    (tmp_path / "notebooks").mkdir()
    if path.stem == "paper":
        _published_results(tmp_path)

    notebook = nbformat.read(path, as_version=4)
    nbclient.execute(notebook, cwd=str(tmp_path / "notebooks"), timeout=300)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any(SHOWS[path.stem] in output.get("data", ()) for output in outputs)


def _published_results(root):
    """The committed ones, or a small run where results/ has been removed to be made again."""
    folder = root / "results" / "paper"
    if (ROOT / "results/paper/summary.csv").exists():
        shutil.copytree(ROOT / "results/paper", folder, ignore=shutil.ignore_patterns("rows"))
    else:
        run.main(["protocol=paper", "router=full", "generator=extractive", "n=20", f"out={folder}", f"memo={root}"])
        shutil.rmtree(folder / "rows")
