"""Arithmetic on amounts that may have units. A result costs what its operands do, and more for each step."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from math import isclose
from typing import NamedTuple

from groundedcache.admission.numbers import Number
from groundedcache.language.vocabulary import CONVERSIONS

FACTOR = "factor"
"""The unit of a number that only multiplies or divides."""

_MOST_OPERANDS = 24

# The cost of each step.
_PRODUCT, _RATIO, _SUM = 1, 2, 3
_CONVERSION, _PERCENTAGE, _GUESSED_UNIT = 1, 2, 2
_SECOND_STEP = 5


class Amount(NamedTuple):
    value: float
    unit: str | None
    cost: float = 0.0

    def converted(self, unit: str | None) -> "Amount":
        """Itself, if the two units measure different things."""
        if self.unit != unit and self.unit in CONVERSIONS and unit in CONVERSIONS:
            (kinds, size, zero), (other_kinds, other_size, other_zero) = CONVERSIONS[self.unit], CONVERSIONS[unit]
            if kinds & other_kinds:
                return Amount((self.value - zero) * size / other_size + other_zero, unit, self.cost + _CONVERSION)
        return self


def amounts(numbers: Iterable[Number], cost: float = 0.0) -> list[Amount]:
    """One for each reading."""
    return [Amount(value, number.unit, cost) for number in numbers for value in number.values]


def results(given: Iterable[Amount], unit: str | None, budget: float) -> Iterator[Amount]:
    """What up to two steps give in this unit: all that fits the budget, and some that does not."""
    cheapest: dict[tuple[float, str | None], Amount] = {}
    for form in sorted((form for amount in given for form in _forms(amount, unit)), key=lambda form: form.cost):
        if form.value and form.cost <= budget:
            cheapest.setdefault(form[:2], form)
    operands = list(cheapest.values())[:_MOST_OPERANDS]
    yield from (operand for operand in operands if operand.unit in (unit, None))
    yield from (firsts := [result for a, b in permutations(operands, 2) for result in _step(a, b, unit)])
    for value, _, cost in firsts:
        for b in operands:
            if cost + _SECOND_STEP + b.cost + _PRODUCT > budget:
                break
            yield from _step(Amount(value, None, cost + _SECOND_STEP), b, unit)


def _forms(amount: Amount, unit: str | None) -> list[Amount]:
    """A percentage is taken, added or taken off. A large bare number, as in a setting, may be in a small unit."""
    value, own, cost = amount
    if own == "%" != unit:
        return [Amount(each / 100, FACTOR, cost + _PERCENTAGE) for each in (value, 100 + value, 100 - value)]
    small = ("second", "ms", "cent") if not own and value >= 100 else ()
    guesses = (Amount(value, guess, cost + _GUESSED_UNIT).converted(unit) for guess in small)
    return [amount.converted(unit), *(guess for guess in guesses if guess.unit == unit)]


def _step(a: Amount, b: Amount, unit: str | None) -> Iterator[Amount]:
    """Only like is added to like, and a product has the unit of one of its factors."""
    cost, is_alike, has_the_unit = a.cost + b.cost, a.unit == b.unit != FACTOR, _may_be(a.unit, unit)
    if (has_the_unit and _may_be(b.unit, unit)) or (is_alike and not unit):
        yield Amount(a.value + b.value, unit, cost + _SUM)
        yield Amount(abs(a.value - b.value), unit, cost + _SUM)
    if has_the_unit and not (unit and b.unit == unit):
        yield Amount(a.value * b.value, unit, cost + _PRODUCT)
        yield Amount(a.value / b.value, unit, cost + _PRODUCT)
    if (is_alike or a.unit is None) and unit not in (a.unit, b.unit):
        ratio = a.value / b.value
        for value in (100 * ratio, abs(100 * ratio - 100)) if unit == "%" else (ratio,):
            yield Amount(value, unit, cost + _RATIO)


def _may_be(own: str | None, unit: str | None) -> bool:
    return own in (unit, None) or not (own or unit)


def is_converted(number: Number, amount: Amount) -> bool:
    """Whether it is that amount, rounded, in another unit, or as its decade."""
    value, unit, _ = amount
    if unit == number.unit or not (unit or number.unit):
        if number.rough:
            return any(isclose(given, value, rel_tol=0.05) for given in number.values)
        decade = value // 10 * 10 if 1000 < value < 2100 and number.unit == "" else value
        return any(
            abs(given - value) < 0.006 or given in (round(value, 1), decade) or given == value // 1 >= 100
            for given in number.values
        )
    # Signs are not read, which matters only on a scale that starts elsewhere.
    exacts = (Amount(signed, unit).converted(number.unit) for signed in (value, -value))
    # A month has 30 days or 4 weeks, and a gigabyte 1,000 megabytes or 1,024.
    return any(
        isclose(abs(exact), given, rel_tol=0.09 if abs(abs(exact) - given) <= 0.5 else 0.025)
        for exact, reached, _ in exacts
        for given in number.values
        if reached == number.unit
    )
