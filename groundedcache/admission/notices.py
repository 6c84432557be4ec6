"""Outage notices: what an application or a gateway returns in place of an answer."""

import re

from groundedcache.admission.code import CODE
from groundedcache.admission.phrases import ABSTENTION, CONDITION, HANDOFF, MEANING, OUTAGE, TROUBLE, TRY_AGAIN
from groundedcache.admission.shown import Shown
from groundedcache.decision.query import Query
from groundedcache.language.lexicon import ALL_FUNCTION_WORDS
from groundedcache.language.terms import terms
from groundedcache.language.words import stem

_SHORT, _LONGEST = 200, 400  # characters
_RELATED, _RETOLD = 0.35, 0.6  # shares of its words
_QUOTATION = re.compile(r'(?<=\w )["“]([^"”]*)["”]?')
_YES_NO_OR_FIGURE = re.compile(r"(?:\A\W*|[.!?] )(?:yes|no|ja|nein|sí|oui|non)[,.!]|\d")  # a figure is checked later
_OF_AN_ANSWER = (_YES_NO_OR_FIGURE, ABSTENTION, HANDOFF)


def is_notice(query: Query, said: str) -> bool:
    """An answer may speak of errors too, but it does so in the words of its question and evidence."""
    asked, opening = query.question.lower(), said[: _LONGEST if len(said) <= _LONGEST else _LONGEST // 4].lower()
    opening = CODE.sub("_", opening)
    opening = _QUOTATION.sub(lambda quoted: "_" if quoted[1] in asked else quoted[0], opening)  # the user's own error
    if found := OUTAGE.search(opening) or TRY_AGAIN.search(opening):
        return not _is_its_topic(found, query)
    return len(said) <= _SHORT and bool(TROUBLE.search(opening)) and _is_beside_the_point(opening, query)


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


def _is_beside_the_point(reply: str, query: Query) -> bool:
    if len(_content(reply)) < 3 or any(sign.search(reply) for sign in _OF_AN_ANSWER):
        return False
    shown = _content(Shown(query).text)
    untroubled = (sentence for sentence in re.split(r"[.!?] ", reply) if not TROUBLE.search(sentence))
    return _share(reply, shown) < _RELATED and not any(_share(sentence, shown) >= _RETOLD for sentence in untroubled)


def _share(text: str, shown: set[str]) -> float:
    return len((own := _content(text)) & shown) / max(len(own), 1)


def _content(text: str) -> set[str]:
    return {stem(word) for word in {*terms(text)} - ALL_FUNCTION_WORDS if len(word) > 1}
