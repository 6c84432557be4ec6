"""A question without its courtesies, as the wording gate and the verifier read it."""

import re
from dataclasses import dataclass
from functools import cached_property

from groundedcache.language.gist import gist
from groundedcache.language.lexicon import COURTESY, FUNCTION_WORDS, LIGHT_WORDS
from groundedcache.language.words import language_of, stem, words, written_words

MAX_CHARACTERS = 1000
"""Two questions of this length fill the verifier's window."""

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
    r"\b(?:hi|hello|hey|dear|good \w+|sorry|excuse|please|pls|plz|kindly|thanks?|thx|cheers|appreciated?|know"
    r"|tell(?:ing)?|explain|clarify|confirm|ask|answer|wonder(?:ing)?|curio\w+|question|query|help|ok(?:ay)?|so|well"
    r"|um|by the way|btw|regards|ideas?|for me|myself|(?:next|quick|more) (?:one|thing)"
    r"|hallo|guten|bitte|danke?|frage|wissen|wüsste|sagen|helfen|interessieren)\b",
    re.IGNORECASE,
)
_QUOTE = re.compile(r"[\"“`]|(?<!\w)'")
_ABOUT_WORDS = re.compile(
    r"\b(?:translat\w+|spell\w*|pronounc\w+|words?|phrase|how (?:\w+ ){1,2}say|(?:this|that|it) mean|übersetz\w+)\b",
    re.IGNORECASE,
)


@dataclass
class Phrasing:
    text: str

    @classmethod
    def of(cls, question: str) -> "Phrasing":
        """Leave out greetings, thanks and "could you tell me", unless they may be what the question is about."""
        if _ABOUT_WORDS.search(question):
            return cls(question)
        parts = _CLAUSE_BREAK.split(" ".join(question.split()))
        first, last = 0, len(parts) - 1
        while first < last and _is_courtesy(parts[first]):
            first += 2
        while first < last and _is_courtesy(parts[last]) and not parts[last - 2].endswith(":"):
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
    def plain(self) -> str:
        return " ".join(self.words)

    @cached_property
    def gist(self) -> list[str]:
        """Equal only for questions that surely ask the same thing."""
        is_literal = _ABOUT_WORDS.search(self.text) or "mean" in self.words or _QUOTE.search(self.text)
        return self.words if is_literal or self.language != "en" else gist(self.written)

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

    @cached_property
    def topics(self) -> set[str]:
        """What the question is about, whatever its frame and its choice of synonyms."""
        language = self.language or "en"
        empty = FUNCTION_WORDS.get(language, frozenset()) | LIGHT_WORDS
        return {stem(word, language) for word in self.gist if word not in empty}


def _is_courtesy(clause: str) -> bool:
    return bool(_POLITE.search(clause)) and COURTESY.issuperset(words(clause))
