"""One adapter for each client. It reads a whole reply or a piece of a stream, and returns None for anything else.

A client's objects and the same data as JSON are read alike.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from groundedcache.answers import Answer, token_count

UNFINISHED = "incomplete"
"""These clients always say why a reply ended. One that breaks off never does, and must not look finished."""

_PIECE = Answer("", UNFINISHED)
_THOUGHTS = ("thinking", "redacted_thinking", "reasoning", "reasoning_content")
_CALLS: tuple[str, ...] = ("tool_calls", "invalid_tool_calls", "tool_call_chunks", "function_call", "annotations")
_CALLS += ("executed_tools", "tool_call_id", "automatic_function_calling_history", "automaticFunctionCallingHistory")
_CALLS += ("grounding_metadata", "groundingMetadata", "url_context_metadata", "urlContextMetadata")
_FINISH_NAMES = ("finish_reason", "stop_reason", "done_reason", "stopReason", "finishReason", "status")

# Where the clients report usage, and what they call its parts. Ollama's counts are on the reply itself.
_USAGE = ("usage", "usage_metadata", "usageMetadata", "response.usage", "message.usage", "metadata.usage")
_MODEL = ("model", "model_version", "modelVersion", "response.model", "message.model")
_LANGCHAIN_MODEL = ("response_metadata.model_name", "response_metadata.model")
_COUNTS = (
    ("prompt_tokens", "completion_tokens"),
    ("input_tokens", "output_tokens"),
    ("inputTokens", "outputTokens"),
    ("prompt_token_count", "candidates_token_count", "thoughts_token_count"),
    ("promptTokenCount", "candidatesTokenCount", "thoughtsTokenCount"),
    ("prompt_eval_count", "eval_count"),
)
"""The prompt's count, then those that add up to the completion's."""


class Increment(Answer):
    """A piece whose token counts add to the other pieces', as LangChain's do. Other clients give the total so far."""


def get(value: Any, *path: str) -> Any:
    for name in path:
        value = value.get(name) if isinstance(value, Mapping) else getattr(value, name, None)
    return value


def finish_reason_in(metadata: Any) -> str | None:
    """Providers differ in what they call it, and some give an enum."""
    reason = next(filter(None, (get(metadata, name) for name in _FINISH_NAMES)), None)
    return reason and str(getattr(reason, "name", reason))


def with_usage(answer: Answer, reply: Any) -> Answer:
    """Adds the model and the token counts that a reply or a piece of any client gives."""
    usage = _first(reply, _USAGE) or reply
    found = {"model": _first(reply, _MODEL + _LANGCHAIN_MODEL)}
    for names in _COUNTS:
        prompt, *parts = (token_count(get(usage, name)) for name in names)
        if prompt is not None or any(parts):
            found |= {"prompt_tokens": prompt, "completion_tokens": total(parts)}
            break
    return replace(answer, **{name: value for name, value in found.items() if value is not None})


def total(counts: Iterable[int | None]) -> int | None:
    given = [count for count in counts if count is not None]
    return sum(given) if given else None


def _first(value: Any, paths: Iterable[str]) -> Any:
    return next(filter(None, (get(value, *path.split(".")) for path in paths)), None)


def _content(content: Any, finish_reason: str | None) -> Answer:
    """Text, or a list of blocks. A block that is neither text nor thought is a tool's doing."""
    if content is None or isinstance(content, str):
        return Answer(content or "", finish_reason)
    texts, used_tools = [], False
    for block in content:
        kind = get(block, "type")
        if kind in _THOUGHTS or get(block, "thought") or get(block, "reasoningContent"):
            continue
        if cited := get(block, "citationsContent", "content"):
            text = _content(cited, None).text
        elif kind == "refusal":
            text, finish_reason = get(block, "refusal"), "refusal"
        else:
            text = block if isinstance(block, str) else get(block, "text")
        used_tools |= text is None
        texts.append(text or "")
    return Answer("".join(texts), finish_reason, used_tools=used_tools)


def _message(message: Any, finish_reason: str | None) -> Answer:
    if refusal := get(message, "refusal") or get(message, "additional_kwargs", "refusal"):
        return Answer(refusal, "refusal")
    answer = _content(get(message, "content"), finish_reason)
    return _with_calls(answer, message, get(message, "additional_kwargs"), get(message, "response_metadata"))


def _with_calls(answer: Answer, *places: Any) -> Answer:
    calls = any(get(place, name) for place in places if place is not None for name in _CALLS)
    return replace(answer, used_tools=True) if calls else answer


def openai_chat(reply: Any) -> Answer | None:
    """Also the older completions, and the clients that copy these. Of several choices, the first."""
    choices = get(reply, "choices")
    if choices is None and get(reply, "object") == "chat.completion.chunk":
        return _PIECE
    if not isinstance(choices, list | tuple) or (not choices and get(reply, "id") is get(reply, "usage") is None):
        return None
    for choice in choices:
        message, finish_reason = get(choice, "message") or get(choice, "delta"), get(choice, "finish_reason")
        if message is None and finish_reason is None and not isinstance(get(choice, "index"), int):
            return None
        if not get(choice, "index"):
            return _message(message or {"content": get(choice, "text")}, finish_reason or UNFINISHED)
    return _PIECE


