"""Many shapes as one collection, which is much quicker to draw than a patch for each."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection


def add_shapes(ax: Axes, outlines: Any, **style: Any) -> None:
    """Draw filled outlines, and leave the limits of ax as they are."""
    ax.add_collection(PolyCollection(list(outlines), **style), autolim=False)


def box(x0: float, x1: float, y0: float, y1: float) -> list[tuple[float, float]]:
    """The corners of the rectangle that runs from x0 to x1, and from y0 to y1."""
    return [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
