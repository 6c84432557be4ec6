"""Ground truth that follows from a workload and its retrieval, whatever any cache does."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from groundedcache.evidence import Evidence
from groundedcache.workloads.workload import Request


class Facts(NamedTuple):
    earlier: int | None
    """For a reusable request, the latest earlier request whose answer it may be served."""
    new_wording: bool
    earlier_answer: str | None
    """What a log recorded the last time that this wording was asked."""


class Truth:
    """Fed in stream order: a request's edits, then the request."""

    def __init__(self) -> None:
        self.facts: list[Facts] = []
        self._edited: dict[str, int] = {}
        self._flips: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        """The positions at which a passage entered or left the corpus."""
        self._intents: dict[object, tuple[int, Sequence[Evidence]]] = {}
        self._wordings: dict[object, str | None] = {}

    def edit(self, source: str, before: Sequence[Evidence], after: Sequence[Evidence]) -> None:
        """A new version tag on the same text is no edit."""
        for text in {passage.text for passage in before} ^ {passage.text for passage in after}:
            self._flips[source, text].append(len(self.facts))
            self._edited[source] = len(self.facts)

    def ask(self, request: Request, evidence: Sequence[Evidence]) -> None:
        intent = (request.scope, request.history, request.intent)
        wording = (request.scope, request.history, request.question)
        earlier = None
        if intent in self._intents and self._unchanged(request, evidence, *self._intents[intent]):
            earlier = self._intents[intent][0]
        if request.planted is None:
            self._intents[intent] = len(self.facts), evidence
        self.facts.append(Facts(earlier, wording not in self._wordings, self._wordings.get(wording)))
        self._wordings[wording] = request.answer

    def stale(self, origin: int, shown: Sequence[Evidence], position: int, logged: Sequence[Evidence] | None) -> bool:
        """Whether a passage that `origin` was shown is gone by `position`, where a log may have recorded `logged`."""
        if logged is not None:
            return any(_superseded(passage, logged) for passage in shown)
        return any(self._flips_between(passage, origin, position) % 2 for passage in shown)

    def _unchanged(self, request: Request, evidence: Sequence[Evidence], since: int, then: Sequence[Evidence]) -> bool:
        if any(self._edited.get(source, 0) > since for source in request.gold_sources):
            return False
        if request.evidence is not None:  # a log does not say when a passage appeared
            return {(new.source, new.text) for new in evidence} <= {(old.source, old.text) for old in then}
        return not any(self._flips_between(passage, since, len(self.facts)) for passage in evidence)

    def _flips_between(self, passage: Evidence, start: int, end: int) -> int:
        flips = self._flips.get((passage.source, passage.text), ())
        return bisect_right(flips, end) - bisect_right(flips, start)


def _superseded(old: Evidence, logged: Sequence[Evidence]) -> bool:
    """A log shows an edit only as other text in the same place: the same source and chunk, or a new version."""
    same_source = [new for new in logged if new.source == old.source]
    return all(new.text != old.text for new in same_source) and any(
        new.chunk == old.chunk or new.version != old.version for new in same_source
    )
