"""`--retrieve`: the proxy finds the passages, and puts them into the prompt."""

import asyncio
import inspect
import pkgutil
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from groundedcache.errors import InputError
from groundedcache.evidence import Evidence
from groundedcache.integrations.proxy.exchange import HttpError
from groundedcache.integrations.proxy.requests import read_documents
from groundedcache.integrations.proxy.upstream import Upstream
from groundedcache.rag.prompts import Prompt
from groundedcache.serving.faults import log_failure
from groundedcache.serving.offloading import Offloading

Search = Callable[[str, Sequence[Any]], Awaitable[Any]]
"""From a question and the messages before it to documents."""

_TIMEOUT_S = 30.0


def named(name: str, upstream: Upstream) -> Search:
    if name.startswith(("http://", "https://")):
        return _by_url(name, upstream)
    try:
        function = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"--retrieve must be a URL or module:function. {name} gave: {error}") from error
    if not callable(function):
        raise InputError(f"--retrieve must name a function, as module:function, and {name} is none.")
    return _by_function(function)


def _by_function(function: Callable[..., Any]) -> Search:
    runtime, takes_history = Offloading(), "history" in inspect.signature(function).parameters

    async def search(question: str, history: Sequence[Any]) -> Any:
        options = {"history": history} if takes_history else {}
        return await runtime.callback(function, question, **options)

    return search


def _by_url(url: str, upstream: Upstream) -> Search:
    async def search(question: str, history: Sequence[Any]) -> Any:
        body, headers = {"question": question, "history": history}, {"content-type": "application/json"}
        async with upstream.session.post(url, json=body, headers=headers, allow_redirects=False) as response:
            if response.status != 200:
                raise InputError(f"It answered with status {response.status}.")
            found = await response.json(content_type=None)
        return found.get("documents") if isinstance(found, dict) else found

    return search


async def retrieve(search: Search, question: str, history: Sequence[Any]) -> list[Evidence]:
    """Without its passages an answer would be made up, so a failure here fails the request."""
    try:
        async with asyncio.timeout(_TIMEOUT_S):
            return read_documents(await search(question, history))
    except Exception as error:
        log_failure("retriever", error)
        cause = error if isinstance(error, InputError) else type(error).__name__
        raise HttpError(502, f"The proxy's retriever failed: {cause}", "retriever_error") from None


def with_passages(messages: list[dict[str, Any]], passages: Sequence[Evidence]) -> list[dict[str, Any]]:
    """Many chat templates allow only one system message, so the passages join the application's own."""
    ours, first = Prompt("", tuple(passages)).messages[0], messages[0]
    if first["role"] not in ("system", "developer"):
        return [ours, *messages]
    if isinstance(own := first.get("content"), list):
        return [first | {"content": [*own, {"type": "text", "text": ours["content"]}]}, *messages[1:]]
    return [first | {"content": f"{own or ''}\n\n{ours['content']}"}, *messages[1:]]
