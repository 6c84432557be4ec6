import asyncio
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from llama_index.core import PromptTemplate
from llama_index.core.base.response.schema import AsyncStreamingResponse, PydanticResponse, Response, StreamingResponse
from llama_index.core.callbacks import CallbackManager, CBEventType, LlamaDebugHandler
from llama_index.core.chat_engine import CondenseQuestionChatEngine
from llama_index.core.llms import CompletionResponse, CustomLLM, LLMMetadata
from llama_index.core.llms.callbacks import llm_completion_callback
from llama_index.core.postprocessor import SimilarityPostprocessor
from llama_index.core.query_engine import RetrieverQueryEngine
from llama_index.core.retrievers import BaseRetriever
from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode
from pydantic import BaseModel

from groundedcache import InputError, Scope
from groundedcache.integrations.llamaindex import CachedQueryEngine
from tests.library.shop import ANSWER, QUESTION, RETURNS, REWORDED

WORDS = ["Send the ", "lamp back ", "within 30 days."]


class Model(CustomLLM):
    """Replies as OpenAI's class does: `raw` is the client's reply, and a stream ends with a usage chunk."""

    words: list = WORDS
    finish_reason: str = "stop"
    temperature: float = 0
    seed: int = 0
    api_key: str = "one"
    is_chat: bool = False
    calls: int = 0

    @property
    def metadata(self):
        return LLMMetadata(is_chat_model=self.is_chat)

    @llm_completion_callback()
    def complete(self, prompt, formatted=False, **kwargs):
        self.calls += 1
        return CompletionResponse(text="".join(self.words), raw=self._raw(self.finish_reason, usage=True))

    @llm_completion_callback()
    def stream_complete(self, prompt, formatted=False, **kwargs):
        self.calls += 1
        for word in self.words:
            yield CompletionResponse(text="", delta=word, raw=self._raw(None))
        yield CompletionResponse(text="", delta="", raw=self._raw(self.finish_reason))
        yield CompletionResponse(text="", delta="", raw=self._raw(None, usage=True) | {"choices": []})

    def _raw(self, finish_reason, usage=False):
        choices = [{"index": 0, "text": "", "finish_reason": finish_reason}]
        usage = {"prompt_tokens": 50, "completion_tokens": 9} if usage else None
        return {"id": "1", "model": "small", "choices": choices, "usage": usage}


class Search(BaseRetriever):
    def __init__(self, nodes, **others):
        super().__init__()
        self.nodes, self.others, self.asked = nodes, others, []

    def _retrieve(self, query_bundle):
        self.asked.append((query_bundle.query_str, query_bundle.embedding))
        return list(self.others.get(query_bundle.query_str, self.nodes))


def node(name, text, score=1.0, **fields):
    return NodeWithScore(node=TextNode(id_=name, text=text, **{"metadata": {"source": name}} | fields), score=score)


def pages():
    return [node("returns", RETURNS[0].text), node("lamps", "Our lamps are made of brass.", 0.4)]


def cached_engine(cache, llm=None, search=None, scope=None, **options):
    engine = RetrieverQueryEngine.from_args(search or Search(pages()), llm=llm or Model(), **options)
    return CachedQueryEngine(cache, engine, scope=scope)


def outcome(response):
    return response.metadata["groundedcache"]


@pytest.fixture(params=["query", "aquery", "stream", "astream"])
def ask(request):
    """Asks in one of the four ways, and returns the whole `Response`."""
    streams = request.param.endswith("stream")

    async def ask_async(engine, question):
        response = await engine.aquery(question)
        assert type(response) is (AsyncStreamingResponse if streams else Response)
        return await response.get_response() if streams else response

    def ask(engine, question=QUESTION):
        engine._response_synthesizer._streaming = streams
        if request.param.startswith("a"):
            return asyncio.run(ask_async(engine, question))
        response = engine.query(question)
        assert type(response) is (StreamingResponse if streams else Response)
        return response.get_response() if streams else response

    return ask


