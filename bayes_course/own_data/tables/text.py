"""Read CSV, TSV and whitespace-separated text into a grid."""

import csv
import io
import re
from collections import Counter
from typing import Any

import chardet
import pandas as pd

from bayes_course.own_data.tables.grid import Grid, check_size, quote, tidy

# Offered every encoding it knows, chardet takes a short Spanish table for a Baltic one.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]
SURE = 0.12  # chardet gives a small GBK table about 0.15, and its wrong guesses 0.1 or less
SEPARATORS = "\t;,|"  # a tie goes to the one less likely to be part of a value
# Excel's separator hint, and the code fence and header rule of a table pasted from Markdown.
NOT_DATA = re.compile(r"\Asep=.$|^```\w*$|^\|(?: *:?--+:? *\|)+$", re.MULTILINE)


def read_text(data: bytes, notes: list[str]) -> Grid:
    text = _decode(data, notes)
    check_size(rows=text.count("\n"), columns=1)
    if re.match(r"\s*(<(!doctype|\?xml|html|table)|[\[{]\s*(\{|\[|\"[^\"]*\"\s*:))", text, re.I):
        raise ValueError("The file holds a web page, XML or JSON. Save the table as CSV or .xlsx.")
    text = NOT_DATA.sub("", text)  # the lines stay, so that messages count them
    separator = _separator(text)
    if separator == " ":
        if "\t" in text and re.search(r"\S \S", text):
            notes.append(
                "The file has both tabs and single spaces between words, and was split at both. "
                "If some values hold spaces, save it with exactly one tab between values."
            )
        text = re.sub(r"(?m)(?<! ) +$", "", text.replace("\t", " "))
    dialect = {"delimiter": separator, "skipinitialspace": True, "quoting": csv.QUOTE_MINIMAL}
    try:
        trimmed = _trim_after_quotes(text, separator)
        widths = _widths(trimmed, dialect, notes)
        text = trimmed
    except csv.Error as error:
        if separator != "\t":
            raise ValueError(f"{error} Close the quote or remove it.") from None
        # Many programs write TSV with no quoting, so that a value may start with a quotation mark.
        notes.append(f"{error} Every quotation mark in the file was read as part of its value.")
        dialect["quoting"] = csv.QUOTE_NONE
        widths = _widths(text, dialect, notes)
    if not widths.any():
        return Grid(pd.DataFrame(), widths, separator)
    cells = pd.read_csv(
        io.BytesIO(text.encode()),
        names=range(widths.max()),
        dtype=object,
        na_filter=False,
        skip_blank_lines=False,
        low_memory=False,
        **dialect,
    )
    return Grid(cells.set_axis(widths.index).map(tidy), widths, separator)


def _decode(data: bytes, notes: list[str]) -> str:
    guess = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)
    encoding = guess["encoding"]
    text = data.decode(encoding, errors="replace") if encoding else "\0"
    if "\0" in text:
        raise ValueError(
            "The file is not plain text or an xlsx workbook: it holds binary data, such as NUL "
            "characters. Open it in the program that made it, and save it as CSV or .xlsx."
        )
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    damaged = re.search("\ufffd", text)
    doubtful = damaged or (guess["confidence"] < SURE and re.search(r"[^\0-\x7f]", text))
    if doubtful:
        start = doubtful.start()
        line = text.count("\n", 0, start) + 1
        sample = text[max(start - 10, text.rfind("\n", 0, start) + 1) : start + 10].split("\n")[0]
        notes.append(
            f"The file's encoding is uncertain, and it was read as {encoding}. If "
            f"{quote(sample)} (line {line}) looks wrong, save the file as CSV UTF-8."
        )
    return text


def _separator(text: str) -> str:
    """Choose the separator that splits the first lines most evenly."""
    sample = re.sub(r'(?<![^\s,;|])"[^"]*"', "x", text.lstrip()[:200_000])
    lines = [line for line in sample.split("\n") if line.strip() and line[0] != "#"][:200]

    def evenness(separator: str | None) -> int:
        widths = Counter(len(line.split(separator)) for line in lines)
        return max((count for width, count in widths.items() if width > 1), default=0)

    best = max(SEPARATORS, key=evenness)
    # Values often hold spaces. So spaces separate only if nothing else does, decimal commas aside.
    split = sum(best in re.sub(r"(?<=\d),(?=\d)", "", line) for line in lines)
    spaced = evenness(None) > max(evenness(best), len(lines) / 2)
    if spaced and (split < len(lines) / 2 or (best == "\t" and evenness(None) == len(lines))):
        return " "
    return best if evenness(best) else ","


def _trim_after_quotes(text: str, separator: str) -> str:
    """Remove the spaces in `"a" ,"b"`, which would count as text after a closing quote."""
    if separator == " " or '" ' not in text:
        return text
    return re.sub(rf'(?<![^\n{separator}]) *+("(?:[^"]++|"")*+") *', r"\1", text)


def _widths(text: str, dialect: dict[str, Any], notes: list[str]) -> pd.Series:
    """Count the cells of each row, by line number. pandas reports neither, and pads short rows."""
    reader = csv.reader(io.StringIO(text), strict=True, **dialect)
    widths: dict[int, int] = {}
    line, widest, long_row = 1, 0, None
    try:
        for row in reader:
            widths[line], widest = len(row), max(widest, len(row))
            check_size(len(widths), widest)
            if reader.line_num > line and not long_row:
                long_row = f"line {line} to line {reader.line_num}"
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error) and reader.line_num == line:
            raise ValueError(
                f"Line {line} has a value of over {csv.field_size_limit():,} characters. "
                "Shorten it or remove it."
            ) from None
        raise csv.Error(
            f'Line {line} opens a quote (") that is not closed at the end of its value.'
        ) from None
    if long_row:  # two stray quotes swallow the rows between them in just this way
        notes.append(f"Quoted text runs from {long_row}, so those lines were read as one row.")
    return pd.Series(widths, dtype=int)
