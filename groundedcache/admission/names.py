"""Whether the names in an answer were shown to the cache."""

import re
import unicodedata

import regex

from groundedcache.admission.shown import CASED_WORD, Shown
from groundedcache.language.capitals import ADDRESSED, CAPITALISED, INSIDE_A_SENTENCE, around, possible_names
from groundedcache.language.vocabulary import NOT_NAMES
from groundedcache.language.words import language_of

# Headings, table headers, labels, link texts and blanks to fill in are often in title case.
_TITLE = re.compile(
    r"^[ \t]*#.*|^.*(?=\n[ \t|:]*-{3})|^[^\w\n]*(?:\*\*|__)[^*\n]{1,80}(?:\*\*|__)(?!,)"
    r"|\*\*[^*\n]{1,60}(?::\*\*|\*\*:)"
    r"|^[^\w\n]*(?:[A-Z]\w* (?:[a-z&]{1,3} )?){0,4}[A-Z]\w*:|\[[^\[\]\n]{1,80}\]|^\|[^|\n]*",
    re.MULTILINE,
)
_GREETING = re.compile(r"\W*(?:Hi|Hello|Hey|Dear|Hallo|Hola|Bonjour) (?!World)")
_PREPOSITION = regex.compile(r"(?r)\b(?:an|bei|von|mit|durch|ist|heißt|con|por|par|avec|à|a|com|da|met) \**\Z")
_ORDINARY_ENDING = re.compile(r"...(?:.ly|wise|wards?|less|ness|ity|[ts]ion|mente?|weise|ung|ungen|heit|keit|schaft)\Z")
_REST_OF_A_NAME = regex.compile(r"( | of )(\p{Lu}\p{L}{2,})")
_OPENING = 40  # characters


def names_are_shown(prose: str, said: str, shown: Shown) -> bool:
    prose = _TITLE.sub(lambda title: title[0] if _GREETING.match(title[0]) else ":", prose)
    if not (doubted := _not_shown(prose, said, shown)):
        return True
    initials = "".join(word[0] for word in shown.words if word[0].isupper())
    language, source = (language_of(CASED_WORD.findall(text[:2000].lower())) for text in (prose, shown.evidence))
    translated = None not in (language, source) and language != source
    names = (word[0] for word in doubted if _is_name(word, language, translated=translated))
    return all(name.removesuffix("s") in initials for name in names)  # acronyms of what was shown


def _not_shown(prose: str, said: str, shown: Shown) -> list[regex.Match]:
    """The capitals that could be names, unless they were shown or the answer also has them in lower case."""
    found = possible_names(prose)
    known = set(map(_root, {*shown.words, *filter(str.islower, CASED_WORD.findall(said))})) if found else ()
    return [word for word in found if _root(word[0]) not in known and not _completes_a_name(word, shown)]


def _completes_a_name(word: regex.Match, shown: Shown) -> bool:
    """As "Marie" does where only "Curie" was shown. Where "Pierre Curie" was, it makes another name."""
    rest = _REST_OF_A_NAME.match(word.string, word.end())
    is_address = around(word)[0][-2:-1].isdecimal()
    if not rest or is_address or not shown.has(rest[2]):
        return False
    return not regex.search(rf"\p{{Lu}}\p{{Ll}}{{3,20}}{rest[1]}{rest[2]}\b", shown.text)


def _is_name(word: regex.Match, language: str | None, *, translated: bool) -> bool:
    """German capitalises every noun, and a translation renames places, so there it takes more than a capital."""
    name, (before, after) = word[0], around(word)
    if name.isupper():
        return 2 < len(name) <= 5 and name.isascii()  # not GP or UK, nor a word in capitals
    if ADDRESSED.search(before) or not name.istitle():
        return True
    if not INSIDE_A_SENTENCE.search(before):
        return not _ORDINARY_ENDING.search(name) and _opens_as_a_name(word, language)
    if language != "de" and not translated:
        return True
    is_marked = (before.endswith(", ") and after[:1] in "!.,") or (before.endswith("**") and language != "de")
    return not _ORDINARY_ENDING.search(name) and (is_marked or _is_a_full_name(before, after))


def _opens_as_a_name(word: regex.Match, language: str | None) -> bool:
    """Someone is addressed at the start of an answer. A list has more commas."""
    before, after = around(word)
    opens = (word.start() < _OPENING and not before[-2:-1].isdecimal()) or not after.startswith(",")
    known = opens and (language != "other" or (not before and word[0].isascii()))
    return known and not re.match(r", [\w-]+(?:,| and| or)", after)


def _is_a_full_name(before: str, after: str) -> bool:
    """As in "von Clara Hoffmann"."""
    surname = CAPITALISED.match(after, 1) if after[:1] == " " and _PREPOSITION.search(before) else None
    return bool(surname and surname[0].lower() not in NOT_NAMES and not _ORDINARY_ENDING.search(surname[0]))


def _root(word: str) -> str:
    """The same for Canada, Canadá and Canadian."""
    start = word[:6].lower()
    if not start.isascii():
        start = "".join(letter for letter in unicodedata.normalize("NFD", start) if letter.isalpha())
    return start[:5].removesuffix("s")
