"""Real Redis servers that the tests start on free loopback ports."""

import shutil
from contextlib import ExitStack

import pytest

from groundedcache.experiments.studies.redis_server import RedisServer, redis_cluster
from tests.conftest import missing


@pytest.fixture(scope="session")
def redis_installed():
    if not shutil.which("redis-server"):
        missing("needs redis-server on PATH: see docs/redis.md")


@pytest.fixture(scope="session")
def shared_redis(redis_installed, tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis_url(shared_redis):
    """An empty database."""
    shared_redis.client.flushall()
    return shared_redis.url


@pytest.fixture
def start_redis(redis_installed, tmp_path_factory):
    """Starts servers with the given redis.conf settings, for a test that kills or reconfigures its own."""
    with ExitStack() as stack:
        yield lambda settings=None: stack.enter_context(RedisServer(tmp_path_factory.mktemp("redis"), settings))


@pytest.fixture(scope="session")
def shared_cluster(redis_installed, tmp_path_factory):
    with redis_cluster(tmp_path_factory.mktemp("cluster")) as nodes:
        yield nodes


@pytest.fixture
def cluster(shared_cluster):
    """The three nodes of an empty cluster."""
    for node in shared_cluster:
        node.client.flushall()
    return shared_cluster