def openai_chat_event(reply: Any) -> Answer | None:
    """Its stream helper wraps each chunk, and then repeats what is in it as further events."""
    event = str(get(reply, "type"))
    if event == "chunk":
        return openai_chat(get(reply, "chunk"))
    return _PIECE if event.startswith(("content.", "refusal.", "tool_calls.", "logprobs.")) else None


def openai_response_event(reply: Any) -> Answer | None:
    event = str(get(reply, "type"))
    if event in ("response.output_text.delta", "response.refusal.delta"):
        return Answer(get(reply, "delta"), UNFINISHED)
    if event in ("response.completed", "response.incomplete", "response.failed"):
        return replace(openai_response(get(reply, "response")) or _PIECE, text="")
    return _PIECE if event.startswith("response.") else None


def openai_response(reply: Any) -> Answer | None:
    items = get(reply, "output")
    if not isinstance(items, list) or not all(get(item, "type") for item in items):
        return None
    if get(reply, "object") != "response" and get(reply, "status") is None:
        return None
    blocks = [part for item in items for part in (get(item, "content") if get(item, "type") == "message" else [item])]
    return _content(blocks, get(reply, "incomplete_details", "reason") or get(reply, "status") or UNFINISHED)


def anthropic(reply: Any) -> Answer | None:
    event = str(get(reply, "type"))
    if get(reply, "stop_reason") and isinstance(get(reply, "content"), list):
        return _content(get(reply, "content"), get(reply, "stop_reason"))
    if event == "content_block_start":
        return _content([get(reply, "content_block")], UNFINISHED)
    if event in ("content_block_delta", "message_delta"):
        return Answer(get(reply, "delta", "text") or "", get(reply, "delta", "stop_reason") or UNFINISHED)
    # Its stream helper repeats each delta as an event that has a snapshot.
    is_event = event in ("message_start", "message_stop", "content_block_stop", "ping", "signature")
    return _PIECE if is_event or get(reply, "snapshot") is not None else None


def bedrock(reply: Any) -> Answer | None:
    """The Converse API."""
    if finish_reason := get(reply, "stopReason") or get(reply, "messageStop", "stopReason"):
        return _content(get(reply, "output", "message", "content"), finish_reason)
    if delta := get(reply, "contentBlockDelta", "delta"):
        return _content([delta], UNFINISHED)
    events = (["messageStart"], ["contentBlockStart"], ["contentBlockStop"], ["metadata"])
    return _PIECE if isinstance(reply, Mapping) and list(reply) in events else None


def gemini(reply: Any) -> Answer | None:
    candidates = get(reply, "candidates")
    if not isinstance(candidates, list) or not candidates:  # a last piece may hold nothing but the usage
        is_usage = (get(reply, "usage_metadata") or get(reply, "usageMetadata")) and get(reply, "content") is None
        return _PIECE if is_usage else None
    parts, finish_reason = get(first := candidates[0], "content", "parts"), finish_reason_in(first)
    if parts is None and not (get(first, "finish_reason") or get(first, "finishReason")):
        return None
    return _PIECE if get(first, "index") else _with_calls(_content(parts, finish_reason or UNFINISHED), first, reply)


def ollama(reply: Any) -> Answer | None:
    done, message, text = get(reply, "done"), get(reply, "message"), get(reply, "response")
    if not isinstance(done, bool) or (get(message, "content") is None and not get(reply, "model")):
        return None
    return _message(message or {"content": text}, (get(reply, "done_reason") or "stop") if done else UNFINISHED)


def cohere(reply: Any) -> Answer | None:
    """Its second API. Also one choice of an OpenAI reply, which has the same shape."""
    if re.fullmatch(r"(?:message|content|citation|tool-call|tool-plan)-(?:start|delta|end)", str(get(reply, "type"))):
        text = get(reply, "delta", "message", "content", "text")
        return Answer(text or "", get(reply, "delta", "finish_reason") or UNFINISHED)
    if get(reply, "message", "content") is None or not get(reply, "finish_reason"):
        return None
    return _message(get(reply, "message"), get(reply, "finish_reason"))


def message(reply: Any) -> Answer | None:
    """A LangChain message, or a client's message without the reply around it."""
    metadata = get(reply, "response_metadata")
    if metadata is None and (get(reply, "role") != "assistant" or get(reply, "parts")):
        return None
    answer = _message(reply, finish_reason_in(metadata))
    return Increment(answer.text, answer.finish_reason, used_tools=answer.used_tools)


def like_ours(reply: Any) -> Answer | None:
    """Any object with `Answer`'s fields. Not structured output, whose other fields are part of the answer."""
    if isinstance(reply, Mapping) or not isinstance(getattr(reply, "text", None), str):
        return None
    known = {field.name: getattr(reply, field.name) for field in fields(Answer) if hasattr(reply, field.name)}
    schema = getattr(type(reply), "model_fields", None) or getattr(reply, "__dataclass_fields__", ())
    if "finish_reason" not in known and any(name not in known for name in schema):
        return None
    known["finish_reason"] = finish_reason_in(reply)
    return Answer(**known)


ADAPTERS: tuple[Callable[[Any], Answer | None], ...] = (
    openai_chat,
    openai_chat_event,
    openai_response_event,
    openai_response,
    anthropic,
    bedrock,
    gemini,
    ollama,
    cohere,
    message,
    like_ours,
)
