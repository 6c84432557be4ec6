"""The store's calls. Each change to a shard is one script, and so is atomic."""

import heapq
import json
import math
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import chain
from uuid import uuid4

from groundedcache.entry import Entry, Vector
from groundedcache.errors import InputError, StoreFullError, StoreUnavailableError
from groundedcache.indexes import INDEXES
from groundedcache.primitives.deadline import Deadline
from groundedcache.stores.base import AuditRecord, Store, check_dimensions
from groundedcache.stores.codec import decode, decode_vector, encode, encode_vector
from groundedcache.stores.mirror import Changes, Mirror, Position, nearest
from groundedcache.stores.redis.graph import Graph
from groundedcache.stores.redis.nodes import Nodes
from groundedcache.stores.redis.shards import NEVER, Shards, key_name

STRUCTURES = {**dict.fromkeys(INDEXES, "log"), "auto": "", "vectorset": "vectorset", "graph": "graph"}
"""What Redis keeps for each index. `auto` takes what is on record, or else the best that the server has."""


class RedisStore(Store):
    """Connects on first use."""

    def __init__(
        self, url: str, *, capacity: int | None = None, index: str = "auto", timeout: float | None = None
    ) -> None:
        if index not in STRUCTURES:
            raise InputError(f"index must be one of {', '.join(STRUCTURES)} for Redis, got {index!r}.")
        self._timeout = timeout
        self._nodes = Nodes(url, timeout)
        self._shards = Shards(self._nodes, capacity, STRUCTURES[index])
        self._new_index = INDEXES.get(index, INDEXES["auto"])
        self._mirrors: dict[int, Mirror] = {}
        self.graph = Graph(self._shards)

    def now(self) -> float:
        return self._shards.clock()

    def bind(self, embedder: str) -> None:
        deadline = Deadline(self._timeout)
        self._shards.bind(embedder, deadline)
        self._tidy_until(deadline)

    def exact(self, tenant: str, key: str, now: float) -> tuple[Entry | None, int]:
        shard, deadline = self._begin(tenant)
        asked_at = time.monotonic()
        body, epoch, microseconds = self._shards.run("exact", shard, deadline, now, key)
        self._shards.clock.heard(microseconds, asked_at)
        return body and decode(body), epoch

    def is_instant(self, now: float) -> bool:
        return False

    def has_vectors(self, tenant: str, partition: str) -> bool:
        shard, deadline = self._begin(tenant)
        return bool(self._shards.run("has_vectors", shard, deadline, NEVER, partition))

    def candidates(self, tenant: str, partition: str, vector: Vector, k: int, floor: float, now: float) -> list[Entry]:
        shard, deadline = self._begin(tenant)
        structure = self._shards.opened(shard, deadline).structure
        if structure == "vectorset":
            query = (partition, encode_vector(vector), k, float(floor))
            dimensions, rows = self._shards.run("nearest", shard, deadline, now, *query)
            check_dimensions(dimensions, vector)
        else:
            search = partial(self.graph.search, shard) if structure == "graph" else self._mirror(shard).search
            serials = search(partition, vector, k, floor, now, deadline)
            rows = self._shards.run("fetch", shard, deadline, now, partition, *serials) if serials else []
        return nearest(rows, vector, k, floor)

    def put(
        self, entry: Entry, epoch: int | None, now: float, replaces: str | None = None, keep: int = 0, sure: bool = True
    ) -> bool:
        shard, deadline = self._begin(entry.tenant)
        edges = []
        if entry.vector is not None and self._shards.opened(shard, deadline).structure == "graph":
            edges = self.graph.edges(shard, entry.partition, entry.vector, deadline, now)
        record, begun = json.dumps([entry.partition, *entry.tags]), ("" if epoch is None else epoch, int(sure))
        vector = b"" if entry.vector is None else encode_vector(entry.vector)
        life, unused = _life(entry, now), int(entry.reworded_from is not None)
        arguments = (entry.key, record, encode(entry), vector, *life, *begun, replaces or "", keep, unused, *edges)
        try:
            written, dimensions = self._shards.run("put", shard, deadline, now, *arguments)
        except StoreFullError:
            if self._shards.run("withdrawn", shard, deadline, now, record, *begun):
                return False
            raise
        if entry.vector is not None:
            check_dimensions(dimensions, entry.vector)
        if len(self._nodes.shards(deadline)) > 1:
            self._tidy_until(deadline)
        return bool(written)

    def drop(self, tag: str, *, for_good: bool = False, hold_until: float | None = None) -> int:
        """Erases in batches, each with its own time-out, so that deleting a large tenant never stalls the server."""
        erased, unfinished = 0, self._nodes.shards(Deadline(self._timeout))
        offset = self._shards.clock.offset
        self._shards.opened(*self._begin(""))  # if this is the first reply, the hold was timed before the clock was set
        until = "" if hold_until is None else float(hold_until + (self._shards.clock.offset - offset))
        arguments = (tag, int(for_good), until)
        while unfinished:
            replies = self._shards.run_on("drop", unfinished, Deadline(self._timeout), NEVER, *arguments)
            erased += sum(count for count, _ in replies.values())
            unfinished = [shard for shard, (_, more) in replies.items() if more]
        return erased

    def entries(self, now: float) -> Iterator[Entry]:
        while self._tidy(Deadline(self._timeout)):
            pass
        for shard in self._nodes.shards(Deadline(self._timeout)):
            cursor, seen = None, set()
            while cursor != b"0":
                cursor, rows = self._shards.run("page", shard, Deadline(self._timeout), now, cursor or 0)
                for body, raw, _ in rows:
                    entry = decode(body, raw and decode_vector(raw))
                    if entry.key not in seen:  # a scan may repeat a key
                        seen.add(entry.key)
                        yield entry

    def claim(self, tenant: str, name: str, owner: str, seconds: float) -> bool:
        return self._lease("claim", tenant, name, owner, max(1, math.ceil(seconds * 1000)))

    def claimed(self, tenant: str, name: str) -> bool:
        return self._lease("check", tenant, name)

    def release(self, tenant: str, name: str, owner: str) -> None:
        self._lease("release", tenant, name, owner)

    def audit(self, record: AuditRecord, keep_s: float) -> None:
        shard, deadline = self._begin("")
        text = json.dumps([time.time_ns(), uuid4().hex, *record])  # Redis would merge equal records
        self._shards.run("audit", shard, deadline, NEVER, text, float(keep_s))

    def audit_log(self) -> list[AuditRecord]:
        shard, deadline = self._begin("")
        texts = self._nodes.ask(shard, ("ZRANGE", key_name(shard, "audit"), 0, -1), deadline)
        return [AuditRecord(*json.loads(text)[2:]) for text in texts]

    def add_totals(self, counts: Mapping[str, int], writer: str, serial: int) -> None:
        shard, deadline = self._begin("")
        self._shards.run("totals", shard, deadline, NEVER, writer, serial, *chain.from_iterable(counts.items()))

    def totals(self) -> dict[str, int]:
        shard, deadline = self._begin("")
        fields = self._nodes.ask(shard, ("HGETALL", key_name(shard, "totals")), deadline)
        return {name.decode(): int(total) for name, total in zip(fields[::2], fields[1::2], strict=True)}

    def close(self) -> None:
        for mirror in list(self._mirrors.values()):
            mirror.close()
        self._nodes.close()

    def _begin(self, tenant: str) -> tuple[int, Deadline]:
        deadline = Deadline(self._timeout)
        return self._shards.of(tenant, deadline), deadline

    def _mirror(self, shard: int) -> Mirror:
        if shard not in self._mirrors:
            self._mirrors.setdefault(
                shard, Mirror(partial(_changes, self._shards, shard), self._new_index, self._timeout)
            )
        return self._mirrors[shard]

    def _lease(self, action: str, tenant: str, name: str, *options: str | int) -> bool:
        shard, deadline = self._begin(tenant)
        return bool(self._shards.run("lease", shard, deadline, NEVER, action, f"{tenant}:{name}", *options))

    def _tidy_until(self, deadline: Deadline) -> None:
        with suppress(StoreUnavailableError):  # the call's own work is done, and the next one carries on with this
            while self._tidy(deadline) and deadline.left() > (self._timeout or 0) / 2:
                pass

    def _tidy(self, deadline: Deadline) -> bool:
        """Erase a batch of what has expired or exceeds the capacity of all shards together. True if more is left."""
        shards = self._nodes.shards(deadline)
        counts = self._shards.run_on("tidy", shards, deadline, NEVER, "")
        sizes, capacities, backlogs = zip(*counts.values(), strict=True)
        excess = sum(sizes) - min(map(int, capacities))
        if any(backlogs) or excess <= 0:
            return any(backlogs)
        uses = self._shards.run_on("oldest", shards, deadline, NEVER, excess)
        # No shard lists more than a batch, so only that many are known to be the oldest of all.
        batch = min(excess, max(map(len, uses.values())))
        oldest = heapq.nsmallest(batch, ((used, shard) for shard in shards for used in uses[shard]))
        for shard, count in Counter(shard for _, shard in oldest).items():
            # A size to reach, not a number to evict: two clients that saw the same excess remove it once.
            self._shards.run("tidy", shard, deadline, NEVER, counts[shard][0] - count)
        return excess > batch


def _life(entry: Entry, now: float) -> tuple[float | str, float | str]:
    """When it expires, and how long it has left, since Redis erases by its own clock."""
    if entry.expires_at is None:
        return "", ""
    return float(entry.expires_at), float(entry.expires_at - max(now, entry.created_at))


def _changes(shards: Shards, shard: int, known: Position, partition: str, last_id: int, deadline: Deadline) -> Changes:
    reply = shards.run("changes", shard, deadline, NEVER, partition, *known, last_id)
    afresh, position, dimensions, gone, serials, vectors, expiries, more = reply
    removed = [(int(serial), name) for serial, name in (removal.decode().split(" ", 1) for removal in gone)]
    return Changes(
        afresh, Position(*position), dimensions, removed, serials, vectors, [float(at) for at in expiries.split()], more
    )
