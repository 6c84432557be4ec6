"""A call's arguments: checked, then turned into a query or a reason to bypass the cache."""

import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import lru_cache
from itertools import repeat, takewhile
from operator import attrgetter
from types import NoneType
from typing import Any, NamedTuple, TypedDict

from groundedcache.clients.history import History, read_history
from groundedcache.decision.query import Message, Query, key_of
from groundedcache.errors import InputError
from groundedcache.evidence import Evidence
from groundedcache.policy import Policy
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.hashing import digest
from groundedcache.privacy import Detector, is_personal, is_quick
from groundedcache.reasons import Reason
from groundedcache.scope import Scope

MAX_QUESTION_CHARS = 32_000
MAX_HISTORY_CHARS = 1_000_000
MAX_EVIDENCE_CHARS = 4_000_000
MAX_PASSAGES = 5_000
MAX_ANSWER_CHARS = 200_000

Authorize = Callable[[Scope, tuple[str, ...]], bool | Awaitable[bool]]

_SHORT_CHARS = 1000
_NO_SCOPE, _NO_HISTORY = Scope(), History()
_KINDS = ((str,), (Scope, NoneType), (object,), (str, NoneType), (str,), (object,), (str, NoneType))
"""Of each argument, in order. Those that take any object are checked where they are used."""
_partition = lru_cache(maxsize=4096)(digest)
_TEXT = attrgetter("text")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class Context(TypedDict, total=False):
    """The keyword arguments that every lookup, store, answer and stream takes."""

    scope: Scope | None
    history: Sequence[Any] | None
    conversation: str | None
    content_class: str
    authorize: Authorize | None
    request_id: str | None


class Arguments(NamedTuple):
    question: str
    scope: Scope | None = None
    history: Sequence[Any] | None = None
    conversation: str | None = None
    content_class: str = "default"
    authorize: Authorize | None = None
    request_id: str | None = None

    def checked(self) -> "Arguments":
        if not all(map(isinstance, self, _KINDS)):
            name, value, kind = next(each for each in zip(self._fields, self, _KINDS) if not isinstance(*each[1:]))  # noqa: B905
            raise InputError(f"{name} must be a {kind[0].__name__}, got {type(value).__name__}.")
        return self

    @property
    def envelope(self) -> Scope:
        return self.scope or _NO_SCOPE

    @property
    def conversations(self) -> tuple[str, ...]:
        return () if self.conversation is None else (self.conversation,)

    @property
    def passed_on(self) -> dict[str, Any]:
        """The keywords that `retrieve` and `generate` get."""
        return {} if self.history is None else {"history": self.history}

    def is_light(self, detector: Detector | None) -> bool:
        """Whether `screen` is sure to take only microseconds."""
        return self.history is None and len(self.question) <= _SHORT_CHARS and is_quick(detector, self.question)

    def screen(
        self, policy: Policy, detector: Detector | None, deadline: Deadline, judged: bool = False
    ) -> Query | Reason:
        """The query, still without its evidence. Nothing that bypasses the cache is keyed."""
        history = _NO_HISTORY if self.history is None else read_history(self.history)
        if isinstance(history, Reason):
            return history
        question, scope, (messages, keyed) = self.question, self.envelope, history
        if len(question) > MAX_QUESTION_CHARS or (keyed and sum(map(len, keyed)) > MAX_HISTORY_CHARS):
            return Reason.TOO_LARGE
        if not question.strip():
            return Reason.EMPTY
        if not question.isascii() and _HALF_A_CHARACTER.search(question):
            return Reason.UNREADABLE
        if detector is not None and is_personal(detector, (question,), ()):
            return Reason.PERSONAL_DATA
        if detector is not None and messages and (reason := _screen_history(messages, detector, deadline)):
            return reason
        chatless = ""
        if chat := [message for message in messages if not message.is_instruction]:
            if policy.greeting and all(policy.greeting(message.text) for message in chat):
                messages, keyed = history.without_chat()
            elif judged:
                chatless = digest(policy.name, scope.key, *history.without_chat().keyed)
        partition = digest(policy.name, scope.key, *keyed) if keyed else _partition(policy.name, scope.key)
        key = key_of(partition, question)
        return Query(question, (), messages, scope, self.content_class, (), None, partition, key, chatless)


def _screen_history(messages: Sequence[Message], detector: Detector, deadline: Deadline) -> Reason | None:
    in_time = takewhile(lambda _: deadline.left() > 0, (message.text for message in messages))
    if is_personal(detector, in_time, instructions(messages)):
        return Reason.PERSONAL_DATA
    return Reason.TOO_LARGE if deadline.left() <= 0 else None


def instructions(messages: Iterable[Message]) -> list[str]:
    """What the application itself wrote into a history. A contact in there is a public one."""
    return [message.text for message in messages if message.is_instruction]


def read_evidence(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
    if hasattr(evidence, "__iter__") and not isinstance(evidence, str):
        passages = tuple(evidence)
        if all(map(isinstance, passages, repeat(Evidence))):
            return passages
    raise InputError("evidence must be a list of Evidence(source=..., text=...).")


def with_evidence(query: Query | Reason, evidence: tuple[Evidence, ...]) -> Query | Reason:
    if isinstance(query, Reason):
        return query
    if len(evidence) > MAX_PASSAGES or sum(map(len, map(_TEXT, evidence))) > MAX_EVIDENCE_CHARS:
        return Reason.TOO_LARGE
    return query.given(evidence)


def sources_of(evidence: Iterable[Evidence]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([passage.source for passage in evidence]))
