"""Writes a generated answer to the store, or says why not."""

from dataclasses import replace
from uuid import uuid4

from groundedcache.admission import Keep
from groundedcache.answers import Answer
from groundedcache.decision.query import Query
from groundedcache.entry import Entry
from groundedcache.errors import StoreError
from groundedcache.primitives.hashing import digest
from groundedcache.privacy import is_personal
from groundedcache.reasons import Bypass, Reason
from groundedcache.serving import tags
from groundedcache.serving.call import Call
from groundedcache.serving.entries import answer_entry
from groundedcache.serving.faults import store_fault
from groundedcache.serving.tickets import Ticket

MAX_ANSWER_CHARS = 200_000


def offer(
    call: Call, query: Query, ticket: Ticket, answer: Answer | None, tolerated: type[StoreError]
) -> Reason | None:
    """None if the answer is kept for reuse. An answer of None is a reply that was not understood."""
    parts = call.parts
    if ticket.withheld is not None and answer is not None:
        agreed = parts.agree(ticket.withheld, answer.text)
        parts.telemetry.count("rechecks", "agreed" if agreed else "disagreed")
        if agreed or parts.shadow:  # a real hit would have left the entry, and its age, alone
            return Reason.ALREADY_CACHED
    try:
        reason = ticket.refusal or (Reason.UNREADABLE if answer is None else _write(call, query, ticket, answer))
    except tolerated as error:
        reason = store_fault(error)
    parts.telemetry.count("stores", str(reason or "stored"))
    return reason


def _write(call: Call, query: Query, ticket: Ticket, answer: Answer) -> Reason | None:
    parts = call.parts
    if (ages := parts.rules.retention.rule(answer.content_class or query.content_class)) is None:
        return Reason.CONTENT_CLASS
    if len(answer.text) > MAX_ANSWER_CHARS:
        return Reason.TOO_LARGE
    public = [passage.text for passage in query.evidence] + [said.text for said in query.history if said.is_instruction]
    if parts.detector and is_personal(parts.detector, [answer.text], public):
        return Reason.PERSONAL_DATA
    keep, reason = parts.policy.admission(query, answer)
    if keep is Keep.NOTHING:
        return reason
    return _put(call, query, ticket, answer_entry(query, ticket, answer, keep, ages)) or reason


def _put(call: Call, query: Query, ticket: Ticket, entry: Entry) -> Reason | None:
    parts, vector, reason = call.parts, None, None
    if entry.expires_at is not None and entry.expires_at <= parts.clock():
        return Reason.AGE
    if entry.reusable:
        try:
            vector = parts.vectors.for_store(query, call.deadline)
        except Bypass as bypass:  # without a vector it still serves exact repeats
            reason = bypass.reason
    # Without an exact tier, answers pile up instead of replacing each other.
    piles_up = parts.policy.exact is None
    key, replaces = (digest(query.key, uuid4().hex), None) if piles_up else (query.key, tags.family(query.key))
    entry = replace(entry, key=key, origin=call.request_id, vector=vector)
    is_kept = parts.store.put(entry, ticket.epoch, parts.clock(), replaces, sure=ticket.sure)
    return reason if is_kept else Reason.WITHDRAWN
