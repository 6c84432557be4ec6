"""Arithmetic on numbers that may have units."""

from collections.abc import Iterable, Iterator
from math import isclose
from typing import NamedTuple

from groundedcache.admission.numbers import Number
from groundedcache.admission.vocabulary import CONVERSIONS

FACTOR = "factor"
"""The unit of a number that only multiplies or divides."""


class Amount(NamedTuple):
    """One reading of a `Number`."""

    value: float
    unit: str | None

    def converted(self, unit: str | None) -> "Amount":
        """Itself, if the two units measure different things."""
        if self.unit != unit and self.unit in CONVERSIONS and unit in CONVERSIONS:
            (kind, size, zero), (other_kind, other_size, other_zero) = CONVERSIONS[self.unit], CONVERSIONS[unit]
            if kind == other_kind:
                return Amount((self.value - zero) * size / other_size + other_zero, unit)
        return self


def amounts(numbers: Iterable[Number]) -> list[Amount]:
    return [Amount(value, number.unit) for number in numbers for value in number.readings if isinstance(value, float)]


def one_step(a: Amount, b: Amount, unit: str | None) -> Iterator[float]:
    """The results that can have this unit. A number whose unit is not known goes with any."""
    a, b = a.converted(unit), b.converted(unit)
    if len({a.unit, b.unit, unit} - {None, ""}) <= 1 and b.unit != FACTOR:
        yield from (a.value + b.value, abs(a.value - b.value))
    for (value, own), other in ((a, b), (b, a)):
        if not other.value:
            continue
        if other.unit == "%" and own in (unit, None, ""):
            yield from (value * (other.value / 100), value * (1 + other.value / 100), value * (1 - other.value / 100))
        elif unit == "%" and own == other.unit:
            yield from (100 * value / other.value, abs(100 * value / other.value - 100))
        elif own in (unit, None, "") and not (unit and other.unit == unit):
            yield from (value * other.value, value / other.value)
        elif own and own != unit and (alike := other.converted(own)).unit == own and alike.value:
            yield value / alike.value


def is_rounded(number: Number, results: Iterable[float]) -> bool:
    """Whether it is one of the results, as a person would write that."""
    values = [value for value, _ in amounts([number])]
    if number.rough:
        return any(isclose(value, result, rel_tol=0.05) for result in results for value in values)
    return any(
        abs(value - result) < 0.006 or value == round(result, 1) or value == result // 1 >= 100
        for result in results
        for value in values
    )


def is_converted(number: Number, amount: Amount) -> bool:
    """Whether it is that amount, rounded, in another unit, or as its decade."""
    value, unit = amount
    if unit == number.unit or not (unit or number.unit):
        return is_rounded(number, (value, value // 10 * 10) if 1000 < value < 2100 and number.unit == "" else (value,))
    # Signs are not read, which matters only on a scale that starts elsewhere.
    exacts = (Amount(signed, unit).converted(number.unit) for signed in (value, -value))
    # A month has 30 days or 4 weeks, and a gigabyte 1,000 megabytes or 1,024.
    return any(
        isclose(abs(exact), given, rel_tol=0.09 if abs(abs(exact) - given) <= 0.5 else 0.025)
        for exact, reached in exacts
        for given, _ in amounts([number])
        if reached == number.unit
    )
