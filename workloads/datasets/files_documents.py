"""An operator's documents, from a folder or a record file, with their dated revisions."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from groundedcache.errors import InputError
from groundedcache.workloads.dataset import Document
from groundedcache.workloads.datasets.files_evidence import SOURCE_ALIASES, TEXT_ALIASES
from groundedcache.workloads.datasets.files_log import COLUMNS, Log
from groundedcache.workloads.datasets.files_times import Stamp, TimeReader
from groundedcache.workloads.tabular import open_text, read_records
from groundedcache.workloads.workload import Edit

SUFFIXES = (".md", ".markdown", ".txt")

_DATED_NAME = re.compile(r"(.+)@(\d{4}-.+)")
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_SCOPE_FIELDS = ("tenant", "locale", "permission")
_COLUMNS = {
    "text": TEXT_ALIASES,  # a deletion needs none
    "id": ("source", *SOURCE_ALIASES),
    "updated_at": ("valid_from", "updated", "modified", "last_modified", "date", "time", "timestamp"),
    "version": ("revision",),
    "deleted": (),
    **{field: COLUMNS[field] for field in _SCOPE_FIELDS},
}


class DatedEdit(NamedTuple):
    at: float
    """Minus infinity for a text that was there from the start."""
    edit: Edit


@dataclass(frozen=True)
class Library:
    edits: tuple[DatedEdit, ...] = ()
    """Oldest first."""
    unread_files: int = 0


_Version = tuple[Document, Stamp]
"""A document without text is a deletion, and a stamp without text is undated."""


def read_documents(path: Path, log: Log, times: TimeReader) -> Library:
    unread = 0
    if path.is_dir():
        files = [file for file in sorted(path.rglob("*")) if file.is_file() and not _hidden(file.relative_to(path))]
        texts = [file for file in files if file.suffix.lower() in SUFFIXES]
        unread = len(files) - len(texts)
        tenants = {row.scope.tenant for row in log.rows}
        versions = [_file(path, file, tenants) for file in texts]
    elif path.is_file() and path.suffix.lower() in SUFFIXES:
        versions = [_file(path.parent, path, ())]
    else:
        versions = list(_rows(path))
    documents = [document for document, _ in versions if document.text]
    if not documents:
        raise InputError(f"{path} has no documents. In a folder, their names end in {', '.join(SUFFIXES)}.")
    _require_readable(path, documents, log)
    _require_one_spelling(versions)
    return Library(tuple(sorted(_dated(versions, log, times), key=lambda dated: dated.at)), unread)


def _hidden(relative: Path) -> bool:
    return any(part.startswith(".") for part in relative.parts)


def _file(folder: Path, file: Path, tenants: Collection[str]) -> _Version:
    """`acme/returns@2024-03-01.md` is a revision of `acme/returns.md`, which only the tenant acme may read."""
    relative = file.relative_to(folder)
    dated = _DATED_NAME.fullmatch(relative.stem)
    source = relative.with_stem(dated[1]) if dated else relative
    tenant = relative.parts[0] if relative.parts[0] in tenants else ""
    with open_text(file) as opened:
        document = Document(source.as_posix(), opened.read().strip(), tenant=tenant)
    return document, Stamp(dated[2] if dated else "", str(file))


def _rows(path: Path) -> Iterator[_Version]:
    for number, record in enumerate(read_records(path, (), _COLUMNS), 1):
        readers = {field: record.text(field, "") for field in _SCOPE_FIELDS}
        # Two tenants may each have a page of one name.
        source = "/".join([*filter(None, readers.values()), record.text("id", f"document-{number}")])
        deleted = record.text("deleted", "false").casefold()
        if deleted not in _TRUTH:
            raise record.error(f"deleted must be true or false, got {deleted!r}.")
        text = "" if _TRUTH[deleted] else record.text("text", "")
        if not text and not _TRUTH[deleted]:
            raise record.error(f"the document has no text (or {', '.join(TEXT_ALIASES)}), and deleted is not true.")
        document = Document(source, text, record.text("version", ""), **readers)
        yield document, Stamp(record.text("updated_at", ""), record.where)


def _require_readable(path: Path, documents: list[Document], log: Log) -> None:
    """A tenant that is spelled in two ways would otherwise be answered from no evidence."""
    by_tenant = defaultdict(list)
    for document in documents:
        by_tenant[document.tenant].append(document)
    for scope in dict.fromkeys(row.scope for row in log.rows if row.evidence is None):
        if not any(document.visible_in(scope) for tenant in (scope.tenant, "") for document in by_tenant[tenant]):
            asker = ", ".join(f"{field} {getattr(scope, field)!r}" for field in _SCOPE_FIELDS)
            raise InputError(
                f"{path} has no document for the log's requests with {asker}. Spell these alike in both, "
                "or leave them empty on documents that everyone may read."
            )


def _require_one_spelling(versions: list[_Version]) -> None:
    """A revision under a mistyped id would leave the old text in place beside it."""
    first: dict[str, _Version] = {}
    for document, stamp in versions:
        other, other_stamp = first.setdefault(normalize("NFKC", document.id).casefold().rstrip("."), (document, stamp))
        if other.id != document.id and other_stamp.text != stamp.text:
            raise InputError(
                f"{stamp.where}: is {document.id!r} a revision of {other.id!r} ({other_stamp.where})? "
                "Spell the two ids alike, or make them clearly different."
            )


def _dated(versions: list[_Version], log: Log, times: TimeReader) -> Iterator[DatedEdit]:
    # Where nothing has a second version, a date is only "last modified", and the document was there before it.
    revised = len({document.id for document, _ in versions}) < len(versions)
    stamps = [stamp for _, stamp in versions if stamp.text and revised]
    if stamps and not log.timed:
        raise InputError(f"{stamps[0].where} dates a revision, but the log has no time column to place it by.")
    dates = dict(zip(stamps, times.read(stamps), strict=True))
    seen: dict[tuple[str, float], _Version] = {}
    for document, stamp in versions:
        at = dates.get(stamp, -math.inf)
        twin, twin_stamp = seen.setdefault((document.id, at), (document, stamp))
        if twin.text != document.text:
            raise InputError(
                f"{stamp.where}: {document.id!r} has another text at {twin_stamp.where}. "
                "Give each document an id of its own, and each revision an updated_at of its own."
            )
        tagged = replace(document, version=document.version or stamp.text or "1")
        yield DatedEdit(at, Edit(document.id, tagged if document.text else None))
