"""Finds personal data. Text that holds any is never masked: it bypasses the cache, so no two people's texts merge."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from groundedcache.primitives.unicode import visible


class Finding(NamedTuple):
    kind: str
    text: str


Detector = Callable[[str], Iterable[Finding]]

MAX_NUMBER_CHARS = 500
"""A text with more than this in long numbers would take too long to check, so it counts as personal."""

_CONTEXT = 48
_APART = "\n" * 4  # wider than any gap inside a number
_LOCAL = r"(?:(?![\u3040-\u9fff])[\w.+%-])"  # in Chinese and Japanese, no space sets an address off
_EMAIL = re.compile(
    rf"(?<!{_LOCAL})(?<!ssh )(?!git@){_LOCAL}++"  # not a login on a host,
    r"@(?>(?:[\w-]+\.)+(?:[a-z]{2,}|[^\W\d_]{2,}))(?!:[\w~.-]*/)"  # a remote path
    r"(?<!\.png)(?<!\.jpg)(?<!\.svg)(?<!\.webp)",  # or logo@2x.png
    re.IGNORECASE,
)
_BETWEEN_DIGITS = r"[\s./()\u2010-\u2015-]"
_LONG_NUMBER = re.compile(rf"\d(?:{_BETWEEN_DIGITS}{{0,3}}\d){{5,}}")
_DIGIT_GROUPS = re.compile(r"(?<!\d)\d{3,}(?:[\s./\u2010-\u2015-]{1,3}\d{3,})*")
_CARD = re.compile(r"(?:[3-6]\d|2[2-7])\d{12,17}")
_IBAN_START = re.compile(r"(?<![a-z\d])(?=([a-z]{2} ?\d\d(?:[ -]?[a-z\d]){11,30}))", re.IGNORECASE)
_ACCOUNT = re.compile(
    r"\b(?:account|acct|routing|sort code|konto|kontonummer|blz|cuenta|iban|card|karte|kartennummer|ssn)\b"
    r"(?:\W{1,3}(?:number|no|nr|is|ist|lautet)\b){0,2}\W{1,3}(\d(?:[ -]?\d){5,})",
    re.IGNORECASE,
)
_PHONE_CUE = re.compile(
    r"(?:phone|\bcall|\btel\b|tel[eé]fon|mobil|m[oó]vil|\bcell\b|whatsapp|\bsms|\bfax|handy|\b(?:an|rück)?ruf|电话|手机"
    r"|\b(?:text|reach|ring) (?:me|us|him|her)|\bmy number|\bmeine nummer)\D{0,25}$",
    re.IGNORECASE,
)
_PRODUCT_CUE = re.compile(
    r"(?:\b(?:parts?|sku|isbn|issn|ean|upc|model|item|product|serial|version|build|error|code|doi)\b|artikel|teil)"
    r"[\w-]*[^\w,]{0,3}(?:(?:number|no|nr|id|code)\W{0,3})?$",
    re.IGNORECASE,
)
_DATE = r"(?:(?:19|20)\d\d([-./])\d\d\1\d\d|\d\d?([-./])\d\d?\2(?:19|20)\d\d)\b"
_DATE_AND_TIME = re.compile(rf"{_DATE}(?: \d\d?)?")
_DATE_OR_HOST = re.compile(rf"{_DATE}|\d+(?:\.\d{{1,3}}){{3}}$")
_NORTH_AMERICAN = re.compile(r"(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}")


@dataclass(frozen=True)
class ContactDetector:
    """Emails and phone, card and bank numbers. `regions` are tried for phone numbers without a country code."""

    regions: Sequence[str] = ("US", "GB", "DE", "FR")

    def __call__(self, text: str) -> Iterable[Finding]:
        text = visible(text)
        return self._findings(text) if "@" in text or _LONG_NUMBER.search(text) else ()

    def _findings(self, text: str) -> Iterator[Finding]:
        yield from (Finding("email", address) for address in _emails(text))
        # The libraries are slow, so they read only the numbers that could be personal, and the words around them.
        budget = MAX_NUMBER_CHARS
        for number in _LONG_NUMBER.finditer(text):
            if _DATE_AND_TIME.fullmatch(number[0]):
                continue
            if (budget := budget - len(number[0])) < 0:
                yield Finding("unchecked", "")
                return
            start = max(number.start() - _CONTEXT, 0)
            yield from _cards(number[0])
            yield from _accounts(text[start : number.end() + _CONTEXT])
            for region in self.regions:
                yield from _phones(text[start : number.end() + 2], region, number.start() - start)


def is_quick(detector: Detector | None, text: str) -> bool:
    """Whether checking this text is known to need no slow library."""
    return detector is None or (type(detector) is ContactDetector and not _LONG_NUMBER.search(text))


def is_personal(detector: Detector, texts: Iterable[str], public: Iterable[str]) -> bool:
    """Whether any of `texts` holds personal data. An email or phone number that `public` publishes is not that."""
    if isinstance(detector, ContactDetector):  # as one text, so that its limit holds for them all together
        texts = [_APART.join(texts)]
    contacts = set()
    for text in texts:
        for found in detector(text):
            if found.kind not in ("email", "phone"):
                return True
            contacts.add(found)
    return bool(contacts) and not _are_published(contacts, visible(_APART.join(public)))


def _are_published(contacts: set[Finding], published: str) -> bool:
    emails = {found.text.casefold() for found in contacts if found.kind == "email"}
    if emails and not emails <= {address.casefold() for address in _emails(published)}:
        return False
    # The last nine digits are the same with and without a country code.
    phones = {re.sub(r"\D", "", found.text)[-9:] for found in contacts if found.kind == "phone"}
    dialled = re.sub(_BETWEEN_DIGITS, "", "|".join(_LONG_NUMBER.findall(published))) if phones else ""
    return all(phone and phone in dialled for phone in phones)


def _emails(text: str) -> list[str]:
    return [address.lstrip("_") for address in _EMAIL.findall(text)] if "@" in text else []  # Markdown's italics


def _cards(text: str) -> Iterator[Finding]:
    from stdnum import luhn

    # Other numbers often stand right beside a card's, so try each run of neighbouring groups.
    for run in _DIGIT_GROUPS.findall(text):
        groups = re.findall(r"\d+", run)
        for start in range(len(groups)):
            for end in range(start + 1, min(start + 5, len(groups)) + 1):
                digits = "".join(groups[start:end])
                if _CARD.fullmatch(digits) and luhn.is_valid(digits):
                    yield Finding("card", digits)


def _accounts(text: str) -> Iterator[Finding]:
    from stdnum import iban

    yield from (Finding("bank", number) for number in _ACCOUNT.findall(text))
    for run in _IBAN_START.findall(text):
        ends = [word.end() for word in re.finditer(r"\w+", run)]
        yield from (Finding("bank", run[:end]) for end in ends if iban.is_valid(run[:end], check_country=False))


def _phones(text: str, region: str, start: int) -> Iterator[Finding]:
    """Those in the number that begins at `start`."""
    from phonenumbers import Leniency, PhoneNumberMatcher, is_valid_number

    for match in PhoneNumberMatcher(text, region, Leniency.POSSIBLE):
        if match.end <= start:
            continue
        written, before = match.raw_string, text[: match.start]
        digits = re.sub(r"\D", "", written)
        # Many ordinary numbers could be dialled somewhere, so it takes a phone's layout or a word that announces one.
        announced = len(digits) >= 7 and ("+" in written[:2] or _PHONE_CUE.search(before))
        national = len(digits) >= 9 and (region == "US" or digits[0] == "0") and is_valid_number(match.number)
        if announced or ((national or _NORTH_AMERICAN.fullmatch(written)) and not _is_ordinary(written, before)):
            yield Finding("phone", written)


def _is_ordinary(number: str, before: str) -> bool:
    """A date, a host, or the number of a product, which has no area code in brackets."""
    is_a_products = _PRODUCT_CUE.search(before) and ")" not in number
    return bool(is_a_products or _DATE_OR_HOST.match(number) or re.search(r"[A-Za-z][-_]?$", before))
