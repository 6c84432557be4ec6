"""Unicode: normal forms in linear time, and broken characters."""

import unicodedata
from typing import Literal

import regex

# Python sorts a run of combining marks in quadratic time, and no other thread runs meanwhile. As in Unicode's
# stream-safe format (UAX #15), a grapheme joiner breaks up runs longer than any language has.
_LONG_RUN = regex.compile(r"[\p{M}\uff9e\uff9f]{30}(?=[\p{M}\uff9e\uff9f])")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800[\p{Cc}--\s]]+", regex.VERSION1)
_SURROGATE = regex.compile(r"\p{Cs}")


def has_half_a_character(text: str) -> bool:
    return not text.isascii() and bool(_SURROGATE.search(text))


def normal(form: Literal["NFC", "NFKC"], text: str) -> str:
    return text if text.isascii() else unicodedata.normalize(form, _LONG_RUN.sub("\\g<0>\u034f", text))


def visible(text: str) -> str:
    """The text as a reader takes it: one spelling of each character, and none that cannot be seen."""
    if text.isascii() and text.isprintable():
        return text
    return _INVISIBLE.sub("", normal("NFKC", text)).replace("’", "'")
