"""`--judge`: the upstream as the judge, asked with the key of the request that needs the verdict."""

from collections.abc import Sequence
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from openai import OpenAI

from groundedcache.models.pairs import Pair
from groundedcache.models.verifiers_server import ServerModel

Credentials = tuple[tuple[str, str], ...]

on_behalf_of: ContextVar[tuple[Any, Credentials]] = ContextVar("on_behalf_of")
"""A request's model, and the headers that hold its key."""


class UpstreamJudge:
    """Without a `model`, each request's own judges. That is safe, because a model is part of every key."""

    def __init__(self, base_url: str, model: str) -> None:
        self.name, self._base_url, self._model = model or "upstream", base_url, model
        self._server = lru_cache(maxsize=256)(self._connect)

    def score(self, pairs: Sequence[Pair]) -> list[float]:
        model, credentials = on_behalf_of.get()
        return self._server(self._model or str(model), credentials).score(pairs)

    def _connect(self, model: str, credentials: Credentials) -> ServerModel:
        headers = {name.title(): value for name, value in credentials}
        return ServerModel(OpenAI(base_url=self._base_url, api_key="none", default_headers=headers), model)
