"""Whether the numbers in an answer were shown to the cache, or follow from those that were."""

from collections.abc import Sequence
from typing import NamedTuple

from groundedcache.admission.numbers import Number, numbers_in
from groundedcache.admission.shown import Shown
from groundedcache.admission.working import Said, Working
from groundedcache.language.vocabulary import MONTH

MAX_WORKED_OUT = 30
"""An answer with more numbers than this that were not shown as they stand is not kept. This bounds the time."""

_ASKED_CHARS = 1000


class Line(NamedTuple):
    text: str
    is_supposed: bool
    """It is part of an example or a code block, whose numbers need no support."""


def numbers_follow(lines: Sequence[Line], shown: Shown, items: int) -> bool:
    """The answer may also count the `items` of its lists."""
    said = [Said(n, place, supposed) for place, (text, supposed) in enumerate(lines) for n in numbers_in(text.lower())]
    claims = {at: each.number for at, each in enumerate(said) if not each.is_supposed and _is_claim(each.number, items)}
    if not claims:
        return True
    read = list(dict.fromkeys(numbers_in(shown.text.lower())))
    doubted = _not_stated(claims, read)
    if not doubted or len(doubted) > MAX_WORKED_OUT:
        return not doubted
    return Working(said, doubted, read, asked=list(numbers_in(shown.asked[-_ASKED_CHARS:].lower()))).adds_up()


def _is_claim(number: Number, items: int) -> bool:
    """Words such as "one" and "second" are claims only with a unit."""
    harmless = (0, 1, items if number.unit == "" else 0)
    return bool(number.unit) or (not number.spelled and number.readings.isdisjoint(harmless))


def _not_stated(claims: dict[int, Number], read: list[Number]) -> dict[int, Number]:
    """Those that were not shown, or only with another unit."""
    units_of: dict[float | str, set[str | None]] = {}
    for number in read:
        for reading in number.readings:
            units_of.setdefault(reading, set()).add(number.unit)
    every_unit = {MONTH}.union(*units_of.values())

    def stated(number: Number) -> bool:
        units = set().union(*(units_of.get(reading, ()) for reading in number.readings))
        if not number.unit:
            return bool(units)
        return bool(units & {number.unit, None}) or ("" in units and number.unit not in every_unit)

    return {at: number for at, number in claims.items() if not stated(number)}
