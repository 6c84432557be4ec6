"""What every table and figure must say about where its numbers came from."""

from collections.abc import Iterable

import pandas as pd

_TIMING = {"live": "live", "composed": "composed (router time plus recorded generation time)", "none": "none"}
_MOST_DESCRIBED = 2
_MOST_LISTED = 12


def caption(text: str, cells: pd.DataFrame) -> str:
    """`text`, then the generator, data and timing mode of these cells."""
    generators = cells[["generator", "generator_model"]].fillna("").drop_duplicates().to_numpy()
    data = cells[["dataset", "data"]].drop_duplicates().to_numpy()
    if len(data) > _MOST_DESCRIBED:
        sources = f"{_listed(data[:, 0])} (origins in the table of data)"
    else:
        sources = "; ".join(_described(name, origin) for name, origin in data)
    return (
        f"{text} Generator: {_listed(_described(name, model) for name, model in generators)}. Data: {sources}. "
        f"Protocol: {_listed(cells.protocol)}. Requests in a cell: {_span(cells.n)}. Seeds: {_listed(cells.seed)}. "
        f"Timing: {_listed(_TIMING[mode] for mode in cells.timing.unique())}."
    )


def scope_of(cells: pd.DataFrame) -> str:
    """Which requests a pooled figure covers."""
    regimes = cells.regime.unique()
    return f"regime {regimes[0]}" if len(regimes) == 1 else f"requests of {len(regimes)} regimes pooled"


def _span(sizes: pd.Series) -> str:
    return " to ".join(map(str, sorted({sizes.min(), sizes.max()})))


def _described(name: str, detail: str) -> str:
    return name if detail in ("", name) else f"{name} ({detail.rstrip('.')})"


def _listed(values: Iterable[object]) -> str:
    names = list(dict.fromkeys(map(str, values)))
    return ", ".join(names[:_MOST_LISTED]) + (f" and {len(names) - _MOST_LISTED} more" if names[_MOST_LISTED:] else "")
