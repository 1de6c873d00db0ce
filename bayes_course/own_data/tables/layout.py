"""Find the table in a grid: its column names and its rows, without titles, units or totals."""

import re

import pandas as pd

from bayes_course.own_data.tables.grid import MISSING, Grid, cite_row, quote
from bayes_course.own_data.tables.numbers import is_number

TOP = 100  # how many rows are looked at to tell titles, names and data apart
TOTAL = re.compile(r"((grand )?totals?|sum|mean|average|合计|总计|平均值?)[:：]?", re.IGNORECASE)


def find_table(grid: Grid, header: bool, notes: list[str]) -> pd.DataFrame:
    """Return the rows of data as text, under unique names and indexed by line."""
    cells = grid.cells[(grid.cells != "").any(axis=1)]
    if cells.empty:
        raise ValueError("The file is empty. Save the table again, or choose another file.")
    start = _count_titles(cells.head(TOP), grid.widths, header)
    for _, title in cells.head(start).iterrows():
        notes.append(f"{cite_row(title)} was skipped as a title above the table.")
    cells = cells.iloc[start:]
    _check_widths(cells, grid)
    cells = cells.loc[:, (cells != "").any()]
    if cells.shape[1] == 1:
        notes.append(
            "The table has only one column. If it should have more, separate them with commas, "
            "semicolons or tabs."
        )
    elif cells.shape[1] > 2 and (cells.iloc[-1] != "").sum() == 1:
        notes.append(
            f"{cite_row(cells.iloc[-1])} has only one value, and was kept as a row. If it is a "
            "footnote, delete it."
        )
    if not header:
        names = [f"column_{position + 1}" for position in cells.columns]
        return _without_total(cells, notes).set_axis(names, axis=1)
    first, rows = cells.iloc[0], cells.iloc[1:]
    if rows.empty:
        raise ValueError(
            f"{cite_row(first)} was read as column names, and there are no rows below it. Add "
            "some, or choose no header (header=False) if that line is data."
        )
    if _data_like(cells.head(TOP)).mean() >= 0.5 or _numbers_above_numbers(cells.head(TOP)):
        notes.append(
            f"{cite_row(first)} was read as column names, but it looks like data. If it is, "
            "choose no header (header=False)."
        )
    names = _unique_names(first, notes)
    return _without_total(_without_units(rows, notes), notes).set_axis(names, axis=1)


def _data_like(rows: pd.DataFrame) -> pd.Series:
    """For each cell of the first row: is it a number, or a value that comes again below?"""
    first = rows.iloc[0]
    repeated = (rows.iloc[1:] == first).any() & (first != "")
    return repeated | first.map(is_number)


def _numeric(rows: pd.DataFrame) -> pd.Series:
    """For each column: are most of its values numbers?"""
    return rows.map(is_number).astype(bool).sum() > (~rows.isin(MISSING)).sum() / 2


def _numbers_above_numbers(rows: pd.DataFrame) -> bool:
    return bool((rows.iloc[0].map(is_number) & _numeric(rows.iloc[1:])).any())


def _count_titles(top: pd.DataFrame, widths: pd.Series, header: bool) -> int:
    widths = widths[top.index]
    filled = top.loc[:, (top != "").any()] != ""
    counts = filled.sum(axis=1)
    if not header:  # a title is mostly empty, and shares nothing with the rows below
        sparse = (counts < counts.max() / 2) | (widths < min(2, counts.max()))
        start = 0
        while sparse.iloc[start] and not _data_like(top.iloc[start:]).any():
            start += 1
        return start
    usual_width = widths.mode().max()
    most = counts[widths == usual_width].max()
    # pandas and R leave the first column, of row numbers, unnamed.
    full = counts.between(most, usual_width) | ((counts == most - 1) & ~filled.iloc[:, 0])
    start = int(full.argmax())
    below = top.iloc[start + 1 :]
    # Names stand out as words above numbers, or as one-offs above values that repeat.
    if not below.empty and not _data_like(top.iloc[start:]).any():
        repeats = any(cells[cells != ""].duplicated().any() for _, cells in below.items())
        if repeats or _numeric(below).any() or (counts.iloc[:start] == 1).all():
            return start
    # Some names are blank, or are numbers. Only a lone cell is then sure to be a title.
    return int((counts > 1).argmax()) if most > 2 else 0


def _check_widths(cells: pd.DataFrame, grid: Grid) -> None:
    """Refuse rows whose values may have slipped into the wrong columns."""
    widths = grid.widths[cells.index]
    expected = widths.iloc[0]
    needed = cells.columns[cells.iloc[0] != ""].max() + 1  # trailing empty cells are optional
    ragged = (widths < needed) | (cells.iloc[:, expected:] != "").any(axis=1)
    if ragged.any():
        line = ragged.idxmax()
        between = {" ": "spaces", "\t": "tabs"}.get(grid.separator or "", repr(grid.separator))
        raise ValueError(
            f"{cite_row(cells.loc[line])} has {widths[line]} cell(s) when split at {between}, but "
            f"line {cells.index[0]} has {expected}. Give every row the same number of cells: "
            "write NA for a missing value, and put quotes round a value that holds the separator."
        )


def _unique_names(first: pd.Series, notes: list[str]) -> list[str]:
    names: list[str] = []
    taken = set(first)
    for position, written in first.items():
        name = " ".join(written.split())  # a spreadsheet wraps long names over lines
        if not name or name in names:
            problem = f"repeats the name {quote(name)}" if name else "has no name"
            name = f"{name or 'column'}_{position + 1}"
            while name in taken:
                name += "_"
            notes.append(
                f"Column {position + 1} {problem} (line {first.name}), so it is called "
                f"{quote(name)}."
            )
        names.append(name)
        taken.add(name)
    return names


def _without_units(rows: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Leave out a row such as "mm, mm, g" between the names and the numbers."""
    first, top = rows.iloc[0], rows.head(TOP)
    words = ~first.isin(MISSING)
    if (words & _numeric(top.iloc[1:])).sum() < 2 or _data_like(top).any():
        return rows
    notes.append(f"{cite_row(first)} was skipped as a row of units: it has words above numbers.")
    return rows.iloc[1:]


def _without_total(rows: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Leave out a last row such as "Total, 342, 2057", which would be learnt as a giant."""
    last = rows.iloc[-1]
    values = last[last != ""]
    label, figures = values.iloc[0], values.iloc[1:]
    is_label = TOTAL.fullmatch(label) and (rows[values.index[0]] == label).sum() == 1
    if not is_label or len(rows) < 3 or figures.empty or not figures.map(is_number).all():
        return rows
    notes.append(f"{cite_row(last)} was skipped as a summary of the rows above it.")
    return rows.iloc[:-1]
