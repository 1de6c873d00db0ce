"""Every explore view that is drawn ahead, played from frames that the lesson's own code drew."""

from fractions import Fraction
from pathlib import Path
from typing import Any

from bayes_course.learner.places import places_in
from bayes_course.lesson import LESSONS, section_around
from bayes_course.site.spot import Spot
from bayes_course.site.views.controls import name_of
from bayes_course.site.views.frames import draw
from bayes_course.site.views.markup import Form, view_html
from bayes_course.site.views.stops import numbers_in, settings_of
from nbutils.widgets.explorer import Explorer
from nbutils.widgets.live import HERE


def embed(spot: Spot) -> str | None:
    if (wide := frames_of(spot)) is None:
        return None
    return view_html(name_of(spot.shown), spot.shown.description, wide, spot.stacked.view)


def frames_of(spot: Spot) -> Form | None:
    explorer = spot.shown
    if not is_playable(explorer):
        return None

    def make(folder: Path) -> Any:
        named = named_numbers(spot.lesson, spot.notebook.cells[spot.number].id)
        settings, coarser = settings_of(explorer, named, spot.is_quick)
        return draw(explorer, settings, folder), coarser

    (drawn, coarser), address = spot.kept(make)
    return Form(drawn, address, coarser)


def assets(folder: Path, _language: str) -> None:
    """The notebook's player, as a module."""
    player = (HERE / "player.js").read_text("utf-8")
    (folder / "player.js").write_text(f"{player}\nexport {{ Screen, held, hold }};\n", "utf-8")


def is_playable(shown: Any) -> bool:
    """Whether it is a view that depends on its settings alone, and has only so many."""
    return isinstance(shown, Explorer) and bool(shown.player.controls)


def named_numbers(lesson: str, cell_id: str) -> set[Fraction]:
    """The numbers that a reader of this cell's view may be sent to, by its text or by a mistake.

    They are read from the English lesson, so that every language has the same stops.
    """
    [english] = [each for each in LESSONS if each.stem == lesson]
    section = section_around(english.cells, cell_id)
    prose = [cell["source"] for cell in section if cell["cell_type"] == "markdown"]
    readouts = [at for _mistake, place in places_in(english) for at in place.controls.values()]
    return numbers_in(" ".join([*prose, *readouts]))
