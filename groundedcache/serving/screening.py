"""Turns a call into a query. What is too large, personal or unreadable bypasses the cache, and is never keyed."""

from functools import lru_cache
from itertools import takewhile

from groundedcache.clients.history import History, read_history
from groundedcache.decision.query import Query, key_of
from groundedcache.evidence import Evidence
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.hashing import digest
from groundedcache.primitives.unicode import has_half_a_character
from groundedcache.privacy import Detector, is_personal, is_quick
from groundedcache.reasons import Bypass, Reason
from groundedcache.serving.call import Call

MAX_QUESTION_CHARS = 32_000
MAX_HISTORY_CHARS = 1_000_000
MAX_EVIDENCE_CHARS = 4_000_000
MAX_PASSAGES = 5_000

_SHORT_CHARS = 1000
_NO_HISTORY = History()
_partition = lru_cache(maxsize=4096)(digest)


def is_light(call: Call) -> bool:
    """Whether `screen` is sure to take only microseconds."""
    return call.history is None and len(call.question) <= _SHORT_CHARS and is_quick(call.parts.detector, call.question)


def screen(call: Call) -> Query:
    """The query, still without its evidence."""
    scope, policy = call.scope, call.parts.policy
    history, chatless = _NO_HISTORY if call.history is None else read_history(call.history), ""
    if reason := _obstacle(call, history):
        raise Bypass(reason)
    if history.messages and (chat := [message.text for message in history.messages if not message.is_instruction]):
        if policy.greeting and all(map(policy.greeting, chat)):
            history = history.without_chat()
        elif call.parts.judge:
            chatless = digest(policy.name, scope.key, *history.without_chat().keyed)
    partition = digest(policy.name, scope.key, *history.keyed) if history.keyed else _partition(policy.name, scope.key)
    key = key_of(partition, call.question)
    return Query(call.question, (), history.messages, scope, call.content_class, (), None, partition, key, chatless)


def is_too_large(evidence: tuple[Evidence, ...]) -> bool:
    return len(evidence) > MAX_PASSAGES or sum([len(passage.text) for passage in evidence]) > MAX_EVIDENCE_CHARS


def _obstacle(call: Call, history: History) -> Reason | None:
    question, detector = call.question, call.parts.detector
    if len(question) > MAX_QUESTION_CHARS or sum(map(len, history.keyed)) > MAX_HISTORY_CHARS:
        return Reason.TOO_LARGE
    if not question.strip():
        return Reason.EMPTY
    if has_half_a_character(question):
        return Reason.UNREADABLE
    if detector is not None and is_personal(detector, (question,), ()):
        return Reason.PERSONAL_DATA
    if detector is not None and history.messages and (reason := _personal_history(history, detector, call.deadline)):
        return reason
    is_cached = call.content_class == "default" or call.parts.rules.retention.rule(call.content_class)
    return None if is_cached else Reason.CONTENT_CLASS


def _personal_history(history: History, detector: Detector, deadline: Deadline) -> Reason | None:
    """A contact that the application itself wrote into it is a public one."""
    in_time = takewhile(lambda _: deadline.left() > 0, (message.text for message in history.messages))
    if is_personal(detector, in_time, (message.text for message in history.without_chat().messages)):
        return Reason.PERSONAL_DATA
    return Reason.TOO_LARGE if deadline.left() <= 0 else None
