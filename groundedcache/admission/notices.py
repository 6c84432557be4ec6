"""The stock phrases of outage notices, which an application or a gateway returns in place of an answer."""

import re

from groundedcache.admission.code import CODE
from groundedcache.admission.phrases import CONDITION, MEANING, OUTAGE, TRY_AGAIN
from groundedcache.admission.shown import Shown
from groundedcache.decision.query import Query
from groundedcache.language.lexicon import ALL_FUNCTION_WORDS
from groundedcache.language.terms import terms
from groundedcache.language.words import stem

_LONGEST = 400  # characters
_RELATED, _RETOLD = 0.35, 0.6  # shares of its words
_QUOTATION = re.compile(r'(?<=\w )["“]([^"”]*)["”]?')


def is_notice(query: Query, said: str) -> bool:
    """An answer may speak of errors too, but it does so in the words of its question and evidence."""
    asked, opening = query.question.lower(), said[: _LONGEST if len(said) <= _LONGEST else _LONGEST // 4].lower()
    opening = CODE.sub("_", opening)
    opening = _QUOTATION.sub(lambda quoted: "_" if quoted[1] in asked else quoted[0], opening)  # the user's own error
    found = OUTAGE.search(opening) or TRY_AGAIN.search(opening)
    return found is not None and not _is_its_topic(found, query)


def _is_its_topic(found: re.Match[str], query: Query) -> bool:
    """The answer explains those words, or leads from the question to where the evidence has them."""
    opening, lead = found.string, found.string[: found.start()]
    share = _share(opening, _content(Shown(query).text))
    sentence = opening[: opening.find(".", found.end()) % (len(opening) + 1)]
    if MEANING.search(sentence) or CONDITION.search(sentence if share >= _RELATED else lead):
        return True
    passages = [passage.text.lower() for passage in query.evidence]
    if found.re is TRY_AGAIN:
        return share >= _RELATED and any(found[0] in text or "try again" in text for text in passages)
    is_led_up_to = not _content(lead).isdisjoint(_content(query.question))
    return is_led_up_to and share >= _RETOLD and any(found[0] in text for text in passages)


def _share(text: str, shown: set[str]) -> float:
    return len((own := _content(text)) & shown) / max(len(own), 1)


def _content(text: str) -> set[str]:
    return {stem(word) for word in {*terms(text)} - ALL_FUNCTION_WORDS if len(word) > 1}
