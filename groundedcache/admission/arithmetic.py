"""Whether the numbers in an answer were shown to the cache, or follow from those that were."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from groundedcache.admission.amounts import FACTOR, Amount, amounts, is_converted, is_rounded, one_step
from groundedcache.admission.numbers import Number, numbers_in
from groundedcache.admission.shown import Shown
from groundedcache.admission.vocabulary import CONVERSIONS, MONTH

MAX_WORKED_OUT = 30
"""An answer with more numbers than this that were not shown as they stand is not kept. This bounds the time."""

_OPERANDS = 8  # a result is worked out from this many numbers on either side of it
_SHORT_EVIDENCE = 12  # among more numbers than this, some pair would explain anything
_ASKED_CHARS = 1000
_TWICE, _PER_PERIOD = [Amount(2, FACTOR)], [Amount(7, FACTOR), Amount(12, FACTOR)]


def numbers_follow(lines: Sequence[str], shown: Shown, items: int) -> bool:
    """The answer may also count the `items` of its lists."""
    said = [(number, place) for place, line in enumerate(lines) for number in numbers_in(line.lower())]
    if not (claims := [at for at, (number, _) in enumerate(said) if _is_claim(number, items)]):
        return True
    read = set(numbers_in(shown.text.lower()))
    doubted = _not_stated({at: said[at][0] for at in claims}, read)
    if not doubted or len(doubted) > MAX_WORKED_OUT:
        return not doubted
    known, given = amounts(read), amounts(list(numbers_in(shown.asked[-_ASKED_CHARS:].lower()))[-_OPERANDS:])
    doubted = [at for at in doubted if not any(is_converted(said[at][0], amount) for amount in known)]
    derived: list[Amount] = []

    def explained(at: int) -> list[Number]:
        """The number, if it follows, and with it any that it shows to be an example's supposition."""
        (number, line), near = said[at], range(max(at - _OPERANDS, 0), min(at + _OPERANDS + 1, len(said)))
        sure = [said[other] for other in near if other not in doubted]
        operands, beside = amounts(each for each, _ in sure), amounts(each for each, own in sure if own == line)
        if any(is_converted(number, amount) for amount in (*derived, *operands)):
            return [number]
        if is_rounded(number, _results(number.unit, beside[:_OPERANDS], operands, given, known + derived)):
            return [number]
        # "Three hours would cost £4.80": neither was shown, but the price of an hour ties the two together.
        # An invented price would tie to its total too, so what is supposed must be of another kind than the result.
        for supposed in (said[other][0] for other in near if other < at and other in doubted):
            pairs = (pair for pair in product(amounts([supposed]), operands) if pair[1].value != 1)
            if supposed.unit != number.unit and any(is_rounded(number, one_step(*pair, number.unit)) for pair in pairs):
                return [number, supposed]
        return []

    # An answer may give its result before its working, so go round until nothing more follows.
    while found := {number for at in doubted for number in explained(at)}:
        derived += amounts(found)
        doubted = [at for at in doubted if all(said[at][0][:2] != number[:2] for number in found)]
    return not doubted


def _results(
    unit: str | None, beside: list[Amount], operands: list[Amount], given: list[Amount], known: list[Amount]
) -> Iterator[float]:
    """The further an operand stands from its result, the less may be done with it, or chance would explain anything.

    `beside` is in the result's line, `operands` near it, `given` in the question, and `known` anywhere.
    """
    pairs: list[Iterable[tuple[Amount, Amount]]] = [combinations(operands, 2), product(operands, given)]
    pairs.append(product(beside, _TWICE))
    if unit not in CONVERSIONS or CONVERSIONS[unit][0] != "time":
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


def _not_stated(claims: dict[int, Number], read: set[Number]) -> list[int]:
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

    return [at for at, number in claims.items() if not stated(number)]
