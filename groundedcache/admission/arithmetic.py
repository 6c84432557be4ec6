"""Whether the numbers in an answer were shown to the cache, or follow from those that were."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product
from math import isclose
from typing import NamedTuple

from groundedcache.admission.numbers import Number, numbers_in
from groundedcache.admission.shown import Shown
from groundedcache.admission.vocabulary import CONVERSIONS, MONTH, UNITS

MAX_WORKED_OUT = 30
"""An answer with more numbers than this that were not shown as they stand is not kept. This bounds the time."""

_OPERANDS = 8  # a result is worked out from this many numbers on either side of it
_SHORT_EVIDENCE = 24  # among more numbers than this, some pair would explain anything
_ASKED_CHARS = 1000
_PERIOD = re.compile(r"\b(?:per|an?|each|every|full) (second|minute|hour|day|week|month|year)|(?:nual|hly|rly)")
_PER_PERIOD = (7, 12, 24, 52, 60, 365)
_WRITTEN_OUT = re.compile(r"[×÷≈]|[\d%] ?(?:[+=]| [*x]) \W{0,3}\d")


class _Amount(NamedTuple):
    value: float
    unit: str | None


def numbers_follow(lines: Sequence[str], shown: Shown, items: int) -> bool:
    """`lines` are in lower case. `items` is the length of the answer's lists, which it may count."""
    said = [(number, line) for line in lines for number in numbers_in(line, is_answer=True) if _is_claim(number, items)]
    if not said:
        return True
    read = set(numbers_in(shown.text.lower()))
    doubted = _not_stated([number for number, _ in said], read)
    if not doubted or len(doubted) > MAX_WORKED_OUT:
        return not doubted
    asked = shown.asked[-_ASKED_CHARS:].lower()
    known, given = _amounts(read), _amounts(list(numbers_in(asked))[-_OPERANDS:])
    known += [_Amount(1, UNITS[period]) for period in _PERIOD.findall(asked) if period]
    # What the user's own figures make of the evidence's needs no working in the answer.
    applied = [*product(given, known), *product(known, given)] if len(known) <= _SHORT_EVIDENCE else []

    def follows(at: int) -> bool:
        number, line = said[at]
        near = range(max(at - _OPERANDS, 0), min(at + _OPERANDS + 1, len(said)))
        operands = _amounts(said[other][0] for other in near if other not in doubted)
        factors = [*given, *_implied(f"{asked} {line}", number)]
        pairs = [*permutations(operands, 2), *product(operands, factors), *applied]
        results = [
            *(result for pair in pairs for result in _one_step(*pair, number.unit)),
            *(result for amount in (*known, *operands) for result in _converted(amount, number)),
        ]
        # A sum that is written out is the generator's own work, and so is twice or half an amount in the same line.
        beside = _amounts(said[other][0] for other in near if other not in doubted and said[other][1] is line)
        results += [value * factor for value, unit in beside if unit == number.unit != "" for factor in (2, 0.5)]
        is_own_work = bool(beside and _WRITTEN_OUT.search(line)) or (number.concluded and len(operands + given) > 1)
        return is_own_work or any(_is_rounded(number, result) for result in results)

    # An answer may give its result before its working, so go round until nothing more follows.
    while (at := next(filter(follows, doubted), None)) is not None:
        known += _amounts([said[at][0]])
        doubted = [other for other in doubted if said[other][0][:2] != said[at][0][:2]]
    return not doubted


def _is_claim(number: Number, items: int) -> bool:
    """Words such as "one" and "second" are claims only with a unit, and "3 steps" may count the answer's own list."""
    harmless = (0, 1, items if number.unit == "" else 0)
    return bool(number.unit) or (not number.spelled and number.readings.isdisjoint(harmless))


def _not_stated(numbers: Sequence[Number], read: set[Number]) -> list[int]:
    """The places of those that were not shown, or only with another unit."""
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

    return [at for at, number in enumerate(numbers) if not stated(number)]


def _amounts(numbers: Iterable[Number]) -> list[_Amount]:
    return [_Amount(value, number.unit) for number in numbers for value in number.readings if isinstance(value, float)]


def _implied(text: str, number: Number) -> list[_Amount]:
    """Factors that words stand for: "a month" may take a twelfth of a price."""
    is_time = number.unit in CONVERSIONS and CONVERSIONS[number.unit][0] == "time"
    return [_Amount(factor, "factor") for factor in _PER_PERIOD] if _PERIOD.search(text) and not is_time else []


def _one_step(a: _Amount, b: _Amount, unit: str | None) -> Iterator[float]:
    """The results that can have this unit. A number whose unit is not known goes with any."""
    if len({a.unit, b.unit, unit} - {None, ""}) <= 1 and b.unit != "factor":
        yield from (a.value + b.value, abs(a.value - b.value))
    if not b.value:
        return
    if b.unit == "%" and a.unit in (unit, None, ""):
        yield from (a.value * (b.value / 100), a.value * (1 + b.value / 100), a.value * (1 - b.value / 100))
    elif unit == "%" and a.unit == b.unit:
        yield from (100 * a.value / b.value, abs(100 * a.value / b.value - 100))
    elif (a.unit in (unit, None, "") and not (unit and b.unit == unit)) or (not unit and a.unit == b.unit):
        yield from (a.value * b.value, a.value / b.value)


def _converted(amount: _Amount, number: Number) -> Iterator[float]:
    """The amount in the number's unit, or as its decade."""
    value, unit = amount
    if unit == number.unit or not (unit or number.unit):
        yield from (value, value // 10 * 10) if 1000 < value < 2100 and number.unit == "" else (value,)
    elif unit in CONVERSIONS and number.unit in CONVERSIONS:
        (kind, size, zero), (other_kind, other_size, other_zero) = CONVERSIONS[unit], CONVERSIONS[number.unit]
        # Signs are not read, which matters only on a scale that starts elsewhere.
        for exact in (abs((signed - zero) * size / other_size + other_zero) for signed in (value, -value)):
            if kind == other_kind:
                yield from (near for near in _floats(number) if isclose(exact, near, rel_tol=_slack(exact, near)))


def _slack(exact: float, given: float) -> float:
    """A month has 30 days or 4 weeks, and a gigabyte 1,000 megabytes or 1,024."""
    return 0.09 if round(exact) == given else 0.025


def _is_rounded(number: Number, result: float) -> bool:
    if number.rough:
        return any(isclose(value, result, rel_tol=0.05) for value in _floats(number))
    return any(
        value in (round(result, 2), round(result, 1)) or value == result // 1 >= 100 for value in _floats(number)
    )


def _floats(number: Number) -> list[float]:
    return [amount.value for amount in _amounts([number])]
