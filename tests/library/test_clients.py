"""Replies and histories as model clients hand them over."""

from types import SimpleNamespace

import pytest
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from openai.types.responses import Response
from pydantic import BaseModel

from tests.library.shop import ANSWER, QUESTION, RETURNS, llm, search

TEXT = {"type": "text", "text": ANSWER}
MESSAGE = {
    "type": "message",
    "id": "m",
    "role": "assistant",
    "status": "completed",
    "content": [{"type": "output_text", "text": ANSWER, "annotations": []}],
}
SEARCH = {"type": "web_search_call", "id": "w", "status": "completed", "action": {"type": "search", "query": "lamp"}}


def completion(finish_reason="stop", **message):
    choice = {"index": 0, "finish_reason": finish_reason, "message": {"role": "assistant"} | message}
    return ChatCompletion(id="", created=0, model="", object="chat.completion", choices=[choice])


def response(*output, **fields):
    fixed = {"parallel_tool_calls": False, "tool_choice": "auto", "tools": [], "status": "completed"}
    return Response(id="", created_at=0, model="", object="response", output=list(output), **fixed | fields)


def bedrock(stop, block=None):
    return {"output": {"message": {"role": "assistant", "content": [block or {"text": ANSWER}]}}, "stopReason": stop}


def gemini(text, **candidate):
    return {"candidates": [{"content": {"parts": text and [{"text": text}]}, **candidate}]}


class Structured(BaseModel):
    text: str
    days: int


def chunk(text=None, finish_reason=None, index=0):
    choice = {"index": index, "delta": {"content": text}, "finish_reason": finish_reason}
    return ChatCompletionChunk(id="", created=0, model="", object="chat.completion.chunk", choices=[choice])


@pytest.mark.parametrize(
    ("reply", "declined"),
    [
        (completion(content=ANSWER), None),
        (completion(content=ANSWER).model_dump(), None),
        (completion(content=ANSWER).choices[0].message, None),
        (completion("length", content=ANSWER), "truncated"),
        (response({"type": "reasoning", "id": "r", "summary": []}, MESSAGE), None),
        (response(SEARCH, MESSAGE), "tool_use"),
        (response(MESSAGE, status="incomplete", incomplete_details={"reason": "max_output_tokens"}), "truncated"),
        (SimpleNamespace(content=[{"type": "thinking", "thinking": "Hm."}, TEXT], stop_reason="end_turn"), None),
        (SimpleNamespace(content=[TEXT], stop_reason="max_tokens"), "truncated"),
        ({"content": [TEXT, {"type": "tool_use", "name": "find"}], "stop_reason": "tool_use"}, "tool_use"),
        (bedrock("end_turn"), None),
        (bedrock("max_tokens"), "truncated"),
        ({"model": "m", "done": True, "done_reason": "stop", "message": {"content": ANSWER}}, None),
        ({"model": "m", "done": True, "done_reason": "length", "response": ANSWER}, "truncated"),
        ({"candidates": [{"content": {"parts": [{"text": ANSWER}]}, "finish_reason": "STOP"}]}, None),
        ({"message": {"role": "assistant", "content": [TEXT]}, "finish_reason": "COMPLETE"}, None),
        (SimpleNamespace(text=ANSWER, finish_reason="eos"), None),
        (gemini(ANSWER, finishReason="STOP"), None),
        (gemini(ANSWER, finishReason="STOP", urlContextMetadata={"urlMetadata": [{}]}), "tool_use"),
        (gemini(ANSWER, finish_reason="STOP") | {"automatic_function_calling_history": [{}]}, "tool_use"),
        (completion(content=ANSWER, executed_tools=[{"type": "search"}]), "tool_use"),
        (bedrock("end_turn", {"citationsContent": {"content": [{"text": ANSWER}], "citations": []}}), None),
    ],
)
def test_a_reply_is_read_with_its_signs(cache, reply, declined):
    result = cache.answer(QUESTION, search, lambda *_: reply)
    assert (result.answer, result.declined, result.reply) == (ANSWER, declined, reply)
    assert cache.lookup(QUESTION, RETURNS).hit == (declined is None)


