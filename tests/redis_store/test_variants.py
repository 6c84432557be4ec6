"""The suite that every store shares, on a server without vector sets and on a cluster."""

import inspect

import pytest

from tests.stores import test_protocol

FIXTURES = {"store", "shared", "opened"}
CASES = [
    case
    for name, case in vars(test_protocol).items()
    if name.startswith("test_") and set(inspect.signature(case).parameters) <= FIXTURES
]


@pytest.fixture(params=["no vector sets", "cluster"])
def url(request, start_redis):
    if request.param == "cluster":
        return request.getfixturevalue("cluster")[1].url
    server = start_redis()
    if server.client.module_list():
        server.client.execute_command("ACL", "SETUSER", "default", "-vadd", "-vcard", "-vrem", "-vsim")
    return server.url


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.__name__)
def test_shared_suite(case, url, connect):
    def opened(**settings):
        return connect(url, **settings)

    given = {"opened": opened, "store": opened(), "shared": (opened(), opened())}
    case(*(given[name] for name in inspect.signature(case).parameters))
