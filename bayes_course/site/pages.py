"""Write one language's pages, each from a template, with the list of the files that it needs."""

import shutil
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup
from markupsafe import Markup

from bayes_course.classroom.templates import templates_in
from bayes_course.language import LANGUAGES, speaking, use_language
from bayes_course.learner.copies import fresh_copy
from bayes_course.lesson import LESSONS, Lesson, has_tag
from bayes_course.site import formulas, offline, package
from bayes_course.site.answers.runtime import files_for
from bayes_course.site.articles import Shown, article_of
from bayes_course.site.borrowed import Credit
from bayes_course.site.decks import deck_page
from bayes_course.site.door import door
from bayes_course.site.editions import NOTEBOOKS, Edition
from bayes_course.site.home import mistake_facts, picture_of
from bayes_course.site.keeping import Kept, digest, folder_digest
from bayes_course.site.own_problem import problem_facts
from bayes_course.site.page_words import WORDS
from bayes_course.site.repository import Repository
from bayes_course.site.running import ADDRESS
from bayes_course.site.search import sections_in
from bayes_course.site.supplies import PROJECT
from nbutils import colours
from nbutils.language import _, translated

_TEMPLATES = templates_in(__package__, "templates", trim_blocks=True, lstrip_blocks=True)
_BUILD = "this-builds-name"  # until all the pages are known


@dataclass(frozen=True)
class Book:
    edition: Edition
    editions: list[Edition]
    assets: str  # the shared folder, as seen from the top of the site
    repository: Repository | None
    credits: list[Credit]

    @property
    def lessons(self) -> list[Lesson]:
        by_stem = {lesson.stem: lesson for lesson in LESSONS}
        return [by_stem[notebook.stem] for notebook in self.edition.lessons]

    def is_side_trip(self, lesson: Lesson) -> bool:
        """Does it stand out of its number's turn?"""
        return any(later.id < lesson.id for later in self.lessons[self.lessons.index(lesson) :])

    def download(self, page: str) -> str:
        return f"notebooks/{page}.json"  # not every host serves an .ipynb, so the link renames it

    def deck(self, page: str) -> str:
        return f"slides/lesson-{page[:2]}.html"

    def binder_link(self, page: str) -> str | None:
        notebook = f"{self.edition.folder}{page}.ipynb"
        return self.repository.binder_link(notebook) if self.repository else None


@dataclass
class Page:
    name: str
    template: str
    article: BeautifulSoup | None = None
    lesson: Lesson | None = None
    files: list[Path] = field(default_factory=list)  # that it needs, besides the shared ones
    facts: dict[str, Any] = field(default_factory=dict)  # for its template


def write_pages(book: Book, lessons: Mapping[Path, Kept], site: Path) -> None:
    edition, out = book.edition, site / book.edition.folder
    use_language(edition.language)
    (out / "notebooks").mkdir(parents=True)
    for notebook in (*edition.lessons, *edition.references):
        (out / book.download(notebook.stem)).write_bytes(fresh_copy(notebook))
    pages = [
        _lesson_page(book, lesson, notebook, lessons[notebook], out)
        for lesson, notebook in zip(book.lessons, edition.lessons, strict=True)
    ]
    pages += [_reference_page(book, notebook) for notebook in edition.references]
    pages += _own_pages(book, pages, out)

    lists = {page.name: _files_of(book, page, site) for page in pages}
    parts = [part for files in lists.values() for part in files.values()]
    course_bytes = sum(ChainMap(*parts).values())
    texts = {
        page.name: _rendered(book, page, offline.write_named(out, lists[page.name]), course_bytes)
        for page in pages
    }
    build = digest(*(text.encode() for text in texts.values()))
    for name, text in texts.items():
        (out / f"{name}.html").write_text(text.replace(_BUILD, build), encoding="utf-8")
    tag = LANGUAGES[edition.language].tag
    offline.write_manifest(out, _(WORDS["course"]), tag, edition.root + book.assets)


def unkept_page(edition: Edition) -> str:
    with speaking(edition.language):
        return _TEMPLATES.get_template("unkept.html").render()


