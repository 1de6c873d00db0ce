"""Open a table, and remember the code that would open it again."""

import re
import warnings
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pandas as pd

from bayes_course.files import write_new
from bayes_course.own_data.tables import TableWarning, read_table
from bayes_course.own_data.tables.grid import MAX_BYTES, TooLargeError
from nbutils import datasets

MAX_COLUMNS = 200
UPLOADS = Path("uploads")


@dataclass(frozen=True, eq=False)
class Source:
    """code is an expression that gives table, once helper is imported from nbutils."""

    name: str
    table: pd.DataFrame
    helper: str
    code: str
    notes: tuple[str, ...] = ()


def penguins(_header: bool) -> Source:
    return Source("penguins", datasets.penguins(), "datasets", "datasets.penguins()")


def from_path(typed: str, header: bool) -> Source:
    path = typed.strip().strip("\"'")  # "Copy as path" adds quotes
    if not path:
        raise ValueError("Type the path of a file, such as data/survey.csv, or upload one.")
    table, notes = _read(path, header)
    return Source(Path(path).name, table, "read_table", _call(path, header), notes)


def from_upload(name: str, size: int, data: bytes, header: bool) -> Source:
    """size is what the browser measured, and data is what arrived."""
    if size > MAX_BYTES:
        raise TooLargeError()
    if len(data) != size:
        raise ValueError("Only part of the file arrived. Upload it again.")
    table, notes = _read(data, header)
    try:
        path = keep_copy(name, data).as_posix()
        note = f"A copy is saved as {path}, for the code in step 5 to read."
    except OSError:
        path = name
        note = "No copy could be saved here. To run the code in step 5, put your file beside it."
    return Source(name, table, "read_table", _call(path, header), (*notes, note))


def keep_copy(name: str, data: bytes) -> Path:
    """Save data in UPLOADS. If another file has the name, number the copy: never overwrite."""
    UPLOADS.mkdir(exist_ok=True)
    wanted = Path(re.sub(r"[^\w.-]+", "_", name)[-60:].strip(".") or "table")
    numbers, path = count(2), UPLOADS / wanted
    while path.exists():
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return path
        path = UPLOADS / f"{wanted.stem}-{next(numbers)}{wanted.suffix}"
    write_new(path, data)
    return path


def _read(path_or_bytes: str | bytes, header: bool) -> tuple[pd.DataFrame, tuple[str, ...]]:
    with warnings.catch_warnings(action="ignore", category=TableWarning):  # shown as notes
        table = read_table(path_or_bytes, header=header)
    if table.shape[1] > MAX_COLUMNS:
        raise ValueError(
            f"This table has {table.shape[1]:,} columns, and the workbench takes up to "
            f"{MAX_COLUMNS}. Save a copy with fewer, or use read_table and NaiveBayes in a cell."
        )
    # Taken off the table, because pandas would copy them along at every step.
    return table, tuple(table.attrs.pop("notes"))


def _call(path: str, header: bool) -> str:
    return f"read_table({path!r}{'' if header else ', header=False'})"
