import pytest

from groundedcache.stores.redis import RedisStore


@pytest.fixture
def connect():
    """Opens stores, and closes them after the test."""
    stores = []

    def open_one(url, **settings):
        stores.append(RedisStore(url, **settings))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture(params=["auto", "exact", "graph"])
def index(request):
    """One index for each structure in Redis: on Redis 8 a vector set, the change log and the graph."""
    return request.param
