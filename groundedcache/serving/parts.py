"""What one cache is built from."""

from collections.abc import Callable
from dataclasses import dataclass, field

from groundedcache.decision.decide import Rules
from groundedcache.policy import Policy
from groundedcache.privacy import Detector
from groundedcache.serving.judging import Judging
from groundedcache.serving.lanes import Lane
from groundedcache.serving.tally import Tally
from groundedcache.serving.telemetry import Telemetry
from groundedcache.serving.tickets import OpenTickets
from groundedcache.serving.vectors import Vectors
from groundedcache.stores.base import Store


@dataclass(frozen=True, kw_only=True)
class Parts:
    policy: Policy
    rules: Rules
    store: Store
    vectors: Vectors
    verifier: Lane
    judge: Judging | None
    detector: Detector | None
    clock: Callable[[], float]
    shadow: bool
    recheck: float
    agree: Callable[[str, str], bool]
    telemetry: Telemetry
    tally: Callable[[], Tally]
    """This process's."""
    tickets: OpenTickets = field(default_factory=OpenTickets)
