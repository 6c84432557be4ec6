"""Admission rules: whether a generated answer is kept, and for how long. docs/admission.md has the rules."""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from groundedcache.admission.details import unsupported
from groundedcache.admission.faults import fault
from groundedcache.admission.non_answers import non_answer
from groundedcache.admission.reply_kinds import reply_kind
from groundedcache.answers import Answer
from groundedcache.decision.query import Query
from groundedcache.language.relative_time import about_now
from groundedcache.primitives.unicode import visible
from groundedcache.reasons import Reason

# Some servers leave out the opening tag. A block that is never closed stays, and counts as cut off.
_THOUGHTS = re.compile(r".*</(?:think|thinking|reasoning)>", re.DOTALL)
_FOLLOW_UP = re.compile(r"\W*(?:and|or|but|(?:what|how) about|und|y|et)\b|(?:\S+\s*){,6}+\Z", re.IGNORECASE)


class Keep(Enum):
    NOTHING = auto()
    BRIEFLY = auto()
    """For exact repeats, five minutes."""
    FULLY = auto()


class Admission(NamedTuple):
    keep: Keep
    reason: Reason | None = None
    """Why it is not kept fully."""


AdmissionRule = Callable[[Query, Answer], Admission]


def admit_all(query: Query, answer: Answer) -> Admission:
    """The paper's rule."""
    return Admission(Keep.FULLY)


def admit_supported(query: Query, answer: Answer) -> Admission:
    thoughts = _THOUGHTS.match(answer.text)
    said = visible(answer.text[thoughts.end() if thoughts else 0 :]).strip()
    is_a_passage = any(answer.text == passage.text for passage in query.evidence)
    if reason := fault(query, answer, said) or (None if is_a_passage else unsupported(query, said)):
        return Admission(Keep.NOTHING, reason)
    if reason := Reason.HANDOFF if answer.handoff else non_answer(query, said) or reply_kind(query, said):
        return Admission(Keep.NOTHING if reason is Reason.FAILED else Keep.BRIEFLY, reason)
    return Admission(Keep.BRIEFLY, Reason.ABOUT_NOW) if _asks_about_now(query) else Admission(Keep.FULLY)


def _asks_about_now(query: Query) -> bool:
    """A follow-up such as "And the café?" takes its time from the question before it."""
    earlier = next((message.text for message in reversed(query.history) if message.role == "user"), "")
    return about_now(query.question) or (bool(_FOLLOW_UP.match(query.question)) and about_now(earlier))
