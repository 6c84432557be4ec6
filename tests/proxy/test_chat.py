"""The real `openai` client, through the proxy, to recorded vLLM replies."""

import json

import httpx
import openai
import pytest
from openai.types.chat import ChatCompletion, ChatCompletionChunk

from tests.proxy.conftest import MODEL, QUESTION, REWORDED, SYSTEM, ask, client_of, outcome
from tests.runner.vllm_server import CHAT_ANSWER, REPLIES

MESSAGES = [SYSTEM, {"role": "user", "content": QUESTION}]
DOCUMENTS = [{"source": "returns", "text": SYSTEM["content"]}, {"title": "hours", "text": "We open at nine."}]


@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize("second", [False, True])
def test_either_form_serves_the_other(url, vllm_server, first, second):
    assert ask(url, stream=first)[:3] == ("miss", "no_candidate", CHAT_ANSWER)
    assert ask(url, stream=second)[:3] == ("hit", "exact", CHAT_ANSWER)
    assert ask(url, REWORDED, stream=second)[:3] == ("hit", "similar", CHAT_ANSWER)
    assert len(vllm_server.calls) == 1


@pytest.mark.parametrize(("stream", "recorded"), [(False, "chat"), (True, "chat_stream")])
def test_a_miss_is_the_upstreams_own_bytes(url, stream, recorded):
    reply = httpx.post(f"{url}/v1/chat/completions", json={"model": MODEL, "messages": MESSAGES, "stream": stream})
    assert (reply.text, reply.headers["content-type"]) == (REPLIES[recorded]["body"], REPLIES[recorded]["type"])


def test_a_hit_is_well_formed(url):
    request, chat = {"model": MODEL, "messages": MESSAGES}, client_of(url).chat.completions
    chat.create(**request)
    whole = ChatCompletion.model_validate_json(chat.with_raw_response.create(**request).text)
    assert (whole.model, whole.choices[0].finish_reason, whole.usage.total_tokens) == (MODEL, "stop", 0)
    chunks = list(chat.create(**request, stream=True, stream_options={"include_usage": True}))
    assert [len(ChatCompletionChunk.model_validate(chunk.to_dict()).choices) for chunk in chunks] == [1, 1, 1, 0]
    with chat.stream(**request) as stream:
        assert stream.get_final_completion().choices[0].message.content == CHAT_ANSWER


@pytest.mark.parametrize(
    "other",
    [
        {"key": "key-b"},
        {"temperature": 0.5},
        {"user": "kim"},
        {"extra_body": {"never_heard_of": [1]}},
        {"extra_headers": {"x-gateway-route": "b"}},
        {"extra_query": {"api-version": "2"}},
        {"before": [SYSTEM | {"content": "Returns are accepted for 30 days, unopened."}]},
        {"before": [SYSTEM, {"role": "user", "content": "I mean rugs."}]},
        {"messages": [SYSTEM, MESSAGES[1] | {"name": "kim"}]},
        {"extra_body": {"documents": DOCUMENTS}},
    ],
    ids=lambda other: str(other)[:40],
)
def test_all_that_can_change_an_answer_is_in_the_key(url, other):
    assert [outcome(url), outcome(url, **other), outcome(url, **other)] == ["miss", "miss", "hit"]


def test_what_cannot_is_not(start):
    url = start(ignore=["metadata", "X-Session"])
    ask(url, seed=1, top_p=1)
    headers = {"x-session": "2", "traceparent": "00-1", "x-request-id": "r", "user-agent": "another"}
    parts = [{"type": "text", "text": QUESTION}]
    assert outcome(url, parts, top_p=1, seed=1, metadata={"trace": "2"}, extra_headers=headers) == "hit"


@pytest.mark.parametrize("template", ["Use this.\n{}\n", "Context: {} ", "<page>{}</page> "])
def test_passages_in_the_user_message_allow_exact_repeats_only(url, template):
    prompt = template.format("Returns are accepted for 30 days.{}") + QUESTION
    assert [outcome(url, prompt.format(more), before=()) for more in ("", " Please.", "")] == ["miss", "miss", "hit"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"tools": [{"type": "function", "function": {"name": "f"}}]}, "tool_use"),
        ({"messages": [*MESSAGES, {"role": "tool", "tool_call_id": "1", "content": "30"}]}, "tool_use"),
        ({"n": 2}, "several_choices"),
        ({"logprobs": True}, "not_text"),
        ({"question": [{"type": "image_url", "image_url": {"url": "data:,"}}]}, "not_text"),
        ({"messages": [*MESSAGES, {"role": "assistant", "content": "The"}]}, "not_text"),
        ({"messages": [SYSTEM]}, "unreadable"),
        ({"before": [SYSTEM | {"role": ""}]}, "unreadable"),
        ({"extra_body": {"documents": [1]}}, "unreadable"),
        ({"extra_headers": {"cache-control": "private, No-Store"}}, "no_store"),
    ],
)
def test_some_requests_pass_through(url, vllm_server, options, reason):
    assert [ask(url, **options)[:3] for _ in range(2)] == [("bypass", reason, CHAT_ANSWER)] * 2
    assert len(vllm_server.calls) == 2
    assert outcome(url) == "miss"


