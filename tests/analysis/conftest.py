import json
from dataclasses import asdict

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from groundedcache.experiments.rows import Row


def shown(text, source="returns", version="1"):
    return json.dumps([{"source": source, "version": version, "text": text}])


_REQUEST = dict.fromkeys(Row.__dataclass_fields__) | {
    "question": "How long can I return a lamp?",
    "kind": "",
    "intent": "returns",
    "scope": "shop",
    "history": "",
    "gold": "30 days",
    "evidence": shown("Lamps can be returned for 30 days."),
    "evidence_digest": "first",
    "reusable": False,
    "new_wording": True,
    "planted": False,
    "fresh_answer": "30 days",
    "answer": "30 days",
    "stale": False,
    "verdicts": "[]",
}
_CELL = {
    "dataset": "shop",
    "protocol": "paired",
    "regime": "mixed",
    "router": "full",
    "generator": "extractive",
    "generator_model": "",
    "seed": 0,
    "timing": "composed",
    "data": "written for this test",
    "workload_hash": "one",
    "notes": [],
    "swept": {},
    "config": {},
}


@pytest.fixture
def write_run(tmp_path):
    """Write a run's folder. A cell and its `rows` give only what differs from a plain miss; an origin makes a hit."""

    def write(*cells, **settings):
        folder = tmp_path / "run"
        (folder / "rows").mkdir(parents=True, exist_ok=True)
        described = []
        for number, cell in enumerate(cells):
            rows = [
                Row(**_REQUEST | {"position": at, "path": "answer_cache" if "origin" in row else "generated"} | row)
                for at, row in enumerate(cell["rows"])
            ]
            pq.write_table(pa.Table.from_pylist(list(map(asdict, rows))), folder / "rows" / f"{number}.parquet")
            described.append(_CELL | {"id": str(number), "n": len(rows)} | {k: cell[k] for k in cell if k != "rows"})
        defaults = {"error_budget": 0.005, "price_prompt": 0, "price_completion": 0, "wandb": {"enabled": False}}
        manifest = {"format": 1, "command": "run", "settings": defaults | settings, "skipped": [], "cells": described}
        (folder / "manifest.json").write_text(json.dumps(manifest))
        return folder

    return write
