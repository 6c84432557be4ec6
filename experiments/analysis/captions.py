"""What every table and figure must say about where its numbers came from."""

from collections.abc import Iterable

import pandas as pd

from groundedcache.experiments.analysis.measures import Scores
from groundedcache.experiments.analysis.table import Table

BOUNDS = "An upper bound is one-sided at 95%, and allows for repeats of one intent."
MARGINS = "A margin is half of a paired 95% interval, clustered by intent."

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
        f"Timing: {_listed(_TIMING[mode] for mode in cells.timing.unique())}.{_paired(cells)}{_fitted(cells)}"
    )


def captioned(name: str, text: str, scores: Scores, frame: pd.DataFrame) -> Table:
    """The frame's `arm` becomes its router and a column for each swept key. Fitted data gets a column that says so."""
    cells = scores.cells
    if "arm" in frame:
        generators = ["generator"] if cells.generator.nunique() > 1 else []
        own = cells.drop_duplicates("arm").set_index("arm")[["router", *generators]]
        arms = own.join(pd.DataFrame([scores.run.varied(arm) for arm in own.index], own.index, dtype=object))
        named = arms.reindex(frame.arm).set_index(frame.index)
        at = frame.columns.get_loc("arm")
        frame = pd.concat([frame.iloc[:, :at], named, frame.iloc[:, at + 1 :]], axis=1)
    if (fitted := cells.fitted != "").any():
        by_dataset = fitted.groupby(cells.dataset).any().map({True: "yes", False: "no"})
        frame = frame.assign(
            fitted_data=frame.dataset.map(by_dataset) if "dataset" in frame else "yes" if fitted.all() else "in part"
        )
    return Table(name, caption(text, cells), frame)


def _paired(cells: pd.DataFrame) -> str:
    paired = cells[cells.protocol == "paired"]
    scorer = f" Scorer: {_listed(paired.scorer)}." if "scorer" in paired and len(paired) else ""
    versions = paired.workload_version[paired.workload_version != "1"]
    return scorer + (f" Workload version: {_listed(versions)}." if len(versions) else "")


def _fitted(cells: pd.DataFrame) -> str:
    fitted = cells[cells.fitted != ""]
    uses = fitted.fitted.groupby(fitted.dataset, sort=False).agg(lambda each: max(each, key=len))
    return "".join(
        f" Not held out: {_listed(same.index)}, used for {use}." for use, same in uses.groupby(uses, sort=False)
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
