"""Runs the scripts in lua/ on shards, and opens a shard again when it has changed under this client."""

import math
import time
from collections.abc import Iterable
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any, NamedTuple
from zlib import crc32

from groundedcache.errors import StoreError
from groundedcache.primitives.deadline import Deadline
from groundedcache.stores.base import DEFAULT_CAPACITY, LONGEST_HOLD_S, TOMBSTONES, check_embedder
from groundedcache.stores.redis.clock import ServerClock
from groundedcache.stores.redis.nodes import Command, Nodes, redis

FORMAT = 2
NEVER = -math.inf
"""The time to pass when the caller gave none. It hides nothing."""


class Opened(NamedTuple):
    generation: int
    structure: str
    """What the shard keeps for searches: `vectorset`, `graph` or `log`."""


def key_name(shard: int, name: str) -> str:
    return f"groundedcache:{{{shard}}}:{name}"


class Shards:
    def __init__(self, nodes: Nodes, capacity: int | None, structure: str) -> None:
        self.nodes, self.clock = nodes, ServerClock()
        self._capacity, self._structure, self._embedder = capacity, structure, ""
        self._opened: dict[int, Opened] = {}

    def of(self, tenant: str, deadline: Deadline) -> int:
        shards = self.nodes.shards(deadline)
        return shards[crc32(tenant.encode()) % len(shards)]

    def bind(self, embedder: str, deadline: Deadline) -> None:
        for shard in self.nodes.shards(deadline):
            self._open(shard, embedder, deadline)
        self._embedder = embedder

    def opened(self, shard: int, deadline: Deadline) -> Opened:
        return self._opened.get(shard) or self._open(shard, self._embedder, deadline)

    def run(self, script: str, shard: int, deadline: Deadline, now: float, *arguments: Any) -> Any:
        return self.run_on(script, [shard], deadline, now, *arguments)[shard]

    def run_on(
        self, script: str, shards: Iterable[int], deadline: Deadline, now: float, *arguments: Any
    ) -> dict[int, Any]:
        def call(shard: int) -> Command:
            return (self.opened(shard, deadline).generation, float(now), *arguments)

        replies = self._evaluate(script, {shard: call(shard) for shard in shards}, deadline)
        for shard, reply in replies.items():
            if isinstance(reply, redis.ResponseError) and str(reply).startswith("REOPEN"):  # the script did nothing
                self._open(shard, self._embedder, deadline)
                reply = self._evaluate(script, {shard: call(shard)}, deadline)[shard]
            replies[shard] = self.nodes.checked(reply)
        return replies

    def _evaluate(self, script: str, calls: dict[int, Command], deadline: Deadline) -> dict[int, Any]:
        source, sha = _script(script)
        tails = {shard: (1, key_name(shard, "state"), *arguments) for shard, arguments in calls.items()}
        replies = self.nodes.send({shard: ("EVALSHA", sha, *tail) for shard, tail in tails.items()}, deadline)
        unknown = [shard for shard, reply in replies.items() if isinstance(reply, redis.exceptions.NoScriptError)]
        if unknown:
            replies |= self.nodes.send({shard: ("EVAL", source, *tails[shard]) for shard in unknown}, deadline)
        return replies

    def _open(self, shard: int, embedder: str, deadline: Deadline) -> Opened:
        durable = int(self._durable(shard, deadline))
        settings = (0, NEVER, FORMAT, embedder, self._structure, self._capacity or "", DEFAULT_CAPACITY, durable)
        asked_at = time.monotonic()
        outcome, found, *rest = self.nodes.checked(self._evaluate("open", {shard: settings}, deadline)[shard])
        found = found.decode()
        if outcome == b"embedder":
            check_embedder(found, embedder)
        if outcome != b"open":
            raise StoreError(_REFUSALS[outcome].format(found=found))
        generation, microseconds = rest
        self.clock.heard(microseconds, asked_at)
        opened = self._opened[shard] = Opened(generation, found)
        return opened

    def _durable(self, shard: int, deadline: Deadline) -> bool:
        """Whether the server writes each change to disk before it replies. One that will not say is taken not to."""
        reply = self.nodes.send({shard: ("CONFIG", "GET", "appendonly", "appendfsync")}, deadline)[shard]
        return isinstance(reply, list) and set(reply[1::2]) == {b"yes", b"always"}


_REFUSALS = {
    b"format": f"This Redis store has format {{found}}, and this version of GroundedCache reads up to {FORMAT}.",
    b"structure": 'This Redis store was made with another index ({found}). Use index="auto", or another database.',
    b"server": 'This Redis server has no vector sets, which came with Redis 8. Use index="auto".',
}


@cache
def _script(name: str) -> tuple[str, str]:
    """A script's source and its SHA-1: its first line of flags, the code that all scripts share, then the rest."""
    folder = files(__package__) / "lua"
    flags, body = (folder / f"{name}.lua").read_text().split("\n", 1)
    limits = f"local TOMBSTONES, LONGEST_HOLD_S = {TOMBSTONES}, {LONGEST_HOLD_S}"
    source = f"{flags}\n{limits}\n{(folder / 'shard.lua').read_text()}\n{body}"
    return source, sha1(source.encode(), usedforsecurity=False).hexdigest()
