"""A LlamaIndex query engine that puts the cache between another's retrieval and its synthesis."""

from collections.abc import AsyncGenerator, Generator, Iterator, Sequence
from contextlib import aclosing
from dataclasses import replace
from itertools import chain, islice
from typing import Any, Unpack

from groundedcache import Evidence, GroundedCache, InputError, Reason, Result, Scope
from groundedcache.errors import import_extra
from groundedcache.integrations.fingerprint import fingerprint, settings
from groundedcache.integrations.metadata import updated_at_in
from groundedcache.serving.call import Context

import_extra("llama_index.core", "llamaindex")

from llama_index.core.base.base_retriever import BaseRetriever  # noqa: E402
from llama_index.core.base.response.schema import (  # noqa: E402
    RESPONSE_TYPE,
    AsyncStreamingResponse,
    Response,
    StreamingResponse,
)
from llama_index.core.callbacks import CBEventType, EventPayload  # noqa: E402
from llama_index.core.llms.structured_llm import StructuredLLM  # noqa: E402
from llama_index.core.query_engine import RetrieverQueryEngine  # noqa: E402
from llama_index.core.schema import MetadataMode, NodeWithScore, QueryBundle  # noqa: E402

from groundedcache.integrations.llamaindex_synthesis import Synthesis  # noqa: E402

OUTCOME = "groundedcache"
"""The key of the cache's `Result` in a response's metadata."""

_BYPASSED = Result(hit=False, reason=Reason.UNREADABLE, declined=Reason.UNREADABLE)
_TUNED = "metadata model system_prompt temperature top_p top_k max_tokens additional_kwargs generate_kwargs".split()  # noqa: SIM905
"""Read from the LLM for each query. The rest is read once, because an LLM may keep counters in its fields."""


class CachedQueryEngine(RetrieverQueryEngine):
    """Answers as `engine` does. The keywords are those of `GroundedCache.answer`, such as `scope`.

    It is a `RetrieverQueryEngine` itself, because chat engines switch streaming on and off only for those.
    """

    def __init__(self, cache: GroundedCache, engine: RetrieverQueryEngine, **context: Unpack[Context]) -> None:
        for method in ("_query", "_aquery"):
            if getattr(type(engine), method, None) != getattr(RetrieverQueryEngine, method):
                raise InputError(
                    "CachedQueryEngine needs an engine that queries as RetrieverQueryEngine does, "
                    f"such as index.as_query_engine(); got {type(engine).__name__}."
                )
        super().__init__(engine.retriever, engine._response_synthesizer, callback_manager=engine.callback_manager)
        self.cache, self.engine, self._context = cache, engine, context
        self._llm = fingerprint(self._response_synthesizer._llm)

    def with_retriever(self, retriever: BaseRetriever) -> "CachedQueryEngine":
        return CachedQueryEngine(self.cache, self.engine.with_retriever(retriever), **self._context)

    def retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        return self.engine.retrieve(query_bundle)

    async def aretrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        return await self.engine.aretrieve(query_bundle)

    def _query(self, query_bundle: QueryBundle) -> RESPONSE_TYPE:
        if not self._is_all_text():
            return _with_outcome(self.engine._query(query_bundle), _BYPASSED)
        turn = _QueryTurn(self.cache, self.engine, query_bundle, self._keywords())
        with self.callback_manager.event(CBEventType.QUERY, {EventPayload.QUERY_STR: query_bundle.query_str}) as event:
            response = turn.stream() if self._response_synthesizer._streaming else turn.answer()
            event.on_end({EventPayload.RESPONSE: response})
        return response

    async def _aquery(self, query_bundle: QueryBundle) -> RESPONSE_TYPE:
        if not self._is_all_text():
            return _with_outcome(await self.engine._aquery(query_bundle), _BYPASSED)
        turn = _QueryTurn(self.cache, self.engine, query_bundle, self._keywords())
        with self.callback_manager.event(CBEventType.QUERY, {EventPayload.QUERY_STR: query_bundle.query_str}) as event:
            response = await (turn.astream() if self._response_synthesizer._streaming else turn.aanswer())
            event.on_end({EventPayload.RESPONSE: response})
        return response

    def _is_all_text(self) -> bool:
        """The cache can neither compare the images that a model is shown, nor give back an object."""
        synthesizer = self._response_synthesizer
        is_structured = getattr(synthesizer, "_output_cls", None) or isinstance(synthesizer._llm, StructuredLLM)
        return not (is_structured or getattr(synthesizer, "_multimodal", False))

    def _keywords(self) -> Context:
        """The scope also holds the LLM, the prompts and the response mode, so that no other set-up shares answers."""
        synthesizer, scope = self._response_synthesizer, self._context.get("scope") or Scope()
        llm = [self._llm, type(synthesizer._llm), *(getattr(synthesizer._llm, name, None) for name in _TUNED)]
        # A bound method, such as the default program factory, leads back to the whole LLM.
        own = {name: getattr(value, "__func__", value) for name, value in settings(vars(synthesizer)).items()}
        version = fingerprint(scope.config_version, type(synthesizer), own | {"_llm": llm, "_streaming": None})
        return {**self._context, "scope": replace(scope, config_version=version)}


