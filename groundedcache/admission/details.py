"""Finds an address, code token, number or name in an answer that nothing the cache was shown supports."""

import re

from groundedcache.admission.arithmetic import Line, numbers_follow
from groundedcache.admission.code import BARE_CODE, CODE, code_tokens
from groundedcache.admission.names import names_are_shown
from groundedcache.admission.parts import Kind, Part, parts_of
from groundedcache.admission.shown import ADDRESS, Shown, addresses_in
from groundedcache.decision.query import Query
from groundedcache.language.vocabulary import NOT_NAMES
from groundedcache.reasons import Reason

_LIST_MARK = re.compile(r"^[ \t#*>|]*(?:\d{1,2}(?:[.)、](?!\d)| \|)|[-*•] )", re.MULTILINE)
_RESERVED = re.compile(r"\bexample\.(?:com|org|net)|^(?:10|127|192\.168|192\.0\.2|198\.51\.100|203\.0\.113)\.\d")
_NOT_A_QUANTITY = re.compile(
    r"\[\^?[\d, -]{1,20}\]|【[^【】\n]{1,40}】|\(\d\)"  # citations
    r"|(?<= )\d\d?[.)] (?=[^.\n]{1,80} \d\d?[.)] )|(?<=[.:] )\d[.)] "  # a list within a line
    r"|24/7|24-hour|\b100 ?%|\b\d\dth.century|第.步"
    r"|\b(?:steps?|option|method|example|tip|source|doc|document|passage|para|schritt|paso|étape)\.? #?\d\b"
    r"(?:(?:-| and | to )\d\b)?",
    re.IGNORECASE,
)


def unsupported(query: Query, said: str) -> Reason | None:
    shown, parts = Shown(query), list(parts_of(said))
    if not _addresses_are_shown(parts, shown):
        return Reason.UNSUPPORTED_NAME
    said, parts = _without_addresses(said), [Part(kind, _without_addresses(text)) for kind, text in parts]
    claims = " ".join(text for kind, text in parts if kind is Kind.CLAIM)
    if not all(shown.has(token) for token in code_tokens(said, claims, shown) if token.lower() not in NOT_NAMES):
        return Reason.UNSUPPORTED_CODE
    lines, items = [], 0
    for kind, text in parts:
        figures, marks = _LIST_MARK.subn("", _NOT_A_QUANTITY.sub("", text if kind is Kind.BLOCK else _prose(text)))
        lines += [Line(line, is_supposed=kind is not Kind.CLAIM) for line in figures.splitlines()]
        items += marks if kind is Kind.CLAIM else 0
    if not numbers_follow(lines, shown, items):
        return Reason.UNSUPPORTED_NUMBER
    return None if names_are_shown(_prose(claims), said, shown) else Reason.UNSUPPORTED_NAME


def _addresses_are_shown(parts: list[Part], shown: Shown) -> bool:
    """Blocks and examples use reserved addresses for the reader's own. Where one was shown, they may be meant."""
    found = [(kind, address) for kind, text in parts for address in addresses_in(text)]
    stand_ins = {address for kind, address in found if kind is not Kind.CLAIM and _RESERVED.search(address)}
    if stand_ins and any(map(_RESERVED.search, shown.addresses)):
        stand_ins.clear()
    return all(address in stand_ins or shown.has_address(address) for _, address in found)


def _without_addresses(text: str) -> str:
    return ADDRESS.sub("_", text).replace("\\_", "_")


def _prose(text: str) -> str:
    return BARE_CODE.sub("_", CODE.sub(_figure, text))


def _figure(code: re.Match[str]) -> str:
    """A number in a command is the reader's to choose. One that stands alone in backticks is a claim."""
    return code["inline"] if re.fullmatch(r"[\d.,]+ ?\w{0,8}", code["inline"] or "") else " _ "
