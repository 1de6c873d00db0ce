"""The views that no set of frames could cover: the bowls game, a drawn digit and a typed message.

Each has a small script, static/moments_KIND.js, and a module here that exports its tables from the
running lesson. Until the tables arrive, and with scripts off, the page shows the cell's still.
"""

import json
import shutil
from pathlib import Path

import ipywidgets as widgets
from markupsafe import Markup

from bayes_course.controls import pad
from bayes_course.controls.game import BowlsGame
from bayes_course.site.moments import digit, game, message
from bayes_course.site.spot import Spot
from nbutils.widgets.explorer import Explorer

_TABLES = {"game": game.tables, "digit": digit.tables, "message": message.tables}
_FIGURE = Markup(
    '<figure class="moment" id="{name}" data-kind="{kind}" data-tables="{address}">{still}</figure>'
)


def embed(spot: Spot) -> str | None:
    kind = _kind(spot.shown)
    if kind is None:
        return None
    name = spot.shown.view.__name__
    tables = {"description": " ".join(spot.shown.description.split())} | _TABLES[kind](spot.shown)
    written = json.dumps(tables, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    (spot.folder / f"{name}.json").write_text(written, encoding="utf-8")
    address = f"{spot.address.rstrip('/')}/{name}.json"
    return str(_FIGURE.format(name=name, kind=kind, address=address, still=Markup(spot.still)))


def assets(folder: Path, language: str) -> None:
    """The pad is the very one that Jupyter shows."""
    for name in ("pad.js", "pad.css"):
        shutil.copyfile(Path(pad.__file__).with_name(name), folder / name)


def _kind(shown: object) -> str | None:
    if not isinstance(shown, Explorer):
        return None
    for control in shown.controls.values():
        if isinstance(control, BowlsGame):
            return "game"
        if isinstance(control, widgets.Textarea):
            return "message"
        # Lesson 11's pad feeds a mixture of Gaussians, which the script does not know.
        if isinstance(control, pad.DrawingPad) and "p_ink" in shown.view.__globals__:
            return "digit"
    return None
