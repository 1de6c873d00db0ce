"""Decision regions: colour each point of a plane by the class that wins there."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike, NDArray

from nbutils.plots.style import CLASSES, INK

_GRID = (90, 140)
_MARKERS = "osD^vP*X"


def petal_axes(ax: Axes, title: str, species: Sequence[str]) -> Axes:
    """Prepare ax for a map of iris petals, with each species named beside its flowers."""
    ax.set(xlim=(0.5, 7.5), xlabel="petal length (cm)", title=title)
    ax.set(ylim=(-0.1, 2.8), ylabel="petal width (cm)")
    for c, place in enumerate([(0.7, 0.7), (3.1, 0.55), (5.2, 2.58)]):
        ax.text(*place, species[c], color=CLASSES[c], weight="bold")
    return ax


def grid_points(ax: Axes) -> NDArray[np.float64]:
    """Points (n, 2) that cover ax. Score them, and give the scores to draw_regions."""
    x, y = np.meshgrid(np.linspace(*ax.get_xlim(), _GRID[1]), np.linspace(*ax.get_ylim(), _GRID[0]))
    return np.column_stack([x.ravel(), y.ravel()])


def draw_regions(ax: Axes, log_joints: ArrayLike) -> None:
    """Shade each class's region, from the log joints (n, classes) of grid_points(ax)."""
    x, y = grid_points(ax).T.reshape(2, *_GRID)
    for c, lead in enumerate(_leads(log_joints)):
        if lead.max() > 0:
            ax.contourf(x, y, lead, levels=[0, 1e13], colors=[CLASSES[c]], alpha=0.16, zorder=0)


def draw_border(ax: Axes, log_joints: ArrayLike, c: int) -> None:
    """A dashed line round the region of class c."""
    x, y = grid_points(ax).T.reshape(2, *_GRID)
    ax.contour(x, y, _leads(log_joints)[c], [0], colors=[INK], linestyles="dashed", linewidths=1)


def _leads(log_joints: ArrayLike) -> list[NDArray[np.float64]]:
    """Each class's lead over its best rival. Tracing its 0 gives smooth borders on a rough grid."""
    scores = np.maximum(log_joints, -1e12).T.reshape(-1, *_GRID)
    return [score - np.delete(scores, c, axis=0).max(axis=0) for c, score in enumerate(scores)]


def draw_points(ax: Axes, points: ArrayLike, classes: ArrayLike) -> None:
    """Points (n, 2), each with the colour and shape of its class, numbered from 0."""
    points, classes = np.asarray(points), np.asarray(classes)
    for c in np.unique(classes):
        x, y = points[classes == c].T
        ax.plot(x, y, _MARKERS[c], color=CLASSES[c], ms=6, mec="white", mew=0.5)
