"""A notebook as the article of a page: its cells, in sections that links can name."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from bs4 import BeautifulSoup

from bayes_course.classroom.slides.markup import from_code
from bayes_course.lesson import has_tag, is_folded
from bayes_course.site.page_words import WORDS
from bayes_course.site.prose import from_markdown, link_to_pages, parsed, wrap_tables
from nbutils.language import _

# For a cell that is tagged notebook-only, by its id: what the website says instead, if anything.
SAID_INSTEAD = {
    "run-a-cell": "web-cells",
    "folded-cells": "web-drawing",
    "keep-your-work": "web-saving",
    "no-mouse": "web-keys",
}


class Shown(NamedTuple):
    """What a page has for a code cell."""

    html: str
    shows_code: bool


def article_of(
    cells: Sequence[Any], english: Sequence[Any], shown: Mapping[str, Shown], pages: Collection[str]
) -> BeautifulSoup:
    """Headings are named from the English cells, so that a link holds in every language."""
    article, names = parsed("<section></section>"), _anchors(english)
    [section] = article.select("section")
    for cell in cells:
        is_code = cell["cell_type"] == "code"
        content = parsed(_code(cell, shown[cell["id"]])) if is_code else _prose(cell)
        link_to_pages(content, pages)
        if is_code:
            _mark_decimals(content)
            _mark_lessons(content)
        if content.h2:
            section = article.new_tag("section")
            article.append(section)
        for heading in content.select("h1, h2, h3"):
            heading["id"] = next(names)
        attributes = {"class": f"cell {cell['cell_type']}-cell", "id": cell["id"]}
        section.append(holder := article.new_tag("div", attrs=attributes))
        holder.append(content)
    return article


def set_aside(prose: str, instead: str | None) -> str:
    """Fold prose away, but for its heading. instead names the words to show in its place."""
    heading, rest = prose.split("\n\n", 1) if prose.startswith("#") else ("", prose)
    opening = f"<details><summary>{escape(_(WORDS['in-a-notebook']))}</summary>"
    return "\n\n".join([heading, _(WORDS[instead]) if instead else "", opening, rest, "</details>"])


def _prose(cell: Any) -> BeautifulSoup:
    source = cell["source"]
    if has_tag(cell, "notebook-only"):
        source = set_aside(source, SAID_INSTEAD.get(cell["id"]))
    prose = from_markdown(source)
    wrap_tables(prose)
    return prose


def _code(cell: Any, shown: Shown) -> str:
    code = from_code(cell["source"]) if shown.shows_code else ""
    if code and is_folded(cell):
        title = escape(cell["source"].partition("\n")[0].removeprefix("# "))
        code = f'<details class="folded"><summary>{title}</summary>{code}</details>'
    return code + shown.html


def _mark_decimals(page: BeautifulSoup) -> None:
    """Where a table is too wide, "2/125 = 0.016" is only "2/125", but in the last column."""
    for cell in page.select("td:not(:last-child)"):
        if found := re.fullmatch(r"([\d/]+)( [=≈] \S+)", cell.text):
            cell.string = found[1]
            cell.append(page.new_tag("span", attrs={"class": "decimal"}, string=found[2]))


def _mark_lessons(page: BeautifulSoup) -> None:
    """On lesson 0's map, each gets a place for how far the learner is."""
    for link in page.select("td a"):
        link["data-lesson"] = str(link["href"])[:2]
        link.extend([" ", page.new_tag("span", attrs={"class": "answer-badge"})])


def _anchors(cells: Sequence[Any]) -> Iterator[str]:
    taken: list[str] = []
    for cell in (cell for cell in cells if cell["cell_type"] == "markdown"):
        for heading in from_markdown(cell["source"]).select("h1, h2, h3"):
            name = re.sub(r"[^a-z0-9]+", "-", heading.text.lower()).lstrip("-0123456789").strip("-")
            taken.append(name)
            yield name if taken.count(name) == 1 else f"{name}-{taken.count(name)}"
