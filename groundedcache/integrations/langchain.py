"""A LangChain runnable that puts the cache between a retriever and a chain."""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing
from dataclasses import is_dataclass, replace
from enum import Enum
from types import FunctionType
from typing import Any, cast

from pydantic import BaseModel

from groundedcache import Answer, Evidence, GroundedCache, InputError, Result, Scope
from groundedcache.clients.adapters import finish_reason_in, get, with_usage
from groundedcache.clients.replies import join, read_reply
from groundedcache.errors import import_extra
from groundedcache.integrations.call_log import CallLog
from groundedcache.integrations.fingerprint import fingerprint, settings, values_read_by
from groundedcache.integrations.metadata import updated_at_in
from groundedcache.serving.call import Context

import_extra("langchain_core", "langchain")

from langchain_core.callbacks import BaseCallbackHandler, BaseCallbackManager  # noqa: E402
from langchain_core.documents import Document  # noqa: E402
from langchain_core.language_models import BaseLanguageModel  # noqa: E402
from langchain_core.messages import convert_to_messages, convert_to_openai_messages  # noqa: E402
from langchain_core.outputs import LLMResult  # noqa: E402
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda, patch_config  # noqa: E402

_ADDED_BY_THE_SEARCH = frozenset(
    "_id _score _distance relevance_score similarity_score query_similarity_score rerank_score vector_distance".split()  # noqa: SIM905
)
_SET_UP = (str, float, int, Enum, dict, list, tuple, BaseModel, Runnable)
_RUN_STATE = ("__", "checkpoint_")  # how LangGraph's own keys in a config begin


Input = str | Mapping[str, Any]


class Token(str):
    """A piece of a streamed answer. The last is empty and has the `result`, which is also what they all add up to."""

    result: Result | None = None

    def __add__(self, other: str) -> Any:
        if not isinstance(other, Token):
            return super().__add__(other)
        return other.result or Token(super().__add__(other))


