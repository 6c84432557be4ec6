"""Arithmetic on numbers that may have units."""

from collections.abc import Iterable, Iterator
from math import isclose
from typing import NamedTuple

from groundedcache.admission.numbers import Number
from groundedcache.language.vocabulary import CONVERSIONS

FACTOR = "factor"
"""The unit of a number that only multiplies or divides."""


class Amount(NamedTuple):
    """One reading of a `Number`."""

    value: float
    unit: str | None

    def converted(self, unit: str | None) -> "Amount":
        """Itself, if the two units measure different things."""
        if self.unit != unit and self.unit in CONVERSIONS and unit in CONVERSIONS:
            (kinds, size, zero), (other_kinds, other_size, other_zero) = CONVERSIONS[self.unit], CONVERSIONS[unit]
            if kinds & other_kinds:
                return Amount((self.value - zero) * size / other_size + other_zero, unit)
        return self


def amounts(numbers: Iterable[Number]) -> list[Amount]:
    return [Amount(value, number.unit) for number in numbers for value in number.readings if isinstance(value, float)]


def one_step(a: Amount, b: Amount, unit: str | None) -> Iterator[float]:
    """The results that can have this unit. A number whose unit is not known goes with any."""
    a, b = a.converted(unit), b.converted(unit)
    if len({a.unit, b.unit, unit} - {None, ""}) <= 1 and b.unit != FACTOR:
        yield from (a.value + b.value, abs(a.value - b.value))
    yield from _scaled(a, b, unit)
    yield from _scaled(b, a, unit)


def _scaled(amount: Amount, by: Amount, unit: str | None) -> tuple[float, ...]:
    """A percentage of it, its share, a product or quotient, or how often `by` goes into it."""
    value, own = amount
    keeps_its_unit = own in (unit, None, "")
    if not by.value:
        return ()
    if by.unit == "%" and keeps_its_unit:
        return value * (by.value / 100), value * (1 + by.value / 100), value * (1 - by.value / 100)
    if unit == "%" and own == by.unit:
        return 100 * value / by.value, abs(100 * value / by.value - 100)
    if keeps_its_unit:
        return () if unit and by.unit == unit else (value * by.value, value / by.value)
    alike = by.converted(own)
    return (value / alike.value,) if alike.unit == own and alike.value else ()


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
