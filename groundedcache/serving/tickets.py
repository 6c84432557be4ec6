"""What a `store()` needs to know of the `lookup()` before it."""

import json
from collections import OrderedDict
from typing import NamedTuple

from groundedcache.decision.query import Query
from groundedcache.entry import Rulings
from groundedcache.errors import InputError
from groundedcache.evidence import sources_of
from groundedcache.primitives.bounded import BoundedDict
from groundedcache.primitives.forks import fork_safe_lock
from groundedcache.reasons import Reason
from groundedcache.result import Result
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
    sure: bool = True
    """False if the answer may have been begun before `epoch`. A lookup's own ticket is always sure."""

    def text(self) -> str:
        return _to_json([_FORMAT, *self[:-1]])

    @classmethod
    def of(cls, after: Result | str | None) -> "Ticket | None":
        if not isinstance(after, Result):
            return None if after in (None, "") else cls.read(after)
        if after.ticket or not (after.keys and (begun := vars(after).get("begun"))):
            return cls.of(after.ticket)
        at, epoch, conversations = begun
        return cls(after.keys[0], at, epoch, (*after.sources, *sources_of(after.evidence)), conversations)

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


class _Miss(NamedTuple):
    ticket: Ticket
    passages: tuple[int, ...]
    """A hash of each."""

    def covers(self, query: Query, conversations: tuple[str, ...]) -> bool:
        """Whether its lookup was shown all that a store is."""
        return {*_hashes(query)} <= {*self.passages} and {*conversations} <= {*self.ticket.conversations}


class OpenTickets:
    """Those of this object's recent misses that no `store()` has followed yet, for a store without `after=`.

    Nothing says which lookup such a store follows, so it must be safe after any of them, and after one elsewhere.
    """

    def __init__(self) -> None:
        self._open: OrderedDict[str, list[_Miss]] = OrderedDict()  # the key that has waited longest comes first
        self._declined: BoundedDict[str, _Miss] = BoundedDict(LIMIT)
        self._count = 0
        self._lock = fork_safe_lock()

    def open(self, ticket: Ticket, query: Query) -> None:
        with self._lock:
            self._declined.pop(ticket.key, None)
            self._open.setdefault(ticket.key, []).append(_Miss(ticket, _hashes(query)))
            self._open.move_to_end(ticket.key)
            self._count += 1
            while self._open:
                oldest = next(iter(self._open.values()))[0]
                if self._count <= LIMIT and not _abandoned(oldest.ticket, ticket.at):
                    break
                self._remove(oldest)

    def close(self, ticket: Ticket) -> None:
        with self._lock:
            if miss := next((miss for miss in self._open.get(ticket.key, ()) if miss.ticket == ticket), None):
                self._remove(miss)

    def guess(self, query: Query, conversations: tuple[str, ...], now: float) -> Ticket:
        """One that stands for all the key's open ones. The latest is closed: the earliest's answer may yet come."""
        with self._lock:
            if not (misses := [miss for miss in self._open.get(query.key, ()) if not _abandoned(miss.ticket, now)]):
                first = self._declined.get(query.key)
                is_a_retry = first and first.covers(query, ()) and not _abandoned(first.ticket, now)
                return first.ticket if first and is_a_retry else Ticket(query.key, now)
            self._remove(misses[-1])
        tickets = [miss.ticket for miss in misses]
        return tickets[-1]._replace(
            epoch=min((ticket.epoch for ticket in tickets if ticket.epoch is not None), default=None),
            sources=tuple(dict.fromkeys(name for ticket in tickets for name in ticket.sources)),
            conversations=tuple(dict.fromkeys(name for ticket in tickets for name in ticket.conversations)),
            sure=any(miss.covers(query, conversations) for miss in misses),
        )

    def decline(self, ticket: Ticket, query: Query) -> None:
        """Its answer was not kept. Until the next miss, a second try with these passages has the same ticket."""
        with self._lock:
            self._declined[ticket.key] = _Miss(ticket, _hashes(query))

    def _remove(self, miss: _Miss) -> None:
        self._open[key := miss.ticket.key].remove(miss)
        self._count -= 1
        if not self._open[key]:
            del self._open[key]


def _hashes(query: Query) -> tuple[int, ...]:
    return tuple(hash(passage.identity) for passage in query.passages)


def _abandoned(ticket: Ticket, now: float) -> bool:
    return now - ticket.at > LONGEST_GENERATION
