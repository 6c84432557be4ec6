"""Whether the numbers in an answer were shown to the cache, or follow from those that were."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from groundedcache.admission.amounts import FACTOR, Amount, amounts, is_converted, is_rounded, one_step
from groundedcache.admission.numbers import Number, numbers_in
from groundedcache.admission.shown import Shown
from groundedcache.language.vocabulary import CONVERSIONS, MONTH

MAX_WORKED_OUT = 30
"""An answer with more numbers than this that were not shown as they stand is not kept. This bounds the time."""

_OPERANDS = 8  # a result is worked out from this many numbers on either side of it
_SHORT_EVIDENCE = 12  # among more numbers than this, some pair would explain anything
_ASKED_CHARS = 1000
_TWICE, _PER_PERIOD = [Amount(2, FACTOR)], [Amount(7, FACTOR), Amount(12, FACTOR)]


def numbers_follow(lines: Sequence[str], shown: Shown, items: int) -> bool:
    """The answer may also count the `items` of its lists."""
    said = [_Said(number, place) for place, line in enumerate(lines) for number in numbers_in(line.lower())]
    if not (claims := {at: number for at, (number, _) in enumerate(said) if _is_claim(number, items)}):
        return True
    read = set(numbers_in(shown.text.lower()))
    doubted = _not_stated(claims, read)
    if not doubted or len(doubted) > MAX_WORKED_OUT:
        return not doubted
    asked = list(numbers_in(shown.asked[-_ASKED_CHARS:].lower()))
    return _Working(said, doubted, known=amounts(read), given=amounts(asked[-_OPERANDS:])).adds_up()


class _Said(NamedTuple):
    number: Number
    line: int


class _Working:
    """An answer's numbers. Those in doubt, by their places in `said`, are worked out one after another."""

    def __init__(self, said: list[_Said], doubted: dict[int, Number], known: list[Amount], given: list[Amount]) -> None:
        self._said, self._known, self._given = said, known, given
        self._doubted = {at: number for at, number in doubted.items() if not _is_among(number, known)}
        self._derived: list[Amount] = []

    def adds_up(self) -> bool:
        """An answer may give its result before its working, so this goes round until nothing more follows."""
        while found := {number for at in self._doubted for number in self._explained(at)}:
            self._derived += amounts(found)
            settled = {(number.readings, number.unit) for number in found}
            self._doubted = {at: n for at, n in self._doubted.items() if (n.readings, n.unit) not in settled}
        return not self._doubted

    def _explained(self, at: int) -> list[Number]:
        """The number, if it follows, and with it any that it shows to be an example's supposition."""
        number, line = self._said[at]
        near = range(len(self._said))[max(at - _OPERANDS, 0) : at + _OPERANDS + 1]
        sure = [self._said[other] for other in near if other not in self._doubted]
        operands = amounts(each.number for each in sure)
        beside = amounts(each.number for each in sure if each.line == line)[:_OPERANDS]
        results = _results(number.unit, beside, operands, self._given, self._known + self._derived)
        if _is_among(number, self._derived + operands) or is_rounded(number, results):
            return [number]
        earlier = (self._doubted[other] for other in range(near.start, at) if other in self._doubted)
        return next(([number, supposed] for supposed in earlier if _follows_if(supposed, number, operands)), [])


def _is_among(number: Number, known: list[Amount]) -> bool:
    return any(is_converted(number, amount) for amount in known)


def _follows_if(supposed: Number, result: Number, operands: list[Amount]) -> bool:
    """In "three hours would cost £4.80" neither was shown, but the price of an hour ties the two together.

    An invented price would tie to its total too, so what is supposed must be of another kind than the result.
    """
    pairs = (pair for pair in product(amounts([supposed]), operands) if pair[1].value != 1)
    return supposed.unit != result.unit and any(is_rounded(result, one_step(*pair, result.unit)) for pair in pairs)


def _results(
    unit: str | None, beside: list[Amount], operands: list[Amount], given: list[Amount], known: list[Amount]
) -> Iterator[float]:
    """The further an operand stands from its result, the less may be done with it, or chance would explain anything.

    `beside` is in the result's line, `operands` near it, `given` in the question, and `known` anywhere.
    """
    pairs: list[Iterable[tuple[Amount, Amount]]] = [combinations(operands, 2), product(operands, given)]
    pairs.append(product(beside, _TWICE))
    if unit not in CONVERSIONS or "time" not in CONVERSIONS[unit][0]:
        pairs.append(product(operands, _PER_PERIOD))
    if len(known) <= _SHORT_EVIDENCE:
        pairs.append(product(known, given))
    ours, theirs = ([amount for amount in each if amount.unit == unit] for each in (beside, known))
    if unit and len(theirs) <= _SHORT_EVIDENCE:  # a comparison need not repeat what it compares with
        pairs.append(product(ours, theirs))
    unstated = [Amount(a.value * b.value, unit) for a, b in combinations(beside, 2) if a.unit != b.unit]
    pairs.append(product(unstated, beside))
    return (result for some in pairs for a, b in some for result in one_step(a, b, unit))


def _is_claim(number: Number, items: int) -> bool:
    """Words such as "one" and "second" are claims only with a unit."""
    harmless = (0, 1, items if number.unit == "" else 0)
    return bool(number.unit) or (not number.spelled and number.readings.isdisjoint(harmless))


def _not_stated(claims: dict[int, Number], read: set[Number]) -> dict[int, Number]:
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
