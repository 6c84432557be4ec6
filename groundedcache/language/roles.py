"""Who does what to whom: signs that two questions give the same words other roles."""

from itertools import pairwise

from groundedcache.language.phrasing import Phrasing
from groundedcache.language.words import stem

_RELATIONS = {word: word for word in ("from", "to", "for", "about", "by", "with", "near", "via", "as", "against")}
_RELATIONS |= {"von": "from", "aus": "from", "into": "to", "nach": "to", "in": "in", "at": "in", "on": "in"}
_ALIKE = ({"to", "for"}, {"to", "with"}, {"to", "in"}, {"for", "in"}, {"about", "in"})
_PERSONS = {"me": "i", "my": "i", "your": "you", "us": "we", "him": "he", "them": "they"}
_NO_ROLE = {"a", "an", "the", "and", "or", "is", "are", "was", "were", "do", "does", "did", "what", "which", "of"}
_NO_ROLE |= {"in", "that", "can", "und", "oder", "der", "die", "das", "ist", "kann", "ich"}
_BE = {"is", "are", "am", "was", "were", "be", "been", "being", "get", "gets", "got"}
_ASK_FOR_A_ROLE = {"who", "whom", "what", "which"}
_DO = {"do", "does", "did"}


def swapped(a: Phrasing, b: Phrasing) -> bool:
    if _relation_changed(a, b):
        return True
    passive = "by" in a.words, "by" in b.words
    if passive[0] != passive[1] and _voice_changed(a, b):
        # "Does A evaluate B?" is "Is B evaluated by A?", and it is not "Is A evaluated by B?"
        return not _reversed_three(a, b) and a.content == b.content and _ASK_FOR_A_ROLE.isdisjoint(a.words)
    return _reversed_three(a, b) or _neighbours_exchanged(a, b) or (not any(passive) and _turned_round(a, b))


def _reversed_three(a: Phrasing, b: Phrasing) -> bool:
    """Moving a phrase keeps the order inside it. Exchanging two roles reverses three words: Kiel, to, Oslo."""
    here, there = _roles(a), _roles(b)
    order = [there.index(word) for word in here if here.count(word) == 1 == there.count(word)]
    return any(max(order[:at]) > order[at] > min(order[at + 1 :]) for at in range(1, len(order) - 1))


def _neighbours_exchanged(a: Phrasing, b: Phrasing) -> bool:
    """The same content words in another order, with nothing to explain it: "who rescued Ann", "who did Ann rescue"."""
    if a.language == "de" or a.content == b.content or sorted(a.content) != sorted(b.content):
        return False
    moved = [at for at, (x, y) in enumerate(zip(a.content, b.content, strict=True)) if x != y]
    first, last = (a.stems.index(a.content[at]) for at in (moved[0], moved[-1]))
    if {"or", "and"} & set(a.words[first:last]):
        return False
    frames = [[root for root in each.stems if root not in {*each.content, *_DO, "who", "whom"}] for each in (a, b)]
    asks_for_object = a.words[0] in _ASK_FOR_A_ROLE and not _DO.isdisjoint(a.words)
    asks_for_subject = b.words[0] in _ASK_FOR_A_ROLE and (_DO | _BE).isdisjoint(b.words)
    return frames[0] == frames[1] or (asks_for_object and asks_for_subject)


def _turned_round(a: Phrasing, b: Phrasing) -> bool:
    """The one "who was warned" is not the one "who warned" or "who is warning"."""
    following = (b.words[at + 1 : at + 3] for at, word in enumerate(b.words[:-2]) if word == "who")
    done = {stem(second if first in _BE and second.endswith("ing") else first) for first, second in following}
    return bool(done & (_passives(a) - _passives(b)))


def _voice_changed(a: Phrasing, b: Phrasing) -> bool:
    return any(after == "by" and word.endswith(("ed", "en")) for each in (a, b) for word, after in pairwise(each.words))


def _passives(phrasing: Phrasing) -> set[str]:
    return {stem(verb) for before, verb in pairwise(phrasing.words) if before in _BE and not verb.endswith("ing")}


def _relation_changed(a: Phrasing, b: Phrasing) -> bool:
    """The same thing is the origin here and the goal there, or the topic here and the purpose there."""
    here, there = _relations(a), _relations(b)
    return any(
        thing == other and {relation, other_relation} not in _ALIKE
        for relation, thing in here - there
        for other_relation, other in there - here
    )


def _relations(phrasing: Phrasing) -> set[tuple[str, str]]:
    kept = [word for word in phrasing.words if word not in ("a", "an", "the", "my", "your", "another")]
    return {(_RELATIONS[word], thing) for word, thing in pairwise(kept) if word in _RELATIONS}


def _roles(phrasing: Phrasing) -> list[str]:
    pairs = zip(phrasing.words, phrasing.stems, strict=True)
    return [_PERSONS.get(word, root) for word, root in pairs if word not in _NO_ROLE]
