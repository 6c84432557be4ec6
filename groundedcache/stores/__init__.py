"""Where entries live: memory, SQLite or Redis."""

import os
import re

from groundedcache.errors import InputError
from groundedcache.stores.base import Store
from groundedcache.stores.memory import MemoryStore

REDIS_SCHEMES = ("redis", "rediss")


def open_store(
    location: str | os.PathLike[str] | None,
    *,
    capacity: int | None = None,
    index: str = "auto",
    timeout: float | None = None,
) -> Store:
    """Open memory (None), Redis (a URL) or an SQLite file (any other path).

    `capacity=None` keeps the capacity on record, or gives a new store the default. `timeout` is in seconds.
    """
    if capacity is not None and (not isinstance(capacity, int) or not 0 < capacity < 2**63):
        raise InputError(f"capacity must be a positive whole number of entries, got {capacity!r}.")
    if location is None:
        return MemoryStore(capacity=capacity, index=index, timeout=timeout)
    if not isinstance(location, str | os.PathLike) or location in ("", ":memory:"):
        raise InputError(f"location must be None (memory), a file path or a Redis URL, got {location!r}.")
    url = re.match(r"\s*([\w+.-]+)://", str(location))
    if url is None:
        from groundedcache.stores.sqlite import SQLiteStore

        return SQLiteStore(location, capacity=capacity, index=index, timeout=timeout)
    if url[1] not in REDIS_SCHEMES:  # the rest of the URL may hold a password, so it is not shown
        raise InputError(f"No store opens {url[1]}:// URLs. Give a file path, or one of: {', '.join(REDIS_SCHEMES)}.")
    from groundedcache.stores.redis import RedisStore

    return RedisStore(str(location).strip(), capacity=capacity, index=index, timeout=timeout)
