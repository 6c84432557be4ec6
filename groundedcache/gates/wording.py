"""Cheap, sure refusals: differences of wording that change an answer, and that models often miss."""

import re
from collections.abc import Callable
from itertools import pairwise

from groundedcache.entry import Entry
from groundedcache.gates import Verdict
from groundedcache.gates.lexicon import CONTRASTS, FUNCTION_WORDS, LIMITS, NEGATIONS, OPPOSING_PREFIXES
from groundedcache.gates.phrasing import Phrasing
from groundedcache.gates.words import is_latin, is_number, stem
from groundedcache.request import Request

MAX_CHARACTERS = 1000
"""Two questions of this length fill the verifier's window."""

_ASKS = {
    "person": "who|whom|wer|wen|wem",
    "owner": "whose|wessen",
    "time": "when|wann",
    "place": "where|wo|wohin|woher",
    "cause": "why|how come|warum|wieso|weshalb",
    "amount": "how (?:many|much)|wie ?viele?",
    "duration": "how long|wie lange",
    "frequency": "how often|wie oft",
    "age": "how old|wie alt",
    "manner": "how (?:do|does|did|can|to|should|would)",
    "truth": "is|are|am|were|do|does|did|can|could|will|has|have|should|must|may|ist|sind|kann|gibt|darf",
}
_ASK = re.compile("|".join(rf"(?P<{kind}>{start})\b" for kind, start in _ASKS.items()))
_ALIKE = ({"amount", "duration"}, {"time", "duration"}, {"manner", "place"}, {"person", "owner"}, {"amount", "age"})
_DIRECTIONS = {"from": -1, "von": -1, "aus": -1, "to": 1, "into": 1, "nach": 1}
_ROLES = {"me": "i", "us": "we", "him": "he", "them": "they"}
_NO_ROLE = {"a", "an", "the", "and", "or", "is", "are", "was", "were", "do", "does", "did", "what", "which", "of"}
_NO_ROLE |= {"in", "that", "can", "und", "oder", "der", "die", "das", "ist", "kann", "ich"}
_CONTRASTS = [
    [{stem(word) for word in side.split()} for side in line.split("|")] for line in CONTRASTS.strip().splitlines()
]
_CONTRASTED = {word for sides in _CONTRASTS for side in sides for word in side}


def wording(request: Request, entry: Entry) -> Verdict:
    found = difference(request.question, entry.question)
    return Verdict("wording", found is None, float(found is None), found or "")


def difference(question: str, cached: str) -> str | None:
    """The first sure sign that two questions ask different things, if there is one."""
    if max(len(question), len(cached)) > MAX_CHARACTERS:
        return "too long to compare"
    a, b = Phrasing.of(question), Phrasing.of(cached)
    return next((name for name, differs in _RULES.items() if differs(a, b) or differs(b, a)), None)


def _number(a: Phrasing, b: Phrasing) -> bool:
    return sorted(filter(is_number, a.words)) != sorted(filter(is_number, b.words))


def _symbol(a: Phrasing, b: Phrasing) -> bool:
    """C++ and C#, $ and €, an emoji, or a word in another script: tokenizers drop many of these."""

    def symbols(phrasing: Phrasing) -> list[str]:
        found = [word for word in phrasing.words if not is_number(word) and not (word[0].isalpha() and is_latin(word))]
        is_formula = not set(found).isdisjoint("+*/^=<>")
        return re.findall(r"\w+|\S", phrasing.text.casefold().rstrip("?. ")) if is_formula and "(" in both else found

    both = a.text + b.text
    return symbols(a) != symbols(b)


def _negation(a: Phrasing, b: Phrasing) -> bool:
    def negated(phrasing: Phrasing) -> list[str]:
        return [after for word, after in pairwise([*phrasing.stems, ""]) if word in NEGATIONS]

    if sum(word in NEGATIONS for word in a.words) != sum(word in NEGATIONS for word in b.words):
        return True
    here, there = set(negated(a)), set(negated(b))
    return bool((here - there) & set(b.content) and (there - here) & set(a.content))  # the "not" has moved


def _limit(a: Phrasing, b: Phrasing) -> bool:
    return LIMITS.isdisjoint(a.words) != LIMITS.isdisjoint(b.words)


