"""One lookup, as the gates see it."""

from dataclasses import dataclass

from groundedcache.entry import Vector
from groundedcache.evidence import Evidence, Passage
from groundedcache.scope import Scope


@dataclass(slots=True)
class Request:
    question: str
    evidence: tuple[Evidence, ...] = ()
    passages: tuple[Passage, ...] = ()
    """The signature of `evidence`, in the same order."""
    scope: Scope = Scope()
    content_class: str = "default"
    """The caller's intent label. It selects ages and calibrated thresholds."""
    vector: Vector | None = None
    """The question's unit vector. None in the exact tier, which calls no model."""
