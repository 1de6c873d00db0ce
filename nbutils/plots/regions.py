"""Decision regions: colour each point of a plane by the class that wins there."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike, NDArray

from nbutils.plots.style import CLASSES

_GRID = (90, 140)
_MARKERS = "osD^vP*X"


def grid_points(ax: Axes) -> NDArray[np.float64]:
    """Points (n, 2) that cover ax. Score them, and give the scores to draw_regions."""
    x, y = np.meshgrid(np.linspace(*ax.get_xlim(), _GRID[1]), np.linspace(*ax.get_ylim(), _GRID[0]))
    return np.column_stack([x.ravel(), y.ravel()])


def draw_regions(ax: Axes, log_joints: ArrayLike) -> None:
    """Shade each class's region, from the log joints (n, classes) of grid_points(ax)."""
    x, y = grid_points(ax).T.reshape(2, *_GRID)
    scores = np.maximum(log_joints, -1e12).T.reshape(-1, *_GRID)
    for c, score in enumerate(scores):
        # Tracing where the lead crosses 0 gives smooth borders from a coarse grid.
        lead = score - np.delete(scores, c, axis=0).max(axis=0)
        if lead.max() > 0:
            ax.contourf(x, y, lead, levels=[0, 1e13], colors=[CLASSES[c]], alpha=0.16, zorder=0)


def draw_points(ax: Axes, points: ArrayLike, classes: ArrayLike) -> None:
    """Points (n, 2), each with the colour and shape of its class, numbered from 0."""
    points, classes = np.asarray(points), np.asarray(classes)
    for c in np.unique(classes):
        x, y = points[classes == c].T
        ax.plot(x, y, _MARKERS[c], color=CLASSES[c], ms=6, mec="white", mew=0.5)
