"""What a `store()` needs to know of the `lookup()` before it."""

import json
from collections import OrderedDict
from typing import NamedTuple

from groundedcache.entry import Rulings
from groundedcache.errors import InputError
from groundedcache.primitives.forks import fork_safe_lock
from groundedcache.reasons import Reason
from groundedcache.retention import LONGEST_GENERATION

LIMIT = 65_536

_FORMAT = 1
_to_json = json.JSONEncoder(separators=(",", ":")).encode


class Ticket(NamedTuple):
    key: str
    at: float
    epoch: int | None = None
    """The store's when the lookup began. What is invalidated after it must not come back with the answer."""
    sources: tuple[str, ...] = ()
    conversations: tuple[str, ...] = ()
    refusal: Reason | None = None
    """Why no answer to this lookup is kept."""
    withheld: str | None = None
    """The cached answer that shadow mode or a re-check kept back."""
    rulings: Rulings = ()

    def text(self) -> str:
        return _to_json([_FORMAT, *self])

    @classmethod
    def read(cls, text: object) -> "Ticket":
        try:
            version, *fields = json.loads(text)  # type: ignore[arg-type]
            key, at, epoch, sources, conversations, refusal, withheld, rulings = fields
            if version == _FORMAT:
                refusal, rulings = refusal and Reason(refusal), tuple(map(tuple, rulings))
                return cls(key, at, epoch, tuple(sources), tuple(conversations), refusal, withheld, rulings)
        except (TypeError, ValueError):
            pass
        raise InputError("after must be the Result of a lookup(), or its ticket.")


class OpenTickets:
    """Those of this object's recent misses that no `store()` has followed yet, for a store without `after=`.

    Nothing says which lookup such a store follows, so it must be safe after any of them.
    """

    def __init__(self) -> None:
        self._open: OrderedDict[str, list[Ticket]] = OrderedDict()  # the key that has waited longest comes first
        self._count = 0
        self._lock = fork_safe_lock()

    def open(self, ticket: Ticket) -> None:
        with self._lock:
            self._open.setdefault(ticket.key, []).append(ticket)
            self._open.move_to_end(ticket.key)
            self._count += 1
            while self._open:
                key, tickets = next(iter(self._open.items()))
                if self._count <= LIMIT and not _abandoned(tickets[0], ticket.at):
                    break
                self._remove(key, tickets[0])

    def close(self, key: str, given: Ticket | None, now: float) -> Ticket:
        """The `given` ticket, or else one that stands for all the key's open ones."""
        if given and key and given.key not in ("", key):
            raise InputError("after is the result of a lookup with another question, scope or history.")
        with self._lock:
            tickets = [ticket for ticket in self._open.get(key, ()) if not _abandoned(ticket, now)]
            # Without one, the latest is closed, since the earliest one's answer may still be on its way.
            closed = given or (tickets[-1] if tickets else Ticket(key, now))
            if closed in tickets:
                self._remove(key, closed)
        return given or _safe_after_any(closed, tickets)

    def _remove(self, key: str, ticket: Ticket) -> None:
        self._open[key].remove(ticket)
        self._count -= 1
        if not self._open[key]:
            del self._open[key]


def _safe_after_any(latest: Ticket, tickets: list[Ticket]) -> Ticket:
    return latest._replace(
        epoch=min((ticket.epoch for ticket in tickets if ticket.epoch is not None), default=None),
        sources=tuple(dict.fromkeys(name for ticket in tickets for name in ticket.sources)),
        conversations=tuple(dict.fromkeys(name for ticket in tickets for name in ticket.conversations)),
    )


def _abandoned(ticket: Ticket, now: float) -> bool:
    return now - ticket.at > LONGEST_GENERATION
