"""A question without its courtesies, as the wording gate and the verifier read it."""

import re
from dataclasses import dataclass
from functools import cached_property

from groundedcache.gates.lexicon import COURTESY, FUNCTION_WORDS
from groundedcache.gates.words import language_of, stem, words, written_words

_CLAUSE_BREAK = re.compile(r"((?<=[,.:;!?])\s+|\s+[-–—]+\s+|—)")
_OPENER = re.compile(
    r"(?:(?:hi|hello|hey|please|kindly)\s+)*"
    r"(?:(?:(?:(?:can|could|would|will) you (?:please |kindly )?)?(?:tell me|let me know|explain(?: to me)?)"
    r"|do you (?:happen to )?know|i(?:['’]d| would)? (?:like|want|need) to know|i(?: was| am|['’]m) wondering|i wonder)"
    r"\s+(?=(?:wh(?:at|o|om|ose|en|ere|ich|y|ether)|how|if)\b))?",
    re.IGNORECASE,
)
_CLOSER = re.compile(r"(?<=\w) (?:please|pls)\W*$", re.IGNORECASE)
_POLITE = re.compile(
    r"\b(?:hi|hello|hey|dear|good \w+|sorry|excuse|please|pls|plz|kindly|thanks?|thx|cheers|appreciated?|know|tell(?:ing)?"
    r"|explain|clarify|ask|answer|wonder(?:ing)?|curio\w+|question|query|help|ok(?:ay)?|so|well|um|by the way|briefly"
    r"|hallo|guten|bitte|danke?|frage|wissen|wüsste|sagen)\b",
    re.IGNORECASE,
)


@dataclass
class Phrasing:
    text: str

    @classmethod
    def of(cls, question: str) -> "Phrasing":
        """Leave out greetings, thanks and "could you tell me", where something is left."""
        parts = _CLAUSE_BREAK.split(" ".join(question.split()))
        first, last = 0, len(parts) - 1
        while first < last and _is_courtesy(parts[first]):
            first += 2
        while first < last and _is_courtesy(parts[last]):
            last -= 2
        text = "".join(parts[first : last + 1])
        return cls(_CLOSER.sub("", _OPENER.sub("", text, count=1)) or text)

    @cached_property
    def written(self) -> list[str]:
        return written_words(self.text)

    @cached_property
    def words(self) -> list[str]:
        return [word.casefold() for word in self.written]

    @cached_property
    def language(self) -> str | None:
        return language_of(self.words)

    @cached_property
    def stems(self) -> list[str]:
        return [stem(word, self.language or "en") for word in self.words]

    @cached_property
    def content(self) -> list[str]:
        """The stems that are not function words, in order."""
        function_words = FUNCTION_WORDS.get(self.language or "en", ())
        return [root for word, root in zip(self.words, self.stems, strict=True) if word not in function_words]


def _is_courtesy(clause: str) -> bool:
    return bool(_POLITE.search(clause)) and COURTESY.issuperset(words(clause))
