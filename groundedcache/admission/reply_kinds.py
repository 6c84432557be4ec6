"""Tells an answer from an outage notice, an "I don't know" and a hand-off, by a linear model of its opening words.

`experiments/training/reply_kinds.py` fits the weights.
"""

import json
from functools import cache
from itertools import pairwise
from math import exp
from pathlib import Path

from groundedcache.admission.faults import quotes_a_passage
from groundedcache.admission.phrases import ABSTENTION, HANDOFF, OUTAGE, TRY_AGAIN
from groundedcache.admission.shown import ADDRESS, Shown
from groundedcache.decision.query import Query
from groundedcache.language.lexicon import ALL_FUNCTION_WORDS
from groundedcache.language.terms import terms
from groundedcache.reasons import Reason

WEIGHTS = Path(__file__).with_suffix(".json")
"""For each feature, a weight for each of `KINDS`."""
KINDS = (Reason.FAILED, Reason.ABSTAINED, Reason.HANDOFF)
PRIOR = -2.0
"""The log odds of each kind against an answer. It is not fitted, so that words never seen make an answer."""
RELATED = "="
"""Opens the name of a feature that can only speak for an answer."""

Features = dict[str, float]

_OPENING = 400  # characters
_PIECE = 5  # letters
_FEW_WORDS, _USUAL_WORDS = 6, 15
_STEP = 2.0  # counts for more than a word, so that fitting shrinks its weight less


def reply_kind(query: Query, said: str) -> Reason | None:
    """None for an answer, and for a reply with a stock phrase, which `notices` and `non_answers` read more closely."""
    features, opening = wording(said), said[:_OPENING].lower()
    if not _likeliest(features) or any(phrase.search(opening) for phrase in (OUTAGE, TRY_AGAIN, ABSTENTION, HANDOFF)):
        return None
    return None if quotes_a_passage(query, said) else _likeliest(features | relatedness(query, said))


def wording(said: str) -> Features:
    """Its words, their pairs and their pieces, which count for less in a longer reply."""
    words = _words(said)
    pairs = (f"{first} {second}" for first, second in pairwise(["^", *words]))
    pieces = (
        f"#{word[at : at + _PIECE]}" for word in map("<{}>".format, words) for at in range(len(word) - _PIECE + 1)
    )
    features = dict.fromkeys([*words, *pairs, *pieces], (_USUAL_WORDS / max(len(words), _FEW_WORDS)) ** 0.5)
    return features | _steps("length", len(said), (120, 200, 300, _OPENING))


def relatedness(query: Query, said: str) -> Features:
    """An answer may speak of errors too, but it does so in the words of its question and evidence."""
    shown, own = Shown(query), {word[:_PIECE] for word in terms(said[:_OPENING]) if word not in ALL_FUNCTION_WORDS}
    features: Features = {}
    for name, text in (("asked", shown.asked), ("evidence", shown.evidence)):
        shared = len(own.intersection(word[:_PIECE] for word in set(terms(text))))
        features |= _steps(name, shared / (len(own) + 1), (0, 0.15, 0.3, 0.45, 0.6, 0.7))
    return features


def _words(said: str) -> list[str]:
    return ["0" if word[0].isdigit() else word for word in terms(ADDRESS.sub(" ", said[:_OPENING]))]


def _steps(name: str, value: float, steps: tuple[float, ...]) -> Features:
    return {f"{RELATED}{name}>{step}": _STEP for step in steps if value > step}


def _likeliest(features: Features) -> Reason | None:
    weights = _weights()
    known = [(value, weights[name]) for name, value in features.items() if name in weights]
    scores = [PRIOR + sum(value * row[kind] for value, row in known) for kind in range(len(KINDS))]
    is_an_answer = max(scores) < 0 and sum(map(exp, scores)) < 1  # the first spares `exp` an overflow
    return None if is_an_answer else KINDS[scores.index(max(scores))]


@cache
def _weights() -> dict[str, list[float]]:
    return json.loads(WEIGHTS.read_bytes())
