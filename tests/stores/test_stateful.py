"""Random histories through GroundedCache, on every store, against a model of what may be served."""

import itertools
from collections import Counter
from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from groundedcache import Evidence, GroundedCache, Scope
from groundedcache.experiments.studies.stress_sqlite import HashingEmbedder

MAX_AGE = 100
SCOPES = [Scope(tenant="a"), Scope(tenant="b"), Scope(tenant="a", permission="staff")]
ITEMS = [1, 2]
WORDINGS = ["How long is the warranty on item {}?", "How long is the warranty for item {}?"]

scopes, items, wordings = st.sampled_from(SCOPES), st.sampled_from(ITEMS), st.sampled_from(WORDINGS)
tenants = st.sampled_from(["a", "b"])


class Origin(NamedTuple):
    scope: Scope
    item: int
    text: str
    at: float


def test_no_answer_crosses_a_scope_or_outlives_its_source(location):
    tiers, request_ids = Counter(), map(str, itertools.count())

    class Histories(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.now = 1000.0
            self.months = dict.fromkeys(ITEMS, 12)
            self.servable = {}
            self.cache = self.open()

        def open(self):
            return GroundedCache(
                location, "verified_no_model", HashingEmbedder(), max_age=MAX_AGE, timeout=None, clock=lambda: self.now
            )

        def page(self, item):
            return Evidence(f"page {item}", f"The warranty on item {item} is {self.months[item]} months.")

        def withdraw(self, gone):
            self.servable = {name: origin for name, origin in self.servable.items() if not gone(origin)}

        def served(self, scope, item, wording):
            result = self.cache.lookup(wording.format(item), [self.page(item)], scope=scope)
            if result.hit:
                origin = self.servable[result.origin]
                assert (origin.scope, origin.item, origin.text) == (scope, item, self.page(item).text)
                assert result.answer == origin.text
                assert self.now - origin.at < MAX_AGE
                tiers[result.tier] += 1
            return result.hit

        def offer(self, scope, item, wording):
            name, page = next(request_ids), self.page(item)
            return name, self.cache.store(wording.format(item), page.text, [page], scope=scope, request_id=name)

        @rule(scope=scopes, item=items, wording=wordings)
        def store(self, scope, item, wording):
            name, refusal = self.offer(scope, item, wording)
            if refusal is None:
                self.servable[name] = Origin(scope, item, self.page(item).text, self.now)

        @rule(scope=scopes, item=items, wording=wordings)
        def look_up(self, scope, item, wording):
            self.served(scope, item, wording)

        @rule(scope=scopes, item=items, wording=wordings)
        def invalidate_during_generation(self, scope, item, wording):
            if not self.served(scope, item, wording):
                self.invalidate(item, None)
                assert self.offer(scope, item, wording)[1] == "withdrawn"

        @rule(item=items)
        def edit(self, item):
            self.months[item] += 1

        @rule(item=items, tenant=st.none() | tenants)
        def invalidate(self, item, tenant):
            self.cache.invalidate(f"page {item}", tenant=tenant)
            self.withdraw(lambda origin: origin.item == item and tenant in (None, origin.scope.tenant))

        @rule(tenant=tenants)
        def forget(self, tenant):
            self.cache.forget(tenant=tenant)
            self.withdraw(lambda origin: origin.scope.tenant == tenant)

        @rule(seconds=st.sampled_from([1, 60]))
        def advance_the_clock(self, seconds):
            self.now += seconds

        @rule()
        def reopen(self):
            self.cache.close()
            self.cache = self.open()

        @invariant()
        def every_hit_is_allowed(self):
            for scope, item in itertools.product(SCOPES, ITEMS):
                self.served(scope, item, WORDINGS[0])

        def teardown(self):
            for tenant in "ab":
                self.cache.forget(tenant=tenant)
            self.cache.close()

    run_state_machine_as_test(Histories, settings=settings(max_examples=20, stateful_step_count=25))
    assert min(tiers["exact"], tiers["similar"]) > 0
