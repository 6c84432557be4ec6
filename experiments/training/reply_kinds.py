"""Fits the weights of `admission/reply_kinds.py` to model-written replies. Run this module to write them."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from groundedcache.admission.reply_kinds import KINDS, PRIOR, RELATED, WEIGHTS, relatedness, wording
from groundedcache.decision.query import Query
from groundedcache.evidence import Evidence
from groundedcache.experiments.studies.admission_study import written
from groundedcache.reasons import Reason

REPLIES = Path(__file__).parent / "replies"
FIELDS = {"answers": None, "notices": Reason.FAILED, "abstentions": Reason.ABSTAINED, "handoffs": Reason.HANDOFF}

_PENALTY = 1.0
_SMALLEST_WEIGHT = 0.08


class Reply(NamedTuple):
    query: Query
    said: str
    kind: Reason | None


def replies() -> Iterator[Reply]:
    for path in sorted(REPLIES.glob("*.jsonl")):
        for row in map(json.loads, path.read_bytes().splitlines()):
            query = Query(row["question"], (Evidence("page", row["evidence"]),))
            yield Reply(query, row["evidence"], None)
            yield from (Reply(query, said, kind) for field, kind in FIELDS.items() for said in row.get(field, ()))
    yield from (Reply(*case, None) for case in (*written("fitting"), *written("trouble_fitting")))
    yield from (Reply(*case, Reason.FAILED) for case in written("trouble_fitting", "notice"))


def fit(examples: Sequence[Reply]) -> dict[str, list[float]]:
    """Logistic regression, on the features that occur twice or more. An answer's own score is always 0."""
    rows = [wording(said) | relatedness(query, said) for query, said, _ in examples]
    names = sorted(name for name, count in Counter(name for row in rows for name in row).items() if count > 1)
    column = {name: at for at, name in enumerate(names)}
    cells = [(value, at, column[name]) for at, row in enumerate(rows) for name, value in row.items() if name in column]
    values, *places = zip(*cells, strict=True)
    features = csr_array((values, places), shape=(len(rows), len(names)))
    truth = np.array([[each.kind == kind for kind in (None, *KINDS)] for each in examples])

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(np.pad(features @ flat.reshape(len(names), -1) + PRIOR, ((0, 0), (1, 0))), axis=1)
        gradient = features.T @ (np.exp(logs) - truth)[:, 1:]
        return _PENALTY * flat @ flat / 2 - logs[truth].sum(), _PENALTY * flat + gradient.ravel()

    bounds = [(None, 0 if name.startswith(RELATED) else None) for name in names for _ in KINDS]
    best = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x.reshape(len(names), -1)
    rounded = zip(names, (best.round(2) + 0).tolist(), strict=True)
    return {name: row for name, row in rounded if max(map(abs, row)) >= _SMALLEST_WEIGHT}


if __name__ == "__main__":
    text = json.dumps(fit(list(replies())), ensure_ascii=False, separators=(",", ":"))
    WEIGHTS.write_text(text.replace('],"', '],\n"') + "\n", encoding="utf-8")
