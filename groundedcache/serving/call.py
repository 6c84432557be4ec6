"""One call in progress: its cache, runtime, time and arguments, and through those the application's functions."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from itertools import repeat
from types import NoneType
from typing import Any, NamedTuple, TypedDict

from groundedcache.errors import InputError
from groundedcache.evidence import Evidence
from groundedcache.primitives.deadline import Deadline
from groundedcache.scope import Scope
from groundedcache.serving.faults import log_failure
from groundedcache.serving.parts import Parts
from groundedcache.serving.runtimes import Runtime

Authorize = Callable[[Scope, tuple[str, ...]], bool | Awaitable[bool]]

_TEXT_OR_NONE = (str, NoneType)
_KINDS = {
    "scope": (Scope, NoneType),
    "conversation": _TEXT_OR_NONE,
    "content_class": (str,),
    "request_id": _TEXT_OR_NONE,
}


class Context(TypedDict, total=False):
    """The keyword arguments that every lookup, store, answer and stream takes."""

    scope: Scope | None
    history: Sequence[Any] | None
    conversation: str | None
    content_class: str
    authorize: Authorize | None
    request_id: str | None


class Call(NamedTuple):
    parts: Parts
    io: Runtime
    deadline: Deadline
    """It stands still while the application's functions run."""
    question: str
    retriever: Callable[..., Any] | None
    scope: Scope
    authorize: Authorize | None
    history: Sequence[Any] | None = None
    conversation: str | None = None
    content_class: str = "default"
    request_id: str | None = None

    @property
    def conversations(self) -> tuple[str, ...]:
        return () if self.conversation is None else (self.conversation,)

    async def retrieve(self, question: str) -> tuple[Evidence, ...]:
        with self.deadline.paused():
            return read_evidence(await self._with_history(self.retriever, question))

    async def generate(self, generator: Callable[..., Any], evidence: Iterable[Evidence]) -> Any:
        return await self._with_history(generator, self.question, list(evidence))

    async def may_read(self, sources: Iterable[str]) -> bool:
        if self.authorize is None:
            return True
        try:
            with self.deadline.paused():
                return bool(await self.io.callback(self.authorize, self.scope, tuple(dict.fromkeys(sources))))
        except InputError:
            raise
        except Exception as error:
            log_failure("permission check", error)
            return False

    def _with_history(self, function: Any, *arguments: Any) -> Awaitable[Any]:
        if self.history is None:
            return self.io.callback(function, *arguments)
        return self.io.callback(function, *arguments, history=self.history)


def check_arguments(question: object, retrieve: object, context: Context) -> None:
    """A history and `authorize` are checked where they are used."""
    if not isinstance(question, str):
        raise InputError(f"question must be a str, got {type(question).__name__}.")
    if not (retrieve is None or callable(retrieve)):
        raise InputError(f"retrieve must be a function of the question, got {type(retrieve).__name__}.")
    for name, value in context.items():
        if name in _KINDS and not isinstance(value, _KINDS[name]):
            raise InputError(f"{name} must be a {_KINDS[name][0].__name__}, got {type(value).__name__}.")


def read_evidence(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
    if hasattr(evidence, "__iter__") and not isinstance(evidence, str):
        passages = tuple(evidence)
        if all(map(isinstance, passages, repeat(Evidence))):
            return passages
    raise InputError("evidence must be a list of Evidence(source=..., text=...).")
