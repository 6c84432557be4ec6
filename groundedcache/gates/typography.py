"""Differences of layout, symbols and case. The verifier has learnt that they seldom matter, and so overlooks them."""

import re
from collections import Counter
from collections.abc import Sequence

import regex

from groundedcache.decision.query import normalise
from groundedcache.language.words import Phrasing

_LETTERS = r"[\p{Latin}\p{M}]+"
_WORD = regex.compile(rf"{_LETTERS}(?:['’]{_LETTERS})*")
_BREAK = re.compile(r"(\s{2,}|[^\S ])(\S+)")
# A word, a number or a dash, with a sentence's own punctuation around it.
_PROSE = regex.compile(
    rf"""[("'“‘„«¿¡]*(?:{_LETTERS}(?:['’/-]{_LETTERS})*[)"'”’“»]*(?:[,;:]|[.?!…]*)[)"'”’“»]*"""
    r"|\d+(?:st|nd|rd|th)?[,;:.?]?)|[–—]"
)
_QUOTED = re.compile(r"""["“„«](.+?)["”“»]|`+(.+?)`|(?<!\w)['‘](.+?)['’](?!\w)""", re.DOTALL)


def other_layout(a: Phrasing, b: Phrasing) -> bool:
    def layout(text: str) -> tuple[int, list[tuple[str, str]]]:
        return len(text) - len(text.lstrip()), _BREAK.findall(text.rstrip("?. "))

    return layout(normalise(a.text)) != layout(normalise(b.text))


def other_symbols(a: Phrasing, b: Phrasing) -> bool:
    """Options, code, formulas, symbols, other scripts and quotations must be there letter for letter.

    A free rewording may leave one out, but not change it.
    """
    ours, theirs = _literals(a.text), _literals(b.text)
    gone, new = ours - theirs, theirs - ours
    if a.is_close_to(b):
        quoted = ("".join(found) for found in _QUOTED.findall(a.text))
        return bool(gone) or any(not re.search(rf"(?<!\w){re.escape(text)}(?!\w)", b.text) for text in quoted)
    return bool(gone and new) or not {_bare(each) for each in gone}.isdisjoint(map(_bare, b.text.split()))


def other_capitals(one: Phrasing, other: Phrasing) -> bool:
    """The same word in other case, unless a sentence's start or the writers' habits explain it."""
    if one.text.isupper():
        return False
    theirs = _WORD.findall(other.text)
    spellings = {word.casefold() for word in theirs}
    recased = (
        found for found in _WORD.finditer(one.text) if found[0] not in theirs and found[0].casefold() in spellings
    )
    return any(not _is_usual(found) and not _is_a_habit(found[0], one, other) for found in recased)


def _is_usual(found: regex.Match) -> bool:
    """In lower case, the pronoun "I", or with the capital that a sentence starts with."""
    if (word := found[0]).islower():
        return True
    if re.match("I\\b", word):
        return not re.search(r"\b(?:does|is|the|of|press|type) $", found.string[: found.start()])
    opens_sentence = found.start() == 0 or re.search(r"[.?!:,]\s+$", found.string[: found.start()])
    return bool(opens_sentence) and (len(word) == 1 or word[1:].islower())


def _is_a_habit(word: str, one: Phrasing, other: Phrasing) -> bool:
    """The other writer uses one case throughout, or words the question freely."""
    is_name = len(word) > 2 and word[0].isupper()  # not US, mW or a single letter
    if other.text.isupper():
        return is_name or word[1:].islower()
    return is_name and ((one.text[0].isupper() and other.text.islower()) or one.content != other.content)


def told_apart(question: str, cached: str, passages: Sequence[str]) -> str | None:
    """What is mostly a writer's habit counts where the evidence makes use of it: "polish" beside "Polish", or save!."""
    ours, theirs = (set(_WORD.findall(text)[1:]) for text in (question, cached))
    for word in ours ^ theirs:
        if word[0].isupper() and len(word) > 1 and word.lower() in ours ^ theirs:
            patterns = [re.compile(rf"[^\s.?!] [`\"']?{spelling}\b") for spelling in (word, word.lower())]
            if all(any(map(pattern.search, passages)) for pattern in patterns):
                return "other capitals"
    ours, theirs = (set(re.findall(r"\b[a-z_]+!", text)) for text in (question, cached))
    return "another symbol" if any(word in text for word in ours ^ theirs for text in passages) else None


def _literals(text: str) -> Counter[str]:
    """The runs of characters that are not plain words or numbers: -X, O-, ?., 5!, C#, 東京."""
    chunks = text.split()
    if chunks[-1:] == ["?"]:
        chunks.pop()
    literals = Counter[str]()
    for at, chunk in enumerate(chunks):
        following = "".join(chunks[at + 1 : at + 2])[:1]
        if not _is_prose(chunk, following):
            # One mark after a literal may close the clause. It is part of one that has nothing else, as in ?. or ??
            has_more = not following or any(map(str.isalnum, chunk))
            literals[re.sub(r"(?<=.)[?,]$|(?<=\w)\.$" if has_more else r"(?<=.),$", "", chunk)] += 1
    return literals


def _bare(chunk: str) -> str:
    return re.sub(r"\W", "", chunk).casefold()


def _is_prose(chunk: str, following: str) -> bool:
    """An exclamation mark before a small letter belongs to a name, as in "What does save! do?"."""
    return bool(_PROSE.fullmatch(chunk)) and not (chunk.endswith("!") and following.islower())
