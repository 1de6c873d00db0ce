"""The size of a figure, and how its panels lie: side by side, or stacked for an upright phone."""

import os
import re
from typing import Any
from unicodedata import east_asian_width

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

# Inches. With its controls, a figure this size fits JupyterLab on a 1280×720 projector.
WIDTH, HEIGHT = 8.4, 3.4
NARROW_WIDTH, TALLEST_STACK = 4.2, 6.0
SMALLEST_LETTERING = 9.0  # points. On a screen 390 pixels wide, that is 11 pixels
SWITCH = "BAYES_FIGURES"  # with this variable set to "narrow", every figure takes its stacked form

LETTERS_ACROSS = 36  # of a bold title, on a narrow figure
_WORD = re.compile(r"\$[^$]*\$\S* *|[\u3000-\u9fff][，。：；、？）”]*|[^\s\u3000-\u9fff]+ *| +")


def is_narrow() -> bool:
    return os.environ.get(SWITCH) == "narrow"


def panels(columns: int = 1, rows: int = 1, *, height: float = HEIGHT, **options: Any) -> Any:
    """Axes for a live view, as plt.subplots gives them, on a figure that pyplot does not hold.

    narrow={...} gives what differs in the stacked form: how many panels go "across", the "height",
    and any other option.
    """
    return _subplots(_figure_class()(layout="constrained"), columns, rows, height, **options)


def still(columns: int = 1, rows: int = 1, *, height: float = HEIGHT, **options: Any) -> Any:
    """A figure for plots.show, and its axes. It takes what panels does."""
    figure = plt.figure(FigureClass=_figure_class(), layout="constrained")
    return figure, _subplots(figure, columns, rows, height, **options)


def wrapped(text: str, across: int = LETTERS_ACROSS) -> str:
    """In lines of at most so many letters. A Chinese character counts as two."""
    lines = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in _WORD.findall(paragraph):
            if lines[-1] and _width(lines[-1] + word.rstrip()) > across:
                lines.append("")
            lines[-1] += word
    return "\n".join(line.rstrip() for line in lines)


class _NarrowFigure(Figure):
    def suptitle(self, t: str, **options: Any) -> Text:
        return super().suptitle(wrapped(t), **options)


class _NarrowAxes(Axes):
    def set_title(self, label: str, *arguments: Any, **options: Any) -> Text:
        spec = self.get_subplotspec()
        across = spec.get_geometry()[1] if spec else 1
        return super().set_title(wrapped(label, LETTERS_ACROSS // across), *arguments, **options)


def _figure_class() -> type[Figure]:
    return _NarrowFigure if is_narrow() else Figure


def _subplots(figure: Figure, columns: int, rows: int, height: float, **options: Any) -> Any:
    narrow = dict(options.pop("narrow", {}))
    if not is_narrow():
        figure.set_size_inches(WIDTH, height)
        return figure.subplots(rows, columns, **options)

    across, count = narrow.pop("across", 1), columns * rows
    down = -(-count // across)
    figure.set_size_inches(NARROW_WIDTH, narrow.pop("height", _stacked(height, down / rows)))
    if across != columns:
        options = {name: one for name, one in options.items() if not name.endswith("_ratios")}
    options |= narrow | {"squeeze": False, "subplot_kw": {"axes_class": _NarrowAxes}}
    axes = figure.subplots(down, across, **options).ravel()
    for spare in axes[count:]:
        spare.remove()
    return axes[0] if count == 1 else np.squeeze(axes[:count].reshape(rows, columns))


def _stacked(height: float, times: float) -> float:
    """With room for a title's second line."""
    return min(max(height, 0.8 * height * times) + 0.3, max(height, TALLEST_STACK))


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
