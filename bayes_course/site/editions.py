"""One language's share of the site."""

from dataclasses import dataclass
from pathlib import Path

from bayes_course.learner.copies import REFERENCE_PAGES
from bayes_course.lesson import IN_ORDER
from bayes_course.site.supplies import PROJECT

NOTEBOOKS = PROJECT / "notebooks"
OWN_PAGES = ("index", "problem", "search", "teachers", "teaching", "credits")


@dataclass(frozen=True)
class Edition:
    language: str
    lessons: tuple[Path, ...]  # the notebooks that were chosen
    references: tuple[Path, ...]

    @property
    def folder(self) -> str:
        """Within the site, as within notebooks/. It is empty, or ends with a slash."""
        return _folder(self.language)

    @property
    def root(self) -> str:
        """The site's top folder, as seen from a page."""
        return "../" * self.folder.count("/")

    @property
    def notebook_pages(self) -> list[str]:
        return [notebook.stem for notebook in (*self.lessons, *self.references)]

    @property
    def pages(self) -> list[str]:
        return [*OWN_PAGES, *self.notebook_pages]


def edition_of(language: str, prefixes: tuple[str, ...]) -> Edition:
    folder = NOTEBOOKS / _folder(language)
    lessons = [folder / f"{lesson.stem}.ipynb" for lesson in IN_ORDER]
    return Edition(
        language,
        tuple(
            lesson
            for lesson in lessons
            if lesson.is_file() and lesson.name.startswith(prefixes or "")
        ),
        tuple(folder / name for name in REFERENCE_PAGES if (folder / name).is_file()),
    )


def _folder(language: str) -> str:
    return "" if language == "en" else f"{language}/"
