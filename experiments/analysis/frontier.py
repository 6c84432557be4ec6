"""Reuse against wrong hits: a point for each router, or a frontier for one whose settings were swept."""

from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from groundedcache.experiments.analysis.chart import COLOURS, Chart

_LOOKS = {
    "verified": ("#009E73", "o"),
    "oracle": ("#000000", "+"),
    "no_cache": ("#999999", "x"),
    "naive": ("#D55E00", "s"),
    "full": ("#0072B2", "D"),
    "no_version": ("#56B4E9", "^"),
    "no_evidence": ("#CC79A7", "v"),
    "no_support": ("#E69F00", "<"),
    "gptcache": ("#7A4FA3", "P"),
}
_LABELS = {
    "reuse_recall": "reusable requests served (reuse_recall)",
    "ahr": "requests served from the cache (ahr)",
    "invalid_rate": "wrong hits, as a share of all requests (invalid_rate)",
    "usr": "hits that disagree with gold, as a share of all requests (usr)",
    "disagreement_rate": "hits that disagree with the fresh answer, as a share of all requests",
}
_TICKS = (0, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)
_LINEAR_BELOW = 0.01
_LABEL_HEIGHT = 0.05
_LETTER_WIDTH = 0.0105


class Tradeoff(NamedTuple):
    """The two measures by which routers are ranked."""

    gain: str
    risk: str

    @classmethod
    def of(cls, measures: pd.DataFrame) -> "Tradeoff":
        """The best pair that these runs could measure."""
        gain = "reuse_recall" if measures.reuse_recall.notna().any() else "ahr"
        for risk in ("invalid_rate", "usr"):
            if measures[risk].notna().any():
                return cls(gain, risk)
        return cls("ahr", "disagreement_rate")


def look(router: str) -> dict[str, Any]:
    """A router keeps its colour and marker in every figure."""
    pick = crc32(router.encode())
    colour, marker = _LOOKS.get(router) or (COLOURS[pick % 6], "ph>X*"[pick % 5])
    family = next((name for name in _LOOKS if router.startswith(f"{name}_")), None)
    return {"color": _LOOKS[family][0] if family else colour, "marker": marker}


def frontier_chart(name: str, caption: str, measures: pd.DataFrame, budget: float) -> Chart:
    """`measures` has a row for each arm, with its `router` and `condition`."""
    gain, risk = Tradeoff.of(measures)

    def paint(figure: Figure) -> None:
        axes = figure.subplots()
        axes.set_xscale("symlog", linthresh=_LINEAR_BELOW, linscale=0.6)
        axes.set_xticks(_TICKS, [f"{tick * 100:g}%" for tick in _TICKS])
        axes.yaxis.set_major_formatter("{x:.0%}")
        axes.set(xlabel=f"{_LABELS[risk]}; logarithmic above 1%", ylabel=_LABELS[gain], ylim=(-0.04, 1.06))
        axes.set_xlim(-0.0008, max(0.05, 3 * measures[risk].max()))
        axes.axvspan(-0.0008, budget, color="#009E73", alpha=0.08, lw=0)
        axes.set_title(f"Top left is best. The shaded band is the error budget of {budget * 100:g}%.", loc="left")
        labels = []
        for (router, condition), points in measures.dropna(subset=[gain, risk]).groupby(["router", "condition"]):
            style, best = look(str(router)), _undominated(points, gain, risk)
            label = f"{router} {condition}".strip()
            if len(points) > 1:
                axes.plot(points[risk], points[gain], ls="", ms=4, alpha=0.3, **style)
                axes.plot(best[risk], best[gain], drawstyle="steps-post", ms=5, lw=1.3, **style)
            else:
                axes.plot(best[risk], best[gain], ls="", ms=8, mew=1.5, **style)
                label += f": {best[gain].iloc[0]:.1%}, {best[risk].iloc[0]:.2%}"
            labels.append((best[risk].iloc[-1], best[gain].iloc[-1], label, style["color"]))
        _place(axes, labels)

    return Chart.draw(name, caption, paint, (8, 4.4))


def _undominated(points: pd.DataFrame, gain: str, risk: str) -> pd.DataFrame:
    ordered = points.sort_values([risk, gain], ascending=[True, False])
    return ordered[ordered[gain] > ordered[gain].cummax().shift(fill_value=-1)]


def _place(axes: Axes, labels: list[tuple[float, float, str, str]]) -> None:
    """Routers often coincide, so each label takes the nearest free place and is tied to its point by a line."""
    to_axes = axes.transScale + axes.transLimits
    points = [to_axes.transform((x, y)) for x, y, _, _ in labels]
    taken = [(x - 0.01, x + 0.01, y) for x, y in points]
    steps = sorted(np.arange(-20, 21) * _LABEL_HEIGHT / 2, key=abs)
    for (x, y), (*point, text, colour) in sorted(zip(points, labels, strict=True), key=lambda pair: -pair[0][1]):
        width = _LETTER_WIDTH * len(text)
        places = [(left, y + step) for step in steps for left in (x + 0.025, x - 0.025 - width)]
        free = (
            (left, level)
            for left, level in places
            if 0 < left < 1.02 - width
            and 0.02 < level < 1
            and not any(left < end and start < left + width and abs(level - at) < 0.04 for start, end, at in taken)
        )
        left, level = next(free, places[0])
        taken.append((left, left + width, level))
        on_right = left > x
        tie = {"arrowstyle": "-", "color": colour, "lw": 0.5, "relpos": (0 if on_right else 1, 0.5), "shrinkB": 4}
        axes.annotate(
            text,
            (point[0], point[1]),
            (left if on_right else left + width, level),
            textcoords="axes fraction",
            ha="left" if on_right else "right",
            va="center",
            size=8.5,
            color=colour,
            arrowprops=tie,
        ).set_in_layout(False)
