"""What each wording rule is worth, on the pairs that the rules and the threshold were chosen on."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np
import pandas as pd

from groundedcache.experiments.analysis.table import Table
from groundedcache.experiments.studies import pair_sets
from groundedcache.experiments.studies.labelled_pairs import LabelledPair
from groundedcache.gates.same_question import CANDIDATE_FLOOR, SameQuestion
from groundedcache.gates.wording import RULES, refusing_rules
from groundedcache.models.embedders import OnnxEmbedder


def rule_ablation() -> Table:
    pairs, check = pair_sets.dev(), SameQuestion()
    pairs += (renumbered := list(_renumbered(pairs)))
    same = np.array([pair.same_answer for pair in pairs])
    cached, asked = [pair.question for pair in pairs], [pair.other_question for pair in pairs]
    cosines = (OnnxEmbedder().encode(cached) * OnnxEmbedder().encode(asked)).sum(axis=1)
    scores = np.array([check.judge(b, [a], "en")[0].score for a, b, *_ in pairs])
    scores *= cosines >= CANDIDATE_FLOOR
    refused = [set(refusing_rules(a, b)) for a, b, *_ in pairs]
    arms = {"all": list(RULES), "none": [], **{f"without {name}": [*RULES.keys() - {name}] for name in RULES}}
    rows: list[dict[str, object]] = []
    for arm, names in arms.items():
        left = np.where([not each.isdisjoint(names) for each in refused], 0, scores)
        served = left >= check.thresholds.default
        if not rows:
            allowed = served[~same].sum()
        at_equal_traps = left[same] > np.sort(left[~same])[::-1][allowed]
        counts = {"paraphrases_served": served[same].sum(), "traps_served": served[~same].sum()}
        rows.append({"rules": arm, **counts, "paraphrases_at_equal_traps": at_equal_traps.sum()})
    caption = (
        f"{same.sum():,} paraphrases and {(~same).sum():,} traps of the dev pairs, which are not held out, with "
        f"{check.model.name} at its default threshold. For the last column, the threshold moves until no more traps "
        f"are served than with all rules. {len(renumbered)} of the traps are paraphrases with a number edited. "
        "No generator and no timing."
    )
    return Table("rules", caption, pd.DataFrame(rows))


def _renumbered(pairs: Sequence[LabelledPair]) -> Iterator[LabelledPair]:
    edits = cycle(("{}0", "{}.5", "0.{}", "-{}"))
    for cached, asked, same, *_ in pairs:
        if same and (shared := set(re.findall(r"\b\d+\b", cached)) & set(re.findall(r"\b\d+\b", asked))):
            yield LabelledPair(cached, re.sub(rf"\b{min(shared)}\b", next(edits).format(min(shared)), asked), False)
