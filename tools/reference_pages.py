"""Pages to look things up in. They are notebooks, as --present serves no other kind of file."""

import re
from pathlib import Path

import nbformat
from nbformat.v4 import new_markdown_cell, new_notebook

from tools.build_notebooks import SOURCES, metadata_for, stored_path, text_version


def page_from(markdown: str) -> nbformat.NotebookNode:
    """A cell for each section. A table row that ends with a number is linked to that lesson."""
    linked = re.sub(r"\| (\d+) \|$", _lesson_link, markdown, flags=re.MULTILINE)
    sections = re.split(r"^(?=## )", linked, flags=re.MULTILINE)
    cells = [new_markdown_cell(text.strip(), id=f"part-{n}") for n, text in enumerate(sections)]
    return new_notebook(cells=cells, metadata=metadata_for(text_version(linked)))


def write_page(path: Path, markdown: str) -> None:
    nbformat.write(page_from(markdown), path)


def _lesson_link(number: re.Match[str]) -> str:
    return f"| [{number[1]}]({stored_path(SOURCES[int(number[1])]).name}) |"
