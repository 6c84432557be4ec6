"""All that the cache was shown of a request: its question, history and evidence."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

import regex

from groundedcache.decision.query import Query
from groundedcache.primitives.unicode import visible

ADDRESS = re.compile(
    r"(?<![\w.+@-])(?:[\w.+-]++@[\w.-]*[a-z]|(?:https?://(?:www\.)?|www\.)(?!localhost)(?P<url>[\w./:~%-]*\w)"
    r"|(?P<bare>(?:[\w.-]{1,100}"
    r"\.(?:com|org|net|gov|edu|io|co|info|dev|app|ai|eu|uk|de|fr|es|it|nl|ch|cn|jp|example|test)"
    r"|\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?)\b(?![(.]\w)(?:/[\w./~%-]*\w)?))"
    r"(?:[?#][\w=&%#-]+)?",
    re.ASCII | re.IGNORECASE,
)
OPTION = r"(?a:(?<![\w)*-])--?[A-Za-z][\w-]*)"
CASED_WORD = regex.compile(r"[\p{Lu}\p{Ll}]+")


class Shown:
    """Each view is made on first use, so an answer with no detail to check costs no reading."""

    def __init__(self, query: Query) -> None:
        self.query = query

    @cached_property
    def evidence(self) -> str:
        return visible("\n".join(f"{each.text}\n{each.source} {each.version or ''}" for each in self.query.evidence))

    @cached_property
    def asked(self) -> str:
        return visible("\n".join([*(message.text for message in self.query.history), self.query.question]))

    @cached_property
    def text(self) -> str:
        return f"{self.asked}\n{self.evidence}"

    @cached_property
    def words(self) -> list[str]:
        return CASED_WORD.findall(self.text)

    @cached_property
    def addresses(self) -> set[str]:
        """Each address, with the site and the pages that it lies under."""
        known = set()
        for address in addresses_in(" ".join(word for word in self.text.split() if not word.isalpha())):
            pages = address.rpartition("@")[2].split("/", 10)
            known |= {address, address.partition(":")[0], *accumulate(pages, "{}/{}".format)}
        return known

    @cached_property
    def tokens(self) -> set[str]:
        """Options as they are written, and words in lower case, with and without their hyphens."""
        text = self.text.replace("\\_", "_")
        words = re.findall(r"\w+(?:-\w+)*", text.lower(), re.ASCII)
        parts = {part for word in set(words) for part in (word.replace("-", ""), *word.split("-"))}
        return parts.union(re.findall(OPTION, text))

    def has_address(self, address: str) -> bool:
        """Also one that is put together from a site and a path that were shown apart."""
        site, slash, path = address.partition("/")
        is_joined = bool(slash) and site in self.addresses and f"/{path.rpartition('/')[2]}" in self.text.lower()
        return address in self.addresses or is_joined

    def has(self, token: str) -> bool:
        if token.startswith("-"):
            return token in self.tokens or (token[1] != "-" and all(f"-{flag}" in self.tokens for flag in token[1:]))
        word = token.lower()
        return word.replace("-", "") in self.tokens or self.tokens.issuperset(re.findall(r"\w+", word))


def addresses_in(text: str) -> Iterator[str]:
    return ((found["url"] or found["bare"] or found[0]).lower() for found in ADDRESS.finditer(text))