class CachedChain(Runnable[Input, Result]):
    """Takes a question, or {"question": ..., "history": [...]}, and returns the cache's `Result` or streams `Token`s.

    `chain` gets that input with the retrieved documents as "context", and returns text or a message. Any keyword of
    `GroundedCache.answer`, such as `scope`, can be given for one call in the config's "configurable".
    """

    def __init__(
        self,
        cache: GroundedCache,
        retriever: Runnable[str, list[Document]],
        chain: Runnable[Any, Any],
        scope: Scope | None = None,
    ) -> None:
        self.cache, self.retriever, self.chain, self.scope = cache, retriever, chain, scope
        self.setup = fingerprint(chain, essence=_without_state)

    # LangChain's `_with_config` helpers open this runnable's own run, and pass on the config for its children.

    def invoke(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Result:
        def answer(given: Input, config: RunnableConfig) -> Result:
            turn = _ChainTurn(self, given, config)
            return self.cache.answer(turn.question, turn.retrieve, turn.generate, **turn.context)

        return self._call_with_config(answer, input, config)  # type: ignore[arg-type]

    async def ainvoke(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Result:
        async def answer(given: Input, config: RunnableConfig) -> Result:
            turn = _ChainTurn(self, given, config)
            return await self.cache.aanswer(turn.question, turn.aretrieve, turn.agenerate, **turn.context)

        return await self._acall_with_config(answer, input, config)  # type: ignore[arg-type]

    def stream(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Iterator[Any]:
        def tokens(_: object, config: RunnableConfig) -> Iterator[Any]:
            turn = _ChainTurn(self, input, config)
            stream = self.cache.stream(turn.question, turn.retrieve, turn.stream, **turn.context)
            yield from map(turn.chunk, stream)
            yield from turn.last_chunks(stream.result)

        yield from self._transform_stream_with_config(iter([input]), tokens, config)  # type: ignore[arg-type]

    async def astream(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> AsyncIterator[Any]:
        async def inputs() -> AsyncIterator[Input]:
            yield input

        async def tokens(_: object, config: RunnableConfig) -> AsyncIterator[Any]:
            turn = _ChainTurn(self, input, config)
            stream = self.cache.astream(turn.question, turn.aretrieve, turn.astream, **turn.context)
            async with aclosing(aiter(stream)) as pieces:
                async for piece in pieces:
                    yield turn.chunk(piece)
            for chunk in turn.last_chunks(stream.result):
                yield chunk

        async for chunk in self._atransform_stream_with_config(inputs(), tokens, config):  # type: ignore[arg-type]
            yield chunk


class _ChainTurn:
    """One request, as the arguments of the cache's calls."""

    def __init__(self, cached: CachedChain, given: Input, config: RunnableConfig) -> None:
        self._retriever, self._chain, self._config = cached.retriever, cached.chain, config
        self._inputs: dict[str, Any] = {"question": given} if isinstance(given, str) else dict(given)
        if "question" not in self._inputs:
            raise InputError(f'The input needs a "question"; it has: {", ".join(self._inputs)}.')
        self.question = self._inputs["question"]
        self.context = _context(cached, self._inputs, dict(config.get("configurable", {})))
        self._retrieved = False
        self._streamed: Any = None

    def retrieve(self, question: str, **_: Any) -> list[Evidence]:
        return self._evidence(self._retriever.invoke(question, self._config))

    async def aretrieve(self, question: str, **_: Any) -> list[Evidence]:
        return self._evidence(await self._retriever.ainvoke(question, self._config))

    def generate(self, *_: Any, **__: Any) -> Any:
        log, config = self._listen()
        return log.answer(self._chain.invoke(self._inputs, config))

    async def agenerate(self, *_: Any, **__: Any) -> Any:
        log, config = self._listen()
        return log.answer(await self._chain.ainvoke(self._inputs, config))

    def stream(self, *_: Any, **__: Any) -> Iterator[Any]:
        log, config = self._listen()
        return log.pieces(self._chain.stream(self._inputs, config))

    async def astream(self, *_: Any, **__: Any) -> AsyncIterator[Any]:
        log, config = self._listen()
        return log.apieces(self._chain.astream(self._inputs, config))

    def chunk(self, piece: Any) -> Any:
        chunk = Token(piece) if isinstance(piece, str) else piece
        try:
            self._streamed += chunk
        except TypeError:  # LangChain's rule: a chunk that cannot be added replaces those before it
            self._streamed = chunk
        return chunk

    def last_chunks(self, result: Result | None) -> list[Any]:
        """Those that make the stream add up to what `invoke` returns."""
        assert result is not None
        if not isinstance(result.answer, str):
            return [replace(result, answer=self._streamed)]
        last = Token()
        last.result = result
        return [last] if self._streamed else [Token(), last]

    def _evidence(self, documents: list[Document]) -> list[Evidence]:
        if not self._retrieved:  # a later retrieval is for a cached question
            self._inputs["context"], self._retrieved = documents, True
        return [_evidence(document) for document in documents]

    def _listen(self) -> tuple[CallLog, RunnableConfig]:
        listener = _ChainListener()
        if getattr(self._chain, "checkpointer", None):  # a graph's memory: see on_chain_start
            listener.on_tool_start()
        callbacks = cast(BaseCallbackManager, self._config["callbacks"]).copy()
        callbacks.add_handler(listener, inherit=True)
        return listener.log, patch_config(self._config, callbacks=callbacks)


class _ChainListener(BaseCallbackHandler):
    """It listens to the chain, because an output parser hides tool use and truncation."""

    run_inline = True

    def __init__(self) -> None:
        self.log = CallLog()

    def on_llm_end(self, response: LLMResult, **kwargs: Any) -> None:
        for first, *_ in response.generations:
            ending = Answer("", finish_reason_in(first.generation_info))
            call = join([ending, read_reply(getattr(first, "message", None))]) or ending
            if call.prompt_tokens is None:  # a completion model has no message to report it in
                output = response.llm_output
                call = with_usage(call, {"usage": get(output, "token_usage"), "model": get(output, "model_name")})
            self.log.calls.append(call)

    def on_tool_start(self, *args: Any, **kwargs: Any) -> None:
        self.log.calls.append(Answer("", used_tools=True))

    def on_chain_start(self, *args: Any, **kwargs: Any) -> None:
        """A chain with a memory of its own answers from messages that the cache cannot see, as from a tool."""
        if kwargs.get("name") == "load_history":
            self.on_tool_start()


def _context(cached: CachedChain, inputs: dict[str, Any], options: dict[str, Any]) -> Context:
    """Any other input or option can shape the answer too, so it is keyed, and screened, as a message."""
    chosen = {name: options.pop(name) for name in Context.__annotations__ if name in options}
    others = {
        "inputs": {name: value for name, value in inputs.items() if name not in ("question", "history")},
        "configurable": {name: value for name, value in options.items() if not name.startswith(_RUN_STATE)},
    }
    history = [{"role": role, "content": values} for role, values in others.items() if values]
    for message in convert_to_messages([*(chosen.get("history") or ()), *(inputs.get("history") or ())]):
        history += [message.additional_kwargs | each for each in convert_to_openai_messages([message])]
    if isinstance(scope := chosen.get("scope", cached.scope) or Scope(), Scope):  # the cache refuses anything else
        scope = replace(scope, config_version=f"{scope.config_version} {cached.setup}")
    return cast(Context, {**chosen, "scope": scope, "history": history})


def _without_state(part: Any) -> list[Any] | None:
    """A model counts as it does in LangChain's own cache, and a function by its code and the values that it reads."""
    if isinstance(part, BaseLanguageModel):
        plain = {name: value for name, value in part if isinstance(value, str | float | bool) or name == "max_tokens"}
        return [type(part), part._identifying_params or settings(plain)]
    if isinstance(part, RunnableLambda):
        return [getattr(part, "func", None) or part.afunc]
    if isinstance(part, FunctionType):
        return [part.__code__, part.__defaults__, part.__kwdefaults__, *filter(_is_set_up, values_read_by(part))]
    return None


def _is_set_up(value: Any) -> bool:
    """Not a client, a module or a library's function, which could lead anywhere."""
    return isinstance(value, _SET_UP) or is_dataclass(value)


def _evidence(document: Document) -> Evidence:
    """A prompt may quote metadata, such as a price, so it counts as part of the passage's text."""
    metadata = {name: value for name, value in document.metadata.items() if not _is_about_the_search(name, value)}
    source, version = metadata.pop("source", None), metadata.pop("version", None)
    lines = [f"{name}: {_text(value)}" for name, value in sorted(metadata.items())]
    text = "\n".join([document.page_content, *lines])
    return Evidence(str(source or document.id or ""), text, version, updated_at_in(metadata))


def _is_about_the_search(name: str, value: object) -> bool:
    is_a_cosine = name in ("score", "similarity") and isinstance(value, float) and abs(value) <= 1
    return is_a_cosine or name in _ADDED_BY_THE_SEARCH


def _text(value: object) -> str:
    return str(value.tolist() if hasattr(value, "tolist") else value)  # numpy would leave out the middle
