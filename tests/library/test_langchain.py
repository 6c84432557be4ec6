import asyncio
from collections import defaultdict
from unittest.mock import Mock

import pytest
from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.documents import Document
from langchain_core.language_models import FakeListChatModel, FakeMessagesListChatModel, SimpleChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import ConfigurableField, RunnableLambda, RunnableWithMessageHistory
from langchain_core.tools import tool

from groundedcache import Scope
from groundedcache.integrations.langchain import CachedChain
from tests.library.shop import ANSWER, QUESTION, RETURNS, REWORDED

PROMPT = ChatPromptTemplate.from_template("{context}\n{question}")


def cached_chain(cache, page, **message):
    model = FakeMessagesListChatModel(responses=[AIMessage(ANSWER, **message)])
    return CachedChain(cache, RunnableLambda(lambda question: [page]), PROMPT | model | StrOutputParser())


@pytest.fixture
def page():
    return Document(RETURNS[0].text, metadata={"source": "returns", "fee": 0})


def test_serves_rewordings_until_anything_that_shapes_the_answer_changes(cache, page):
    chain = cached_chain(cache, page)
    assert not chain.invoke(QUESTION).hit
    result = asyncio.run(chain.ainvoke({"question": REWORDED}))
    assert (result.hit, result.answer, result.sources) == (True, ANSWER, ("returns",))
    assert not chain.invoke(QUESTION, {"configurable": {"scope": Scope(tenant="other")}}).hit
    assert not chain.invoke({"question": QUESTION, "history": [HumanMessage("I bought a sofa.")]}).hit
    assert not asyncio.run(chain.ainvoke({"question": QUESTION, "tone": "formal"})).hit
    page.metadata["fee"] = 5
    assert not chain.invoke(QUESTION).hit


def test_another_prompt_model_or_setting_shares_no_answer(cache, page):
    def hits(prompt=PROMPT, reply=ANSWER, opening="", **bound):
        model = FakeListChatModel(responses=[reply, reply]).bind(**bound)
        chain = prompt | model | StrOutputParser() | (lambda text: opening + text)
        return CachedChain(cache, RunnableLambda(lambda question: [page]), chain).invoke(QUESTION).hit

    rhyming = ChatPromptTemplate.from_template("Answer in rhyme. {context}\n{question}")
    setups = [{}, {"prompt": rhyming}, {"reply": "Send it back."}, {"temperature": 2}, {"opening": "Sure. "}]
    assert [hits(**setup) for setup in setups * 2] == [False] * 5 + [True] * 5


@pytest.mark.parametrize("values", [({"language": "en"}, {"language": "fr"}), (2, 3), (True, False), (["a"], ["b"])])
def test_what_a_function_reads_is_keyed_and_what_it_changes_is_not(cache, page, values):
    calls, count = [], 0

    def hits(value):
        def generate(inputs):
            nonlocal count
            count += 1
            calls.append(value)
            return ANSWER

        return CachedChain(cache, RunnableLambda(lambda _: [page]), RunnableLambda(generate)).invoke(QUESTION).hit

    assert [hits(value) for value in values * 2] == [False, False, True, True]


def test_a_model_that_does_not_identify_itself_is_keyed_by_its_fields(cache, page):
    class Own(SimpleChatModel):
        model: str
        _llm_type = "own"

        def _call(self, *args, **kwargs):
            return ANSWER

    chains = (CachedChain(cache, RunnableLambda(lambda _: [page]), PROMPT | Own(model=name)) for name in "aba")
    assert [chain.invoke(QUESTION).hit for chain in chains] == [False, False, True]


def test_every_field_of_a_history_is_keyed_wherever_it_is_given(cache, page):
    chain = cached_chain(cache, page)
    histories = [[HumanMessage("See this.", additional_kwargs={"attachments": [name]})] for name in "aba"]
    assert [chain.invoke({"question": QUESTION, "history": each}).hit for each in histories] == [False, False, True]
    configs = [{"configurable": {"history": [("human", f"I mean the {name}.")]}} for name in ("big", "small", "big")]
    assert [chain.invoke(QUESTION, config).hit for config in configs] == [False, False, True]


def test_sees_truncation_behind_a_parser(cache, page):
    chain = cached_chain(cache, page, response_metadata={"finish_reason": "length"})
    assert chain.invoke(QUESTION).declined == asyncio.run(chain.ainvoke(QUESTION)).declined == "truncated"


def test_sees_a_tool_inside_the_chain(cache, page):
    @tool
    def find_order(question: str) -> str:
        """Looks an order up."""
        return ANSWER

    chain = CachedChain(cache, RunnableLambda(lambda question: [page]), (lambda x: x["question"]) | find_order)
    assert chain.invoke(QUESTION).declined == "tool_use"


def test_metadata_counts_unless_the_search_added_it(cache, page):
    chain = cached_chain(cache, page)
    for change, hit in [({"review_score": 0.9}, False), ({"review_score": 0.2}, False), ({"distance_km": 3}, False)]:
        page.metadata |= change
        assert chain.invoke(QUESTION).hit == hit
    page.metadata["updated_at"] = "2020-01-01"
    assert not chain.invoke(QUESTION).hit
    page.metadata |= {"_id": "f81d4fae", "score": 0.71}
    assert chain.invoke(QUESTION).hit


def test_configurable_alternatives_are_keyed(cache, page):
    models = (RunnableLambda(lambda inputs: ANSWER) | StrOutputParser()).configurable_alternatives(
        ConfigurableField(id="tone"), curt=RunnableLambda(lambda inputs: "Send it back.")
    )
    chain = CachedChain(cache, RunnableLambda(lambda question: [page]), models)
    results = [chain.invoke(QUESTION, {"configurable": {"tone": tone}}) for tone in ("default", "curt", "curt")]
    assert [(result.hit, result.answer) for result in results] == [
        (False, ANSWER),
        (False, "Send it back."),
        (True, "Send it back."),
    ]


@pytest.mark.filterwarnings("ignore:.*deprecated")
def test_a_chain_with_its_own_message_history_is_not_cached(cache, page):
    sessions = defaultdict(InMemoryChatMessageHistory)
    remembering = RunnableWithMessageHistory(
        RunnableLambda(lambda inputs: ANSWER), lambda session_id: sessions[session_id], input_messages_key="question"
    )
    chain = CachedChain(cache, RunnableLambda(lambda question: [page]), remembering)
    assert not any(chain.invoke(QUESTION, {"configurable": {"session_id": name}}).hit for name in "aba")


def test_a_chain_that_retries_still_does(cache, page):
    flaky = Mock(side_effect=[OSError("once"), ANSWER])
    chain = RunnableLambda(lambda inputs: flaky()).with_retry(wait_exponential_jitter=False)
    assert CachedChain(cache, RunnableLambda(lambda question: [page]), chain).invoke(QUESTION).answer == ANSWER
