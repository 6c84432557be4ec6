"""Examples of wrong hits, each beside the request that its answer was made for."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

import pandas as pd

from groundedcache.experiments.analysis.measures import Scores
from groundedcache.experiments.analysis.scoring import passages

_MOST_SOURCES = 4
_MOST_EDITS = 30
_MOST_WORDS = 5000
_CONTEXT_WORDS = 8
_COLUMNS = [
    "position",
    "question",
    "answer",
    "fresh_answer",
    "gold",
    "scope",
    "history",
    "planted",
    "evidence",
    "verdicts",
]
_FAULTS = {
    "invalid": "invalid",
    "harmful": "harmful",
    "crossed": "made for another scope",
    "stale": "stale",
    "unsupported": "unsupported",
    "unsafe": "disagrees with gold",
    "disagreeing": "disagrees with the fresh answer",
}

Edit = tuple[str, str]
"""One of "kept", "removed" and "added", then the words."""


@dataclass(frozen=True)
class WrongHit:
    cell: str
    faults: list[str]
    now: dict[str, Any]
    then: dict[str, Any]
    """The row of the request that was served, and of the one that produced its answer."""
    evidence: dict[str, list[Edit]]
    """For each source whose passages differ between the two."""
    verdicts: list[dict[str, Any]]


def wrong_hits(scores: Scores, most: int = 60) -> list[WrongHit]:
    """An intent once for each router and regime. These take turns, so that the worst does not fill the list."""
    wrong = scores.requests[is_wrong(scores)].join(scores.cells[["dataset", "regime", "router", "arm"]], on="cell")
    wrong = wrong.drop_duplicates(["router", "regime", "cluster"])
    wrong["turn"] = wrong.groupby(["router", "dataset", "regime"]).cumcount()
    wrong = wrong.sort_values("turn", kind="stable")
    wrong["turn"] = wrong.groupby("router").cumcount()
    examples = []
    for _, hits in wrong.nsmallest(most, "turn").groupby("cell"):
        rows = scores.run.rows([hits.cell.iloc[0]], _COLUMNS).set_index("position", drop=False)
        for hit in hits.to_dict("records"):
            now, then = (_present(rows.loc[hit[which]]) for which in ("position", "origin"))
            faults = [words for mark, words in _FAULTS.items() if hit[mark]]
            faults += ["planted"] * bool(then["planted"]) + ["another history"] * (now["history"] != then["history"])
            name = f"{hit['arm']}, {hit['dataset']}, {hit['regime']}"
            difference = _difference(then["evidence"], now["evidence"])
            examples.append((hit["turn"], WrongHit(name, faults, now, then, difference, json.loads(now["verdicts"]))))
    return [example for _, example in sorted(examples, key=lambda pair: pair[0])]


def is_wrong(scores: Scores) -> pd.Series:
    """By the strictest test that the request allows: the cache's own faults, else gold, else the fresh answer."""
    marks = scores.requests
    by_gold_alone = marks.unsafe & ~marks.compared
    return marks.invalid | marks.harmful | marks.crossed | by_gold_alone | (marks.disagreeing & ~marks.judged)


def _present(row: pd.Series) -> dict[str, Any]:
    return {str(name): None if pd.isna(value) else value for name, value in row.items()}


def _difference(then: str, now: str) -> dict[str, list[Edit]]:
    before, after = ([(passage["source"], passage["text"]) for passage in passages(side)] for side in (then, now))
    shared = set(before) & set(after)
    words: dict[str, tuple[list[str], list[str]]] = {}
    for side, own in enumerate((before, after)):
        for source, text in own:
            if (source, text) not in shared:
                words.setdefault(source, ([], []))[side].extend(text.split())
    return {source: list(_edits(*words[source]))[:_MOST_EDITS] for source in list(words)[:_MOST_SOURCES]}


def _edits(old: list[str], new: list[str]) -> Iterator[Edit]:
    old, new = old[:_MOST_WORDS], new[:_MOST_WORDS]
    matcher = SequenceMatcher(None, old, new)
    # Two different passages share only stray words, and are easier to read whole.
    steps = matcher.get_opcodes() if matcher.ratio() > 0.5 else [("replace", 0, len(old), 0, len(new))]
    for step, old_start, old_end, new_start, new_end in steps:
        removed, added = old[old_start:old_end], new[new_start:new_end]
        if step == "equal":
            long = len(added) > 2 * _CONTEXT_WORDS
            yield "kept", " ".join([*added[:_CONTEXT_WORDS], "…", *added[-_CONTEXT_WORDS:]] if long else added)
        else:
            yield from ((kind, " ".join(part)) for kind, part in (("removed", removed), ("added", added)) if part)
