"""Finding, downloading and checking the files that publishers distribute."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, TypeVar
from urllib.request import urlopen

import numpy as np
from pydantic import BaseModel, Field, StringConstraints, ValidationError

from groundedcache.errors import InputError
from groundedcache.models import cache_dir
from groundedcache.workloads.tabular import open_text, read_records
from groundedcache.workloads.workload import whole_number

Row = TypeVar("Row", bound=BaseModel)
Item = TypeVar("Item")
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1), Field(coerce_numbers_to_str=True)]

TIMEOUT_S = 5


def local_file(path: str | None, relative: str) -> Path | None:
    """The file that `dataset.path` or GROUNDEDCACHE_DATA names, or None if neither is set."""
    folder = os.environ.get("GROUNDEDCACHE_DATA")
    if path is not None:
        file, setting = Path(str(path)).expanduser(), "dataset.path"
    elif folder:
        file, setting = Path(folder).expanduser() / relative, "GROUNDEDCACHE_DATA"
    else:
        return None
    if not file.is_file():
        raise InputError(f"{setting} leads to {file}, which is not a file. {_ways_out(relative)}")
    return file


def required_file(path: str | None, relative: str) -> Path:
    if (file := local_file(path, relative)) is None:
        raise InputError(f"This dataset is not downloaded for you. {_ways_out(relative)}")
    return file


def download_path(relative: str) -> Path:
    return cache_dir() / "datasets" / relative


def download(url: str, checksum: str, relative: str) -> Path:
    """Fetch a file once. A copy whose SHA-256 is wrong is fetched again."""
    file = download_path(relative)
    if not file.is_file() or sha256(file.read_bytes()).hexdigest() != checksum:
        with downloading(relative), urlopen(url, timeout=TIMEOUT_S) as reply:
            content = reply.read()
            if (found := sha256(content).hexdigest()) != checksum:
                raise ValueError(f"its SHA-256 is {found}, not {checksum}.")
            file.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=file.parent) as drafts:  # a file that is moved appears whole
                Path(drafts, file.name).write_bytes(content)
                Path(drafts, file.name).replace(file)
    return file


@contextmanager
def downloading(relative: str) -> Iterator[None]:
    """Any failure becomes a message that names the ways out."""
    try:
        yield
    except Exception as error:  # the HTTP libraries share no base class for network faults
        cause = str(error).partition("\n")[0]
        raise InputError(f"Could not download {relative}: {cause}\n{_ways_out(relative)}") from error


def read_rows(file: Path, layout: type[Row]) -> list[Row]:
    columns = [field.alias or name for name, field in layout.model_fields.items()]
    rows = []
    for record in read_records(file, columns):
        with _blaming(record.where):
            rows.append(layout.model_validate(record.values))
    if not rows:
        raise InputError(f"{file} has no rows.")
    return rows


def read_object(file: Path, layout: type[Row]) -> Row:
    """For a file that is one JSON object."""
    with open_text(file) as text, _blaming(str(file)):
        return layout.model_validate_json(text.read())


@contextmanager
def _blaming(where: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        field = f", field {'.'.join(map(str, fault['loc']))}" if fault["loc"] else ""
        cause = "it is missing or empty" if fault["type"] == "missing" else fault["msg"].removeprefix("Value error, ")
        raise InputError(f"{where}{field}: {cause}.") from error


def sample(items: Sequence[Item], limit: int) -> list[Item]:
    """The first `limit` items in the order of `datasets`' shuffle(seed=0)."""
    order = np.random.default_rng(0).permutation(len(items))
    return [items[index] for index in order[: whole_number("dataset.limit", limit)]]


def _ways_out(relative: str) -> str:
    return (
        f"Set dataset.path to the publisher's file, or GROUNDEDCACHE_DATA to a folder that holds {relative}. "
        "`groundedcache demo` needs no dataset."
    )
