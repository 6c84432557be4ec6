"""Administration of a store. Every access to entries goes to the store's audit log, which holds no user's text."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from groundedcache.entry import Entry
from groundedcache.errors import InputError
from groundedcache.primitives.hashing import digest
from groundedcache.retention import LONGEST_GENERATION
from groundedcache.serving import savings, tags
from groundedcache.serving.savings import Prices
from groundedcache.serving.tally import Tally
from groundedcache.stores.base import AuditRecord, Store

AUDIT_DAYS = 90.0


def entry_id(entry: Entry) -> str:
    """Changes with the answer and its evidence, so that an approval is for the very text that was read."""
    return digest(entry.key, entry.answer, *(passage.digest for passage in entry.passages))[:16]


@dataclass(frozen=True)
class Admin:
    store: Store
    actor: str
    clock: Callable[[], float]
    audit_days: float = AUDIT_DAYS
    tally: Callable[[], Tally] | None = None
    """What a cache has counted, and not yet sent to the store."""

    def savings(self, prices: Prices | None = None) -> dict[str, Any]:
        """What all of the store's caches have saved, net of their judges. Cheap enough to poll, and not audited."""
        if self.tally:
            self.tally().flush()
        return savings.report(self.store, prices)

    def stats(self, prices: Prices | None = None) -> dict[str, Any]:
        saved = self.savings(prices)
        self._audit("stats")
        counts: Counter[str] = Counter()
        classes: Counter[str] = Counter()
        tenants = set()
        for entry in self.store.entries(self.clock()):
            counts["rewordings" if entry.reworded_from else "reusable" if entry.reusable else "exact_only"] += 1
            counts["approved"] += entry.approved
            classes[entry.content_class] += 1
            tenants.add(entry.tenant)
        kinds = {kind: counts[kind] for kind in ("reusable", "rewordings", "exact_only", "approved")}
        return {"entries": classes.total(), **kinds, "tenants": len(tenants), "classes": dict(classes), **saved}

    def entries(self, *, tenant: str | None = None, source: str | None = None) -> Iterator[Entry]:
        tag = None if tenant is None and source is None else tags.select(source, None, tenant)
        self._audit("list", tag or "")
        return (entry for entry in self.store.entries(self.clock()) if tag is None or tag in entry.tags)

    def verdicts(self, *, tenant: str | None = None) -> Iterator[dict[str, object]]:
        """What a judge has said of two questions that are both still stored, as `calibrate` and `train` read it."""
        entries = {entry.key: entry for entry in self.entries(tenant=tenant)}
        return (
            {
                "question": entries[key].question,
                "other_question": entry.question,
                "same_answer": same,
                "intent": entry.content_class,
            }
            for entry in entries.values()
            for key, same in entry.rulings
            if key in entries
        )

    def approve(self, identifier: str) -> None:
        self._audit("approve", identifier)
        for entry in self.store.entries(self.clock()):
            if entry_id(entry) == identifier:
                # Read it again for the epoch: a deletion since the scan must not be undone.
                current, epoch = self.store.exact(entry.tenant, entry.key, self.clock())
                if current == entry and self.store.put(replace(entry, approved=True), epoch, self.clock()):
                    return
        raise InputError(f"No entry has the id {identifier!r}. It may have expired or been replaced: list them again.")

    def invalidate(self, *, source: str, tenant: str | None = None) -> int:
        return self._drop("invalidate", tags.select(source, None, tenant))

    def forget(self, *, source: str | None = None, conversation: str | None = None, tenant: str | None = None) -> int:
        # An answer that cannot show when it was begun may still be on its way, so such answers are held off.
        return self._drop("forget", tags.select(source, conversation, tenant), self.clock() + LONGEST_GENERATION)

    def audit_log(self) -> list[AuditRecord]:
        self._audit("audit")
        return self.store.audit_log()

    def _drop(self, action: str, tag: str, hold_until: float | None = None) -> int:
        count = self.store.drop(tag, hold_until=hold_until)
        self._audit(action, f"{tag}: {count} removed")
        return count

    def _audit(self, action: str, detail: str = "") -> None:
        self.store.audit(AuditRecord(self.clock(), self.actor, action, detail), self.audit_days * 86400)
