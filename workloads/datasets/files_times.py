"""A column of dates and times, as people and their tools spell them, in seconds since 1970."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil import parser

from groundedcache.errors import InputError

_ORDERS = ("day_first", "month_first")
# With dashes and a short year, 24-01-02 could as well start with its year.
_DAY_AND_MONTH = re.compile(r"(?<![\d:./+-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|(?<!-)\d\d)(?![\d/-])")
_NAMED_MONTH_OR_FULL_YEAR = re.compile(r"[^\W\d]{3}|\d{4}")
_NUMBER = re.compile(r"\d+([.,]\d+)?")
_COMPACT = re.compile(r"(19|20)\d{6}(\d{4}|\d{6})?")
# dateutil reads "GMT+1" with POSIX's reversed sign, and fails on a zone name after an offset.
_BESIDE_OFFSET = re.compile(r"(UTC|GMT)(?=[+-]\d)|(?<=[+-]\d{4}) (\(.*\)|[A-Z]{3,5})$")
_YEARS = range(1990, 2100)
_GERMAN_MONTHS = {
    "januar": 1, "februar": 2, "märz": 3, "mär": 3, "mrz": 3, "mai": 5, "juni": 6, "juli": 7,
    "oktober": 10, "okt": 10, "dezember": 12, "dez": 12,
}  # fmt: skip


class Stamp(NamedTuple):
    text: str
    where: str


class _Words(parser.parserinfo):
    """dateutil's English month names, and the German ones that differ from them."""

    def month(self, name: str) -> int | None:
        return super().month(name) or _GERMAN_MONTHS.get(name.casefold())


class TimeReader:
    """`order` settles dates such as 01/02/2024. `zone` is that of times that name none."""

    def __init__(self, order: str | None, zone: str | None) -> None:
        if order not in (None, *_ORDERS):
            raise InputError(f"dataset.dates must be {' or '.join(_ORDERS)}, got {order!r}.")
        try:
            self._zone = None if zone is None else ZoneInfo(str(zone))
        except (ZoneInfoNotFoundError, ValueError, OSError) as error:
            raise InputError(f"dataset.timezone must be a name such as Europe/Berlin or UTC, got {zone!r}.") from error
        self._order = order
        self._parser = parser.parser(_Words())
        self._first_local: Stamp | None = None

    def read(self, stamps: Sequence[Stamp]) -> list[float]:
        order = self._order or _evident_order(stamps)
        moments = [self._moment(stamp, order) for stamp in stamps]
        local = [stamp for stamp, moment in zip(stamps, moments, strict=True) if moment.tzinfo is None]
        self._first_local = first = self._first_local or next(iter(local), None)  # of an earlier file too
        if self._zone is None and first and len(local) < len(stamps):
            raise InputError(
                f"{first.where}: {first.text!r} has no time zone, and other rows have one. "
                "Set dataset.timezone, such as UTC or Europe/Berlin."
            )
        return [moment.replace(tzinfo=moment.tzinfo or self._zone or UTC).timestamp() for moment in moments]

    def _moment(self, stamp: Stamp, order: str) -> datetime:
        text = " ".join(stamp.text.split())
        try:
            if _NUMBER.fullmatch(text) and not _COMPACT.fullmatch(text):
                moment = _from_number(float(text.replace(",", ".")))
            else:
                moment = self._from_words(text, order)
            if moment.year not in _YEARS:
                raise ValueError(f"its year would be {moment.year}")
        except (ValueError, OverflowError, OSError) as error:
            cause = "" if isinstance(error, parser.ParserError) else f" ({error})"
            raise InputError(
                f"{stamp.where}: cannot read {stamp.text[:60]!r} as a date{cause}. Write it like 2024-01-31 14:05:00."
            ) from error
        return moment

    def _from_words(self, text: str, order: str) -> datetime:
        with suppress(ValueError):
            return datetime.fromisoformat(text)
        text = _BESIDE_OFFSET.sub("", text)
        date = _DAY_AND_MONTH.search(text)
        day_first = bool(date) and order == "day_first"  # or dateutil would swap them after a year too
        if date and (month := int(date[3 if day_first else 1])) > 12:
            raise ValueError(f"read {order}, its month is {month}")
        # dateutil takes what a text leaves out from its default, so two defaults reveal an incomplete date.
        one, other = (
            self._parser.parse(text, default=default, dayfirst=day_first, tzinfos=self._named_zone)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        )
        if one != other or not (date or _NAMED_MONTH_OR_FULL_YEAR.search(text)):
            raise ValueError("it needs a day, a month and a full year")
        return one

    def _named_zone(self, name: str | None, offset: int | None) -> tzinfo | None:
        if offset is not None:
            return timezone(timedelta(seconds=offset))
        if name is None:
            return None
        for month in (1, 7) if self._zone else ():
            season = datetime(2025, month, 1, tzinfo=self._zone)
            if season.tzname() == name:
                return timezone(season.utcoffset() or timedelta())
        raise ValueError(f"set dataset.timezone to the place that {name} stands for, such as Europe/Berlin")


def _evident_order(stamps: Sequence[Stamp]) -> str:
    """One date such as 25/01/2024 settles its whole column. Dates with dots put the day first."""
    proofs: dict[str, Stamp] = {}
    doubtful = None
    for stamp in stamps:
        if date := _DAY_AND_MONTH.search(stamp.text):
            first, second = int(date[1]), int(date[3])
            if max(first, second) > 12:
                proofs.setdefault("day_first" if first > 12 else "month_first", stamp)
            elif first != second and date[2] != ".":
                doubtful = doubtful or stamp
    if len(proofs) > 1:
        one, other = proofs.values()
        raise InputError(
            f"{other.where}: {other.text!r} orders day and month unlike {one.text!r} ({one.where}). "
            "Write all dates one way, such as 2024-01-31."
        )
    if doubtful and not proofs:
        raise InputError(
            f"{doubtful.where}: {doubtful.text!r} may start with its day or its month. "
            "Set dataset.dates=day_first or dataset.dates=month_first."
        )
    return next(iter(proofs), "day_first")


def _from_number(number: float) -> datetime:
    """A spreadsheet's count of days, or Unix time in anything from seconds to nanoseconds."""
    import pandas as pd

    if number < 1e5:
        return pd.to_datetime(number, unit="D", origin="1899-12-30").round("s").to_pydatetime()
    unit = ("s", "ms", "us", "ns")[sum(number >= limit for limit in (1e11, 1e14, 1e17))]
    return pd.to_datetime(number, unit=unit, utc=True).to_pydatetime(warn=False)
