"""One persistent figure, redrawn quickly.

Most of a figure (axes, ticks, labels) is the same in every frame, and is slow to draw. So it is
drawn once and kept as pixels, and a frame paints only what the view added. That is "blitting".
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text
from PIL import Image

from nbutils.plots.style import panels

SHARPNESS = 2  # device pixels for each CSS pixel, as on a HiDPI screen
_DPI = 100 * SHARPNESS


class Stage:
    """Draws views over the given axes. Without axes, each frame starts from a blank figure."""

    def __init__(self, axes: Any = None) -> None:
        self.axes = axes
        first = panels() if axes is None else np.ravel(axes)[0]
        if not isinstance(first, Axes):
            raise ValueError(
                f"explore needs matplotlib axes after the view, not {first!r}. Give controls by "
                "name, as in explore(view, alpha=slider(...))."
            )
        self.figure: Figure = first.figure.figure
        plt.close(self.figure)  # if pyplot made it, pyplot would show it a second time
        self.figure.set_dpi(_DPI)
        self.figure.set_layout_engine("none")
        self._canvas = FigureCanvasAgg(self.figure)
        self._background: Any = None
        self._background_looks: list[Any] = []

    def picture(self) -> Image.Image:
        """The pixels of the latest frame. They are not a copy, so the next frame changes them."""
        pixels = np.asarray(self._canvas.buffer_rgba())
        return Image.frombuffer("RGBX", pixels.shape[1::-1], pixels, "raw", "RGBX", 0, 1)

    @contextmanager
    def frame(self, draw: Callable[[Any], Any]) -> Iterator[Any]:
        """Call draw(axes), paint, and yield its result. What it added is removed afterwards."""
        if self.axes is None:
            self.figure.clear()
            result = _without_pyplot(draw, self.figure.add_subplot())
            ConstrainedLayoutEngine().execute(self.figure)
            self._canvas.draw()
            yield result
            return

        scenery = set(self._artists())
        titles = {title: title.get_text() for title in self._titles()}
        for ax in self.figure.axes:
            ax.set_prop_cycle(None)  # or each frame would take the next colour
            if ax.get_autoscalex_on() or ax.get_autoscaley_on():
                ax.relim()  # forget the last frame's data
        try:
            result = _without_pyplot(draw, self.axes)
            added = [artist for artist in self._artists() if artist not in scenery]
            retitled = [title for title, text in titles.items() if title.get_text() != text]
            self._paint(scenery - set(titles), [*added, *retitled])
            yield result
        finally:
            for artist in self._artists():
                if artist not in scenery:
                    artist.remove()
            for ax in self.figure.axes:
                ax.containers.clear()
            for title, text in titles.items():
                title.set_text(text)

    def _paint(self, scenery: set[Artist], moving: list[Artist]) -> None:
        looks = [_looks(ax) for ax in self.figure.axes] + [
            (title, title.get_text()) for title in self._titles() if title not in moving
        ]
        if looks != self._background_looks or any(artist.stale for artist in scenery):
            self._paint_background(moving)
            self._background_looks = looks
            for artist in scenery:
                artist.stale = False
        self._canvas.restore_region(self._background)
        for artist in sorted(moving, key=lambda artist: artist.get_zorder()):
            self.figure.draw_artist(artist)

    def _paint_background(self, moving: list[Artist]) -> None:
        ConstrainedLayoutEngine().execute(self.figure)  # with the titles there, to leave them room
        shown = [artist for artist in moving if artist.get_visible()]
        for artist in shown:
            artist.set_animated(True)  # a full draw skips these, unless they are images
            artist.set_visible(not isinstance(artist, AxesImage))
        try:
            self._canvas.draw()
        finally:
            for artist in shown:
                artist.set(animated=False, visible=True)
        self._background = self._canvas.copy_from_bbox(self.figure.bbox)

    def _artists(self) -> list[Artist]:
        artists: list[Artist] = [*self.figure.texts, *self.figure.legends, *self.figure.artists]
        for ax in self.figure.axes:
            frame = {ax.patch, ax.xaxis, ax.yaxis, *ax.spines.values(), *_titles_of(ax)}
            artists += [child for child in ax.get_children() if child not in frame]
        return artists

    def _titles(self) -> list[Text]:
        return [*self.figure.texts, *(title for ax in self.figure.axes for title in _titles_of(ax))]


def _titles_of(ax: Any) -> list[Text]:
    return [ax.title, ax._left_title, ax._right_title]  # matplotlib offers only the first by name


def _looks(ax: Axes) -> list[Any]:
    """What a view may have changed about the axes themselves, making the background out of date."""
    looks: list[Any] = [ax.get_xlim(), ax.get_ylim(), ax.get_aspect(), ax.axison]
    for axis in (ax.xaxis, ax.yaxis):
        locator, formatter = axis.get_major_locator(), axis.get_major_formatter()
        looks += [axis.get_scale(), axis.get_label_text(), locator, formatter]
    return looks


def _without_pyplot(draw: Callable[[Any], Any], axes: Any) -> Any:
    open_before = set(plt.get_fignums())
    try:
        result = draw(axes)
    finally:
        strays = set(plt.get_fignums()) - open_before
        for number in strays:
            plt.close(number)
    if strays:
        raise ValueError("A view draws on the axes it is given: write ax.plot(), not plt.plot().")
    return result
