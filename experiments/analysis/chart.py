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
from matplotlib.transforms import Bbox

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
    "pdf.fonttype": 42,  # publishers refuse the default, Type 3
    "text.parse_math": False,  # a dollar sign in a user's label is a dollar sign
}
_CAPTION_CHARACTERS_PER_INCH = 17


@dataclass(frozen=True)
class Chart:
    """`name` is the files' stem. The PNG has the caption drawn into it. The PDF, which is for papers, has none."""

    name: str
    caption: str
    png: bytes
    pdf: bytes

    @classmethod
    def draw(
        cls, name: str, caption: str, paint: Callable[[Figure], object], size: tuple[float, float] = (7.5, 4.2)
    ) -> "Chart":
        """`paint` adds its axes to an empty figure of `size` inches."""
        png, pdf = io.BytesIO(), io.BytesIO()
        with mpl.rc_context(_STYLE):
            figure = Figure(figsize=size, layout="constrained")
            paint(figure)
            figure.savefig(pdf, format="pdf", metadata={"Subject": caption, "CreationDate": None})
            figure.set_layout_engine("none")
            lines = textwrap.fill(caption, int(size[0] * _CAPTION_CHARACTERS_PER_INCH))
            text = figure.text(0.01, -0.01, lines, size=7.5, color="#555555", va="top")
            # bbox_inches="tight" would draw the whole figure once more, only to find this.
            whole = Bbox.union([figure.bbox, text.get_window_extent()]).transformed(figure.dpi_scale_trans.inverted())
            figure.savefig(png, format="png", dpi=130, bbox_inches=whole.padded(0.1), metadata={"Software": None})
        return cls(name, caption, png.getvalue(), pdf.getvalue())

    def _repr_png_(self) -> bytes:
        return self.png

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for ending, content in {"png": self.png, "pdf": self.pdf, "txt": f"{self.caption}\n".encode()}.items():
            (folder / f"{self.name}.{ending}").write_bytes(content)
