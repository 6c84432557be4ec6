"""The entries that a cache writes: one for a generated answer, and one for each accepted rewording of it."""

from dataclasses import replace

from groundedcache.admission import Keep
from groundedcache.answers import Answer
from groundedcache.decision.outcomes import Serve
from groundedcache.decision.query import Query
from groundedcache.entry import Entry, TokenUsage
from groundedcache.evidence import sources_of
from groundedcache.retention import BRIEF_AGE, ContentClass
from groundedcache.serving import tags
from groundedcache.serving.tickets import Ticket


def cited_by(answer: Answer, retrieved: tuple[str, ...]) -> tuple[str, ...]:
    return retrieved if answer.sources is None else tuple(answer.sources)


def answer_entry(query: Query, ticket: Ticket, answer: Answer, keep: Keep, ages: ContentClass) -> Entry:
    """It depends on all that its lookup or its store was shown, and its age counts from the lookup."""
    retrieved = sources_of(query.evidence)
    cited, reusable = cited_by(answer, retrieved), keep is Keep.FULLY
    dependencies = tags.dependencies(query.scope.tenant, (*retrieved, *cited, *ticket.sources), ticket.conversations)
    fresh_until = ticket.at + (ages.max_age if reusable else min(ages.max_age, BRIEF_AGE))
    return Entry(
        key=query.key,
        tenant=tags.tenant(query.scope.tenant),
        partition=query.partition,
        question=query.question,
        answer=answer.text,
        passages=query.passages,
        sources=cited,
        tags=(*dependencies, tags.family(query.key), tags.reply(query.key, answer.text)),
        created_at=ticket.at,
        fresh_until=fresh_until,
        expires_at=fresh_until + (ages.stale_for if reusable else 0),
        content_class=answer.content_class or query.content_class,
        reusable=reusable,
        rulings=ticket.rulings,
        usage=_usage(answer),
    )


def _usage(answer: Answer) -> TokenUsage | None:
    """A count that is missing is not guessed. Two zeros are what some servers send in place of none."""
    prompt, completion = answer.prompt_tokens, answer.completion_tokens
    if prompt is None or completion is None or prompt == completion == 0:
        return None
    return TokenUsage(answer.model, prompt, completion)


def rewording_entry(query: Query, conversations: tuple[str, ...], hit: Serve, standard: str) -> Entry:
    """It has its parent's evidence, tags and expiry, and no vector, so it never vouches for a third question."""
    parent = hit.candidate.entry
    own = tags.dependencies(query.scope.tenant, sources_of(query.evidence), conversations)
    own += [tags.rewordings(parent.key), tags.pair(query.key, parent.key), tags.reply(query.key, parent.answer)]
    return replace(
        parent,
        key=query.key,
        question=query.question,
        reworded_from=parent.question,
        accepted_under=standard,
        rulings=hit.rulings,
        tags=tuple(dict.fromkeys((*parent.tags, *own))),
        vector=None,
    )