def _kind_of_question(a: Phrasing, b: Phrasing) -> bool:
    first, second = _ASK.match(" ".join(a.words)), _ASK.match(" ".join(b.words))
    if not first or not second:
        return False
    return first.lastgroup != second.lastgroup and {first.lastgroup, second.lastgroup} not in _ALIKE


def _opposite(a: Phrasing, b: Phrasing) -> bool:
    here, there = [stem(word) for word in a.words], [stem(word) for word in b.words]
    gone = {word for word in here if here.count(word) > there.count(word)}
    new = {word for word in there if there.count(word) > here.count(word)}
    if gone & _CONTRASTED and new & _CONTRASTED:
        for sides in _CONTRASTS:
            left, joined = ([bool(side & changed) for side in sides] for changed in (gone, new))
            if any(left) and any(joined) and left != joined:
                return True
    return any(_roots(word, 1) & _roots(other, 0) for word in gone for other in new)


def _roots(word: str, skip: int) -> set[str]:
    """What is left of "unlock" or "import" without a prefix that turns its meaning."""
    rests = (word.removeprefix(prefix) for prefix in OPPOSING_PREFIXES[skip:] if word.startswith(prefix))
    return {rest for rest in rests if len(rest) > 2}


def _name(a: Phrasing, b: Phrasing) -> bool:
    """A name or a label (plan B, Henry VI) that the other question lacks, or capitals that matter (Mb, MB)."""
    capitals_mark_names = a.language != "de" and sum(word in FUNCTION_WORDS["en"] for word in a.written) > 0
    spellings = dict(zip(b.words, b.written, strict=True))
    run_together = "".join(b.words)
    for place, (written, word, root) in enumerate(zip(a.written, a.words, a.stems, strict=True)):
        other = spellings.get(word)
        if other is not None:
            shouted = a.text.isupper() or b.text.isupper()
            if written[1:] != other[1:] and len(word) < 5 and not (shouted or other.islower() or written.islower()):
                return True
        elif root not in b.stems and not (len(word) > 3 and word in run_together):
            is_label = re.fullmatch(r"[b-hj-z]|[ivx]{2,4}", word)
            is_name = capitals_mark_names and place > 0 and not written.islower() and word.isalpha()
            if is_label or (is_name and (word not in FUNCTION_WORDS["en"] or written in ("A", "US", "IT"))):
                return True
    return False


def _swapped_roles(a: Phrasing, b: Phrasing) -> bool:
    """Moving a phrase keeps the order inside it. Exchanging two roles reverses three words: Kiel, to, Oslo."""
    here, there = _roles(a), _roles(b)
    order = [there.index(word) for word in here if here.count(word) == 1 == there.count(word)]
    if any(max(order[:at]) > order[at] > min(order[at + 1 :]) for at in range(1, len(order) - 1)):
        return True
    if a.content != b.content and sorted(a.content) == sorted(b.content):
        # The same function words in the same places, so the content words took each other's places.
        frames = [["" if root in each.content else root for root in each.stems] for each in (a, b)]
        if frames[0] == frames[1] and not _are_alternatives(a, b):
            return True
    ends = _ends(a)
    return any((-way, place) in ends and (way, place) not in ends for way, place in _ends(b))


def _roles(phrasing: Phrasing) -> list[str]:
    pairs = zip(phrasing.words, phrasing.stems, strict=True)
    return [_ROLES.get(word, root) for word, root in pairs if word not in _NO_ROLE]


def _ends(phrasing: Phrasing) -> set[tuple[int, str]]:
    """Where something comes from and goes to."""
    kept = [word for word in phrasing.words if word not in ("a", "an", "the", "my", "your", "another")]
    return {(_DIRECTIONS[word], place) for word, place in pairwise(kept) if word in _DIRECTIONS}


def _are_alternatives(a: Phrasing, b: Phrasing) -> bool:
    moved = [place for place, (x, y) in enumerate(zip(a.stems, b.stems, strict=True)) if x != y]
    return a.words[moved[0] + 1 : moved[-1]] in (["or"], ["and"])


_RULES: dict[str, Callable[[Phrasing, Phrasing], bool]] = {
    "another number": _number,
    "negation": _negation,
    "another symbol or script": _symbol,
    "another kind of question": _kind_of_question,
    "opposite": _opposite,
    "another name": _name,
    "narrowed or widened": _limit,
    "swapped roles": _swapped_roles,
}
