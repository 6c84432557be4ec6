"""The server behind the proxy."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import cached_property

import aiohttp
from yarl import URL

from groundedcache.integrations.proxy.exchange import EVENTS, Exchange, Headers, HttpError
from groundedcache.primitives.bounded import BoundedDict

OURS = "x-groundedcache"
"""How the names of the proxy's own headers begin."""
_ONE_HOP = frozenset(
    "connection content-length date expect host keep-alive proxy-authenticate proxy-authorization proxy-connection "  # noqa: SIM905
    "te trailer transfer-encoding upgrade".split()
)
_END_OF_EVENT = re.compile(rb"(?s).*(?:\r?\n\r?\n|\r\r)")
_CONNECT_S = 10.0
_TRUSTED_S = 300.0
_DOUBTED_S = 10.0
_KEY_CHECK_S = 2.0
_MOST_KEYS = 10_000


def forwarded(headers: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(name, value) for name, value in headers if name not in _ONE_HOP and not name.startswith(OURS)]


def returned(response: aiohttp.ClientResponse) -> Headers:
    return [(name, value) for name, value in response.raw_headers if name.lower().decode("latin-1") not in _ONE_HOP]


class Upstream:
    def __init__(self, base_url: str, silence: float) -> None:
        self._base, self._silence = base_url, silence
        self._statuses: BoundedDict[str, tuple[int, float]] = BoundedDict(_MOST_KEYS)

    @cached_property
    def session(self) -> aiohttp.ClientSession:
        """It adds no header, keeps no cookie, unpacks nothing, and has no limit on connections."""
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=4),  # uvicorn, and so vLLM, hangs up after five
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=("Accept", "Accept-Encoding", "Content-Type", "User-Agent"),
            auto_decompress=False,
            timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_S, sock_read=self._silence),
        )

    @asynccontextmanager
    async def ask(
        self, method: str, path: str, query: str, headers: Iterable[tuple[str, str]], body: bytes
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """Leaving the context early hangs up, which stops a generation."""
        url = self._base + path[3:] if path.startswith("/v1/") else self._base.removesuffix("/v1") + path
        target = URL(f"{url}?{query}" if query else url, encoded=True)
        try:
            async with self.session.request(
                method, target, headers=forwarded(headers), data=body or None, allow_redirects=False
            ) as response:
                yield response
        except TimeoutError:
            raise HttpError(504, "The upstream did not answer in time.", "upstream_timeout") from None
        except aiohttp.ClientError as error:  # its text may hold the query
            raise HttpError(502, f"The upstream failed: {type(error).__name__}.", "upstream_error") from None

    async def relay(
        self, exchange: Exchange, body: bytes | None = None, ours: Headers | None = None, path: str = ""
    ) -> None:
        """Pass a request on, and its response back as it comes."""
        request = (exchange.method, path or exchange.path, exchange.query, exchange.headers, body or exchange.body)
        async with self.ask(*request) as response:
            length = [pair for pair in response.raw_headers if pair[0].lower() == b"content-length"]
            is_plain_stream = is_stream(response) and "content-encoding" not in response.headers
            await exchange.start(
                response.status, returned(response) + ([] if is_plain_stream else length) + (ours or [])
            )
            async for data in events(response) if is_plain_stream else response.content.iter_any():
                await exchange.write(data)
        await exchange.write(b"", last=True)

    async def key_status(self, caller: str, exchange: Exchange) -> int:
        """The status that these credentials got lately, or else get for the list of models. 0 without a reply."""
        status, until = self._statuses.get(caller, (0, 0.0))
        if until < time.monotonic():
            status = 0
            with suppress(HttpError, TimeoutError):
                async with (
                    asyncio.timeout(_KEY_CHECK_S),
                    self.ask("GET", "/v1/models", exchange.query, exchange.headers, b"") as response,
                ):
                    status = response.status
            self.note(caller, status)
        return status

    def note(self, caller: str, status: int) -> None:
        self._statuses[caller] = status, time.monotonic() + (_TRUSTED_S if status == 200 else _DOUBTED_S)


def is_stream(response: aiohttp.ClientResponse) -> bool:
    return response.content_type == EVENTS.decode()


async def events(response: aiohttp.ClientResponse) -> AsyncIterator[bytes]:
    """A stream's bytes, cut only between events, so that an error event can follow any of them."""
    rest = b""
    async for data in response.content.iter_any():
        rest += data
        if whole := _END_OF_EVENT.match(rest):
            rest = rest[whole.end() :]
            yield whole[0]
    if rest:
        yield rest
