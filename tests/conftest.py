import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.locations", "tests.redis_servers", "tests.runner.vllm_server"]


def missing(why):
    """Skip for want of data or a server, except in CI, which must run everything."""
    (pytest.fail if os.environ.get("GROUNDEDCACHE_REQUIRE_ALL") else pytest.skip)(why)


@pytest.fixture(scope="session")
def data():
    """The public datasets."""
    folder = Path(os.environ.get("GROUNDEDCACHE_DATA") or Path(__file__).parents[2] / "shared" / "data")
    if not folder.is_dir():
        missing("needs the public datasets: set GROUNDEDCACHE_DATA")
    return folder