def test_a_hit_is_the_response_of_the_miss(cache, ask):
    llm, search = Model(), Search(pages())
    engine = cached_engine(cache, llm, search)
    miss = ask(engine)
    search.nodes.reverse()
    hit = ask(engine)
    assert (outcome(miss).hit, outcome(miss).declined, outcome(hit).hit, llm.calls) == (False, None, True, 1)
    for response in (miss, hit):
        assert (response.response, response.source_nodes) == (ANSWER, pages())
        assert list(response.metadata) == ["returns", "lamps", "groundedcache"]
    assert cache.invalidate("lamps") == 1


def test_a_rewording_gets_the_nodes_of_the_second_retrieval(cache, ask):
    search = Search(pages(), **{REWORDED: [pages()[0], node("sofas", "Sofas come in green.")]})
    engine = cached_engine(cache, search=search)
    ask(engine)
    response = ask(engine, QueryBundle(REWORDED, embedding=[1.0]))
    assert (outcome(response).tier, response.source_nodes) == ("similar", pages())
    assert search.asked[1:] == [(REWORDED, [1.0]), (QUESTION, None)]


def test_evidence_is_what_the_llm_is_shown(cache, ask):
    page = node("returns", RETURNS[0].text, metadata={"fee": 0, "views": 1}, excluded_llm_metadata_keys=["views"])
    search = Search([page, pages()[1]])
    engine = cached_engine(cache, search=search, node_postprocessors=[SimilarityPostprocessor(similarity_cutoff=0.5)])
    assert ask(engine).source_nodes == [page]
    page.metadata["views"], search.nodes[1].node.text = 2, "Our lamps are made of tin."
    assert outcome(ask(engine)).hit
    page.metadata["fee"] = 5
    assert outcome(ask(engine)).reason == "evidence"


def toned(tone):
    return PromptTemplate("{tone} {context_str} {query_str}", function_mappings={"tone": lambda **_: tone})


def test_only_engines_that_are_set_up_alike_share_answers(cache):
    def set_ups():
        yield {}
        yield {"scope": Scope(tenant="other")}
        yield {"scope": Scope(config_version="2")}
        yield {"llm": type("Other", (Model,), {"__module__": __name__})()}
        yield {"llm": Model(temperature=1)}
        yield {"llm": Model(seed=1)}
        yield {"llm": Model(system_prompt="Be brief.")}
        yield {"llm": Model(completion_to_prompt=lambda text: f"[{text}]")}
        yield {"llm": Model(completion_to_prompt=lambda text: f"({text})")}
        yield {"text_qa_template": PromptTemplate("{context_str} {query_str}")}
        yield {"text_qa_template": toned("Be kind.")}
        yield {"text_qa_template": toned("Be curt.")}
        yield {"response_mode": "tree_summarize"}

    for hit in (False, True):
        assert {outcome(cached_engine(cache, **each).query(QUESTION)).hit for each in set_ups()} == {hit}
    assert outcome(cached_engine(cache, Model(api_key="two"), streaming=True).query(QUESTION)).hit


def test_a_later_change_counts(cache):
    engine = cached_engine(cache, llm := Model())
    engine.query(QUESTION)
    engine.update_prompts({"response_synthesizer:text_qa_template": PromptTemplate("{context_str} {query_str}")})
    assert not outcome(engine.query(QUESTION)).hit
    llm.temperature = 1
    assert [outcome(engine.query(QUESTION)).hit for _ in range(2)] == [False, True]


def test_another_process_shares_answers(open_cache, tmp_path, request):
    code = (
        "import sys; from groundedcache import GroundedCache; from tests.library.test_llamaindex import *;"
        "cached_engine(GroundedCache(sys.argv[1], timeout=60)).query(QUESTION)"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path / "answers.db"], cwd=request.config.rootpath, check=True)
    assert outcome(cached_engine(open_cache(tmp_path / "answers.db", clock=time.time)).query(QUESTION)).hit


@pytest.mark.parametrize("is_chat", [False, True])
@pytest.mark.parametrize(("finish_reason", "reason"), [("length", "truncated"), ("tool_calls", "tool_use")])
def test_a_faulty_reply_is_not_stored(cache, ask, is_chat, finish_reason, reason):
    engine = cached_engine(cache, Model(finish_reason=finish_reason, is_chat=is_chat))
    assert [outcome(ask(engine)).declined for _ in range(2)] == [reason] * 2


