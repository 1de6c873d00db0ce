"""A confusion matrix for any classes, however many and whatever their names."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from numpy.typing import NDArray

from bayes_course.figures.shapes import add_shapes, box
from bayes_course.figures.user_text import fitted
from nbutils.language import _
from nbutils.plots.style import plain_text

MOST_SHOWN = 10
_LEFT, _TOP = 0.27, 0.17  # the shares of the axes that are kept for names
_RIGHT, _WRONG, _MIXED = "#56A0D3", "#F08A3C", "#AAAAAA"


def confusion_axes(ax: Axes) -> Axes:
    """Prepare ax for draw_confusion."""
    ax.set(xlim=(0, 1), ylim=(1, 0))
    ax.set_axis_off()
    style: dict[str, Any] = {"va": "center", "color": "#666666"}
    ax.text((1 + _LEFT) / 2, 0.04, _("classified as"), ha="center", **style)
    ax.text(_LEFT - 0.015, _TOP - 0.05, _("true class"), ha="right", **style)
    return ax


def draw_confusion(ax: Axes, counts: NDArray, names: Sequence[str]) -> None:
    """counts is (true class, predicted class). A cell is shaded by its share of its row."""
    gathered = len(names) > MOST_SHOWN
    counts, names = most_confused(counts, names)
    n = len(names)
    wide, tall = (1 - _LEFT) / n, (1 - _TOP) / n
    points = ax.bbox.width * 72 / ax.figure.dpi
    size = 12 if n <= 5 else 10
    # A digit is about two thirds as wide as the font's size.
    digit_size = min(size, 1.4 * wide * points / len(str(counts.max())))

    cells, fills = [], []
    for (true, said), count in np.ndenumerate(counts):
        x, y = _LEFT + said * wide, _TOP + true * tall
        cells.append(box(x, x + wide, y, y + tall))
        colour = _WRONG if true != said else _MIXED if gathered and true == n - 1 else _RIGHT
        fills.append(to_rgba(colour, 0.15 + 0.7 * count / counts[true].sum() if count else 0))
        if count or n <= 4:  # in a large matrix, zeros are clutter and slow to draw
            ax.text(
                x + wide / 2, y + tall / 2, str(count), ha="center", va="center", size=digit_size
            )
    add_shapes(ax, cells, facecolors=fills, edgecolors="#CCCCCC", clip_on=False)

    style = {"va": "center", "size": size, **plain_text()}
    for place, name in enumerate(names):
        beside, above = (fitted(name, room * points - 4, size) for room in (_LEFT - 0.015, wide))
        ax.text(_LEFT - 0.015, _TOP + (place + 0.5) * tall, beside, ha="right", **style)
        ax.text(_LEFT + (place + 0.5) * wide, _TOP - 0.05, above, ha="center", **style)


def most_confused(counts: NDArray, names: Sequence[str]) -> tuple[NDArray, list[str]]:
    """At most MOST_SHOWN classes: those in the fewest mistakes share the last row and column."""
    if len(names) <= MOST_SHOWN:
        return counts, list(names)
    mistakes = counts.sum(axis=0) + counts.sum(axis=1) - 2 * counts.diagonal()
    kept = np.sort(np.argsort(-mistakes, kind="stable")[: MOST_SHOWN - 1])
    own = np.eye(len(names), dtype=int)[kept]
    groups = np.vstack([own, 1 - own.sum(axis=0)])  # (groups, classes): who belongs where
    shown = [*(names[c] for c in kept), _("other {count}").format(count=len(names) - len(kept))]
    return groups @ counts @ groups.T, shown
