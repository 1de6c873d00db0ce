"""Compile the glossary from the lessons' tables of terms: python -m tools.build_glossary."""

import re
from typing import NamedTuple

from bayes_course.language import LANGUAGES
from tools.reference_pages import write_page
from tools.sources import NOTEBOOKS, SOURCES
from tools.translating.editions import Reader, Translator, page_in

GLOSSARY = NOTEBOOKS / "glossary.ipynb"
_HEADINGS = "| Term | 中文 | Meaning |"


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


def glossary_text(language: str) -> str:
    """In every language, the rows are in the order of the English terms."""
    readers = [
        Reader() if language == "en" else Translator(f"lessons/{source.stem[:2]}", language)
        for source in SOURCES
    ]
    rows = [f"{readers[entry.lesson].markdown(entry.row)} {entry.lesson} |" for entry in entries()]
    return page_in(language, "glossary") + "\n".join(rows)


if __name__ == "__main__":
    for code in LANGUAGES:
        write_page(GLOSSARY, glossary_text(code), code)
