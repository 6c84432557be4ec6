"""One spelling for everyday ways to put the same English question, so that most rewordings need no model."""

import re

from groundedcache.language.lexicon import FUNCTION_WORDS, SYNONYMS
from groundedcache.language.words import stem

_FRAMES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(?:exactly|actually) (?=is|are|was|were|do|did|can)|(?<=\w) exactly$", ""),
        (r"^(?:(?:is it (?:possible|okay|ok)|is there a way)(?: for me)? to|am i (?:able|allowed) to) ", "can i "),
        (r"^(?:could|may) i ", "can i "),
        (r"^(?:what is the (?:way|process|procedure)|what are the steps) (?:to|for) ", "how to "),
        (r"^what (?:do|should) i (?:(?:need|have) to )?do to ", "how to "),
        (r"^how (?:(?:do|can|could|should|would) (?:i|we)|(?:does|can) one) (?:go about )?", "how to "),
        (r"^where (?:can|could|should) i ", "where do i "),
        (r"^(?:at )?what time (?=(?:is|do|does) (?!it\b))", "when "),
        (r"^(?:how much|what) (?:do|does) (.+) cost$", r"how much is \1"),
        (r"^what is the (?:price|cost) (?:of|for) ", "how much is "),
        (r"^(?:do you (?:have|offer)|are there) ", "is there "),
        (r"^do you (?:take|accept) ", "do you accept "),
        (r"^(?:is|are) (.+) (?:required|needed|necessary)(?= for | to |$)", r"do i need \1"),
        (r"^do i have to ", "do i need to "),
        (r"^how much time ", "how long "),
        (r"^what happens (?:if|when) ", "what if "),
        (r"^(?:in|for) (?=(?:what|which) year|how long)", ""),
        (r"^(where .+) located$", r"\1"),
        (r"^is there any ", "is there "),
        (r"(?<=\w) (?:who|which) (?=is|are|was|were|has|have|had)", " that "),
    )
]
_GROUPS = [group.replace("_", " ").split("/") for group in SYNONYMS.split()]
_CANONICAL = {word: group[0] for group in _GROUPS for word in group}
_SYNONYM = re.compile(rf"\b(?:{'|'.join(sorted(_CANONICAL, key=len, reverse=True))})\b")
_BRITISH = re.compile(r"(?<=\w{3})(?:is(?=(?:e[ds]?|ing|ations?)\b)|our(?=(?:s|ed|ite|able)?\b))")
_PLURAL = re.compile(r"(?<=\w\w[^\Wsui])s\b")


def gist(written: list[str]) -> list[str]:
    """Two questions with the same gist ask the same thing. Order, tense, modals and prepositions all stay."""
    text = " ".join(written).casefold()
    for frame, replacement in _FRAMES:
        text = frame.sub(replacement, text, count=1)
    text = _SYNONYM.sub(lambda word: _CANONICAL[word[0]], _BRITISH.sub(_american, text))
    # "The Batman" is not "Batman", Adams is not Adam, and "Is it a capital?" is not "Is it the capital?"
    names = {word.casefold() for word in written[1:] if word.istitle()}
    articles = {"a", "an"} if re.match("(?:is|was|are|were) (?!there)", text) else {"a", "an", "the"}
    kept = [word for word in text.split() if word not in articles - names]
    if kept[:2] == ["how", "to"] and len(kept) > 2:
        kept[2] = stem(kept[2])  # "the process for returning"
    if not {"what", "who"}.isdisjoint(kept):  # "which rivers" asks for more than "which river"
        return kept
    return [word if word in names or word in FUNCTION_WORDS["en"] else _PLURAL.sub("", word) for word in kept]


def _american(ending: re.Match[str]) -> str:
    return "iz" if ending[0] == "is" else "or"