def _lesson_page(book: Book, lesson: Lesson, notebook: Path, kept: Kept, out: Path) -> Page:
    # Named by its content, so that a browser's cache never pairs old frames with a new page.
    address = f"lessons/{lesson.id}-{folder_digest(kept.files)}/"
    shutil.copytree(kept.files, out / address)
    cells, shown, on_slides = kept.data["notebook"]["cells"], {}, {}
    for number, result in kept.data["cells"]:
        cell, html = cells[number], result["html"].replace(ADDRESS, address)
        on_slides[cell["id"]] = result["html"].replace(ADDRESS, f"../{address}")
        if result["needs_kernel"] or has_tag(cell, "example"):
            notice = _TEMPLATES.get_template("notice.html")
            binder = book.binder_link(lesson.stem)
            html = notice.render(needs_kernel=result["needs_kernel"], binder=binder) + html
        shown[cell["id"]] = Shown(html, result["shows_code"])
    deck = out / book.deck(lesson.stem)
    deck.parent.mkdir(exist_ok=True)
    slides = deck_page(notebook, on_slides, f"../{book.edition.root}{book.assets}")
    deck.write_text(slides, encoding="utf-8")
    article = article_of(cells, lesson.cells, shown, book.edition.pages)
    return Page(lesson.stem, "article.html", article, lesson, [out / address])


def _reference_page(book: Book, notebook: Path) -> Page:
    own, english = (nbformat.read(file, 4).cells for file in (notebook, NOTEBOOKS / notebook.name))
    return Page(notebook.stem, "article.html", article_of(own, english, {}, book.edition.pages))


def _own_pages(book: Book, read: list[Page], out: Path) -> list[Page]:
    index = offline.write_named(out, list(_sections(read)))
    home = {"door": door(), "mistakes": mistake_facts(book.lessons)}
    return [
        Page("index", "home.html", facts=home),
        Page("problem", "problem.html", facts=problem_facts()),
        Page("search", "search.html", files=[index], facts={"index": f"lists/{index.name}"}),
        Page("teachers", "teachers.html"),
        Page("teaching", "article.html", _guide(book)),
        Page("credits", "credits.html"),
    ]


def _sections(pages: list[Page]) -> Iterator[Any]:
    for page in pages:
        if page.article:
            yield from sections_in(page.name, page.article, page.lesson)


def _guide(book: Book) -> BeautifulSoup:
    english = PROJECT / "docs" / "teaching.md"
    own = english.with_suffix(f".{LANGUAGES[book.edition.language].tag}.md")
    cell = {"cell_type": "markdown", "id": "guide", "metadata": {}}
    files = own if book.edition.folder else english, english
    here, original = ([cell | {"source": file.read_text("utf-8")}] for file in files)
    return article_of(here, original, {}, set(book.edition.pages) - {"teaching"})


def _files_of(book: Book, page: Page, site: Path) -> dict[str, dict[str, int]]:
    """Python is listed apart, as it is fetched first."""
    shared, language = site / book.assets, book.edition.language
    needs_python = page.lesson or page.name == "problem"
    python = files_for(page.lesson, shared, language) if needs_python else []
    rest = [file for file in sorted(shared.iterdir()) if file.suffix != ".zip"] + page.files
    return {"python": offline.sizes_of(site, python), "rest": offline.sizes_of(site, rest)}


def _rendered(book: Book, page: Page, files: Path, course_bytes: int) -> str:
    facts = page.facts | {"article": "", "headings": [], "title": ""}
    if page.article:
        headings = [(one["id"], one.text) for one in page.article.select("h2")]
        facts |= {"headings": headings, "title": page.article.select("h1")[0].text}
        formulas.typeset(page.article, page.name)
        facts["article"] = Markup(page.article)
    return _TEMPLATES.get_template(page.template).render(
        facts,
        book=book,
        edition=book.edition,
        page=page.name,
        lesson=page.lesson,
        shared=book.edition.root + book.assets,
        languages=LANGUAGES,
        colours=colours,
        picture_of=picture_of,
        words=translated(WORDS),
        package=package.NAME,
        files=f"lists/{files.name}",
        build=_BUILD,
        course_bytes=course_bytes,
    )
