"""Read one sheet of an xlsx workbook into a grid."""

import io
import re
import warnings
from datetime import datetime
from typing import Any
from zipfile import ZipFile

import pandas as pd

from bayes_course.own_data.tables.grid import (
    MAX_BYTES,
    MAX_CELLS,
    Grid,
    TooLargeError,
    check_size,
    quote,
    tidy,
    too_large,
)

Rows = dict[int, list[str]]  # by row number

# In read-only mode, the one that keeps memory small, openpyxl reports neither of these.
MERGED = re.compile(rb"<(?:\w+:)?mergeCell ref=\"([A-Z]+\d+:[A-Z]+\d+)\"")
# A formula's result is absent or blank; only a text result (t="str") may really be blank.
UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?:[^<>]*?( t="str"))?+[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)'
    rb"(?(2)|(?:<v ?/>|<v></v>)?)</c>"
)


def read_workbook(data: bytes, notes: list[str]) -> Grid:
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise too_large(f"{MAX_BYTES // 10**6} MB for a workbook once unpacked")
            warnings.filterwarnings("ignore", module="openpyxl")  # they concern styles
            rows, xml = _first_table(data, archive, notes)
    except TooLargeError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each fail in their own ways
        raise ValueError(
            "The file is not a readable xlsx workbook: it is damaged, or it is another kind of "
            "zip file, such as .ods or .numbers. Save the table as .xlsx or CSV."
        ) from error
    if formula := UNCALCULATED.search(xml):
        raise ValueError(
            f"Cell {formula[1].decode()} holds a formula with no saved result. Open the workbook "
            "in a spreadsheet program and save it again."
        )
    width = max(map(len, rows.values()), default=0)
    padded = [row + [""] * (width - len(row)) for row in rows.values()]
    cells = pd.DataFrame(padded, index=list(rows), dtype=object)
    cells = _fill_merged(cells, [area.decode() for area in MERGED.findall(xml)], notes)
    return Grid(cells, pd.Series(width, index=cells.index), separator=None)


def _first_table(data: bytes, archive: ZipFile, notes: list[str]) -> tuple[Rows, bytes]:
    """The rows and XML of the first visible sheet that holds more than a column of remarks."""
    from openpyxl import load_workbook  # slow to import, and most files are text

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    chosen = None
    rows: Rows = {}
    for sheet in book.worksheets:
        found = _rows(sheet) if sheet.sheet_state == "visible" else {}
        is_table = sum(sum(map(bool, row)) > 1 for row in found.values()) > 1
        if is_table or (found and not rows):
            chosen, rows = sheet, found
        if is_table:
            break
    if chosen is None:
        return {}, b""
    if others := [quote(sheet.title) for sheet in book.worksheets if sheet is not chosen]:
        notes.append(
            f"Sheet {quote(chosen.title)} was read, and not {', '.join(others)}. To read another "
            "sheet, move it to the front."
        )
    return rows, archive.read(chosen._worksheet_path)


def _rows(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # the size that a sheet claims is often wrong, in either direction
    rows: Rows = {}
    visited = widest = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        visited += len(values) or 1
        if visited > MAX_CELLS:
            raise too_large(f"{MAX_CELLS:,} cells, including empty ones that only have a format")
        row = [_as_text(value) for value in values]
        while row and not row[-1]:
            row.pop()
        if row:
            rows[number], widest = row, max(widest, len(row))
            check_size(number, widest)
    return rows


def _as_text(value: object) -> str:
    """Write a cell much as Excel would in a CSV file."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, float) and str(value)[-4:-3] == ".":
        return f"{value}0"  # so that 1.234 cannot be taken for a thousand and more
    return tidy(str(value))


def _fill_merged(cells: pd.DataFrame, areas: list[str], notes: list[str]) -> pd.DataFrame:
    """Repeat a merged cell's value down the rows it spans: the file has it only in the first."""
    from openpyxl.utils import range_boundaries

    values, numbers = cells.to_numpy(copy=True), cells.index.to_numpy()
    for area in areas:
        left, top, _, bottom = range_boundaries(area)
        if top in cells.index and left <= cells.shape[1]:
            first, end = numbers.searchsorted([top, bottom + 1])
            values[first:end, left - 1] = values[first, left - 1]
    if areas:
        more = f" and {len(areas) - 3:,} more" if len(areas) > 3 else ""
        notes.append(
            f"The sheet has merged cells ({', '.join(areas[:3])}{more}). Each value was given to "
            "every row that it spans, in its leftmost column only."
        )
    return pd.DataFrame(values, index=cells.index, dtype=object)
