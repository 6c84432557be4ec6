"""The `location` fixture: a test that takes it runs once on each kind of store."""

import pytest


@pytest.fixture(params=["memory", "sqlite", "redis"])
def location(request, tmp_path):
    if request.param == "redis":
        return request.getfixturevalue("redis_url")
    return None if request.param == "memory" else tmp_path / "answers.db"
