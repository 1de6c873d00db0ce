"""Turn each column of text into numbers or categories, and point out what looks like a slip."""

import re
import unicodedata

import numpy as np
import pandas as pd

from bayes_course.own_data.tables.grid import MISSING, cite, quote
from bayes_course.own_data.tables.numbers import decimal_marks, is_number, to_number

# What programs write where a number should be. Among categories, these are ordinary words.
NO_NUMBER = frozenset(
    {"nan", "NaN", "NAN", "null", "NULL", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?"}
)
# As a number, a code would lose its leading zeros or its last digits.
CODE = re.compile(r"0\d+|[+-]?\d{16,}")
WITH_UNIT = re.compile(
    r"[$£€¥￥] ?-?\d[\d.,]*|-?\d[\d.,]*(?: ?[%°℃元€]\w?| [^\d\s]{1,4}|[kcm]?[gm])"
)
ADVICE = "To remove the doubt, save the numbers with a decimal point and no thousands separator."


def typed_table(text: pd.DataFrame, separator: str | None, notes: list[str]) -> pd.DataFrame:
    """Give every column its type. `text` is indexed by line; the result is indexed from 0."""
    present = {name: cells[~cells.isin(MISSING)] for name, cells in text.items()}
    marks = {name: _possible_marks(cells) for name, cells in present.items()}
    # A column that can be read in only one way shows how the file writes its decimals.
    habits = {mark for mark in marks.values() if len(mark) == 1}
    columns = {}
    for name, cells in present.items():
        findings: list[str] = []
        if marks[name]:
            mark = _choose_mark(cells, marks[name], habits, separator, findings)
            columns[name] = _numbers(cells, mark, len(text), findings)
        else:
            findings += _why_not_numbers(cells) + _lookalikes(cells)
            columns[name] = cells.astype("str")
        notes += [f"Column {quote(name)} {finding}" for finding in findings]
    return pd.DataFrame(columns, index=text.index).reset_index(drop=True)


def _possible_marks(cells: pd.Series) -> str:
    values = set(cells.tolist()) - NO_NUMBER
    return decimal_marks(values) if values else ""


def _choose_mark(
    cells: pd.Series, marks: str, habits: set[str], separator: str | None, findings: list[str]
) -> str:
    """Settle whether 1,234 and 1.234 are just over one or just over a thousand."""
    if len(marks) == 1:
        # Even here, a lone 1,234 among 0.5 and 2.25 may be a slip of the finger.
        mark, doubtful = marks, _ambiguous(cells, "," if marks == "." else ".")
        if mark == separator:  # and in a comma-separated file, "1,2" may be a list of two answers
            doubtful = cells[cells.str.contains(",")].head(1)
    elif not (doubtful := _ambiguous(cells, ",")).empty:
        if len(habits) != 1:
            value = doubtful.iloc[0]
            raise ValueError(
                f"Column {quote(str(cells.name))} is ambiguous: {cite(doubtful)} could be "
                f"{to_number(value, ','):g} or {to_number(value, '.'):g}. {ADVICE}"
            )
        (mark,) = habits
        if mark == ",":
            return mark
    elif habits == {","}:
        mark, doubtful = ",", _ambiguous(cells, ".")
    elif "," in habits or (separator == ";" and not habits):  # semicolons go with decimal commas
        mark, doubtful = ".", _ambiguous(cells, ".")
    else:
        return "."
    if not doubtful.empty:
        number = to_number(doubtful.iloc[0], mark)
        findings.append(f"has {cite(doubtful)}, which was read as {number:.15g}. {ADVICE}")
    return mark


def _ambiguous(cells: pd.Series, mark: str) -> pd.Series:
    """The first cell, if any, in which `mark` could stand before decimals or before thousands."""
    return cells[cells.str.fullmatch(rf"[^\d.,]?(?!0)\d{{1,3}}[{mark}]\d{{3}}")].head(1)


def _numbers(cells: pd.Series, mark: str, rows: int, findings: list[str]) -> pd.Series:
    gaps = cells.isin(NO_NUMBER)
    written = cells[~gaps]
    numbers = written.map(lambda value: to_number(value, mark))
    codes = written.map(CODE.fullmatch).notna() | np.isinf(numbers)
    if codes.any():
        findings.append(
            f"was kept as text, because numbers would lose digits of {cite(written[codes])}."
        )
        return cells.astype("str")
    if gaps.any():
        findings.append(f"holds numbers, so {cite(cells[gaps])} counted as missing.")
    whole = len(numbers) == rows and ((numbers % 1 == 0) & (numbers.abs() < 2**53)).all()
    return numbers.astype("int64") if whole else numbers


def _why_not_numbers(cells: pd.Series) -> list[str]:
    """Explain a column that is text although its owner probably meant numbers."""
    if cells.empty:
        return ["has no values."]
    values = cells.unique()
    numeric = cells.isin([value for value in values if is_number(value)])
    if numeric.all():
        points = cells.map(lambda value: is_number(value, "."))
        commas = cells.map(lambda value: is_number(value, ","))
        return [
            f"was kept as text, because it mixes decimal marks: {cite(cells[~commas].head(1))} "
            f"and {cite(cells[~points].head(1))}. Write all its numbers in one way."
        ]
    if numeric.mean() >= 0.5:
        return [
            f"was kept as text, because among its numbers it has {cite(cells[~numeric])}. If it "
            "should hold numbers, correct or empty those cells."
        ]
    with_unit = cells.isin([value for value in values if WITH_UNIT.fullmatch(value)])
    if (with_unit | numeric).mean() > 0.5:
        return [
            f"was kept as text, because its numbers have units: {cite(cells[with_unit].head(1))}. "
            "To use them as numbers, move the unit into the column's name."
        ]
    return []


def _lookalikes(cells: pd.Series) -> list[str]:
    """Find categories that a person would take for one: Yes, yes and "Yes."."""
    spellings = cells.drop_duplicates()
    if len(spellings) > max(100, len(cells) / 2):  # free text or names, not categories
        return []
    keys = spellings.map(_bare)
    clashes = keys[keys.duplicated(keep=False)]
    if clashes.empty:
        return []
    others = clashes.nunique() - 1
    return [
        "has categories that differ only in letter case, letter width, spacing or a full stop: "
        f"{cite(spellings[keys == clashes.iloc[0]])}"
        + (f", and {others:,} more such group(s)" if others else "")
        + ". They were kept apart; if they mean the same, spell them alike."
    ]


def _bare(value: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", value).casefold().split()).rstrip(".。")
