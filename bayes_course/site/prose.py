"""Markdown and code as HTML. Formulas are left marked, for formulas.py to set."""

import re
from collections.abc import Collection

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from bayes_course.classroom.slides.markup import from_code

_MARKDOWN = MarkdownIt().enable("table").use(dollarmath_plugin, double_inline=True)


def parsed(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def from_markdown(markdown: str) -> BeautifulSoup:
    page = parsed(_MARKDOWN.render(markdown))
    for code in page.select("pre:has(> code.language-python)"):
        code.replace_with(parsed(from_code(code.text)))
    return page


def wrap_tables(page: BeautifulSoup) -> None:
    """One that is too wide then scrolls by itself."""
    for corner in page.select("th:empty"):
        corner.name = "td"
    for table in page.select("table"):
        table.wrap(page.new_tag("div", attrs={"class": "table-wrapper"}))


def link_to_pages(page: BeautifulSoup, pages: Collection[str]) -> None:
    """A link to a notebook leads to its page. One to a file that the site lacks becomes text."""
    for link in page.select("a[href]"):
        if found := re.fullmatch(
            r"(?:[\w.-]+/)*([\w.-]+)\.(ipynb|md|pdf)(#.*)?", str(link["href"])
        ):
            if found[1] in pages:
                link["href"] = f"{found[1]}.html{found[3] or ''}"
            else:
                link.unwrap()
