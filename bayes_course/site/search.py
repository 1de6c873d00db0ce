"""What static/search.js searches: each section's prose, and the terms that it teaches."""

import copy
import re
from collections.abc import Iterator
from typing import TypedDict

from bs4 import BeautifulSoup, Tag

from bayes_course.lesson import Lesson, sections


class Section(TypedDict):
    page: str
    anchor: str
    title: str  # of the page
    heading: str
    text: str
    terms: list[dict[str, object]]  # each one's "names" in every language, and its "phrase" here


def sections_in(page: str, article: BeautifulSoup, lesson: Lesson | None) -> Iterator[Section]:
    """The article's formulas must not have been set yet."""
    taught, title = _taught(lesson) if lesson else {}, article.select("h1")[0].text
    for section in article.select("section"):
        heading, text = section.select("h1, h2")[0], _prose_in(section)
        terms = [names for cell in section.select(".cell") for names in taught.get(cell["id"], [])]
        yield Section(
            page=page,
            anchor=str(heading["id"]),
            title=title,
            heading=heading.text,
            text=text,
            terms=[{"names": names, "phrase": _written_in(text, names)} for names in terms],
        )


def _prose_in(section: Tag) -> str:
    """Without what is folded, so that a result gives no solution away."""
    cells = [copy.copy(cell) for cell in section.select(".markdown-cell")]
    for cell in cells:
        for unwanted in cell.select("h1, h2, details, div.math"):
            unwanted.decompose()
        for formula in cell.select(".math"):
            formula.string = (
                formula.text if re.fullmatch(r"[a-zA-Z0-9 ()=/.+-]*", formula.text) else "…"
            )
    return " ".join(" ".join(cell.text for cell in cells).split())


def _taught(lesson: Lesson) -> dict[object, list[list[str]]]:
    """By a cell's id, the terms that it is the first to give in bold or, failing that, at all."""
    body = [cell for part in sections(lesson.cells)[1:] for cell in part]
    prose = {cell["id"]: cell["source"] for cell in body if cell["cell_type"] == "markdown"}
    taught: dict[object, list[list[str]]] = {}
    for row in lesson.terms:
        english, chinese = (re.split(r" *[,()（）、，/] *", cell) for cell in row.split("|")[1:3])
        names = [name.strip() for name in english + chinese if name.strip()]
        term = re.escape(names[0]).replace(r"\ ", r"\s+")
        patterns = rf"\*\*{term}s?\*\*", rf"\*\*[^*\n]*\b{term}[^*\n]*\*\*", term
        homes = (
            id for one in patterns for id, text in prose.items() if re.search(f"(?i){one}", text)
        )
        taught.setdefault(next(homes, None), []).append(names)
    return taught


def _written_in(text: str, names: list[str]) -> str:
    """The name that the text has first. A translation gives the English one after its own."""
    places = {name: text.lower().find(name.lower()) for name in names if len(name) > 1}
    return min((name for name in places if places[name] >= 0), key=places.__getitem__, default="")
