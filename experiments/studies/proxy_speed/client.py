"""The client of the proxy's benchmark. It is lighter than `openai`'s, which would be what the benchmark measured."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import aiohttp

from groundedcache.experiments.studies.proxy_speed.servers import KEY, MODEL, ServerProcess
from groundedcache.experiments.studies.proxy_speed.upstream import answer_to
from groundedcache.integrations.proxy.replies import DONE, payloads
from groundedcache.integrations.proxy.upstream import OURS

SYSTEM = "You are the assistant of a bank. Answer briefly, and only from what you are told."
PATIENCE_S = 60


class ChatCall(NamedTuple):
    question: str
    system: str = SYSTEM
    key: str = KEY
    stream: bool = False
    model: str = MODEL

    @property
    def messages(self) -> list[dict[str, str]]:
        return [{"role": "system", "content": self.system}, {"role": "user", "content": self.question}]

    @property
    def own_answer(self) -> str:
        return answer_to(self.messages, self.key)


class ChatOutcome(NamedTuple):
    answer: str | None
    """None if it was lost: no reply in time, an error, or a stream without its end."""
    seconds: float
    reason: str = ""
    """Our proxy's outcome and its reason."""


class LoadClient:
    def __init__(self, upstream: ServerProcess) -> None:
        self._upstream = upstream
        connector, timeout = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout(PATIENCE_S)
        self.session = aiohttp.ClientSession(connector=connector, timeout=timeout)

    async def upstream_calls(self) -> int:
        async with self.session.get(self._upstream.url) as response:
            return await response.json()

    async def ask(self, server: ServerProcess, call: ChatCall) -> ChatOutcome:
        url, headers = f"{server.url}/v1/chat/completions", {"authorization": f"Bearer {call.key}"}
        fields, start = {"model": call.model, "messages": call.messages, "stream": call.stream}, time.perf_counter()
        try:
            async with self.session.post(url, json=fields, headers=headers, raise_for_status=True) as response:
                body = await response.read()
            seconds = time.perf_counter() - start
            reason = ": ".join(response.headers.get(f"{OURS}-{name}", "") for name in ("outcome", "reason"))
            return ChatOutcome(_text(body, call.stream), seconds, reason.strip(": "))
        except (aiohttp.ClientError, TimeoutError, ValueError, LookupError):
            return ChatOutcome(None, time.perf_counter() - start)


async def keep_busy(clients: int, seconds: float, request: Callable[[], Awaitable[None]]) -> float:
    """Each client makes one request after another. Returns the seconds until the last had its reply."""
    start = time.perf_counter()

    async def client() -> None:
        await request()
        while time.perf_counter() - start < seconds:
            await request()

    await asyncio.gather(*(client() for _ in range(clients)))
    return time.perf_counter() - start


def _text(body: bytes, is_stream: bool) -> str | None:
    if not is_stream:
        return json.loads(body)["choices"][0]["message"]["content"]
    *chunks, last = payloads(body)
    text = "".join(json.loads(chunk)["choices"][0]["delta"].get("content", "") for chunk in chunks)
    return text if last == DONE else None
