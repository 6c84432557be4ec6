"""The numbers in a text, with their units, however they are written."""

import re
from collections.abc import Iterator
from math import isfinite
from typing import NamedTuple

from groundedcache.language.lexicon import ALL_FUNCTION_WORDS
from groundedcache.language.vocabulary import MONTH, MONTHS, NUMBER_WORDS, SCALES, UNITS

_HAN = "零一二三四五六七八九"
_HAN_NUMERALS = set("一二两三四五六七八九十")
_TOKEN = re.compile(
    r"\d{1,3}(?:[ ']\d{3})+(?!\d)|\d+(?:[.,]\d+)*|[ck]?m[23]\b|[a-zà-ÿ]+|[零一二两三四五六七八九十百千]+"
    r"|小时|分钟|毫秒|个月|[美欧]元|公[斤里]|[\n$€£¥%°~:,.;()|=×*+/–\u4e00-\u9fff-]"
)
_GROUPED = re.compile(r"([1-9]\d{0,2}(?:([., '])\d{3})(?:\2\d{3})*)(?:[.,](\d+))?")
_DATE = re.compile(r"\d\d?\.\d\d?\.\d{4}|\d+(?:,\d+){2,}")
_TIME_OF_DAY = re.compile(r"(?<![\d.,:])([012]?\d)(?:[:点時]| ?h ?|\.(?=\d\d ?(?:uhr|[ap]\.?m)))([0-5]\d)(?!\d)")
_HOURS_AND_MINUTES = re.compile(
    r"(?<![\d.,])(\d\d?) (?:hours?|hrs?|h|stunden?|horas?|heures?) (?:\w{1,3} )?(\d\d?) min\w*"
)
_RANGE = {"-", "–", "to", "or", "and", "bis", "a", "à", "y", "et", "至", "到"}
_CLOCK = {"h", "am", "pm", "uhr", "点", "時", "heures"}
_NO_UNIT = {"per", "each", "every", "pro", "par"} | ALL_FUNCTION_WORDS
_SAY_NOTHING = {"the", "a", "and", "of", "to", "is", "you", *UNITS}
_ROUGHLY = set("~ 约 just about around roughly approximately nearly almost etwa rund unos environ".split())  # noqa: SIM905


class Number(NamedTuple):
    readings: frozenset[float | str]
    """Each value that it may have: "1,500" has two, and "2.4.1" only its spelling."""
    unit: str | None
    """A key of CONVERSIONS or a currency; "" if it counts something else; None if it stands alone."""
    spelled: bool
    rough: bool = False
    """It follows a word such as "about"."""
    beside: frozenset[str] = frozenset()
    """The words around it."""

    @property
    def values(self) -> list[float]:
        return [reading for reading in self.readings if isinstance(reading, float) and isfinite(reading)]


def numbers_in(text: str) -> Iterator[Number]:
    """`text` is in lower case."""
    tokens = [
        "",
        "",
        "",
        *_TOKEN.findall(_TIME_OF_DAY.sub(_in_hours, _HOURS_AND_MINUTES.sub(_in_hours, text))),
        *[""] * 6,
    ]
    for at, token in enumerate(tokens):
        if not (token[:1].isdecimal() or token in NUMBER_WORDS or token[:1] in _HAN_NUMERALS):
            continue
        if _DATE.fullmatch(token) and not _GROUPED.fullmatch(token):
            yield from (Number(frozenset([float(part)]), None, False) for part in re.split("[.,]", token))
        elif not (_is_tens(token) and NUMBER_WORDS.get(tokens[at + 1 + (tokens[at + 1] == "-")], 10) < 10):
            yield _number(tokens[at - 3 : at], token, tokens[at + 1 : at + 7])  # "twenty-five" is read at "five"


def _number(before: list[str], token: str, after: list[str]) -> Number:
    values, after = _quantity(before, token, after)
    unit = _unit(before[-1], after)
    if after[0] in _CLOCK or after[:3] == ["p", ".", "m"]:
        values, unit = values | {round((value + 12) % 24 or 24, 4) for value in values if value <= 24}, "hour"
    beside = frozenset(filter(str.isalpha, (*before, *after[:4]))) - _SAY_NOTHING
    is_spelled, is_rough = not token[0].isdecimal(), not _ROUGHLY.isdisjoint(before)
    return Number(frozenset(values or [token]), MONTH if token in MONTHS else unit, is_spelled, is_rough, beside)


def _quantity(before: list[str], token: str, after: list[str]) -> tuple[set[float], list[str]]:
    """The values of a number that may span several words, and the words after it."""
    values = _values(token)
    if not token[0].isdecimal() and _is_tens(tens := before[-1 - (before[-1] == "-")]):
        values = {NUMBER_WORDS[tens] + value for value in values}
    if after[0] in SCALES and (after[0] != "m" or before[-1] in UNITS):  # $5m, but 5 m
        values, after = {round(value * SCALES[after[0]], 6) for value in values}, after[1:]
    if after[:3] == ["and", "a", "half"]:
        values, after = {value + 0.5 for value in values}, after[3:] + after[:3]
    return values, after


def _in_hours(time: re.Match[str]) -> str:
    """So that a time of day and a duration add up."""
    return f"{int(time[1]) + int(time[2]) / 60:.4f}h "


def _is_tens(token: str) -> bool:
    return NUMBER_WORDS.get(token) in range(20, 100, 10)


def _values(token: str) -> set[float]:
    if token in NUMBER_WORDS:
        return {float(NUMBER_WORDS[token])}
    if not token[0].isdecimal():
        parts = re.findall(f"([{_HAN}]?)([十百千]?)", token[:12].replace("两", "二"))[:-1]
        return {float(sum((_HAN.index(digit) if digit else 1) * SCALES.get(scale, 1) for digit, scale in parts))}
    values = set()
    if grouped := _GROUPED.fullmatch(token):
        values.add(float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"))
    if re.fullmatch(r"\d{1,15}(?:[.,]\d+)?", token):
        values.add(float(token.replace(",", ".")))
    return values


def _unit(before: str, after: list[str]) -> str | None:
    if before in ("$", "€", "£", "¥", "eur", "usd", "gbp"):
        return UNITS[before]
    if after[0] in _RANGE and (after[1][:1].isdecimal() or after[1] in NUMBER_WORDS):
        after = after[2:]
    first, second = after[1:3] if after[0] in ("-", "°") else after[:2]
    if first in UNITS:
        return UNITS[first]
    if not first.isalpha() or first in _NO_UNIT or first in _CLOCK:
        return None
    return UNITS[second] if second in UNITS and len(second) > 3 else ""  # "30 business days"