@pytest.mark.parametrize("is_chat", [False, True])
def test_usage_is_summed_over_the_calls(cache, ask, is_chat):
    engine = cached_engine(cache, Model(is_chat=is_chat), response_mode="refine")
    ask(engine)
    saved = outcome(ask(engine)).usage
    assert (saved.prompt_tokens, saved.completion_tokens, saved.model) == (100, 18, "small")


def test_a_draft_whose_refinement_failed_is_not_stored(cache):
    class Failing(Model):
        def _raw(self, *args, **kwargs):
            if self.calls > 1:
                raise ValueError("overloaded")
            return super()._raw(*args, **kwargs)

    engine = cached_engine(cache, Failing(), response_mode="refine")
    with suppress(ValueError):  # which older releases pass on
        assert outcome(engine.query(QUESTION)).declined == "failed"
    assert cache.admin("test").stats()["entries"] == 0


def test_concurrent_queries_hear_only_their_own_llm(cache):
    engines = [cached_engine(cache, Model(finish_reason=each, seed=1), streaming=True) for each in ("length", "stop")]
    responses = [engine.query(QUESTION) for engine in engines]
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(str, responses)) == [ANSWER] * 2
    assert [outcome(response).declined for response in responses] == ["truncated", None]


def test_empty_response_is_not_stored(cache, ask):
    engine = cached_engine(cache, search=Search([]))
    for response in (ask(engine), ask(engine)):
        assert (response.response, outcome(response).declined) == ("Empty Response", "failed")


def test_structured_output_bypasses_the_cache(cache):
    class Reply(BaseModel):
        text: str

    engine = cached_engine(cache, Model(words=[f'{{"text": "{ANSWER}"}}']), output_cls=Reply)
    for response in (engine.query(QUESTION), asyncio.run(engine.aquery(QUESTION))):
        assert isinstance(response, PydanticResponse)
        assert (response.response, outcome(response).reason) == (Reply(text=ANSWER), "unreadable")


def test_a_stream_has_its_sources_at_once_and_is_stored_only_if_read(cache):
    engine = cached_engine(cache, streaming=True)
    abandoned = engine.query(QUESTION)
    assert (abandoned.source_nodes, next(abandoned.response_gen)) == (pages(), WORDS[0])
    start = time.monotonic()
    assert list(engine.query(QUESTION).response_gen) == WORDS
    assert time.monotonic() - start < 15  # a lease lasts 30 s
    assert list(engine.query(QUESTION).response_gen) == [ANSWER]


def test_a_stream_can_be_read_after_its_event_loop_has_closed(cache):
    engine = cached_engine(cache, streaming=True)
    for hit in (False, True):
        response = asyncio.run(asyncio.run(engine.aquery(QUESTION)).get_response())
        assert (response.response, outcome(response).hit, outcome(response).declined) == (ANSWER, hit, None)


def test_a_hit_is_traced(cache):
    engine = cached_engine(
        cache, callback_manager=CallbackManager([trace := LlamaDebugHandler(print_trace_on_end=False)])
    )
    assert [outcome(engine.query(QUESTION)).hit for _ in range(2)] == [False, True]
    assert len(trace.get_event_pairs(CBEventType.QUERY)) == 2


def test_under_a_chat_engine(cache):
    engine = cached_engine(cache, llm := Model())
    chats = [CondenseQuestionChatEngine.from_defaults(engine, llm=Model()) for _ in range(2)]
    assert "".join(chats[0].stream_chat(QUESTION).response_gen) == chats[1].chat(QUESTION).response == ANSWER
    assert llm.calls == 1


def test_refuses_an_engine_with_steps_of_its_own(cache):
    class Shouting(RetrieverQueryEngine):
        def _query(self, query_bundle):
            return Response(str(super()._query(query_bundle)).upper())

    for engine in (Shouting.from_args(Search([]), llm=Model()), Search([])):
        with pytest.raises(InputError, match=type(engine).__name__):
            CachedQueryEngine(cache, engine)
