"""A captioned figure in the project's style. No pyplot: nothing global changes and no window opens."""

import io
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

# Okabe and Ito's colours, which readers with colour blindness can tell apart.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#999999")
_STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 10,
    "font.size": 9,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    "text.parse_math": False,  # a dollar sign in a user's label is a dollar sign
}
_CAPTION_CHARACTERS_PER_INCH = 17
_CAPTION_LINE_INCHES = 0.15


@dataclass(frozen=True)
class Chart:
    """`name` is the file's stem. The caption is drawn into the picture too, so that it travels with it."""

    name: str
    caption: str
    png: bytes

    @classmethod
    def draw(
        cls, name: str, caption: str, paint: Callable[[Figure], object], size: tuple[float, float] = (7.5, 4.2)
    ) -> "Chart":
        """`paint` adds its axes to an empty figure of `size` inches; the caption goes below that."""
        width, height = size
        lines = textwrap.wrap(caption, int(width * _CAPTION_CHARACTERS_PER_INCH))
        margin = _CAPTION_LINE_INCHES * (len(lines) + 1)
        share = margin / (height + margin)
        picture = io.BytesIO()
        with mpl.rc_context(_STYLE):
            figure = Figure(figsize=(width, height + margin))
            figure.set_layout_engine("constrained", rect=(0, share, 1, 1 - share))
            paint(figure)
            figure.text(0.01, share / 2, "\n".join(lines), size=7.5, color="#555555", va="center")
            figure.savefig(picture, format="png", dpi=130, metadata={"Software": None})
        return cls(name, caption, picture.getvalue())

    def _repr_png_(self) -> bytes:
        return self.png

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{self.name}.png").write_bytes(self.png)
