"""Compile the glossary from the lessons' tables of terms: python -m tools.build_glossary."""

import re
from typing import NamedTuple

from tools.build_notebooks import NOTEBOOKS, SOURCES
from tools.reference_pages import write_page

GLOSSARY = NOTEBOOKS / "glossary.ipynb"
_HEADINGS = "| Term | 中文 | Meaning |"
_OPENING = """# Glossary

Every term of the course, with its Chinese name and the lesson that explains it.
The formulas are on the [formula sheet](formula_sheet.ipynb).
"""


class Entry(NamedTuple):
    term: str
    row: str  # as the lesson has it
    lesson: int


def entries() -> list[Entry]:
    found = []
    for lesson, source in enumerate(SOURCES):
        for table in source.read_text(encoding="utf-8").split(_HEADINGS)[1:]:
            _rule, *rows = table.partition("\n\n")[0].strip().splitlines()
            found += [Entry(row.split("|")[1].strip(), row.strip(), lesson) for row in rows]
    return sorted(found, key=lambda entry: re.findall(r"\w+", entry.term.casefold()))


def glossary_text() -> str:
    lines = [_OPENING, f"{_HEADINGS} Lesson |", "|:--|:--|:--|--:|"]
    lines += [f"{entry.row} {entry.lesson} |" for entry in entries()]
    return "\n".join(lines)


if __name__ == "__main__":
    write_page(GLOSSARY, glossary_text())
