"""The paper's gates, and the flaws that they keep on purpose."""

from dataclasses import replace

import pytest

from groundedcache import Evidence
from groundedcache.gates.paper import lexical_support
from groundedcache.policy import PAPER
from tests.library.shop import ANSWER, QUESTION, RETURNS


@pytest.mark.parametrize(
    ("answer", "evidence", "gate"),
    [
        (ANSWER, [replace(RETURNS[0], version="8")], "version"),
        (ANSWER, [*RETURNS, Evidence("hours", "We open at nine.")], "evidence"),
        ("Throw everything away.", RETURNS, "support"),
    ],
)
def test_each_ablation_drops_one_gate(open_cache, answer, evidence, gate):
    reasons = {}
    for policy in PAPER:
        cache = open_cache(policy=policy)
        cache.store(QUESTION, answer, RETURNS)
        reasons[policy] = cache.lookup(QUESTION, evidence).reason
    assert reasons == {policy: None if policy in ("naive", f"no_{gate}") else gate for policy in PAPER}


@pytest.mark.parametrize("answer", ["no", "42", "", "可以", "not within 30 days"])
def test_the_support_gate_is_blind(answer):
    assert lexical_support(answer, [RETURNS[0].text]) == 1


def test_a_rejected_entry_hides_its_replacement(open_cache):
    cache, edited = open_cache(policy="full"), [replace(RETURNS[0], version="8")]
    cache.store(QUESTION, ANSWER, RETURNS)
    cache.store(QUESTION, ANSWER, edited)
    assert cache.lookup(QUESTION, edited).reason == "version"
