"""A run's folder: its manifest, its cells and their rows."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from groundedcache.errors import InputError
from groundedcache.experiments.rows import ROWS_FORMAT

IDENTITY = ["dataset", "protocol", "regime", "router", "generator", "seed"]
_DESCRIPTION = ["id", *IDENTITY, "n", "generator_model", "timing", "data", "workload_hash", "notes"]
# A change under one of these keys poses another problem. Any other key is a setting, of which one can be best.
_CONDITIONS = ("dataset", "regime", "generator", "n")
_IN_THE_NAME = "router.partitioned"


@dataclass(frozen=True)
class Run:
    """`cells` has a row for each cell of the manifest, and three labels that tell apart what was varied.

    `condition` holds the varied keys of the problem, `setting` the others, and `arm` the router with both.
    """

    folder: Path
    manifest: dict[str, Any]
    cells: pd.DataFrame
    swept: pd.DataFrame

    @classmethod
    def open(cls, folder: Path) -> "Run":
        path = folder / "manifest.json"
        try:
            manifest = json.loads(path.read_bytes())
            if manifest["format"] != ROWS_FORMAT:
                raise InputError(f"{path} has format {manifest['format']}; this version reads format {ROWS_FORMAT}.")
            if not manifest["cells"]:
                raise InputError(f"{path} lists no finished cell. Run the command again to resume it.")
            cells = pd.DataFrame(manifest["cells"])[_DESCRIPTION]
            varied = [
                {key: cell["swept"][key] for key in cell["swept"] if key not in IDENTITY} for cell in manifest["cells"]
            ]
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}. Give the folder that out= named.") from error
        except (json.JSONDecodeError, UnicodeDecodeError, KeyError, TypeError) as error:
            raise InputError(f"{path} is damaged, or is not a run's manifest: {error!r}.") from error
        cells["condition"] = [_label(keys, conditions=True) for keys in varied]
        cells["setting"] = [_label(keys, conditions=False) for keys in varied]
        if (cells.groupby("protocol").generator.nunique() > 1).any():
            cells["condition"] = ("generator=" + cells.generator + " " + cells.condition).str.strip()
        cells["arm"] = [" ".join(filter(None, parts)) for parts in cells[["router", "setting", "condition"]].to_numpy()]
        return cls(folder, manifest, cells, pd.DataFrame(varied, index=cells.index))

    def rows(self, cells: Sequence[int], columns: Sequence[str]) -> pd.DataFrame:
        """These cells' rows, with a `cell` column. Text is categorical, so each distinct text is held once."""
        tables = [self._read(cell, columns) for cell in cells]
        frame = pa.concat_tables(tables, promote_options="permissive").to_pandas()
        frame["cell"] = np.repeat(cells, [len(table) for table in tables])
        return frame

    def _read(self, cell: int, columns: Sequence[str]) -> pa.Table:
        path = self.folder / "rows" / f"{self.cells.id[cell]}.parquet"
        try:
            with pq.ParquetFile(path, read_dictionary=columns) as file:
                return file.read(columns, use_threads=False).select(columns)
        except FileNotFoundError as error:
            raise InputError(f"{path} is missing, and a report needs the raw rows. Run the command again.") from error
        except (OSError, KeyError, pa.ArrowException) as error:
            raise InputError(f"{path} is damaged: {error}. Delete it and run the command again.") from error


def _label(varied: Mapping[str, Any], *, conditions: bool) -> str:
    return " ".join(
        f"{key.removeprefix('router.')}={value}"
        for key, value in varied.items()
        if key != _IN_THE_NAME and (key.partition(".")[0] in _CONDITIONS) == conditions
    )
