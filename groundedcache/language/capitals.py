"""The words that could be names, by their capital letter and their place."""

import regex

from groundedcache.language.vocabulary import NOT_NAMES

CAPITALISED = regex.compile(r"(?<![\p{Latin}\p{Cyrillic}\d_])\p{Lu}[\p{Ll}\p{Lu}]++(?![\d_])")
INSIDE_A_SENTENCE = regex.compile(
    r"(?r)(?:[\p{L},%]|(?<!(?:^|\s)\d\d?)\)|\b(?:Dr|Mrs?|Ms|Prof|Sra?|St)\.)[*_]*(?: [>→&])?(?: [*_(]*|['/])\Z"
)
ADDRESSED = regex.compile(
    r"(?r)(?:\b(?:Dr|Mrs?|Ms|Prof|Sra?|Herrn?|Frau|Hallo|Liebe[r]?|Hola|Bonjour|Mme|Monsieur|Madame"
    r"|[Ss]eñora?|Ciao|Olá)\.? "
    r"|[\p{Han}\p{Hiragana}\p{Katakana}] ?)\Z"
)


def possible_names(text: str) -> list[regex.Match]:
    return [word for word in CAPITALISED.finditer(text) if word[0].lower() not in NOT_NAMES and _placed(word)]


def _placed(word: regex.Match) -> bool:
    """Any word has a capital at the start of a sentence. There, only "Kim, ...", "Kim's" and "DHL" show a name."""
    before, after = around(word)
    marked = after.startswith((", ", "'s ")) or not word[0].istitle()
    return bool(marked or INSIDE_A_SENTENCE.search(before) or ADDRESSED.search(before))


def around(word: regex.Match) -> tuple[str, str]:
    before = word.string[max(word.start() - 16, 0) : word.start()]
    return before, word.string[word.end() : word.end() + 24].lstrip("*")
