"""The lessons as they are written, in notebooks/source."""

from pathlib import Path

import jupytext
import nbformat

ROOT = Path(__file__).resolve().parent.parent
NOTEBOOKS = ROOT / "notebooks"
SOURCES = sorted((NOTEBOOKS / "source").glob("*.md"))


def read_source(source: Path) -> nbformat.NotebookNode:
    layout = {"extension": ".md", "split_at_heading": True}
    return jupytext.reads(source.read_text(encoding="utf-8"), fmt=layout)
