"""An operator's question log: one row for each request."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from groundedcache.errors import InputError
from groundedcache.evidence import Evidence
from groundedcache.scope import Scope
from groundedcache.workloads.datasets.files_evidence import read_evidence
from groundedcache.workloads.datasets.files_times import Stamp, TimeReader
from groundedcache.workloads.tabular import Record, fold_name, read_records

MAX_REQUESTS = 1_000_000
MAX_BYTES = 2 * 10**9

COLUMNS = {
    "question": ("query", "user_question", "user_query", "user_input", "user_message", "frage", "message", "input",
                 "prompt", "text"),
    "answer": ("served_answer", "response", "reply", "bot_answer", "bot_response", "output", "completion", "antwort"),
    "evidence": ("served_evidence", "retrieved_contexts", "contexts", "context", "passages", "chunks"),
    "gold": ("gold_answer", "expected_answer", "expected", "correct_answer", "reference_answer", "reference",
             "ground_truth"),
    "time": ("timestamp", "datetime", "asked_at", "created_at", "created", "ts", "time_utc", "timestamp_utc",
             "zeitstempel", "zeit", "uhrzeit"),
    "date": ("datum",),
    "conversation": ("conversation_id", "session_id", "session", "thread_id", "thread", "chat_id"),
    "tenant": ("tenant_id", "tenant_name", "organisation", "organization", "org_id", "workspace", "mandant"),
    "locale": ("language", "lang", "sprache"),
    "permission": ("user_role", "role"),
    "prompt_tokens": ("input_tokens",),
    "completion_tokens": ("output_tokens",),
}  # fmt: skip

# What databases and spreadsheets write where they have no value. "NULL" must not become one long conversation.
_NO_VALUE = re.compile(r"#?N/A|NULL|NaN|\\N|-|#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|ERROR!)", re.IGNORECASE)
_COUNT = re.compile(r"(\d+|\d{1,3}(?:[.,'\s]\d{3})+)(?:[.,]00?)?")
_CLOCK_ONLY = re.compile(r"\d\d?:\d\d(?!.*\d[./-]\d+[./-])")


@dataclass(slots=True)
class Asked:
    question: str
    scope: Scope
    conversation: str
    gold: str | None
    answer: str | None
    evidence: tuple[Evidence, ...] | None
    tokens: tuple[int | None, int | None]
    at: float


@dataclass(frozen=True)
class Log:
    rows: tuple[Asked, ...]
    """Oldest first."""
    columns: frozenset[str]
    """Those of COLUMNS that had a value in some row."""
    without_question: int

    @property
    def timed(self) -> bool:
        return "time" in self.columns


def read_log(path: Path, names: Mapping[str, str | bool | None], times: TimeReader) -> Log:
    """`names` gives the header of a column that has none of its usual ones, or False to leave a column unread."""
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES / 1e9:g} GB. Replay a shorter period.")
    rows: list[Asked] = []
    stamps: list[Stamp] = []
    filled: set[str] = set()
    without_question = 0
    # Logs repeat their scopes and passages, so equal ones share one object.
    scopes: dict[tuple[str, ...], Scope] = {}
    passages: dict[Evidence, Evidence] = {}
    for record in _records(path, names):
        if record.get("question") is None:
            without_question += 1
            continue
        if len(rows) == MAX_REQUESTS:
            raise InputError(f"{path} has more than {MAX_REQUESTS:,} requests. Replay a shorter period.")
        tenant, locale, permission = key = tuple(record.text(name, "") for name in ("tenant", "locale", "permission"))
        if permission.casefold() in ("assistant", "bot"):
            raise record.error("this row is a reply. Give each question one row, with its reply in a column `answer`.")
        if key not in scopes:
            scopes[key] = Scope(tenant=tenant, locale=locale, permission=permission)
        evidence = read_evidence(record) if "evidence" in record.values else None
        rows.append(
            Asked(
                question=record.text("question"),
                scope=scopes[key],
                conversation=record.text("conversation", ""),
                gold=record.text("gold", "") or None,
                answer=record.text("answer", "") or None,
                evidence=evidence and tuple(passages.setdefault(passage, passage) for passage in evidence),
                tokens=(_count(record, "prompt_tokens"), _count(record, "completion_tokens")),
                at=len(rows),
            )
        )
        stamps.append(_stamp(record))
        filled.update(record.values)
    if not rows:
        raise InputError(f"{path} has no questions.")
    for column, name in names.items():
        if name and column not in filled:
            raise InputError(f"dataset.columns.{column}: {path} has no values in a column named {name!r}.")
    if filled & {"time", "date"}:
        filled = filled - {"date"} | {"time"}
        _sort_by_time(rows, stamps, times)
    return Log(tuple(rows), frozenset(filled), without_question)


def _records(path: Path, names: Mapping[str, str | bool | None]) -> Iterator[Record]:
    """The log's rows under the names of COLUMNS."""
    for column, name in names.items():
        if column not in COLUMNS:
            raise InputError(f"There is no dataset.columns.{column}. Valid keys: {', '.join(COLUMNS)}.")
        if name is True or (column, name) == ("question", False):
            raise InputError(f"dataset.columns.{column} must be the header of a column.")
    taken = {fold_name(str(name)) for name in names.values() if name}
    headers = {
        column: [str(names[column])]
        if names.get(column)
        else [h for h in (column, *usual) if fold_name(h) not in taken]
        for column, usual in COLUMNS.items()
        if names.get(column) is not False
    }
    column_of = {spellings[0]: column for column, spellings in headers.items() if spellings}
    optional = {header: headers[column] for header, column in column_of.items()}
    question = headers["question"]
    for record in read_records(path, {question[0]: question}, optional):
        cells = record.values.items()
        known = {column_of[h]: v for h, v in cells if not (isinstance(v, str) and _NO_VALUE.fullmatch(v))}
        yield Record(known, record.where)


def _count(record: Record, column: str) -> int | None:
    """Tokens are whole, so 1.234 and 1,234 both mean 1234."""
    if not (text := record.text(column, "")):
        return None
    if not (count := _COUNT.fullmatch(text)):
        raise record.error(f"{column} must be a whole number, got {text[:40]!r}.")
    return int(re.sub(r"\D", "", count[1]))


def _stamp(record: Record) -> Stamp:
    """Spreadsheets often keep the day and the time of day in two columns."""
    date, time = record.text("date", ""), record.text("time", "")
    return Stamp(f"{date} {time}" if date and _CLOCK_ONLY.match(time) else time or date, record.where)


def _sort_by_time(rows: list[Asked], stamps: list[Stamp], times: TimeReader) -> None:
    if undated := next((stamp for stamp in stamps if not stamp.text), None):
        raise InputError(f"{undated.where}: the time is empty, and other rows have one. Fill it in or remove the row.")
    for row, at in zip(rows, times.read(stamps), strict=True):
        row.at = at
    # A newest-first export also lists the turns of one minute backwards.
    if rows[0].at > rows[-1].at and all(one.at >= following.at for one, following in pairwise(rows)):
        rows.reverse()
    rows.sort(key=lambda row: row.at)
