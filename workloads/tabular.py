"""The one reader of users' record files: CSV, TSV, JSON, JSON Lines, Parquet and Arrow. Text files may be gzipped."""

import csv
import gzip
import json
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from groundedcache.errors import InputError
from groundedcache.workloads.records import Columns, Record, Schema

Cells = tuple[str, dict[str, Any]]
"""Where a row is, for messages, and its cells under the file's own names."""

SEPARATORS = ",;\t|"
HEADER_SEARCH_LINES = 50
MAX_CELL_CHARS = 2**24

_SPARE_COLUMNS = 16  # so that a row with too many cells is seen to have them


def read_records(path: str | Path, required: Columns, optional: Columns = ()) -> Iterator[Record]:
    """The named columns of each row. Names match whatever their case, spacing and punctuation."""
    schema = Schema(required, optional)
    return (schema.record(cells, where) for where, cells in read_rows(path, schema))


def read_rows(path: str | Path, schema: Schema) -> Iterator[Cells]:
    """Every cell of each row. `schema` tells a CSV's header from a title above it."""
    path = Path(path).expanduser()
    readers = {
        **dict.fromkeys((".csv", ".tsv", ".txt"), _delimited),
        **dict.fromkeys((".json", ".jsonl", ".ndjson"), _json),
        **dict.fromkeys((".parquet", ".arrow"), _columnar),
    }
    if not path.is_file():
        raise InputError(f"{path} is a folder, not a file." if path.is_dir() else f"{path} does not exist.")
    if (kind := Path(path.name.lower().removesuffix(".gz")).suffix) not in readers:
        raise InputError(f'{path}: the name must end in {", ".join(readers)}. Save a spreadsheet as "CSV UTF-8".')
    return readers[kind](path, schema)


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """A user's UTF-8 file, with an error that says what to do if it is not one."""
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError as error:
        raise InputError(f'{path} is not UTF-8 text. Save it as UTF-8 (in a spreadsheet: "CSV UTF-8").') from error
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}.") from error


def _delimited(path: Path, schema: Schema) -> Iterator[Cells]:
    csv.field_size_limit(MAX_CELL_CHARS)
    header_line, header, separator = _find_header(path, schema)
    schema.positions(header, f"{path}, line {header_line}")
    for line, row in _split(path, separator, len(header) + _SPARE_COLUMNS):
        if line <= header_line or row == header:  # exports that were joined into one file repeat their header
            continue
        if len(row) > len(header):
            raise InputError(
                f"{path}, line {line}: {len(row)} cells under a header of {len(header)}. "
                f"Put text that holds {separator!r} in double quotes."
            )
        yield f"{path}, line {line}", dict(zip(header, row + [""] * len(header), strict=False))


def _find_header(path: Path, schema: Schema) -> tuple[int, list[str], str]:
    """The earliest row, under any separator, that names the most known columns."""
    with open_text(path) as file:
        lines = list(islice(file, HEADER_SEARCH_LINES))

    def rank(choice: tuple[int, list[str], str]) -> tuple[int, ...]:
        found = schema.found(choice[1])
        return len(found.keys() & schema.required), len(found), -choice[0], len(choice[1])

    rows = (
        (line, row, separator)
        for separator in SEPARATORS
        for line, text in enumerate(lines, 1)
        if (row := _trimmed(next(csv.reader([text.replace("\0", "")], delimiter=separator, skipinitialspace=True), [])))
    )
    line, header, separator = max(rows, key=rank, default=(1, [], ","))
    return line, header, separator if len(header) > 1 else "\x1f"  # in a list with one column, commas are text


def _split(path: Path, separator: str, width: int) -> Iterator[tuple[int, list[str]]]:
    """Each row that has any text, with the line on which it starts."""
    import pandas as pd

    layout = {"sep": separator, "names": range(width), "index_col": False, "skipinitialspace": True}
    as_text = {"dtype": object, "na_filter": False, "skip_blank_lines": False}
    line = 1
    with open_text(path) as file:
        try:
            # Only the Python engine refuses a stray quote, which would otherwise swallow the rows after it.
            for frame in pd.read_csv(file, engine="python", chunksize=1000, **layout, **as_text):
                for cells in frame.to_numpy().tolist():
                    if row := _trimmed(cells):
                        yield line, row
                    line += 1 + "".join(filter(None, cells)).count("\n")
        except (pd.errors.ParserError, csv.Error) as error:
            raise InputError(
                f"{path}, line {line} or soon after: {error}. A cell that opens with a double quote must end with one, "
                "and a quote inside it is written twice."
            ) from error


def _trimmed(cells: Sequence[str | None]) -> list[str]:
    row = [(cell or "").strip() for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def _json(path: Path, schema: Schema) -> Iterator[Cells]:
    """Not by pandas, which would round long ids in a column that has gaps."""
    with open_text(path) as file:
        is_list = file.read(4096).lstrip().startswith("[")
        file.seek(0)
        if is_list:
            items = ((f"{path}, item {n}", item) for n, item in enumerate(_parse(file.read(), path, 1), 1))
        else:
            items = ((f"{path}, line {n}", _parse(text, path, n)) for n, text in enumerate(file, 1) if text.strip())
        for where, item in items:
            if not isinstance(item, dict):
                raise InputError(f"{where}: expected a JSON object, found {json.dumps(item)[:40]}.")
            yield where, item


def _parse(text: str, path: Path, first_line: int) -> Any:
    try:
        return json.loads(text.rstrip())
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {first_line + error.lineno - 1}, column {error.colno}: not JSON ({error.msg}). "
            "The file must hold one list of objects, or one object on each line."
        ) from error


def _columnar(path: Path, schema: Schema) -> Iterator[Cells]:
    """Arrow is the stream format, which `datasets` keeps."""
    import pyarrow
    from pyarrow.parquet import ParquetFile

    is_arrow = path.suffix.lower() == ".arrow"
    try:
        with path.open("rb") as file:
            batches = pyarrow.ipc.open_stream(file) if is_arrow else ParquetFile(file).iter_batches(batch_size=1024)
            rows = (row for batch in batches for row in batch.to_pylist())
            yield from ((f"{path}, row {number}", row) for number, row in enumerate(rows, 1))
    except (pyarrow.ArrowException, OSError) as error:
        raise InputError(f"{path} is not a readable {'Arrow' if is_arrow else 'Parquet'} file: {error}") from error
