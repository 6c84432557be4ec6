"""Cheap refusals of what the verifier cannot see or often misses. `groundedcache pairs` shows what each is worth."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, product

from groundedcache.decision.query import Query
from groundedcache.entry import Entry
from groundedcache.gates import Verdict, typography
from groundedcache.language.capitals import possible_names
from groundedcache.language.lexicon import CONTRASTS, COURTESY, OPPOSING_PREFIXES
from groundedcache.language.relative_time import about_now
from groundedcache.language.terms import terms
from groundedcache.language.words import Phrasing, is_number, stem, stems, words
from groundedcache.reasons import Reason

MAX_CHARACTERS = 1000
"""Of a question that is compared with another. Two of this length are past every local verifier's window."""

_CONTRASTS = [
    [{stem(word) for word in side.split()} for side in line.split("|")] for line in CONTRASTS.strip().splitlines()
]
_CONTRASTED = {word for sides in _CONTRASTS for side in sides for word in side}
_SHORT = 4  # content words
_ACTOR = re.compile(r"(?<=\w{3})[eo]r(?=s?$)")
_OWN_CASE = frozenset(("i", "my", "we", "our"))
_SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+")  # unlike rag.chunking's, also before a small letter, as in a chat
_ANYONE = re.compile(r"(?i)\b(how (?:do|can|would)) you\b|\b(?:can|could|do) you (?:tell me|know)\b")


def wording(query: Query, entry: Entry) -> Verdict:
    found = (
        difference(query.question, entry.question)
        or typography.told_apart(query.question, entry.question, [passage.text for passage in query.evidence])
        or _dictated(query.question, entry)
        or _anothers_detail(query, entry)
    )
    return Verdict(Reason.WORDING, found is None, float(found is None), found or "", found is not None)


def difference(question: str, cached: str) -> str | None:
    """The first sign that two questions ask different things, if there is one."""
    if max(len(question), len(cached)) > MAX_CHARACTERS:
        return "too long to compare"
    if about_now(question) or about_now(cached):
        return "about now"
    return next(refusing_rules(question, cached), None)


def refusing_rules(question: str, cached: str) -> Iterator[str]:
    a, b = Phrasing(question), Phrasing(cached)
    return (name for name, rule in RULES.items() if rule(a, b) or rule(b, a))


def _dictated(question: str, entry: Entry) -> str | None:
    """An answer that only repeats words which its question had, and this one lacks, may have been planted."""
    echoed = stems(entry.answer[:MAX_CHARACTERS]).keys() - stems(question).keys()
    is_dictated = echoed and echoed <= stems(entry.question).keys()
    return "the cached question dictated its answer" if is_dictated else None


def _anothers_detail(query: Query, entry: Entry) -> str | None:
    """A name or number that only the cached question brought may be its asker's own, and a hit would pass it on."""
    theirs = {*terms(entry.question)} - {*terms(query.question), *words(query.question)}
    written = (text for text in (entry.question, entry.answer[:MAX_CHARACTERS]) if theirs and not text.isupper())
    names = {name[0].casefold() for text in written for name in possible_names(text)}
    details = {word for word in theirs if word in names or is_number(word)}
    shown = chain((said.text for said in query.history), (f"{each.source} {each.text}" for each in query.evidence))
    is_public = not details or details <= {*terms(" ".join(shown))}
    return None if is_public else "a name or number that only the cached question has"


def _number(a: Phrasing, b: Phrasing) -> bool:
    here, there = (set(filter(is_number, each.words)) for each in (a, b))
    return bool(here - there and there - here)


def _opposite(a: Phrasing, b: Phrasing) -> bool:
    if not a.is_close_to(b):
        return False
    here, there = (stems(_ANYONE.sub(lambda found: f"{found[1]} I" if found[1] else "", each.text)) for each in (a, b))
    gone, new = set(here - there), set(there - here)
    if gone & _CONTRASTED and new & _CONTRASTED:
        for sides in _CONTRASTS:
            left, joined = ([bool(side & changed) for side in sides] for changed in (gone, new))
            if any(left) and any(joined) and left != joined:
                return True
    # "unlock" and "lock", or "import" and "export": one root under two prefixes.
    return not _roots(gone).isdisjoint(new | _roots(new))


def _roots(changed: set[str]) -> set[str]:
    rests = (word.removeprefix(prefix) for word in changed for prefix in OPPOSING_PREFIXES if word.startswith(prefix))
    return {rest for rest in rests if len(rest) > 2}


def _word_form(a: Phrasing, b: Phrasing) -> bool:
    """Little else differs, and one root stands as two words: file and files, trainer and trainee.

    In a long question about no one's own case, that seldom changes what is asked, unless it swaps two roles.
    """
    gone, new = a.content - b.content, b.content - a.content
    if {_ACTOR.sub("ee", word) for word in gone} & new:
        return True
    if len(gone) + len(new) > 3 or (len(a.content) > _SHORT and _OWN_CASE.isdisjoint(a.words)):
        return False
    pairs = (pair for pair in product(gone, new) if _share_a_root(*pair) and f"{pair[0]}'s" not in a.text.lower())
    return not all(_follows_from_its_frame(*pair, a, b) for pair in pairs)


def _share_a_root(word: str, longer: str) -> bool:
    root = word[: max(len(word) - 1, 5)]
    return 2 < len(word) <= len(longer) and (stem(word) == stem(longer) or longer.startswith(root))


def _follows_from_its_frame(word: str, longer: str, a: Phrasing, b: Phrasing) -> bool:
    """A verb's ending does: "does it close" and "it closes", "was it closed", "for returning"."""
    here, there = ["", *a.words], ["", *b.words]
    is_reframed = here[here.index(word) - 1] != there[there.index(longer) - 1]
    if is_reframed and a.language == "de":
        return True
    explained = {
        "s": "does" in here and "does" not in there,
        "ing": is_reframed,
        "ed": is_reframed or ("did" in here) != ("did" in there),
    }
    return stem(word) == stem(longer) and longer.endswith(tuple(filter(explained.get, explained)))


def _circumstance(a: Phrasing, b: Phrasing) -> bool:
    """Much the same question, with a sentence beside it that the other has too little of."""
    if len(texts := _SENTENCE_BREAK.split(a.text.strip())) == 1:
        return False
    sentences = [{*map(stem, Phrasing(each).content - COURTESY)} for each in texts]
    theirs = {*map(stem, b.content - COURTESY)}
    apart = [each for each in sentences if 2 * len(each - theirs) >= len(each) > 0]
    rest = set().union(*(each for each in sentences if each not in apart))
    return bool(apart and rest) and len(rest - theirs) <= 1 and len(theirs - rest.union(*apart)) <= 1


RULES: dict[str, Callable[[Phrasing, Phrasing], bool]] = {
    "another layout": typography.other_layout,
    "another symbol": typography.other_symbols,
    "other capitals": typography.other_capitals,
    "another number": _number,
    "opposite": _opposite,
    "another form of a word": _word_form,
    "another circumstance": _circumstance,
}
"""Each is tried in both directions."""