def test_no_cache_replaces_the_answer(url, vllm_server):
    ask(url)
    vllm_server.script = [REPLIES["chat"] | {"body": REPLIES["chat"]["body"].replace(CHAT_ANSWER, "For 30 days.")}]
    assert ask(url, extra_headers={"cache-control": "no-cache"})[:3] == ("miss", "no_cache", "For 30 days.")
    assert ask(url)[:3] == ("hit", "exact", "For 30 days.")


def test_an_upstream_error_passes_and_is_not_kept(url, vllm_server):
    vllm_server.script = [{"status": 429, "type": "text/plain", "body": "Slow down", "headers": {"Retry-After": "7"}}]
    with pytest.raises(openai.RateLimitError) as caught:
        ask(url)
    assert (caught.value.response.text, caught.value.response.headers["retry-after"]) == ("Slow down", "7")
    assert outcome(url) == "miss"


@pytest.mark.parametrize(
    ("recorded", "spoil"),
    [
        ("chat", lambda body: body.replace('"finish_reason":"stop"', '"finish_reason":"length"')),
        ("chat", lambda body: body.replace("30 days", "90 days")),
        ("chat", lambda body: body[:50]),
        ("chat", lambda body: json.dumps(json.loads(body) | {"citations": ["a page"]})),
        ("chat_stream", lambda body: body[: body.index('"finish_reason":"stop"')]),
        ("chat_stream", lambda body: body.replace("data: [DONE]", 'data: {"error": {"code": 500}}\n\ndata: [DONE]')),
    ],
)
def test_a_bad_reply_reaches_its_client_and_no_other(url, vllm_server, recorded, spoil):
    vllm_server.script = [REPLIES[recorded] | {"body": (body := spoil(REPLIES[recorded]["body"]))}]
    request = {"model": MODEL, "messages": MESSAGES, "stream": recorded == "chat_stream"}
    assert (
        httpx.post(f"{url}/v1/chat/completions", json=request, headers={"authorization": "Bearer key-a"}).text == body
    )
    assert outcome(url) == "miss"


def test_documents_are_evidence(start, vllm_server):
    def given(documents, question=QUESTION):
        return ask(url, question, before=(), extra_body={"documents": documents})[:2]

    url = start()
    assert [given(DOCUMENTS)[0], given(DOCUMENTS[::-1], REWORDED)[0]] == ["miss", "hit"]
    assert vllm_server.calls[0]["documents"] == DOCUMENTS
    assert given([DOCUMENTS[0] | {"region": "north"}, DOCUMENTS[1]]) == ("miss", "evidence")
    url = start(drop_documents=True)
    assert [given(DOCUMENTS)[0] for _ in range(2)] == ["miss", "hit"]
    assert "documents" not in vllm_server.calls[-1]


def test_shared_answers_go_only_to_keys_that_the_upstream_accepts(start, vllm_server):
    url = start(share_keys=True)
    assert [outcome(url), outcome(url, key="key-b")] == ["miss", "hit"]
    vllm_server.key = "key-a"
    with pytest.raises(openai.AuthenticationError):
        ask(url, key="made-up")


def test_a_revoked_key_gets_no_more_hits(start, vllm_server, monkeypatch):
    monkeypatch.setattr("groundedcache.integrations.proxy.upstream._TRUSTED_S", 0)
    url = start()
    assert [outcome(url), outcome(url)] == ["miss", "hit"]
    vllm_server.key = "key-b"
    with pytest.raises(openai.AuthenticationError):
        ask(url)


def test_the_upstream_judges_with_the_callers_key(start, echo):
    echo.answer = lambda question: "yes" if question.startswith("{") else "For 30 days."
    url = start(echo.url, judge="")
    ask(url, "Wie lange kann ich etwas zurückgeben?")
    assert ask(url, "Wie lange ist eine Rückgabe möglich?")[:3] == ("hit", "similar", "For 30 days.")
    assert (echo.seen[-1].header("authorization"), json.loads(echo.seen[-1].body)["model"]) == ("Bearer key-a", MODEL)
    assert "groundedcache_judge_tokens 110" in httpx.get(f"{url}/metrics").text
