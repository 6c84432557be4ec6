"""The default scorer. It reads whole words, numbers, yes and no, and refusals, and nothing of meaning."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from groundedcache.admission.amounts import amounts
from groundedcache.admission.non_answers import non_answer
from groundedcache.admission.numbers import Number, numbers_in
from groundedcache.admission.shown import OPTION
from groundedcache.decision.query import Query
from groundedcache.experiments.scorers import Graded
from groundedcache.experiments.scorers.texts import f1, same
from groundedcache.language.agreement import NEGATION
from groundedcache.language.lexicon import ALL_FUNCTION_WORDS
from groundedcache.language.terms import terms
from groundedcache.language.vocabulary import CONVERSIONS
from groundedcache.language.words import stem
from groundedcache.primitives.unicode import visible

SHORT_GOLD_WORDS = 12
LONG_GOLD_F1 = 0.5
WORDS_NEEDED = 0.66
"""The share of a short gold's own words that an answer must hold."""

_VERDICTS = {"yes": True, "ja": True, "no": False, "nein": False}
# "No" answers only where it stands alone: not in "no problem" or "no more than".
_VERDICT = re.compile(r"\b(?:(yes|yep|yeah|ja)\b|(?:no|nope|nein)\b(?! +\w))")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_DENIED = re.compile(r"(?:\bnot?|n't|\bno longer|\bused to be|\brather than|\binstead of)(?: \w{1,3})? \W*\Z")
_LIST_MARK = re.compile(r"^\d+[.)] ", re.MULTILINE)


class RuleScorer:
    name = "rules"

    def right(self, cases: Sequence[Graded]) -> list[bool]:
        return [is_right(answer, gold) for _, answer, gold in cases]


@lru_cache(maxsize=1 << 16)
def is_right(answer: str, gold: str) -> bool:
    if same(answer, gold):
        return True
    said, wanted = (_plain(text) for text in (answer, gold))
    if _refuses(gold) or _refuses(answer):
        return _refuses(gold) and _refuses(answer)
    if len(words := terms(wanted)) == 1 and words[0] in _VERDICTS:
        return _verdict(said.lower()) == _VERDICTS[words[0]]
    if len(words) > SHORT_GOLD_WORDS:
        return f1(said, wanted) >= LONG_GOLD_F1 and _shares_its_numbers(said.lower(), wanted.lower())
    return set(re.findall(OPTION, wanted)) <= set(re.findall(OPTION, said)) and _states(said.lower(), wanted.lower())


def _plain(text: str) -> str:
    """Without reasoning, accents and the numbers of a list."""
    said = _LIST_MARK.sub("", visible(text.rpartition("</think>")[2]).strip())
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", said)))


def _refuses(text: str) -> bool:
    said = visible(text.rpartition("</think>")[2]).strip()
    return not said or non_answer(Query(""), said) is not None


def _verdict(said: str) -> bool | None:
    """The first yes or no. Without one, an answer of a sentence or more says no if its first statement is negated."""
    if found := _VERDICT.search(said):
        return bool(found[1])
    statement = next((each for each in _SENTENCE_END.split(said) if len(each.split()) > 3 and each[-1] != "!"), None)
    return None if statement is None else not NEGATION.search(statement)


def _states(said: str, gold: str) -> bool:
    """Every number of the gold, however it is spelt, and most of its words, unless they are only there to be denied."""
    places = [found.start() for found in re.finditer(rf"(?<!\w){re.escape(gold.rstrip('.'))}(?!\w)", said)]
    if places and all(_DENIED.search(said[max(place - 24, 0) : place]) for place in places):
        return False
    numbers, stated = list(numbers_in(gold)), list(numbers_in(said))
    if not all(any(_equal(number, other) for other in stated) for number in numbers):
        return False
    own = {stem(word) for word in terms(gold) if _is_telling(word)}
    if numbers and len(own) <= 1:  # a unit, which has been compared with its number
        return True
    own = own or set(map(stem, terms(gold)))
    return bool(own) and len(own & set(map(stem, terms(said)))) >= WORDS_NEEDED * len(own)


def _is_telling(word: str) -> bool:
    """Not a function word, a number, or an initial or title such as Dr."""
    return word not in ALL_FUNCTION_WORDS and not any(numbers_in(word)) and (len(word) > 2 or not word.isascii())


def _shares_its_numbers(said: str, gold: str) -> bool:
    """A long answer may leave a figure out or add one, but not put another in its place."""
    ours, theirs = ([number for number in numbers_in(text) if not number.spelled] for text in (said, gold))
    return any(all(any(_equal(a, b) for b in whole) for a in part) for part, whole in ((ours, theirs), (theirs, ours)))


def _equal(one: Number, other: Number) -> bool:
    if one.unit and other.unit and one.unit != other.unit:
        return not _in_base_units(one).isdisjoint(_in_base_units(other))
    return not one.readings.isdisjoint(other.readings)


def _in_base_units(number: Number) -> set[tuple[str, float]]:
    kinds, size, _ = CONVERSIONS[str(number.unit)]
    return {(kind, round(amount.value * size, 6)) for amount in amounts([number]) for kind in kinds}
