"""The code tokens of an answer that claim something about the product: its options, commands, keys and calls."""

import re
from collections import Counter
from collections.abc import Iterator

from groundedcache.admission.phrases import STAND_IN
from groundedcache.admission.shown import OPTION, Shown

CODE = re.compile(r"```(?P<language>[\w+-]*)(?P<block>.*?)```|`(?P<inline>[^`\s][^`\n]*)`", re.DOTALL)
"""Markdown's two kinds."""
BARE_CODE = re.compile(
    rf"{OPTION}"
    r"|(?<![\w/.])(?:~?/[\w.-]++/[\w./-]*\w"
    r"|(?<!-)[\w-]{2,}+\.(?:ya?ml|json|toml|ini|conf|cfg|env|py|js|sh|txt|xml|log)\b)"
    r"|\b(?=[A-Za-z])(?:[A-Za-z\d]++_\w+|[a-z]{2,}+[A-Z]\w*|(?:[A-Z][a-z]++){3,}"  # max_age, maxAge, MaxAgeError
    r"|[A-Z]++[a-z]*+-?\d[A-Z\d]*\b|\w++(?=\(\)))",  # SAVE20, reset()
    re.ASCII,
)
"""What looks like code in running text: an option, a path, a file or an identifier."""

_SHELLS = ("", "bash", "sh", "shell", "console", "zsh", "text")
_SETTINGS = ("toml", "ini", "env", "conf", "yaml", "yml", "json")
_COMMAND = re.compile(r"^[ $]*(?:sudo )?(?!cd |echo |ls |cat )([a-z][\w-]*)((?: [a-z]+(?!\S))?)([^|\n]*)", re.MULTILINE)
_LONG_OPTION = re.compile(r"(?<![\w-])--[A-Za-z][\w-]*")
_KEY = re.compile(r"""(?:^|[{,])[ \t-]*"?([A-Za-z_][\w.-]*)"? ?(?::\s|=)""", re.MULTILINE)
_SECTION = re.compile(r"^( *)[\w-]+:\n(?=\1 +[\w-]+:)", re.MULTILINE)  # often the reader's to name, such as a job
_VARIABLE = re.compile(r"\b(([A-Z]+)_[A-Z_]+)=")
_MEMBER = re.compile(r"(?=\b(\w+)\.(\w+))")
_CALL = re.compile(r"\b(\w+)\(([^()]*)")
_COMPOUND_CALL = re.compile(r"(?<![\w.:])([A-Za-z]++_\w++)\(")  # a language's own functions are seldom named so
_DEFINED = re.compile(r"\b(?:def|fn|func|function) (\w+)")
_ASSIGNED = re.compile(r"^[ \t]*+(?:const |let |var )?(\w++) *+:?=", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z`])|[\n。]")
_KEYWORD = re.compile(r"[(,{]\s*(\w+)(?:=|: )")
_WORD = re.compile(rf"{OPTION}|\b[A-Za-z_]\w+", re.ASCII)
_COMMENT = re.compile(r"(?<!\S)(?:#|//|--) .*")
_PLACEHOLDER = re.compile(
    r"""<[^<>\n]{1,60}>|\$\{?\w+|"[^"\n]*"|'[^'\n]*'"""
    r"|(?<![\w-])(?:(?:my|your|some|example|sample)[\w.-]*|\S{0,20}path/to/\S*|localhost|true|false|null|none|sudo)",
    re.IGNORECASE,
)


def code_tokens(said: str, claims: str, shown: Shown) -> set[str]:
    """`claims` is the answer without its blocks and examples. Even in an example, an option exists or it does not."""
    options = _LONG_OPTION.findall(CODE.sub(lambda found: found[0] if found["inline"] else " ", said))
    code = "\n".join(found["block"] or "" for found in CODE.finditer(said))
    return {*_block_tokens(said, shown), *options, *_inline_tokens(claims, code)}


def _block_tokens(said: str, shown: Shown) -> Iterator[str]:
    """A block also holds its language's words, its own variables and made-up values, none of which is a claim."""
    for found in CODE.finditer(said):
        block = _COMMENT.sub("", (found["block"] or "").replace("\\\n", " "))
        code = _PLACEHOLDER.sub("_", block)
        yield from (name for name, product in _VARIABLE.findall(code) if shown.has(product) and len(product) > 3)
        yield from _LONG_OPTION.findall(code)
        if found["language"] in _SETTINGS:
            yield from _KEY.findall(_SECTION.sub("", block))
        if found["language"] in _SHELLS:
            yield from _arguments_of_commands(code, shown)
        yield from _members_and_keywords(code, shown)
        yield from {*_COMPOUND_CALL.findall(code)} - {*_DEFINED.findall(code)}


def _arguments_of_commands(code: str, shown: Shown) -> Iterator[str]:
    """The action and options of each program that was shown."""
    for program, action, rest in _COMMAND.findall(code):
        if shown.has(program) and program != "curl":
            yield from (*action.split(), *re.findall(OPTION, rest))


def _members_and_keywords(code: str, shown: Shown) -> Iterator[str]:
    """Of the objects and functions that were shown."""
    for owner, member in _MEMBER.findall(code):
        is_used = code.lstrip().startswith(f"{owner}.") or (f".{member}(" in code and BARE_CODE.fullmatch(member))
        if f"{owner}." in shown.text or (is_used and shown.has(owner)):
            yield member
    for function, arguments in _CALL.findall(code):
        if f"{function}(" in shown.text or f".{function}" in shown.text:
            yield from _KEYWORD.findall(f"({arguments}")


def _inline_tokens(claims: str, code: str) -> Iterator[str]:
    """Not what the blocks define, nor a word of theirs in a sentence that calls it the reader's own."""
    in_blocks = Counter(_WORD.findall(code)) | Counter(BARE_CODE.findall(code))
    defined = {*_DEFINED.findall(code), *(name for name in _ASSIGNED.findall(code) if in_blocks[name] > 1)}
    for sentence in _SENTENCE_END.split(claims):
        quoted = " ".join(_PLACEHOLDER.sub("_", found["inline"] or "") for found in CODE.finditer(sentence))
        prose = CODE.sub(" _ ", sentence)
        tokens = {*_WORD.findall(quoted), *BARE_CODE.findall(prose)} - defined
        are_stand_ins = tokens and STAND_IN.search(prose.lower())
        yield from (token for token in tokens if not (are_stand_ins and token in in_blocks))
