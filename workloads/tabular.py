"""The one reader of users' record files: CSV, TSV, JSON, JSON Lines and Parquet."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TextIO
from unicodedata import normalize

from groundedcache.errors import InputError

Columns = Mapping[str, Sequence[str]] | Sequence[str]
"""Column names, or each name with its aliases. Where a file has several of them, the earliest listed is read."""

SEPARATORS = ",;\t|"
HEADER_SEARCH_ROWS = 50
MAX_CELL_CHARS = 2**24


@dataclass(frozen=True, slots=True)
class Record:
    """One row, keyed by the caller's column names. Blank cells are left out."""

    values: Mapping[str, Any]
    where: str
    """The file with the line or row, for messages."""

    def __getitem__(self, name: str) -> Any:
        if name not in self.values:
            raise self.error(f"{name} is empty.")
        return self.values[name]

    def get(self, name: str, default: Any = None) -> Any:
        return self.values.get(name, default)

    def text(self, name: str, default: str | None = None) -> str:
        """The cell as text. Without a default, a blank one is an error."""
        value = self[name] if default is None else self.get(name, default)
        if isinstance(value, list | dict):
            raise self.error(f"{name} must be text, not a {'list' if isinstance(value, list) else 'JSON object'}.")
        # pandas writes the ids of a column that has gaps as 7.0.
        text = str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
        return text.encode(errors="replace").decode()  # JSON can hold half an emoji, which no tokenizer takes

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.where}: {problem}")


def read_records(path: str | Path, required: Columns, optional: Columns = ()) -> Iterator[Record]:
    """The named columns of each row. Names match whatever their case, spacing and punctuation."""
    path = Path(path).expanduser()
    readers = {
        **dict.fromkeys((".csv", ".tsv", ".txt"), _delimited),
        **dict.fromkeys((".json", ".jsonl", ".ndjson"), _json),
        ".parquet": _parquet,
    }
    if not path.is_file():
        raise InputError(f"{path} is a folder, not a file." if path.is_dir() else f"{path} does not exist.")
    if path.suffix.lower() not in readers:
        raise InputError(f'{path}: the name must end in {", ".join(readers)}. Save a spreadsheet as "CSV UTF-8".')
    return readers[path.suffix.lower()](path, Schema(required, optional))


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """A user's UTF-8 file, with an error that says what to do if it is not one."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError as error:
        raise InputError(f'{path} is not UTF-8 text. Save it as UTF-8 (in a spreadsheet: "CSV UTF-8").') from error
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error


class Schema:
    """Finds the caller's columns among a file's names."""

    def __init__(self, required: Columns, optional: Columns) -> None:
        self.required = _spellings(required)
        self._folded = {name: [*map(fold_name, s)] for name, s in (_spellings(optional) | self.required).items()}
        self._layouts: dict[tuple[str, ...], dict[str, int]] = {}

    def record(self, item: Mapping[str, Any], where: str) -> Record:
        """For JSON, where each object brings its own names."""
        keys = tuple(item)
        if keys not in self._layouts:
            self._layouts[keys] = self.positions(keys, where)
        return _record({name: item[keys[at]] for name, at in self._layouts[keys].items()}, where)

    def found(self, header: Iterable[str]) -> dict[str, str]:
        names = {fold_name(name) for name in header}
        matches = {name: [s for s in spellings if s in names] for name, spellings in self._folded.items()}
        return {name: spellings[0] for name, spellings in matches.items() if spellings}

    def positions(self, header: Sequence[str], where: str) -> dict[str, int]:
        found, folded = self.found(header), [fold_name(name) for name in header]
        for name, spellings in self.required.items():
            if name not in found:
                seen = ", ".join(repr(cell[:40]) for cell in header[:20]) or "nothing"
                others = f" These names work too: {', '.join(spellings[1:])}." if spellings[1:] else ""
                raise InputError(f"{where}: no column is named {name}. Found {seen}.{others}")
        for spelling in found.values():
            if folded.count(spelling) > 1:
                raise InputError(
                    f"{where}: two columns are named {header[folded.index(spelling)]!r}. Rename or remove one."
                )
        return {name: folded.index(spelling) for name, spelling in found.items()}


def _delimited(path: Path, schema: Schema) -> Iterator[Record]:
    csv.field_size_limit(MAX_CELL_CHARS)
    with open_text(path) as file:
        header_line, header, separator = _find_header(file, schema)
        positions = schema.positions(header, f"{path}, line {header_line}")
        file.seek(0)
        for line, row in _split(file, separator, path):
            # Exports that were joined into one file repeat their header.
            if line <= header_line or row == header:
                continue
            where = f"{path}, line {line}"
            if any(row[len(header) :]):
                raise InputError(
                    f"{where}: {len(row)} cells under a header of {len(header)}. "
                    f"Put text that holds {separator!r} in double quotes."
                )
            yield _record({name: row[at] for name, at in positions.items() if at < len(row)}, where)


def _find_header(file: TextIO, schema: Schema) -> tuple[int, list[str], str]:
    """The earliest row, under any separator, that names the most known columns. A title may stand above it."""
    best: tuple[int, list[str], str] = (1, [], ",")
    best_rank = (-1, 0, 0, 0)
    for separator in SEPARATORS:
        file.seek(0)
        with suppress(InputError):  # quotes that are right for one separator are wrong for the others
            for line, row in islice(_split(file, separator, Path()), HEADER_SEARCH_ROWS):
                found = schema.found(row)
                rank = (len(found.keys() & schema.required), len(found), -line, len(row))
                if rank > best_rank:
                    # A list with one column has no separator, so its commas are text.
                    best, best_rank = (line, row, separator if len(row) > 1 else "\x1f"), rank
    return best


def _split(file: TextIO, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each row that has any text, with the line on which it starts."""
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if any(row := [cell.strip() for cell in cells]):
                yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}, line {line}: {error}. A cell that opens with a double quote must end with one, "
            "and a quote inside it is written twice."
        ) from error


