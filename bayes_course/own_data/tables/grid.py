"""The grid of text that every kind of file is read into, its size limits, and how to cite it."""

import unicodedata
from dataclasses import dataclass

import pandas as pd

# Chosen so that reading fits in Binder's 1 GB: see benchmarks/tables.py.
MAX_BYTES = 20_000_000  # of a file, and of a workbook once unpacked
MAX_CELLS = 2_000_000
MAX_COLUMNS = 2_000

MISSING = frozenset({"", "NA", "N/A", "n/a", "#N/A", "?"})


@dataclass
class Grid:
    """A file's cells as text, indexed by the line (or spreadsheet row) on which each row starts."""

    cells: pd.DataFrame
    widths: pd.Series  # how many cells each row had before short ones were padded with ""
    separator: str | None  # None for a workbook


def tidy(cell: str) -> str:
    """Remove differences that nobody can see: outer spaces, and two ways to store an accent."""
    return unicodedata.normalize("NFC", cell).replace("\xa0", " ").strip()


class TooLargeError(ValueError):
    """A file is past one of the limits above."""


def too_large(limit: str) -> TooLargeError:
    return TooLargeError(
        f"The file is too large: the limit is {limit}. Copy the rows and columns that you need "
        "into a new file."
    )


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise too_large(f"{MAX_COLUMNS:,} columns, empty ones included")
    if rows * max(columns, 1) > MAX_CELLS:
        raise too_large(f"{MAX_CELLS:,} cells (rows × columns), empty ones included")


def quote(text: str) -> str:
    """Quote a user's text, cut short enough to sit in a sentence."""
    return repr(text if len(text) <= 50 else text[:47] + "...")


def cite(cells: pd.Series) -> str:
    """Name the first few of some cells: "'tall' (line 4), 'x' (line 9) and 2 more"."""
    shown = cells.drop_duplicates().head(3)
    listed = ", ".join(f"{quote(value)} (line {line})" for line, value in shown.items())
    return listed + (f" and {len(cells) - len(shown):,} more" if len(cells) > len(shown) else "")


def cite_row(row: pd.Series) -> str:
    """Name a row by its line and its contents: "Line 1 ('Survey, March')"."""
    return f"Line {row.name} ({quote(', '.join(row[row != '']))})"
