"""A crowd, as a grid of dots that can be counted."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import EllipseCollection
from matplotlib.colors import to_rgba_array
from matplotlib.lines import Line2D

from nbutils.language import _
from nbutils.plots.layout import is_narrow

_DIAMETER, _HOLE = 0.82, 0.5  # of the distance between dots


def dot_axes(ax: Axes, rows: int, columns: int) -> Axes:
    """Prepare ax for draw_dots, with places for rows × columns people."""
    ax.set(xlim=(0, columns), ylim=(rows, 0), aspect="equal", xticks=[], yticks=[])
    ax.spines[:].set_visible(False)
    return ax


def draw_dots(
    ax: Axes, counts: Sequence[Any], colours: Sequence[str], rings: int | None = None
) -> None:
    """Fill the grid column by column, with counts[i] dots of colours[i].

    The group at position rings is drawn hollow, to tell it apart without colour.
    """
    columns, rows = round(ax.get_xlim()[1]), round(ax.get_ylim()[0])
    # Rounding the running totals keeps the crowd's size when the counts are not whole.
    whole = np.diff(np.round(np.cumsum([0, *map(float, counts)]))).astype(int)
    if min(counts) < 0 or whole.sum() > rows * columns:
        refusal = _(
            "The counts must be 0 or more, and fit a grid of {rows} × {columns}. They are {counts}."
        )
        raise ValueError(
            refusal.format(rows=rows, columns=columns, counts=", ".join(map(str, counts)))
        )
    places = np.column_stack(np.divmod(np.arange(whole.sum()), rows)) + 0.5
    fills = np.repeat(to_rgba_array(colours), whole, axis=0)
    _add_discs(ax, places, _DIAMETER, fills)
    if rings is not None:
        _add_discs(ax, np.split(places, np.cumsum(whole))[rings], _HOLE, "white")


def draw_key(
    ax: Axes, labels: Sequence[str], colours: Sequence[str], rings: int | None = None
) -> None:
    """Under the grid, what each sort of dot stands for."""
    dots = [
        Line2D([], [], ls="", marker="o", ms=9, mew=2, c=c, mfc="white" if i == rings else c)
        for i, c in enumerate(colours)
    ]
    columns = 1 if is_narrow() else 2
    ax.figure.legend(dots, labels, loc="outside lower center", ncols=columns)


def _add_discs(ax: Axes, places: Any, diameter: float, fills: Any) -> None:
    discs = EllipseCollection(
        diameter, diameter, 0, units="xy", offsets=places, offset_transform=ax.transData
    )
    discs.set(facecolor=fills, linewidth=0)
    ax.add_collection(discs, autolim=False)
