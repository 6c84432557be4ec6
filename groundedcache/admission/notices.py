"""Outage notices: what an application or a gateway returns in place of an answer."""

import re

from groundedcache.admission.code import CODE
from groundedcache.admission.phrases import ABSTENTION, CONDITION, HANDOFF, MEANING, OUTAGE, TROUBLE, TRY_AGAIN
from groundedcache.admission.shown import Shown
from groundedcache.decision.query import Query
from groundedcache.language.lexicon import FUNCTION_WORDS
from groundedcache.language.terms import terms
from groundedcache.language.words import stem

_SHORT, _LONGEST = 200, 400  # characters
_RELATED, _RETOLD = 0.35, 0.6  # shares of its words
_QUOTATION = re.compile(r'(?<=\w )["“]([^"”]*)["”]?')
_OF_A_REPLY = (ABSTENTION, HANDOFF, re.compile(r"\d"))  # a figure must be supported, which is checked later
_NOT_CONTENT = frozenset().union(*FUNCTION_WORDS.values())


def is_notice(query: Query, said: str) -> bool:
    """An answer may speak of errors too, but it does so in the words of its question and evidence."""
    asked, opening = query.question.lower(), said[: _LONGEST if len(said) <= _LONGEST else _LONGEST // 4].lower()
    opening = CODE.sub("_", opening)
    opening = _QUOTATION.sub(lambda quoted: "_" if quoted[1] in asked else quoted[0], opening)  # the user's own error
    if found := OUTAGE.search(opening) or TRY_AGAIN.search(opening):
        return not _is_its_topic(found, query)
    if len(said) > _SHORT or not TROUBLE.search(opening) or any(sign.search(opening) for sign in _OF_A_REPLY):
        return False
    return _share_shown(opening, query) < _RELATED


def _is_its_topic(found: re.Match[str], query: Query) -> bool:
    """The answer explains those words, or takes them from the evidence."""
    opening, share = found.string, _share_shown(found.string, query)
    sentence = opening[: opening.find(".", found.end()) % (len(opening) + 1)]
    if MEANING.search(sentence) or CONDITION.search(sentence if share >= _RELATED else sentence[: found.start()]):
        return True
    phrases = (found[0], "try again") if found.re is TRY_AGAIN else (found[0],)
    return share >= _RETOLD and any(phrase in each.text.lower() for each in query.evidence for phrase in phrases)


def _share_shown(text: str, query: Query) -> float:
    own = {stem(word) for word in terms(text) if word not in _NOT_CONTENT and len(word) > 1}
    return len(own.intersection(map(stem, {*terms(Shown(query).text)}))) / max(len(own), 1)
