"""Run one lesson, in a process of its own, and let the parts bring its cells to life.

It is run twice: with its figures stacked, for an upright phone, and then as its notebook has them.
"""

import io
import os
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import CapturedIO, capture_output

from bayes_course.language import shown_catalogues, use_language
from bayes_course.lessons import FOLDERS
from bayes_course.site import views
from bayes_course.site.editions import NOTEBOOKS
from bayes_course.site.keeping import Kept, Shelf, digest
from bayes_course.site.kernel.cell import last_value
from bayes_course.site.parts import PARTS
from bayes_course.site.spot import Spot, Stacked
from bayes_course.site.stills import is_live, pictures_in, still_of
from bayes_course.site.supplies import PROJECT
from nbutils.plots import layout
from nbutils.questions import progress

ADDRESS = "this-lessons-files/"  # until the folder's content, and so its name, is known


@dataclass(frozen=True)
class Job:
    notebook: Path
    language: str
    cache: Path
    versions: dict[str, str]
    is_quick: bool = False

    def shelf(self, name: str) -> Shelf:
        english = NOTEBOOKS / self.notebook.name  # its prose names the stops in every language
        notebooks = digest(self.notebook.read_bytes(), english.read_bytes())
        versions = self._within_reach() | {"notebooks": notebooks}
        edition = f"{self.language}-quick" if self.is_quick else self.language
        return Shelf(self.cache / edition / self.notebook.stem / name, versions)

    def _within_reach(self) -> dict[str, str]:
        """The survey, less the other lessons' files and the catalogues that are not looked up."""
        others = {folder for folder in FOLDERS.values() if folder.name != self.notebook.stem}
        catalogues = shown_catalogues(self.language)
        return {
            name: version
            for name, version in self.versions.items()
            if others.isdisjoint((file := PROJECT / name).parents)
            and (file.suffix != ".po" or file in catalogues)
        }

    def finished(self) -> Kept | None:
        """An earlier build's result, if it still holds."""
        return self.shelf("lesson").find()


def run(job: Job) -> Kept:
    """The lesson's files, its notebook, and what the page shows for each code cell."""
    os.environ[progress.SWITCH] = "off"
    use_language(job.language)
    with TemporaryDirectory() as scratch, chdir(scratch), redirect_stdout(io.StringIO()):
        return job.shelf("lesson").fill(lambda folder: _cells(job, folder), lambda _name: True)


class _Shell(InteractiveShell):
    """Takes what a cell displays, as a notebook would."""

    def enable_gui(self, gui: str | None = None) -> None:
        """matplotlib asks for this."""


def _cells(job: Job, folder: Path) -> dict[str, Any]:
    _Shell.instance()
    notebook, cells = nbformat.read(job.notebook, as_version=4), []
    os.environ[layout.SWITCH] = "narrow"
    stacked = [_stacked(*ran) for ran in _spots(job, notebook, folder, "stacked")]
    del os.environ[layout.SWITCH]
    for (spot, _displayed), form in zip(
        _spots(job, notebook, folder, "wide"), stacked, strict=True
    ):
        cell, spot.stacked = notebook.cells[spot.number], form
        spot.still = still_of(cell, spot.folder, spot.address, form.pictures, spot.shown)
        html = _embedded(spot)
        result = {
            "html": spot.still if html is None else html,
            "shows_code": spot.shows_code,
            "needs_kernel": html is None and is_live(cell),
        }
        cells.append((spot.number, result))
    for number, _result in cells:
        notebook.cells[number].outputs = []
    return {"notebook": notebook, "cells": cells}


def _spots(job: Job, notebook: Any, folder: Path, form: str) -> Iterator[tuple[Spot, CapturedIO]]:
    """Run each code cell, in a new namespace. Gives it with what it displayed on the way."""
    (folder / form).mkdir()
    shelf, namespace = job.shelf(form), {"__name__": "__main__"}
    for number, cell in enumerate(notebook.cells):
        if cell.cell_type != "code":
            continue
        with capture_output() as displayed:
            shown = last_value(cell.source, namespace, f"<{job.notebook.name}, cell {number}>")
        spot = Spot(
            lesson=job.notebook.stem,
            language=job.language,
            number=number,
            source=cell.source,
            shown=shown,
            namespace=namespace,
            notebook=notebook,
            still="",
            folder=folder / form,
            address=f"{ADDRESS}{form}/",
            shelf=shelf,
            is_quick=job.is_quick,
        )
        yield spot, displayed


def _stacked(spot: Spot, displayed: CapturedIO) -> Stacked:
    with capture_output() as last:
        display(spot.shown)
    outputs, spot.part = [*displayed.outputs, *last.outputs], "views"
    return Stacked(pictures_in(outputs, spot.folder, spot.address), views.frames_of(spot))


def _embedded(spot: Spot) -> str | None:
    for spot.part, part in PARTS.items():
        if (html := part.embed(spot)) is not None:
            return html
    return None
