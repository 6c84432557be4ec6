"""Turns a call into a query. What is too large, personal or unreadable bypasses the cache, and is never keyed."""

from functools import lru_cache
from itertools import takewhile

from groundedcache.clients.history import History, read_history
from groundedcache.decision.query import Query, key_of
from groundedcache.evidence import Evidence, passages_of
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
_remembered_digest = lru_cache(maxsize=4096)(digest)


def is_light(call: Call) -> bool:
    """Whether `screen` takes only microseconds, apart from hashing the evidence."""
    return call.history is None and len(call.question) <= _SHORT_CHARS and is_quick(call.parts.detector, call.question)


def screen(call: Call, evidence: tuple[Evidence, ...]) -> tuple[Query, Reason | None]:
    """The query. If the call bypasses the cache, it has no key, and the reason comes with it."""
    try:
        history = _NO_HISTORY if call.history is None else read_history(call.history)
        reason = _obstacle(call, history) or (Reason.TOO_LARGE if evidence and is_too_large(evidence) else None)
    except Bypass as bypass:
        reason = bypass.reason
    if reason:
        return Query(call.question, evidence), reason
    history, chatless = _placed(call, history) if history.messages else (history, "")
    partition = _partition(call.parts.policy.name, call.scope.key, history.keyed)
    key, passages = key_of(partition, call.question), passages_of(evidence)
    asked = call.question, evidence, history.messages, call.scope, call.content_class
    return Query(*asked, passages, None, partition, key, chatless), None


def is_too_large(evidence: tuple[Evidence, ...]) -> bool:
    return len(evidence) > MAX_PASSAGES or sum([len(passage.text) for passage in evidence]) > MAX_EVIDENCE_CHARS


def _placed(call: Call, history: History) -> tuple[History, str]:
    """The history that counts, and the partition without its chat, if a judge may take an answer from there."""
    policy, chat = call.parts.policy, [message.text for message in history.messages if not message.is_instruction]
    if not chat or (policy.greeting and all(map(policy.greeting, chat))):
        return history.without_chat(), ""
    return history, _partition(policy.name, call.scope.key, history.without_chat().keyed) if call.parts.judge else ""


def _partition(policy: str, scope: str, history: tuple[str, ...]) -> str:
    return digest(policy, scope, *history) if history else _remembered_digest(policy, scope)


def _obstacle(call: Call, history: History) -> Reason | None:
    question, detector = call.question, call.parts.detector
    if len(question) > MAX_QUESTION_CHARS or sum(map(len, history.keyed)) > MAX_HISTORY_CHARS:
        return Reason.TOO_LARGE
    if not question.strip():
        return Reason.EMPTY
    if has_half_a_character(question):
        return Reason.UNREADABLE
    if detector is not None and (reason := _personal(question, history, detector, call.deadline)):
        return reason
    is_cached = call.content_class == "default" or call.parts.rules.retention.rule(call.content_class)
    return None if is_cached else Reason.CONTENT_CLASS


def _personal(question: str, history: History, detector: Detector, deadline: Deadline) -> Reason | None:
    """A contact that the application itself wrote into the history is a public one."""
    if is_personal(detector, (question,), ()):
        return Reason.PERSONAL_DATA
    if not history.messages:
        return None
    in_time = takewhile(lambda _: deadline.left() > 0, (message.text for message in history.messages))
    if is_personal(detector, in_time, (message.text for message in history.without_chat().messages)):
        return Reason.PERSONAL_DATA
    return Reason.TOO_LARGE if deadline.left() <= 0 else None
