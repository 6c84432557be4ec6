"""`/v1/chat/completions`: from the cache, or else from the upstream and into the cache."""

from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing
from typing import Any

from groundedcache.answers import Answer
from groundedcache.cache import GroundedCache
from groundedcache.clients.replies import join
from groundedcache.errors import StoreError
from groundedcache.evidence import Evidence
from groundedcache.integrations.proxy import judge, replies, retrieval
from groundedcache.integrations.proxy.exchange import Exchange, Headers, as_bytes
from groundedcache.integrations.proxy.requests import ChatRequest, credentials, read_request
from groundedcache.integrations.proxy.settings import ProxySettings
from groundedcache.integrations.proxy.upstream import OURS, Upstream, events, is_stream, returned
from groundedcache.reasons import Reason
from groundedcache.result import Result
from groundedcache.serving.faults import store_fault
from groundedcache.serving.tickets import Ticket

_PATH = "/v1/chat/completions"
_REVOKED = 401
_NO_ANSWER = Answer("", "error")


class ChatEndpoint:
    def __init__(
        self, settings: ProxySettings, cache: GroundedCache, upstream: Upstream, search: retrieval.Search | None
    ) -> None:
        self.settings, self.cache, self.upstream, self.search = settings, cache, upstream, search

    async def __call__(self, exchange: Exchange) -> None:
        request = read_request(exchange, self.settings)
        if request is None:
            return await self.upstream.relay(exchange, None, _ours("bypass", Reason.UNREADABLE), _PATH)
        turn, bypass = _ChatTurn(self, exchange, request), request.bypass
        # Answers that keys share must not go to a caller who has none.
        if not bypass and self.settings.share_keys and await self.upstream.key_status(request.caller, exchange) != 200:
            bypass = "unknown_key"
        if bypass:
            await turn.bypass(bypass)
        elif request.is_refresh:
            await turn.refresh("no_cache")
        else:
            await turn.serve()


class _ChatTurn:
    """A response's end is held back until its answer is stored, so that the client's next request can hit."""

    def __init__(self, endpoint: ChatEndpoint, exchange: Exchange, request: ChatRequest) -> None:
        self._endpoint, self._exchange, self._request = endpoint, exchange, request
        self._head: tuple[int, Headers] | None = None
        self._end = b""

    async def serve(self) -> None:
        request = self._request

        async def generate(_question: str, evidence: list[Evidence], **_: Any) -> Answer:
            assert stream.result is not None
            return await self._generate(evidence, _ours("miss", stream.result.reason) + _identified(stream.result))

        judge.on_behalf_of.set((request.fields.get("model"), credentials(self._exchange)))
        stream = self._endpoint.cache.astream(request.question, self.retrieve, generate, **request.context)
        async with aclosing(aiter(stream)) as pieces:
            async for _ in pieces:
                pass
        assert stream.result is not None
        if not stream.result.hit:
            await self._finish(stream.result.declined)
        elif await self._endpoint.upstream.key_status(request.caller, self._exchange) == _REVOKED:
            await self.refresh("unknown_key")  # a key that may chat, but not list the models, shows that here
        else:
            await self._replay(stream.result)

    async def bypass(self, reason: str) -> None:
        body = self.body(await self.retrieve(self._request.question))
        await self._endpoint.upstream.relay(self._exchange, body, _ours("bypass", reason), _PATH)

    async def refresh(self, reason: str) -> None:
        request = self._request
        evidence = await self.retrieve(request.question)
        answer = await self._generate(evidence, _ours("miss", reason))
        try:
            declined = await self._endpoint.cache.astore(request.question, answer, evidence, **request.context)
        except StoreError as error:
            declined = store_fault(error)
        await self._finish(declined)

    async def retrieve(self, question: str, **_: Any) -> list[Evidence]:
        search, request = self._endpoint.search, self._request
        found = await retrieval.retrieve(search, question, request.fields["messages"][:-1]) if search else []
        return [*request.documents, *found]

    def body(self, evidence: Sequence[Evidence]) -> bytes:
        """What the upstream is sent."""
        fields, settings = dict(self._request.fields), self._endpoint.settings
        if self._endpoint.search:
            fields["messages"] = retrieval.with_passages(fields["messages"], evidence)
        elif not settings.drop_documents:
            return self._exchange.body
        fields.pop("documents", None)
        return as_bytes(fields)

    async def _generate(self, evidence: Sequence[Evidence], ours: Headers) -> Answer:
        exchange = self._exchange
        plain = [(name, value) for name, value in exchange.headers if name != "accept-encoding"]
        async with self._endpoint.upstream.ask("POST", _PATH, exchange.query, plain, self.body(evidence)) as response:
            if response.status in (200, _REVOKED):
                self._endpoint.upstream.note(self._request.caller, response.status)
            if response.status == 200 and is_stream(response):
                await exchange.start(200, returned(response) + ours)
                return await self._pass_on(events(response)) or _NO_ANSWER
            self._head, self._end = (response.status, returned(response) + ours), await response.read()
        return (response.status == 200 and replies.read_json(self._end)) or _NO_ANSWER

    async def _pass_on(self, stream: AsyncIterator[bytes]) -> Answer | None:
        pieces = []
        async for data in stream:
            payloads = replies.payloads(data)
            pieces += [replies.read_json(payload) for payload in payloads if payload != replies.DONE]
            if self._end or replies.DONE in payloads:
                self._end += data
            else:
                await self._exchange.write(data)
        return join(pieces)

    async def _finish(self, declined: str | None) -> None:
        if self._head is None:
            return await self._exchange.write(self._end, last=True)
        status, headers = self._head
        await self._exchange.reply(status, headers + _named(stored=declined or "yes"), self._end)

    async def _replay(self, hit: Result) -> None:
        fields = self._request.fields
        kind, body = replies.as_reply(hit.answer, (hit.usage and hit.usage.model) or fields.get("model", ""), fields)
        headers = [
            (b"content-type", kind),
            (b"age", b"%d" % (hit.age or 0)),
            *_ours("hit", hit.tier),
            *_identified(hit),
        ]
        await self._exchange.reply(200, headers + _named(origin=hit.origin), body)


def reported(identifier: str, answer: str) -> Result | None:
    """The result that a response with this id and answer stood for."""
    match identifier.split("."):
        case [("hit" | "miss") as outcome, asked, matched] if asked.isalnum() and matched.isalnum():
            return Result(hit=outcome == "hit", answer=answer, keys=(asked, matched))
    return None


def _identified(result: Result) -> Headers:
    keys = result.keys or ((Ticket.read(result.ticket).key,) * 2 if result.ticket else ("", ""))
    return _named(id=keys[0] and ".".join(("hit" if result.hit else "miss", *keys)))


def _ours(outcome: str, reason: str | None) -> Headers:
    return _named(outcome=outcome, reason=reason)


def _named(**values: str | None) -> Headers:
    return [(f"{OURS}-{name}".encode(), value.encode()) for name, value in values.items() if value]
