"""A store that many machines share, on one Redis server or a cluster. docs/redis.md has the key layout."""

from groundedcache.stores.redis.store import RedisStore

__all__ = ["RedisStore"]
