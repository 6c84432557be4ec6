"""A stand-in for a model's server. It answers with words that tell the request and its key from any other."""

import asyncio
import json
from hashlib import sha256
from typing import Any

from groundedcache.integrations.proxy.exchange import Exchange
from groundedcache.integrations.proxy.replies import as_reply

_LETTERS = str.maketrans("0123456789", "ghjkmnpqrs")  # admission refuses a number that the prompt does not hold
_PROSE = (
    "You can do this in the app. Open the settings, choose the account that it concerns and follow the steps that are "
    "shown there. It takes effect as soon as you confirm it, and you can change it back in the same place."
)
SLOW_MODEL, SLOW_S = "slow-stand-in", 0.05
"""That model takes so long over an answer, and any other no time."""
_MAX_BODY = 2**20


def answer_to(messages: list[dict[str, str]], key: str) -> str:
    mark = sha256(json.dumps([key, messages], sort_keys=True).encode()).hexdigest()[:12].translate(_LETTERS)
    return f"{_PROSE} The reference is {mark}."


class StandInUpstream:
    """Any GET gives the number of answers so far."""

    def __init__(self) -> None:
        self._calls = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await Exchange(scope, receive, send).handle(self._reply, _MAX_BODY)

    async def _reply(self, exchange: Exchange) -> None:
        if exchange.method == "GET":
            return await exchange.reply_json(200, self._calls)
        self._calls += 1
        fields, key = json.loads(exchange.body), exchange.header("authorization").removeprefix("Bearer ")
        if fields["model"] == SLOW_MODEL:
            await asyncio.sleep(SLOW_S)
        kind, body = as_reply(answer_to(fields["messages"], key), fields["model"], fields)
        await exchange.reply(200, [(b"content-type", kind)], body)