def _json(path: Path, schema: Schema) -> Iterator[Record]:
    for where, item in _json_items(path):
        if not isinstance(item, dict):
            raise InputError(f"{where}: expected a JSON object, found {json.dumps(item)[:40]}.")
        yield schema.record(item, where)


def _json_items(path: Path) -> Iterator[tuple[str, Any]]:
    with open_text(path) as file:
        is_list = file.read(4096).lstrip().startswith("[")
        file.seek(0)
        if is_list:
            yield from ((f"{path}, item {n}", item) for n, item in enumerate(_parse(file.read(), path, 1), 1))
        else:
            yield from ((f"{path}, line {n}", _parse(text, path, n)) for n, text in enumerate(file, 1) if text.strip())


def _parse(text: str, path: Path, first_line: int) -> Any:
    try:
        return json.loads(text.rstrip())
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {first_line + error.lineno - 1}, column {error.colno}: not JSON ({error.msg}). "
            "The file must hold one list of objects, or one object on each line."
        ) from error


def _parquet(path: Path, schema: Schema) -> Iterator[Record]:
    import pyarrow
    from pyarrow.parquet import ParquetFile

    try:
        with ParquetFile(path) as file:
            header = file.schema_arrow.names
            columns = {name: header[at] for name, at in schema.positions(header, str(path)).items()}
            batches = file.iter_batches(batch_size=1024, columns=list(dict.fromkeys(columns.values())))
            for number, row in enumerate((row for batch in batches for row in batch.to_pylist()), 1):
                yield _record({name: row[column] for name, column in columns.items()}, f"{path}, row {number}")
    except (pyarrow.ArrowException, OSError) as error:
        raise InputError(f"{path} is not a readable Parquet file: {error}") from error


def _spellings(columns: Columns) -> dict[str, list[str]]:
    aliases = columns if isinstance(columns, Mapping) else dict.fromkeys(columns, ())
    return {name: list(dict.fromkeys((name, *others))) for name, others in aliases.items()}


def fold_name(name: str) -> str:
    """Equal for names that differ only in case, spacing, punctuation or Unicode form."""
    return re.sub(r"[\W_]+", "", normalize("NFKC", name).casefold())


def _record(cells: Mapping[str, Any], where: str) -> Record:
    return Record({name: value for name, value in cells.items() if not _blank(value)}, where)


def _blank(value: Any) -> bool:
    # NaN, which alone differs from itself, is how pandas writes an empty cell.
    return value is None or value != value or (isinstance(value, str) and not value.strip())
