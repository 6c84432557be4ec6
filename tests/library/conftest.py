import pytest

from groundedcache import GroundedCache
from tests.library.shop import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_cache(clock):
    """Opens caches on the test's clock, with a time-out that a busy machine does not reach."""
    opened = []

    def open_one(*args, **options):
        opened.append(GroundedCache(*args, **{"clock": clock, "timeout": 60, **options}))
        return opened[-1]

    yield open_one
    for cache in opened:
        cache.close()


@pytest.fixture
def cache(open_cache):
    return open_cache()
