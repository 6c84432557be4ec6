"""Works out an answer's new numbers from its others, the question's and the evidence's.

With enough steps and operands, chance would explain any number. So each has a cost, the higher the further an operand
stands from its result, and a number has a budget, the higher the less round it is. The costs were fitted together, on
the fitting answers of `groundedcache pairs`.
"""

from collections.abc import Iterator
from itertools import accumulate
from math import log2
from typing import NamedTuple

from groundedcache.admission.amounts import FACTOR, Amount, amounts, is_converted, results
from groundedcache.admission.numbers import Number

_ROUNDS = 4
_NEAR = 30  # numbers on either side
_FACTORS = (2, 12, 7, 100, 60, 24, 30, 52, 365, 1000, 4)

_BUDGET, _MOST_BITS = 8, 4
_RIVAL = 2
"""What a rival takes off the budget: once for its unit, and again for each of up to two words beside both."""

# The cost of an operand, by what it is, and of a result that was rounded to the nearest or the other way.
_IN_ANOTHER_LINE, _IN_THE_EVIDENCE, _IN_DOUBT, _A_BARE_WORD = 1, 3, 3, 3
_THE_WHOLE, _WELL_KNOWN, _A_TOTAL = 3, 5, 6
_ROUNDED, _ROUNDED_AWAY = 2, 4


class Said(NamedTuple):
    number: Number
    line: int
    is_supposed: bool


class Working:
    """Those in doubt go by their places in `said`."""

    def __init__(self, said: list[Said], doubted: dict[int, Number], read: list[Number], asked: list[Number]) -> None:
        known = set(amounts(read))
        self._said, self._derived = said, list[Amount]()
        self._doubted = {at: n for at, n in doubted.items() if not any(is_converted(n, amount) for amount in known)}
        self._given = [
            *amounts(asked, log2(len(asked) or 1)),
            *amounts(read[: 4 * _NEAR], _IN_THE_EVIDENCE + log2(len({number.readings for number in read}) or 1)),
            *(Amount(value, FACTOR, _WELL_KNOWN + log2(rank)) for rank, value in enumerate(_FACTORS, 1)),
        ]
        self._supposed = {reading for each in said if each.is_supposed for reading in each.number.readings}
        used = {reading for number in (*asked, *(each.number for each in said)) for reading in number.readings}
        self._left_out = [number for number in read if number.readings.isdisjoint(used)]

    def adds_up(self) -> bool:
        """An answer may give its result before its working, so this goes round."""
        for _ in range(_ROUNDS):
            before = len(self._doubted)
            for at, number in list(self._doubted.items()):
                if any(is_converted(number, amount) for amount in self._derived) or self._follows(at):
                    self._derived += amounts([self._doubted.pop(at)])
            if len(self._doubted) in (0, before):
                break
        return not self._doubted

    def _follows(self, at: int) -> bool:
        """A rival is a number of the same unit that the answer leaves out. This one may have taken its place."""
        number = self._said[at].number
        rivals = [1 + len(rival.beside & number.beside) for rival in self._left_out if rival.unit == number.unit]
        if not rivals and number.readings & self._supposed:  # it speaks of its own example
            return True
        budget = _BUDGET - _RIVAL * min(max(rivals, default=0), 3)
        whole = [Amount(100, "%", _THE_WHOLE)] if number.unit == "%" else []
        operands = [*self._given, *whole, *self._neighbours(at), *self._totals(at)]
        return any(_is_within(budget + _bits(number, value), value, number.unit, operands) for value in number.values)

    def _neighbours(self, at: int) -> Iterator[Amount]:
        """One that is itself in doubt may be supposed: "three hours would cost £4.80".

        An invented price would tie to its total too, so what is supposed must be of another kind than the result.
        """
        own, line, _ = self._said[at]
        near = range(len(self._said))[max(at - _NEAR, 0) : at + _NEAR]
        ranks: dict[object, int] = {}
        for other in sorted(near, key=lambda other: (self._said[other].line != line, abs(other - at))):
            (number, place, _), is_in_doubt = self._said[other], other in self._doubted
            if number.readings.isdisjoint(own.readings) and not (is_in_doubt and number.unit == own.unit):
                cost = log2(1 + ranks.setdefault(number.readings, len(ranks))) / 2 + _IN_ANOTHER_LINE * (place != line)
                cost += _IN_DOUBT * is_in_doubt + _A_BARE_WORD * (number.spelled and not number.unit)
                yield from amounts([number], cost)

    def _totals(self, at: int) -> Iterator[Amount]:
        """Of three or more amounts that follow or precede it: all of them, or each line's last."""
        unit = self._said[at].number.unit
        for side in (range(at + 1, len(self._said)), range(at)[::-1]):
            sure = (self._said[other] for other in side[:_NEAR] if other not in self._doubted)
            alike = [each for each in sure if each.number.unit == unit]
            lasts = {each.line: each for each in alike[:: side.step]}
            for series in (alike, list(lasts.values())[:: side.step]):
                totals = enumerate(accumulate(max(each.number.values, default=0) for each in series), 1)
                yield from (Amount(total, unit, _A_TOTAL + log2(count)) for count, total in totals if count > 2)


def _is_within(budget: float, value: float, unit: str | None, operands: list[Amount]) -> bool:
    last_place = 1 if value % 1 == 0 else 0.1 if round(value, 1) == value else 0.01
    for result, _, cost in results(operands, unit, budget):
        off = abs(result - value) / last_place
        if off < 1 and cost + (0 if off < 0.02 else _ROUNDED if off <= 0.5 else _ROUNDED_AWAY) <= budget:
            return True
    return False


def _bits(number: Number, value: float) -> float:
    """How unlikely a guess is to hit it: 30, 150 and half past six are round, and 246.60 is not."""
    is_a_time_of_day = number.unit == "hour" and len(number.values) > 1
    digits = int(f"{value * (1 + is_a_time_of_day):.2f}".replace(".", "").strip("0") or 1)
    return min(log2(digits / 5 if digits > 5 and digits % 5 == 0 else digits), _MOST_BITS)
