"""Read CSV, TSV and whitespace-separated text into a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import chardet

from bayes_course.own_data.tables.grid import MAX_BYTES, Grid, make_grid, quote, tidy
from bayes_course.own_data.tables.wording import say

# Offered every encoding it knows, chardet takes a short Spanish table for a Baltic one.
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
ENCODINGS = [*UNICODE, "gb18030", "big5hkscs", "cp932", "cp1251", "cp1252"]
SEARCH: dict[str, Any] = {"max_bytes": MAX_BYTES + 1, "include_encodings": ENCODINGS}
SEPARATORS = "\t;,|"  # a tie goes to the one less likely to be part of a value
# Excel's separator hint, and the code fence and header rule of a table pasted from Markdown.
NOT_DATA = re.compile(r"\Asep=.$|^```\w*$|^\|(?: *:?--+:? *\|)+$", re.MULTILINE)


def decode(data: bytes, chosen: str | None, notes: list[str]) -> str:
    encoding = chosen or chardet.detect(data, **SEARCH)["encoding"] or "utf-8"
    try:
        text = re.sub(r"\A\ufeff", "", data.decode(encoding, errors="replace"))
    except LookupError:
        raise ValueError(say("no-encoding", encoding=encoding, encodings=ENCODINGS)) from None
    if "\0" in text:
        raise ValueError(say("binary"))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    sure = chosen or encoding.lower() in UNICODE
    if found := re.search("\ufffd.{0,12}" if sure else r"[^\0-\x7f].{0,12}", text):
        line = text.count("\n", 0, found.start()) + 1
        notes.append(say("encoding", encoding=encoding, text=quote(found[0]), line=line))
    return text


def read_text(text: str, separator: str | None, notes: list[str]) -> Grid:
    if re.match(r"\s*(<(!doctype|\?xml|html|table)|[\[{]\s*(\{|\[|\"[^\"]*\"\s*:))", text, re.I):
        raise ValueError(say("web-page"))
    text = NOT_DATA.sub("", text)  # the lines stay, so that messages count them
    separator = separator or _separator(text)
    if separator == " ":
        if "\t" in text and re.search(r"\S \S", text):
            notes.append(say("tabs-and-spaces"))
        text = re.sub(r"(?m)(?<! ) +$", "", text.replace("\t", " "))
    usual_limit = csv.field_size_limit(MAX_BYTES)
    try:
        return make_grid(_rows(_trim_after_quotes(text, separator), separator, notes), separator)
    except csv.Error as error:
        if separator != "\t":
            raise ValueError(say("close-quote", error=error)) from None
        # Many programs write TSV with no quoting, so that a value may start with a quotation mark.
        notes.append(say("quotes-kept", error=error))
        rows = ([*map(tidy, line.split("\t"))] for line in io.StringIO(text))
        return make_grid(enumerate(rows, start=1), separator)
    finally:
        csv.field_size_limit(usual_limit)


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
    # In a single column of messages, some hold a comma. Tabs leave them whole.
    return best if sum(best in line for line in lines) >= len(lines) / 2 else "\t"


def _trim_after_quotes(text: str, separator: str) -> str:
    """Remove the spaces in `"a" ,"b"`, which would count as text after a closing quote."""
    if separator == " " or '" ' not in text:
        return text
    return re.sub(rf'(?<![^\n{separator}]) *+("(?:[^"]++|"")*+") *', r"\1", text)


def _rows(text: str, separator: str, notes: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line that it starts on."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line, long_rows = 1, []
    try:
        for row in reader:
            yield line, [*map(tidy, row)]
            if reader.line_num > line:  # two stray quotes swallow the rows between them in this way
                if separator == "\t" and "\t" in "".join(row):
                    raise csv.Error
                long_rows.append((line, reader.line_num))
            line = reader.line_num + 1
    except csv.Error:
        raise csv.Error(say("open-quote", line=line)) from None
    for start, end in long_rows[:3]:
        notes.append(say("long-row", start=start, end=end))
