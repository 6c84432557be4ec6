"""report.html: one page that needs no other file, no network and no script."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace

from jinja2 import Environment, PackageLoader, StrictUndefined

from groundedcache.experiments.analysis.measures import Scores
from groundedcache.experiments.analysis.section import Section
from groundedcache.experiments.analysis.wrong_hits import WrongHit, is_wrong, wrong_hits

_MOST_ROWS = 150
_PROVENANCE_LEFT_OUT = ("cells", "skipped", "config", "settings", "format")

_pages = Environment(
    loader=PackageLoader(__package__, "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_pages.filters["base64"] = lambda data: b64encode(data).decode()
_pages.filters["shortened"] = lambda table: replace(table, frame=table.frame.head(_MOST_ROWS))


def report_page(scores: Scores, sections: Sequence[Section], notes: Sequence[str]) -> str:
    manifest = scores.run.manifest
    return _pages.get_template("report.html").render(
        sections=sections,
        notes=notes,
        hits=wrong_hits(scores),
        wrong=int(is_wrong(scores).sum()),
        cells=len(scores.cells),
        requests=len(scores.requests),
        provenance={key: value for key, value in manifest.items() if key not in _PROVENANCE_LEFT_OUT},
    )


def wrong_hits_html(hits: Sequence[WrongHit]) -> str:
    """The report's examples alone, for a notebook."""
    return _pages.get_template("wrong_hits.html").render(hits=hits)