class _QueryTurn:
    """One query, from the cache's call to LlamaIndex's response."""

    def __init__(
        self, cache: GroundedCache, engine: RetrieverQueryEngine, query: QueryBundle, context: Context
    ) -> None:
        self._cache, self._engine, self._query, self._context = cache, engine, query, context
        self._synthesis = Synthesis(engine, query, self._nodes_of)
        self._retrieved: dict[int, tuple[Evidence, NodeWithScore]] = {}  # by id, since two nodes can read the same

    def answer(self) -> RESPONSE_TYPE:
        arguments = (self._query.query_str, self._retrieve, self._synthesis.generate)
        return self._whole(self._cache.answer(*arguments, **self._context))

    async def aanswer(self) -> RESPONSE_TYPE:
        arguments = (self._query.query_str, self._aretrieve, self._synthesis.agenerate)
        return self._whole(await self._cache.aanswer(*arguments, **self._context))

    def stream(self) -> StreamingResponse:
        """Waits for the first piece: only then are the outcome and the source nodes known."""
        stream = self._cache.stream(self._query.query_str, self._retrieve, self._synthesis.stream, **self._context)
        pieces: Iterator[str] = iter(stream)
        first, metadata = list(islice(pieces, 1)), dict[str, Any]()

        def tokens() -> Generator[str]:
            yield from chain(first, pieces)
            metadata[OUTCOME] = stream.result

        return StreamingResponse(tokens(), self._sources(stream.result, metadata), metadata)

    async def astream(self) -> AsyncStreamingResponse:
        nodes, metadata = list[NodeWithScore](), dict[str, Any]()

        async def start() -> tuple[Any, Any, str]:
            arguments = (self._query.query_str, self._aretrieve, self._synthesis.astream)
            stream = self._cache.astream(*arguments, **self._context)
            first = await anext(pieces := aiter(stream), "")
            nodes[:] = self._sources(stream.result, metadata)
            return stream, pieces, first

        async def tokens(stream: Any, pieces: Any, first: str) -> AsyncGenerator[str]:
            if first and pieces.ag_frame is None:  # closed with its event loop, as by asyncio.run(engine.aquery(...))
                self._synthesis = Synthesis(self._engine, self._query, self._nodes_of)
                stream, pieces, first = await start()
            async with aclosing(pieces):
                yield first
                async for piece in pieces:
                    yield piece
            metadata[OUTCOME] = stream.result

        return AsyncStreamingResponse(tokens(*await start()), nodes, metadata)

    def _retrieve(self, question: str, **_: Any) -> list[Evidence]:
        return self._evidence(self._engine.retrieve(self._bundle(question)))

    async def _aretrieve(self, question: str, **_: Any) -> list[Evidence]:
        return self._evidence(await self._engine.aretrieve(self._bundle(question)))

    def _bundle(self, question: str) -> QueryBundle:
        """A cached question must not be searched for with the embedding of the one that was asked."""
        return self._query if question == self._query.query_str else QueryBundle(question)

    def _evidence(self, nodes: list[NodeWithScore]) -> list[Evidence]:
        pairs = [(_evidence(node), node) for node in nodes]
        self._retrieved |= {id(pair[0]): pair for pair in pairs}
        return [evidence for evidence, _ in pairs]

    def _nodes_of(self, evidence: Sequence[Evidence]) -> list[NodeWithScore]:
        return [self._retrieved[id(passage)][1] for passage in evidence]

    def _whole(self, result: Result) -> RESPONSE_TYPE:
        if not result.hit:
            return _with_outcome(self._synthesis.response, result)
        metadata: dict[str, Any] = {}
        return Response(result.answer, self._sources(result, metadata), metadata)

    def _sources(self, result: Result | None, metadata: dict[str, Any]) -> list[NodeWithScore]:
        """The nodes that the answer is made from. Fills `metadata` as LlamaIndex does, and adds the outcome."""
        assert result is not None
        nodes = self._nodes_of(result.evidence) if result.hit else self._synthesis.response.source_nodes
        metadata.clear()
        metadata.update({node.node_id: node.metadata for node in nodes}, **{OUTCOME: result})
        return nodes


def _with_outcome(response: RESPONSE_TYPE, result: Result) -> RESPONSE_TYPE:
    response.metadata = {**(response.metadata or {}), OUTCOME: result}
    return response


def _evidence(scored: NodeWithScore) -> Evidence:
    """The text is what the LLM is shown of the node, its metadata included."""
    node, metadata = scored.node, scored.node.metadata
    source = metadata.get("source") or metadata.get("file_path") or node.ref_doc_id or node.node_id
    return Evidence(str(source), node.get_content(MetadataMode.LLM), metadata.get("version"), updated_at_in(metadata))
