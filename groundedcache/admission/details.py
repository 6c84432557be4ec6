"""Finds an address, code token, number or name in an answer that nothing the cache was shown supports."""

import re
from functools import partial

from groundedcache.admission.arithmetic import numbers_follow
from groundedcache.admission.code import BARE_CODE, CODE, block_tokens, inline_tokens
from groundedcache.admission.names import names_are_shown
from groundedcache.admission.phrases import EXAMPLE, SUPPOSITION
from groundedcache.admission.shown import ADDRESS, Shown, addresses_in
from groundedcache.decision.query import Query
from groundedcache.language.vocabulary import NOT_NAMES
from groundedcache.reasons import Reason

_SENTENCE = re.compile(r"(?:[^\n.!?。]|[.!?](?! |$)|(?<=e\.g)\.)+[.!?。]?", re.MULTILINE)
_PARAGRAPH_END = re.compile(r"(?<![:*])\n\n")
_LIST_MARK = re.compile(r"^[ \t#*>|]*(?:\d{1,2}(?:[.)、](?!\d)| \|)|[-*•] )", re.MULTILINE)
_RESERVED = re.compile(r"(?<!\S)\S{0,100}?(?:\bexample\.(?:com|org|net)|\b(?:10|127|192\.168)(?:\.\d+){2})\S*")
_NOT_A_QUANTITY = re.compile(
    r"\[\^?[\d, -]{1,20}\]|【[^【】\n]{1,40}】|\(\d\)"  # citations
    r"|(?<= )\d\d?[.)] (?=[^.\n]{1,80} \d\d?[.)] )|(?<=[.:] )\d[.)] "  # a list within a line
    r"|24/7|24-hour|\b100 ?%|\b\d\dth.century|第.步"
    r"|\b(?:steps?|option|method|example|tip|source|doc|document|passage|para|schritt|paso|étape)\.? #?\d\b"
    r"(?:(?:-| and | to )\d\b)?",
    re.IGNORECASE,
)


def unsupported(query: Query, said: str) -> Reason | None:
    shown = Shown(query)
    if not all(map(shown.has_address, addresses_in(CODE.sub(partial(_without_stand_ins, shown), said)))):
        return Reason.UNSUPPORTED_NAME
    said = ADDRESS.sub("_", said).replace("\\_", "_")
    claims = _without_examples(CODE.sub(lambda code: code[0] if code["inline"] else "\n", said))
    tokens = {*block_tokens(said, shown), *inline_tokens(claims)}
    if not all(shown.has(token) for token in tokens if token.lower() not in NOT_NAMES):
        return Reason.UNSUPPORTED_CODE
    prose = BARE_CODE.sub("_", CODE.sub(_figure, claims))
    figures, items = _LIST_MARK.subn("", _NOT_A_QUANTITY.sub("", prose))
    if not numbers_follow(figures.splitlines(), shown, items):
        return Reason.UNSUPPORTED_NUMBER
    return None if names_are_shown(prose, shown) else Reason.UNSUPPORTED_NAME


def _without_stand_ins(shown: Shown, code: re.Match[str]) -> str:
    """A block uses reserved addresses in place of the reader's own. Where one was shown, they may be meant."""
    has_stand_ins = _RESERVED.search(code["block"] or "") and not any(map(_RESERVED.search, shown.addresses))
    return _RESERVED.sub("", code[0]) if has_stand_ins else code[0]


def _without_examples(said: str) -> str:
    """An example supposes its details. It runs to the end of its paragraph, or of the list that it introduces."""
    kept, start = [], 0
    for sentence in _SENTENCE.finditer(said):
        cue = sentence.start() >= start and EXAMPLE.search(text := sentence[0].lower())
        if cue and (cue["enough"] or SUPPOSITION.search(text)):
            end = _PARAGRAPH_END.search(said, sentence.end())
            kept.append(said[start : sentence.start()])
            start = end.start() if end else len(said)
            kept += re.findall(r"--\w[\w-]*", said[sentence.start() : start])  # an option exists, or it does not
    return " ".join([*kept, said[start:]])


def _figure(code: re.Match[str]) -> str:
    """A number in a command is the reader's to choose. One that stands alone in backticks is a claim."""
    return code["inline"] if re.fullmatch(r"[\d.,]+ ?\w{0,8}", code["inline"] or "") else " _ "
