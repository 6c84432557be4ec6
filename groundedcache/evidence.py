"""Retrieved passages, and the signature of them that an entry keeps."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from functools import partial
from typing import Any, NamedTuple

from groundedcache.errors import InputError
from groundedcache.primitives.hashing import digest

_LAST_ZONE = timezone(timedelta(hours=-12))


@dataclass(frozen=True, slots=True)
class Evidence:
    """One retrieved passage.

    `source` names its document, and `chunk` its place there. `updated_at` is when this text became retrievable,
    as a datetime or as seconds since 1970.
    """

    source: str
    text: str
    version: str | None = None
    updated_at: datetime | float | None = None
    chunk: int | None = None
    score: float | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.source, str) or not isinstance(self.text, str):
            raise InputError(
                f"Evidence needs str for source and text, got {type(self.source).__name__} "
                f"and {type(self.text).__name__}."
            )
        if not isinstance(self.updated_at, datetime | float | int | None):
            raise InputError(f"updated_at must be a datetime or seconds since 1970, got {self.updated_at!r}.")


class Passage(NamedTuple):
    """What is remembered of one piece of evidence: everything but its text."""

    source: str
    digest: str
    version: str | None = None
    updated_at: float | None = None
    chunk: int | None = None
    score: float | None = None

    @property
    def identity(self) -> tuple[str, str, str | None]:
        """Source, text and version: what makes it the same passage."""
        return self[:3]


as_passage: Callable[[Iterable[Any]], Passage] = partial(tuple.__new__, Passage)
"""`Passage._make` without its checks, which every lookup would pay for twice a passage."""


def passages_of(evidence: Iterable[Evidence]) -> tuple[Passage, ...]:
    passages = []
    for each in evidence:
        version = None if each.version is None else str(each.version)
        updated_at = None if each.updated_at is None else _seconds(each.updated_at)
        chunk = None if each.chunk is None else int(each.chunk)
        score = None if each.score is None else float(each.score)
        passages.append(as_passage((each.source, digest(each.text), version, updated_at, chunk, score)))
    return tuple(passages)


def sources_of(evidence: Iterable[Evidence]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([passage.source for passage in evidence]))


def _seconds(when: datetime | float) -> float:
    """A date can only refuse, so one without a zone is read as the latest moment that it can mean."""
    if not isinstance(when, datetime):
        return float(when)
    return (when.replace(tzinfo=_LAST_ZONE) if when.utcoffset() is None else when).timestamp()
