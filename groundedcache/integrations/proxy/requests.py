"""A chat request, as the cache sees it: a question, and all else that can change the answer."""

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from groundedcache.errors import InputError
from groundedcache.evidence import Evidence
from groundedcache.integrations.proxy.exchange import Exchange
from groundedcache.integrations.proxy.settings import ProxySettings
from groundedcache.integrations.proxy.upstream import OURS, forwarded
from groundedcache.primitives.hashing import digest
from groundedcache.reasons import Reason
from groundedcache.scope import Scope
from groundedcache.serving.call import Context

_CREDENTIALS = ("authorization", "api-key", "x-api-key", "x-goog-api-key")
_ABOUT_TRANSPORT = re.compile(
    r"accept(-encoding)?|content-type|user-agent|cache-control|pragma|priority|origin|referer|via|forwarded|sec-.*"
    r"|idempotency-key|traceparent|tracestate|baggage|b3|sentry-trace"
    r"|x-(stainless|forwarded|b3|datadog|envoy)-.*|x-(real-ip|(client-)?request-id|correlation-id|amzn-trace-id)"
)
"""Every other header is in the key."""
_TEMPLATE = re.compile(r"\n|</\w+>|\b(?:context|passages?|documents?|sources?):", re.IGNORECASE)
"""Signs that a user message has passages in it. A change there is no rewording, so all of it is in the key."""
_READ_APART = ("messages", "documents", "stream", "stream_options")
_TOOLS = ("tools", "functions", "web_search_options")
_MORE_THAN_TEXT = ("logprobs", "top_logprobs", "prompt_logprobs", "return_token_ids", "audio")
_SOURCE_FIELDS = ("source", "id", "url", "title")


class ChatRequest(NamedTuple):
    fields: dict[str, Any]
    question: str
    """The text of the last user message."""
    documents: list[Evidence]
    caller: str
    """A digest of the credentials."""
    context: Context
    bypass: str | None
    """Why the cache stays out of it."""
    is_refresh: bool


def tenant_of(keys: Iterable[str]) -> str:
    return digest("api key", *sorted({re.sub(r"(?i)^bearer\s+", "", key) for key in keys}))


def credentials(exchange: Exchange) -> tuple[tuple[str, str], ...]:
    return tuple((name, value) for name, value in exchange.headers if name in _CREDENTIALS)


def read_request(exchange: Exchange, settings: ProxySettings) -> ChatRequest | None:
    """None if it is not understood. The upstream then says what is wrong with it, if anything."""
    try:
        fields = json.loads(exchange.body)
        asked, question, is_plain = _last_question(fields["messages"])
        documents = read_documents(fields.get("documents") or [])
        key = _key(fields, asked | {"content": None}, question, exchange, settings)
    except (ValueError, LookupError, TypeError, StopIteration, RecursionError, InputError):
        return None
    caller = tenant_of(value for _, value in credentials(exchange))
    directives = re.findall(r"[\w=-]+", exchange.header("cache-control").lower())
    user = fields.get("user") if isinstance(fields.get("user"), str) else None
    context: Context = {
        "scope": Scope(
            tenant="" if settings.share_keys else caller, locale=exchange.header(f"{OURS}-locale"), config_version=key
        ),
        "history": fields["messages"][:-1],
        "conversation": exchange.header(f"{OURS}-conversation") or user,
        "request_id": exchange.header("x-request-id")[:200] or None,
    }
    bypass = "no_store" if "no-store" in directives else _obstacle(fields, is_plain)
    return ChatRequest(
        fields, question, documents, caller, context, bypass, bool({"no-cache", "max-age=0"} & {*directives})
    )


def _last_question(messages: list[dict[str, Any]]) -> tuple[dict[str, Any], str, bool]:
    """The last user message, its text, and whether the request ends with nothing but that."""
    if not all(message["role"] and isinstance(message["role"], str) for message in messages):
        raise ValueError("a message has no role")
    asked = next(message for message in reversed(messages) if message["role"] == "user")
    parts = [{"type": "text", "text": asked["content"]}] if isinstance(asked["content"], str) else asked["content"]
    texts = [part["text"] for part in parts if part["type"] == "text"]
    return asked, "\n".join(texts), asked is messages[-1] and len(texts) == len(parts)


def read_documents(documents: Any) -> list[Evidence]:
    """Each is an `Evidence`, a string, or an object whose fields may all be quoted, and so all count as its text."""

    def read(document: Any) -> Evidence:
        if isinstance(document, Evidence):
            return document
        if isinstance(document, str):
            return Evidence("", document)
        source = next((str(document[name]) for name in _SOURCE_FIELDS if document.get(name) is not None), "")
        others = sorted(document.keys() - {"source", "text", "score"})
        lines = [*(f"{name}: {document[name]}" for name in others), str(document.get("text", ""))]
        return Evidence(source, "\n".join(lines))

    if not isinstance(documents, list | tuple) or not all(
        isinstance(each, Evidence | str | dict) for each in documents
    ):
        raise InputError('Documents must be a list of objects such as {"source": "...", "text": "..."}.')
    return [read(document) for document in documents]


def _key(
    fields: dict[str, Any], asked: dict[str, Any], question: str, exchange: Exchange, settings: ProxySettings
) -> str:
    ignored = {name.lower() for name in settings.ignore}
    parameters = sorted(
        item for item in fields.items() if item[0] not in _READ_APART and item[0].lower() not in ignored
    )
    headers = [
        (name, value)
        for name, value in forwarded(exchange.headers)
        if name not in ignored and name not in _CREDENTIALS and not _ABOUT_TRANSPORT.fullmatch(name)
    ]
    template = question if _TEMPLATE.search(question.strip()) else ""
    setup = (settings.base_url, settings.retrieve is not None, settings.drop_documents)
    # The order within a parameter is kept: that of a schema's properties shapes the answer.
    return digest(json.dumps([setup, parameters, sorted(asked.items()), template, sorted(headers), exchange.query]))


def _obstacle(fields: dict[str, Any], is_plain: bool) -> str | None:
    if any(fields.get(name) not in (None, []) for name in _TOOLS) or fields["messages"][-1]["role"] == "tool":
        return Reason.TOOL_USE
    if fields.get("n") not in (None, 1):
        return "several_choices"
    if not is_plain or any(fields.get(name) is not None and fields[name] is not False for name in _MORE_THAN_TEXT):
        return "not_text"
    is_valid = isinstance(fields.get("stream"), bool | None) and isinstance(fields.get("stream_options"), dict | None)
    return None if is_valid else Reason.UNREADABLE