def test_a_refusal_reaches_the_caller_and_is_not_kept(cache):
    result = cache.answer(QUESTION, search, lambda *_: completion(content=None, refusal="Not for me to say."))
    assert (result.answer, result.declined) == ("Not for me to say.", "failed")


@pytest.mark.parametrize(
    "reply",
    [
        {"answer": ANSWER, "days": 30},
        {"text": ANSWER, "days": 30},
        [1],
        30,
        object(),
        Structured(text=ANSWER, days=30),
        SimpleNamespace(text=ANSWER, confidence="high"),
    ],
)
def test_a_reply_that_is_not_understood_comes_back_as_it_is(cache, reply):
    result = cache.answer(QUESTION, search, lambda *_: reply)
    assert (result.answer, result.declined, cache.lookup(QUESTION, RETURNS).hit) == (reply, "unreadable", False)


def test_of_several_choices_the_first_is_streamed(cache):
    pieces = [chunk("Send "), chunk("Bin ", index=1), chunk("it back."), chunk("it.", "stop", 1), chunk(None, "stop")]
    assert "".join(cache.stream(QUESTION, search, lambda *_: pieces)) == "Send it back."
    assert cache.lookup(QUESTION, RETURNS).answer == "Send it back."


@pytest.mark.parametrize(
    "last",
    [
        {"id": "c", "choices": [], "usage": {"total_tokens": 9}},
        {"id": "c", "choices": [{"index": 0, "finish_reason": None, "content_filter_results": {}}]},
        {"id": "c", "object": "chat.completion.chunk", "usage": {"total_tokens": 9}},
        chunk(),
    ],
)
def test_a_chunk_after_the_end_changes_nothing(cache, last):
    assert list(cache.stream(QUESTION, search, lambda *_: [chunk(ANSWER), chunk(None, "stop"), last])) == [ANSWER]
    assert cache.lookup(QUESTION, RETURNS).answer == ANSWER


@pytest.mark.parametrize(
    ("pieces", "declined"),
    [
        ([chunk(ANSWER), chunk(None, "length"), chunk(None, "stop")], "truncated"),
        ([gemini(ANSWER), gemini(None, finish_reason="STOP"), {"usage_metadata": {"prompt_token_count": 3}}], None),
        ([gemini(ANSWER), gemini(None, finish_reason="SAFETY")], "failed"),
        (
            [
                {"type": "message-start", "delta": {"message": {"role": "assistant", "content": []}}},
                {"type": "content-delta", "delta": {"message": {"content": {"text": ANSWER}}}},
                {"type": "message-end", "delta": {"finish_reason": "COMPLETE"}},
            ],
            None,
        ),
        (
            [
                {"type": "chunk", "chunk": chunk(ANSWER, "stop"), "snapshot": {}},
                {"type": "content.delta", "delta": ANSWER, "snapshot": ANSWER},
                {"type": "content.done", "content": ANSWER},
            ],
            None,
        ),
    ],
    ids=["cut off", "gemini", "gemini blocked", "cohere", "openai helper"],
)
def test_a_stream_is_read_with_its_signs(cache, pieces, declined):
    stream = cache.stream(QUESTION, search, lambda *_: pieces)
    assert (list(stream), stream.result.declined) == ([ANSWER], declined)


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (completion(content="Hello.").choices[0].message, None),
        (response(MESSAGE).output[0], None),
        (response(SEARCH).output[0], "tool_use"),
        ({"type": "function_call_output", "call_id": "c", "output": "3"}, "tool_use"),
        ({"type": "reasoning", "summary": []}, "unreadable"),
        ({"parts": [{"text": "Hello."}]}, "unreadable"),
        ({"role": "user", "content": [object()]}, "unreadable"),
    ],
)
def test_a_history_object_is_read_or_bypasses_the_cache(cache, message, reason):
    first, second = (cache.answer(QUESTION, search, llm, history=[message]) for _ in range(2))
    assert (first.answer, first.declined, second.reason) == (ANSWER, reason, reason)
