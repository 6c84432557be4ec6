"""The paper's Tables 1-10, with the published figure beside ours.

published.csv holds the figures of Syed Huma Shah, "Grounded Cache Routing for Retrieval-Augmented Generation: When Is
It Safe to Reuse an Answer?", arXiv:2605.27494 (2026).
"""

from functools import cache
from importlib.resources import files

import pandas as pd

from groundedcache.experiments.analysis.captions import caption
from groundedcache.experiments.analysis.intervals import ratio, wilson
from groundedcache.experiments.analysis.table import Table

VARIANTS = ["naive", "no_version", "no_evidence", "no_support", "full"]
CREDIT = " The published figures are from Shah (2026), arXiv:2605.27494, who ran Qwen2.5-7B-Instruct on vLLM."
_NUMBERS = {
    "hotpotqa": {"safety": 1, "variants": 2, "speed": 5, "gates": 7, "latency": 8},
    "mtrag": {"safety": 3, "variants": 4, "speed": 6, "gates": 9, "latency": 10},
}
_MEANS = ["ahr", "hr", "usr", "ttft_p50_s", "latency_p50_s", "prompt_tokens"]


@cache
def _published() -> pd.DataFrame:
    with (files(__package__) / "published.csv").open("rb") as file:
        figures = pd.read_csv(file).rename(columns={"router": "arm"})
    return figures.pivot_table("value", ["dataset", "regime", "arm"], "metric", "first").add_suffix("_published")


def by_regime(cells: pd.DataFrame) -> pd.DataFrame:
    """One dataset's summary, averaged over seeds."""
    groups = cells.groupby(["regime", "arm"], sort=False)
    counts = groups[["n", "hits", "unsafe_hits", "stale_hits", "unsupported_hits"]].sum()
    frame = groups[_MEANS].mean().join(counts).reset_index()
    unsafe, hits = frame.unsafe_hits.to_numpy(float), frame.hits.to_numpy(float)
    frame["fh"] = ratio(unsafe, hits)
    frame["fh_low"], frame["fh_high"] = wilson(unsafe, hits)
    return _beside_published(frame, cells)


def over_regimes(cells: pd.DataFrame) -> pd.DataFrame:
    """The mean of the regimes' figures, which is how the paper averages."""
    frame = by_regime(cells).groupby("arm", sort=False)[_MEANS].mean()
    frame["speedup"] = ratio(frame.latency_p50_s.get("no_cache", float("nan")), frame.latency_p50_s)
    frame["delta_usr"] = frame.usr - frame.usr.get("full", float("nan"))
    # A mean over fewer regimes than the paper's is not comparable with its mean.
    regimes = set(_published().index.get_level_values("regime")) - {"mean"}
    complete = cells.groupby("arm").regime.agg(lambda ran: set(ran) == regimes)
    frame["regime"] = complete.map({True: "mean", False: "partial"})
    return _beside_published(frame.reset_index(), cells)


def paper_tables(summary: pd.DataFrame) -> list[Table]:
    """Five tables for each dataset, numbered as in the paper where it has that dataset."""
    datasets = summary[summary.protocol == "paper"].groupby("dataset", sort=False)
    return [table for _, cells in datasets for table in _tables(cells)]


def _tables(cells: pd.DataFrame) -> list[Table]:
    regimes, means = by_regime(cells), over_regimes(cells)
    ablations = VARIANTS[1:-1]
    compared = regimes[~regimes.arm.isin([*ablations, "no_cache"])]
    over = f"mean over {cells.regime.nunique()} regime(s)"
    parts = {
        "safety": (
            compared if len(compared) else regimes,
            "regime arm ahr usr fh fh_low fh_high",
            "Answer-cache hit rate (ahr), unsafe-served rate (usr) and false-hit rate (fh, with its Wilson 95% "
            "interval). usr includes repeats of the generator's own errors, for every router.",
        ),
        "variants": (
            regimes[regimes.arm != "no_cache"],
            "regime arm hr fh stale_hits unsupported_hits",
            "Hit rate of the answer and retrieval caches together (hr), false-hit rate (fh), and the hits that fail "
            "the version gate (SH) and the support gate (UH).",
        ),
        "speed": (means, "arm latency_p50_s speedup usr", f"p50 latency, speedup over no_cache and usr: {over}."),
        "gates": (
            means[means.arm.isin([*ablations, "full"])],
            "arm usr delta_usr",
            f"usr without each gate, and its difference from full: {over}.",
        ),
        "latency": (
            means,
            "arm ttft_p50_s latency_p50_s prompt_tokens",
            f"p50 time to first token, p50 latency and mean prompt tokens: {over}.",
        ),
    }
    return [_table(kind, cells, *part) for kind, part in parts.items() if len(part[0])]


def _table(kind: str, cells: pd.DataFrame, frame: pd.DataFrame, columns: str, text: str) -> Table:
    dataset = cells.dataset.iloc[0]
    published = set(frame.filter(like="_published").dropna(axis=1, how="all").columns)
    shown = [name for ours in columns.split() for name in (ours, *({f"{ours}_published"} & published))]
    text = caption(text, cells) + (CREDIT if published.intersection(shown) else "")
    name = f"paper_{file_stem(dataset)}_{kind}"
    if dataset in _NUMBERS:
        number = _NUMBERS[dataset][kind]
        name, text = f"table{number}_{dataset}_{kind}", f"Table {number}. {text}"
    return Table(name, text, frame[shown].rename(columns={"arm": "router"}))


def file_stem(dataset: str) -> str:
    """A dataset from outside the package can have any name."""
    return "".join(letter if letter.isalnum() else "_" for letter in dataset)


def _beside_published(frame: pd.DataFrame, cells: pd.DataFrame) -> pd.DataFrame:
    return frame.assign(dataset=cells.dataset.iloc[0]).join(_published(), on=["dataset", "regime", "arm"])
