"""Turn each column of text into numbers or categories, and point out what looks like a slip."""

import re

import numpy as np
import pandas as pd

from bayes_course.own_data.tables.grid import MISSING, cite, quote
from bayes_course.own_data.tables.numbers import is_number, readings, to_number
from bayes_course.own_data.tables.wording import say

# What programs write where a number should be. Among categories, these are ordinary words.
NO_NUMBER = frozenset(
    {"nan", "NaN", "NAN", "null", "NULL", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?"}
)
# As a number, a code would lose its leading zeros, its last digits or a telephone's plus.
CODE = re.compile(r"0\d+|[+-]?\d{16,}|\+\d{10,}")
WITH_UNIT = re.compile(
    r"[$£€¥￥] ?-?\d[\d.,]*|-?\d[\d.,]*(?: ?[%°℃元€]\w?| [^\d\s]{1,4}|[kcm]?[gm])"
)


def typed_table(
    text: pd.DataFrame, separator: str | None, decimal: str | None, notes: list[str]
) -> pd.DataFrame:
    """Give every column its type. `text` is indexed by line, and so is the result."""
    columns = {}
    for name, column in text.items():
        cells = column[~column.isin(MISSING)]
        written = cells[~cells.isin(NO_NUMBER)]
        values = written.tolist()
        marks = [mark for mark in ".," if all(is_number(value, mark) for value in values)]
        if values and marks:
            # Semicolons go with decimal commas, but only the column itself can prove its mark.
            commas = separator == ";" and not all("." in value for value in values)
            liked = decimal or ("," if commas else ".")
            mark = liked if liked in marks else marks[0]
            columns[name] = _numbers(cells, written, mark, len(text), notes)
            if decimal != mark and columns[name].dtype != "str":
                notes += _doubts(written, mark, len(marks) == 1, separator)
        else:
            notes += _why_not_numbers(cells) + _lookalikes(cells)
            columns[name] = cells.astype("str")
    return pd.DataFrame(columns, index=text.index)


def _doubts(cells: pd.Series, mark: str, proven: bool, separator: str | None) -> list[str]:
    """Quote the first value that may not be the number that it was read as."""
    thousands = "," if mark == "." else "."
    for line, cell in cells.items():
        suspect = thousands in cell or (mark in cell and not proven)  # 1,234 beside 0.5 is odd too
        may_be_list = mark == separator and mark in cell
        if may_be_list or (suspect and len({*readings(cell).values()}) > 1):
            return [
                say(
                    "doubtful-number",
                    name=quote(cells.name),
                    cell=cite(cells.loc[[line]]),
                    number=to_number(cell, mark),
                )
            ]
    return []


def _numbers(
    cells: pd.Series, written: pd.Series, mark: str, rows: int, notes: list[str]
) -> pd.Series:
    name, numbers = quote(cells.name), written.map(lambda value: to_number(value, mark))
    if (codes := written.map(CODE.fullmatch).notna() | np.isinf(numbers)).any():
        lost = cite(written[codes])
        notes.append(say("code", name=name, lost=lost))
        return cells.astype("str")
    if len(gaps := cells.drop(written.index)):
        notes.append(say("gaps", name=name, cells=cite(gaps)))
    whole = len(numbers) == rows and ((numbers % 1 == 0) & (numbers.abs() < 2**53)).all()
    return numbers.astype("int64") if whole else numbers


def _why_not_numbers(cells: pd.Series) -> list[str]:
    """Explain a column that is text although its owner probably meant numbers."""
    name, values = quote(cells.name), cells.unique()
    if cells.empty:
        return [say("no-values", name=name)]
    numeric = cells.isin([value for value in values if is_number(value)])
    if numeric.all():
        point, comma = (cells[[not is_number(v, mark) for v in cells]].head(1) for mark in ",.")
        return [say("mixed-marks", name=name, point=cite(point), comma=cite(comma))]
    with_unit = cells.isin([value for value in values if WITH_UNIT.fullmatch(value)])
    if (numeric | with_unit).mean() < 0.5:
        return []
    return [say("not-numbers", name=name, cells=cite(cells[~numeric]))]


def _lookalikes(cells: pd.Series) -> list[str]:
    """Find categories that a person would take for one: Yes, yes and "Yes."."""
    spellings = cells.drop_duplicates()
    if len(spellings) > max(100, len(cells) / 2):  # free text or names, not categories
        return []
    bare = spellings.astype("str").str.normalize("NFKC").str.casefold()
    keys = bare.str.split().str.join(" ").str.rstrip(".。")
    clashes = keys[keys.duplicated(keep=False)]
    if clashes.empty:
        return []
    return [
        say("lookalikes", name=quote(cells.name), cells=cite(spellings[keys == clashes.iloc[0]]))
    ]
