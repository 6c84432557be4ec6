"""Gets commands to the node that holds a shard, within a deadline.

Only redis-py's pools are used: its cluster client can overrun the time-out (docs/redis.md has the figures).
"""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from groundedcache.errors import InputError, StoreError, StoreFullError, StoreUnavailableError, import_extra
from groundedcache.primitives.deadline import Deadline
from groundedcache.primitives.forks import per_process

redis: Any = import_extra("redis", "redis")

Address = tuple[str, int]
Command = Sequence[str | bytes | int | float]

SLOTS = 16384
_PASSING = (
    redis.ConnectionError,
    redis.TimeoutError,
    redis.ReadOnlyError,
    redis.exceptions.AskError,
    redis.exceptions.ClusterDownError,
    redis.exceptions.TryAgainError,
)


def _slot(shard: int) -> int:
    return redis.crc.key_slot(str(shard).encode())


# A shard's number is its hash tag. There is one in each sixteenth of the slots, so the nodes get even shares.
CLUSTER_SHARDS = tuple(next(n for n in count() if _slot(n) * 16 // SLOTS == part) for part in range(16))


class Nodes:
    def __init__(self, url: str, timeout: float | None) -> None:
        self._options = _options(url, timeout)
        self._known: list[Address] = [(self._options.pop("host"), self._options.pop("port"))]
        self._pools = per_process(dict[Address, Any])  # in a child, redis-py would keep a lock that a thread held
        self._routes: dict[int, Address] = {}
        self._stale = True

    def shards(self, deadline: Deadline) -> list[int]:
        """One on a single server, where that makes every write and eviction atomic; sixteen on a cluster."""
        return list(self._routed(deadline))

    def send(self, commands: Mapping[int, Command], deadline: Deadline) -> dict[int, Any]:
        """Each shard's reply, in one round trip to each node. A refusal is returned, not raised: see `checked`."""
        routes = self._routed(deadline)
        by_node = defaultdict(list)
        for shard in commands:
            by_node[routes[shard]].append(shard)
        replies: dict[int, Any] = {}
        for address, shards in by_node.items():
            replies.update(zip(shards, self._exchange(address, [commands[s] for s in shards], deadline), strict=True))
        for shard, reply in replies.items():
            if isinstance(reply, redis.exceptions.MovedError):  # the command has not run
                routes[shard] = (reply.host or routes[shard][0], reply.port)
                [replies[shard]] = self._exchange(routes[shard], [commands[shard]], deadline)
        return replies

    def ask(self, shard: int, command: Command, deadline: Deadline) -> Any:
        return self.checked(self.send({shard: command}, deadline)[shard])

    def checked(self, reply: Any) -> Any:
        if isinstance(reply, redis.RedisError):
            raise self._translated(reply, "Redis")
        return reply

    def close(self) -> None:
        for pool in list(self._pools().values()):
            pool.disconnect()

    def _routed(self, deadline: Deadline) -> dict[int, Address]:
        untried = list(self._known) if self._stale else []
        while untried:
            try:
                self._routes = self._discover(untried.pop(0), deadline)
                self._stale, untried = False, []
            except StoreUnavailableError:
                if not untried or deadline.left() <= 0:
                    raise
        return self._routes

    def _discover(self, address: Address, deadline: Deadline) -> dict[int, Address]:
        info, ranges = self._exchange(address, [("INFO", "cluster"), ("CLUSTER", "SLOTS")], deadline)
        if b"cluster_enabled:1" not in self.checked(info):
            return {0: address}
        routes = {
            shard: (host.decode() if host else address[0], port)
            for shard in CLUSTER_SHARDS
            for first, last, (host, port, *_), *_ in self.checked(ranges)
            if first <= _slot(shard) <= last
        }
        if len(routes) < len(CLUSTER_SHARDS):
            raise StoreUnavailableError("The Redis cluster has slots that no node serves.")
        self._known = list(dict.fromkeys([*self._known, *routes.values()]))
        return routes

    def _exchange(self, address: Address, commands: list[Command], deadline: Deadline) -> list[Any]:
        if deadline.left() <= 0:
            raise StoreUnavailableError("Redis did not answer in time.")
        if (pool := self._pools().get(address)) is None:
            pool = redis.ConnectionPool(host=address[0], port=address[1], **self._options)
            pool = self._pools().setdefault(address, pool)
        try:
            connection = pool.get_connection()
            try:
                connection.send_packed_command(connection.pack_commands(commands))
                return [_read(connection, deadline) for _ in commands]
            except BaseException:
                connection.disconnect()  # or an unread reply would answer the next command
                raise
            finally:
                pool.release(connection)
        except (redis.RedisError, OSError) as error:
            if isinstance(error, redis.ReadOnlyError):  # the address may lead to the new primary by now
                pool.disconnect(inuse_connections=False)
            # A replica may take this node's place. The next call asks the other nodes first.
            self._known = sorted(self._known, key=lambda known: known == address)
            self._stale = True
            raise self._translated(error, f"Redis at {address[0]}:{address[1]}") from None

    def _translated(self, error: Exception, server: str) -> StoreError:
        said = str(error)
        if password := self._options.get("password"):  # a server quotes the arguments of a command that it lacks
            said = said.replace(password, "***")
        if isinstance(error, redis.AuthenticationError):
            return StoreError(f"{server} refused the URL's user name or password.")
        if isinstance(error, redis.OutOfMemoryError):
            return StoreFullError(f"{server} is full. Raise its maxmemory, or lower the cache's capacity.")
        if isinstance(error, _PASSING) or said.startswith("BUSY") or "non local key" in said:
            return StoreUnavailableError(f"{server} is unavailable: {said}")
        return StoreError(f"{server} cannot be used (the store needs Redis 7 or later): {said}")


def _options(url: str, timeout: float | None) -> dict[str, Any]:
    fixed = {
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
        "retry_on_timeout": False,
        "decode_responses": False,
        "protocol": 2,
        "driver_info": None,
    }
    try:
        parts = urlsplit(url)
        # Otherwise part of a password could be taken for the host, or a mistyped database for number 0.
        if parts.hostname and re.fullmatch(r"/?\d*", parts.path) and "@" not in parts.query and "#" not in url:
            options = {"port": 6379, "max_connections": 2**16, **redis.connection.parse_url(url), **fixed}
            redis.ConnectionPool(**options).make_connection()  # checks the options, and connects to nothing
            return options
    except (TypeError, ValueError, redis.RedisError):
        pass  # the error may quote the password
    raise InputError(
        "The Redis URL is not redis[s]://[[user]:password@]host[:port][/database][?redis-py options]. "
        "Percent-encode any / ? # [ ] in the password."
    )


def _read(connection: Any, deadline: Deadline) -> Any:
    left = deadline.left()
    try:
        return connection.read_response(timeout=None if left == math.inf else max(left, 0.001))
    except redis.ReadOnlyError:
        raise
    except redis.ResponseError as refusal:
        return refusal
