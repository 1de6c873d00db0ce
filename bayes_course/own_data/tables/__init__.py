"""Open a table as people really save it.

Bytes become a grid of text (`text`, `workbook`), the table is found in the grid (`layout`), and
each column becomes numbers or categories (`columns`).
"""

import warnings
from os import PathLike
from pathlib import Path

import pandas as pd

from bayes_course.own_data.tables.columns import typed_table
from bayes_course.own_data.tables.grid import MAX_BYTES, too_large
from bayes_course.own_data.tables.layout import find_table
from bayes_course.own_data.tables.text import read_text
from bayes_course.own_data.tables.workbook import read_workbook

__all__ = ["TableWarning", "read_table"]

Source = str | PathLike[str] | bytes | bytearray | memoryview

ZIP_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"


class TableWarning(UserWarning):
    """Something in a file that its owner should look at."""


def read_table(path_or_bytes: Source, header: bool = True) -> pd.DataFrame:
    """Read CSV, TSV, whitespace-separated text or xlsx into columns of numbers and of text.

    Pass `header=False` if the file has no row of column names. Whatever was skipped or looks
    doubtful is described in a `TableWarning`, and listed in `table.attrs["notes"]`. A file that
    cannot be read without guessing raises a `ValueError` that says what to change.
    """
    if header is not True and header is not False:
        # In pandas, header=0 means the opposite of False.
        raise ValueError(f"header must be True or False, not {header!r}.")
    data = _contents(path_or_bytes)
    if data.startswith(XLS_START):
        raise ValueError(
            "This is an old Excel file (.xls), or a workbook with a password. "
            "Save it as .xlsx without a password, or as CSV."
        )
    notes: list[str] = []
    grid = read_workbook(data, notes) if data.startswith(ZIP_START) else read_text(data, notes)
    table = typed_table(find_table(grid, header, notes), grid.separator, notes)
    table.attrs["notes"] = notes
    for note in notes:
        warnings.warn(note, TableWarning, stacklevel=2)
    return table


def _contents(source: Source) -> bytes:
    if isinstance(source, str | PathLike):
        source = _file_contents(Path(source))
    if not isinstance(source, bytes | bytearray | memoryview):
        raise ValueError(f"Give a file's path or its bytes, not a {type(source).__name__}.")
    if len(source) > MAX_BYTES:
        raise too_large(f"{MAX_BYTES // 10**6} MB")
    return bytes(source)


def _file_contents(path: Path) -> bytes:
    try:
        path = path.expanduser()
        if path.is_dir():
            raise ValueError(f"'{path}' is a folder. Give the path of a file inside it.")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise ValueError(
            f"There is no file '{path}'. Check the name; a relative path starts from {Path.cwd()}."
        ) from None
    except (OSError, RuntimeError) as error:
        raise ValueError(
            f"The file could not be opened ({error}). Check the path, and close the file if "
            "another program has it open."
        ) from None
