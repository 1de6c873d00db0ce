"""A code cell that has just been run, as it is offered to each part of the site."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from nbformat import NotebookNode

from bayes_course.site.keeping import SITE, Shelf

_NOT_DRAWING = ("words.py", "markup.py", ".html")  # of the part's own files
_NEVER_DRAWN = ("/site.po", "/questions.py", "/questions.toml", "/questions.po")


class Stacked(NamedTuple):
    """What a cell shows on an upright phone."""

    pictures: Sequence[Any] = ()  # for stills.py
    view: Any = None  # for views/


@dataclass
class Spot:
    lesson: str  # the notebook's stem
    language: str
    number: int  # the cell's index
    source: str
    shown: Any  # the value of its last expression
    namespace: dict[str, Any]
    notebook: NotebookNode  # as stored
    still: str  # its stored outputs, as HTML
    folder: Path  # for this lesson's files
    address: str  # of that folder. It holds only in the returned HTML, where it gains a version.
    shelf: Shelf  # where kept() leaves its work for the next build
    is_quick: bool = False  # then sliders have few stops
    stacked: Stacked = Stacked()
    part: str = ""  # the one that is being asked
    shows_code: bool = True
    _kept: int = field(default=0, init=False)

    def hide_code(self) -> None:
        """The returned HTML stands in place of the cell's code too."""
        self.shows_code = False

    def kept(self, make: Callable[[Path], Any]) -> tuple[Any, str]:
        """The result of make(folder), by way of JSON, and the address of the files that it wrote.

        An earlier build's are used if nothing has changed but other parts of the site, the site's
        words, the questions, or this part's markup.py and templates. So make must not use those.
        """
        name = f"{self.number}-{self._kept}"
        self._kept += 1
        shelf = Shelf(self.shelf.folder / f"{self.part}-{name}", self.shelf.versions)
        kept = shelf.find() or shelf.fill(make, self._counts)
        shutil.copytree(kept.files, self.folder / name)
        return kept.data, f"{self.address}{name}/"

    def _counts(self, name: str) -> bool:
        is_own = name.startswith(SITE + self.part) and not name.endswith(_NOT_DRAWING)
        return is_own or not (name.startswith(SITE) or name.endswith(_NEVER_DRAWN))
