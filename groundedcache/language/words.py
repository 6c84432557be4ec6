"""Split text of any script into words, numbers and symbols."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from functools import lru_cache

import regex
from Stemmer import Stemmer

from groundedcache.language.lexicon import FUNCTION_WORDS, MARKERS, NUMBERS

_TOKEN = regex.compile(
    r"""(?:(?<![\w.])[-.])?\d+(?:[-.,:/]\d+)*             # a number, with its sign
    | [\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]           # scripts without spaces
    | [[\p{L}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]]+(?:'[a-zA-Z]{1,2}\b)?
    | ^[-.]+(?=\w) | !(?==) | (?<=\d)['"!](?!s)           # punctuation that carries meaning: --force, !=, 6'
    | [^\s\p{Pd}\p{Pi}\p{Pf}\p{Cf}\p{Terminal_Punctuation}()'"„¿¡…]""",
    regex.VERBOSE | regex.VERSION1,
)
_FOREIGN_LETTER = regex.compile(r"[\p{L}--\p{Latin}]", regex.VERSION1)
_ENDINGS = {"t": "not", "re": "are", "m": "am", "ve": "have", "ll": "will", "d": "would", "s": "is"}
_IRREGULAR = {"can't": "can", "won't": "will", "shan't": "shall"}
_TAKE_IS = {"what", "who", "where", "when", "how", "why", "it", "that", "there", "here", "he", "she"}
_RUN_TOGETHER = {
    short.replace("'", ""): short
    for short in ("can't", "won't", "don't", "doesn't", "didn't", "isn't", "aren't", "wasn't", "hasn't", "haven't")
} | {"cannot": "can't", "whats": "what's", "wheres": "where's"}
_LONGEST_WORD = 40


def words(text: str) -> list[str]:
    """In lower case, with contractions spelled out and number words as digits."""
    return [
        word
        for chunk in text.casefold().split()
        for word in (_remembered_tokens(chunk) if len(chunk) < _LONGEST_WORD else _tokens(chunk))
    ]


class Phrasing:
    """A text, read once for all that is asked of it."""

    def __init__(self, text: str) -> None:
        self.text, self.words = text, words(text)
        self.language = language_of(self.words)
        self.content = set(self.words) - FUNCTION_WORDS.get(self.language or "en", frozenset())
        """Its words, without the function words of its language."""

    def is_close_to(self, other: "Phrasing") -> bool:
        """Few words differ, so that those are what the two disagree on. In a free rewording, any may."""
        return max(len(self.content - other.content), len(other.content - self.content)) <= 3


def stems(text: str) -> Counter[str]:
    return Counter(map(stem, words(text)))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    return Stemmer("english", 0).stemWord(word)  # a Stemmer cannot be shared by threads


def is_number(word: str) -> bool:
    return word[-1].isdecimal()


def _is_latin(word: str) -> bool:
    return word.isascii() or not _FOREIGN_LETTER.search(word)


def language_of(tokens: Collection[str]) -> str | None:
    """One of the keys of `MARKERS`, or None if the words do not show it, as in "return policy"."""
    counts = {language: len(markers.intersection(tokens)) for language, markers in MARKERS.items()}
    counts["other"] += sum(not _is_latin(token) for token in tokens) // 2
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def _tokens(chunk: str) -> tuple[str, ...]:
    found: list[str] = []
    for token in _TOKEN.findall(unicodedata.normalize("NFC", chunk).replace("’", "'").replace("−", "-")):
        lower = _RUN_TOGETHER.get(token, token)
        head, _, ending = lower.partition("'")
        if not head or ending not in _ENDINGS:
            found.append(NUMBERS.get(lower, token))
        elif ending == "t":
            found += [*_IRREGULAR.get(lower, head.removesuffix("n")).split(), "not"]
        elif ending == "s" and head not in _TAKE_IS:
            found.append(token[:-2])
        else:
            found += [head, _ENDINGS[ending]]
    return tuple(found)


_remembered_tokens = lru_cache(maxsize=1 << 16)(_tokens)
