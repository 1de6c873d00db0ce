"""Write one language's pages, with Sphinx and MyST-NB."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

import nbformat
from nbformat.v4 import new_output
from sphinx.application import Sphinx

from bayes_course.classroom.copies import fresh_copy
from bayes_course.language import LANGUAGES, use_language
from bayes_course.site.editions import Edition
from bayes_course.site.home import home_page
from bayes_course.site.keeping import Kept, folder_digest
from bayes_course.site.page_words import WORDS
from bayes_course.site.running import ADDRESS
from nbutils.language import _


@dataclass(frozen=True)
class Book:
    edition: Edition
    editions: list[Edition]
    assets: str  # the shared folder, as seen from the top of the site
    binder: str | None  # the address that starts the repository on Binder

    def binder_link(self, page: str) -> str | None:
        notebook = f"lab/tree/notebooks/{self.edition.folder}{page}.ipynb"
        return self.binder and f"{self.binder}?urlpath={quote(notebook, safe='')}"


def write_pages(book: Book, lessons: Mapping[Path, Kept], site: Path) -> None:
    edition, out = book.edition, site / book.edition.folder
    use_language(edition.language)
    (out / "notebooks").mkdir(parents=True)
    with TemporaryDirectory() as scratch:
        sources = Path(scratch, "sources")
        sources.mkdir()
        (sources / "index.md").write_text(home_page(edition), encoding="utf-8")
        for stored in (*edition.lessons, *edition.references):
            (out / "notebooks" / stored.name).write_bytes(fresh_copy(stored))
            notebook = nbformat.read(stored, as_version=4)
            if kept := lessons.get(stored):
                address = f"lessons/{stored.stem[:2]}-{folder_digest(kept.files)}/"
                shutil.copytree(kept.files, out / address)
                for number, shown in kept.data.items():
                    _dress(notebook.cells[int(number)], shown, address)
            nbformat.write(notebook, sources / stored.name)
        _run_sphinx(book, sources, out, Path(scratch, "trees"))


def _dress(cell: nbformat.NotebookNode, shown: dict[str, Any], address: str) -> None:
    """Give a code cell its outputs for the web, and tell MyST-NB how to show its code."""
    html = shown["html"].replace(ADDRESS, address)
    cell.outputs = [new_output("display_data", {"text/html": html})] if html else []
    if not shown["shows_code"]:
        cell.metadata.tags = ["remove-input"]
    elif cell.metadata.get("jupyter", {}).get("source_hidden"):
        title = escape(cell.source.partition("\n")[0].removeprefix("# "))
        cell.metadata.tags = ["hide-input"]
        cell.metadata.mystnb = {"code_prompt_show": title, "code_prompt_hide": title}


def _run_sphinx(book: Book, sources: Path, out: Path, trees: Path) -> None:
    settings = {
        "project": _(WORDS["course"]),
        "html_title": _(WORDS["course"]),
        "language": LANGUAGES[book.edition.language].tag.replace("-", "_"),
        "extensions": ["myst_nb", "bayes_course.site.theme"],
        "html_theme": "furo",
        "html_theme_options": {"top_of_page_buttons": []},
        "templates_path": [str(Path(__file__).parent / "templates")],
        "html_context": {"book": book},
        "html_search_language": "pairs",
        "html_copy_source": False,
        "html_use_index": False,
        "html_permalinks": False,
        "pygments_style": "a11y-high-contrast-light",
        "smartquotes": False,
        "nb_execution_mode": "off",
        "myst_enable_extensions": ["dollarmath"],
        "myst_dmath_double_inline": True,
        "myst_all_links_external": True,
    }
    sphinx = Sphinx(sources, None, out, trees, "html", settings, status=None)
    sphinx.build()
