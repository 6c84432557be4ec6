"""The evidence check: by content, and not only by version tag."""

from groundedcache.entry import Entry
from groundedcache.evidence import Passage
from groundedcache.gates import Verdict
from groundedcache.request import Request


def unchanged_evidence(request: Request, entry: Entry) -> Verdict:
    """Scores the share of the fresh passages that the entry has seen."""
    seen = {(passage.source, passage.digest, passage.version) for passage in entry.passages}
    fresh = {(passage.source, passage.digest, passage.version) for passage in request.passages}
    if fresh == seen:
        return Verdict("evidence", True, 1.0)
    unseen = [p for p in request.passages if (p.source, p.digest, p.version) not in seen]
    if not entry.reusable:
        fault = "this answer needs the very same evidence"
    elif any(p.basis and (p.source, p.digest, p.version) not in fresh for p in entry.passages):
        fault = "a passage that the answer rested on has changed or was not retrieved"
    elif not all(_predates(passage, entry) for passage in unseen):
        fault = "a passage is new to the entry, and not known to be older than it"
    else:
        fault = ""
    return Verdict("evidence", not fault, len(fresh & seen) / max(len(fresh), 1), fault)


def _predates(passage: Passage, entry: Entry) -> bool:
    """Whether the passage already stood, as it is now, when the answer was made."""
    if passage.updated_at is None or not passage.updated_at < entry.created_at:
        return False
    # An index can lag behind an edit, so the entry may have seen an older state of this very source.
    return all(
        known.version == passage.version and known.updated_at is not None and known.updated_at >= passage.updated_at
        for known in entry.passages
        if known.source == passage.source
    )
