"""Signs that a generation went wrong: it failed, was cut off, or used a tool."""

import re

from groundedcache.admission.notices import is_notice
from groundedcache.admission.phrases import OPEN_END
from groundedcache.answers import Answer
from groundedcache.decision.query import Query
from groundedcache.primitives.unicode import has_half_a_character, visible
from groundedcache.reasons import Reason

MIN_CONFIDENCE = 0.5

_FINISH_REASONS = {
    name: reason
    for reason, names in {
        None: "stop stop_sequence end_turn eos eos_token complete completed finish finished",
        Reason.TRUNCATED: "length max_tokens max_output_tokens model_length token_limit incomplete",
        Reason.TOOL_USE: "tool_call tool_calls tool_use function_call pause_turn",
    }.items()
    for name in names.split()
}
_TOOL_CALL = re.compile(
    r"<[|｜]?(?:tool[_▁](?:call|use|code|re)|python_tag|function[=_]|invoke )|\[TOOL_CALLS\]|```tool_|to=functions\."
    r'|"(?:tool_calls|function_?[cC]all|action_input|tool_input|tool_use)"'
    r"""|["'](?:name|tool|tool_name|function)["']: ?["'][\w.-]+["'],\s*["'](?:arguments|parameters|args|input)["']"""
    r"""|\A\W*(?:json\W+)?tool": ?"[\w.-]+","""
    r"""|\A\W*arguments["']: ?\{.*\},\s*["']name["']|\A\[[\w.]+\(\w+=.*\)\]\Z"""
    # ReAct. A manual may also say "Action: restart the router", but not first, and not after a thought.
    r"|Action(?: \d+)?(?: Input:|:\**\s*(?:[\w.-]+(?:[\[(]|[ \t]*(?:\n|$))|[{`]))"
    r"|\A\W*(?:Action|Thought(?: \d+)?:(?s:.*)\n\W*(?:Action|Observation))(?: \d+)?:"
)
_NOTHING = re.compile(r"[\s.…]*|None|null|undefined|\[object Object\]")
_LIST_ITEM = re.compile(r"\s*(?:[^\w\s\"'(]|\d+[.)] |[\w ]{1,20}: )")
_SENTENCE_END = re.compile(r"(?<=\w\w)[.!?] +(?=[A-Z])|[。]")
_WORD = re.compile(r"[\u4e00-\u9fff]{1,2}|\S+")


def fault(query: Query, answer: Answer, said: str) -> Reason | None:
    """`said` is the answer's visible text, after any reasoning."""
    if answer.used_tools:
        return Reason.TOOL_USE
    if reason := bad_ending(answer.finish_reason):
        return reason
    if has_half_a_character(answer.text):
        return Reason.TRUNCATED
    if _NOTHING.fullmatch(said):
        return Reason.EMPTY
    if answer.confidence is not None and not answer.confidence >= MIN_CONFIDENCE:
        return Reason.LOW_CONFIDENCE
    reason = Reason.TOOL_USE if _TOOL_CALL.search(answer.text) else _by_wording(query, said)
    return reason if reason and not quotes_a_passage(query, said) else None


def bad_ending(finish_reason: str | None) -> Reason | None:
    return _FINISH_REASONS.get((finish_reason or "stop").lower(), Reason.FAILED)


def quotes_a_passage(query: Query, said: str) -> bool:
    """Passages end anywhere and speak of errors, so an answer that ends with a whole one shows nothing by that."""
    return any((text := visible(passage.text).strip()) and said.endswith(text) for passage in query.evidence)


def _by_wording(query: Query, said: str) -> Reason | None:
    if is_notice(query, said):
        return Reason.FAILED
    return Reason.TRUNCATED if _leaves_markup_open(said) or _stops_mid_sentence(query, said) else None


def _leaves_markup_open(said: str) -> bool:
    """A code fence, a thought, a JSON object, a list or a table."""
    if said.count("```") % 2 or f"\n{said}".count("\n~~~") % 2 or said.startswith(("<think", "<reasoning>")):
        return True
    if said[0] in "{[" and said.count("{") > said.count("}"):
        return True
    before, _, line = said.rpartition("\n")
    is_half_a_row = before.endswith("|") and line[0] == "|" != line[-1]
    return bool(is_half_a_row or (before and re.fullmatch(r"\d{1,2}[.)]|[-*]|#+ .*", line)))


def _leaves_a_pair_open(line: str) -> bool:
    """A bracket, bold type or code."""
    is_in_brackets = line.count("(") > line.count(")") + line.endswith(":(")
    return bool(is_in_brackets or line.count("**") % 2 or line.replace("```", "").count("`") % 2)


def _stops_mid_sentence(query: Query, said: str) -> bool:
    before, _, line = said.rpartition("\n")
    if line.endswith("...") and OPEN_END.search(line[-30:].rstrip(".")):
        return True
    if line[-1] in ".!?。":
        return False
    if _leaves_a_pair_open(line):
        return True
    *sentences, last = _SENTENCE_END.split(line)
    words = _WORD.findall(last)
    if (sentences or len(words) > 1) and OPEN_END.search(line[-30:].lower() if len(words) == 1 else line[-30:]):
        return not query.question.endswith(line[-12:])
    # Running text that stops without a full stop. A short answer or a list item needs none, nor does a quoted clause.
    running = len(words) >= (4 if sentences else 8 if before.rstrip().endswith(".") else 16)
    if not running or (not sentences and _LIST_ITEM.match(line)) or not re.fullmatch(r"[^\W\u0e00-\u0eff]+", words[-1]):
        return False
    ending = re.compile(re.escape(last[-12:]) + r"(?! ?\w)")
    return not any(ending.search(text) for text in (query.question, *(passage.text for passage in query.evidence)))
