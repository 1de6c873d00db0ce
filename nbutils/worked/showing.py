"""Whatever has a picture shows it in a notebook, saves it, and draws it on axes."""

import base64
from collections.abc import Callable
from functools import partial
from os import PathLike
from typing import Any

from nbutils.diagrams.scene import PAGE, Room, Scene
from nbutils.diagrams.tables import table_scene
from nbutils.probability.events import Names
from nbutils.probability.table_working import work_table
from nbutils.probability.tables import BayesTable
from nbutils.probability.working import Working

_DPI = 200  # two device pixels for each of the page's


class Pictured:
    def scene(self, room: Room = PAGE) -> Scene:
        """The picture as plain data, in a (width, height) in points. A height of 0 is left free."""
        raise NotImplementedError

    def save(self, path: str | PathLike[str]) -> None:
        """Save the picture as .png, .svg or .pdf."""
        from nbutils.plots.scenes import figure_of, page

        figure_of(self.scene(page())).savefig(path, dpi=_DPI)

    def draw(self, ax: Any) -> None:
        """Draw the picture on matplotlib axes, such as those of a view for explore."""
        from nbutils.plots.scenes import paint, room_in, scene_axes

        scene = self.scene(room_in(scene_axes(ax)))
        ax.set_aspect(scene.height / scene.width)
        paint(ax, scene)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        from nbutils.plots.describing import described
        from nbutils.plots.scenes import page, png_of

        scene = self.scene(page())
        png = png_of(scene, _DPI)
        width = int.from_bytes(png[16:20], "big") // 2  # from the PNG's header
        data = {"image/png": base64.b64encode(png).decode(), "text/plain": self._in_words(scene)}
        display(data, metadata={"image/png": {"width": width, "alt": scene.description}}, raw=True)
        display({"text/html": described(scene.description), "text/plain": ""}, raw=True)

    def _in_words(self, scene: Scene) -> str:
        return repr(self)


class Picture(Pictured):
    def __init__(self, make: Callable[[Room], Scene]) -> None:
        self._make = make

    def scene(self, room: Room = PAGE) -> Scene:
        return self._make(room)

    def __repr__(self) -> str:
        return self.scene().description


class Explanation(Picture):
    """The picture with a question lit, and the working: as .text, as .latex, and its .answer."""

    def __init__(self, working: Working, make: Callable[[str, Room], Scene]) -> None:
        """make takes the picture's title too."""
        super().__init__(partial(make, working.headline))
        self.untitled = Picture(partial(make, ""))
        self.answer, self.text, self.latex = working.answer, working.text, working.latex
        self.working = working

    def __repr__(self) -> str:
        return self.text

    def _ipython_display_(self) -> None:
        from IPython.display import display

        super()._ipython_display_()
        display({"text/latex": f"$$\n{self.latex}\n$$", "text/plain": self.text}, raw=True)

    def _in_words(self, scene: Scene) -> str:
        return self.working.headline


def explain_table(table: BayesTable, event: Any = None, given: Any = None) -> Explanation:
    working, lit = work_table(table, event, given), None
    if event is None:
        lit = table.as_typed().best()
    elif not hasattr(event, "keys"):
        wanted = Names(table.joint).question(event, given).wanted
        lit = [name for name in table.joint if wanted.holds((name,))]
    return Explanation(
        working, lambda title, room: table_scene(table, lit=lit, title=title, room=room)
    )
