"""Decision regions on a map of iris petals, and the posterior at one point of it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from numpy.typing import ArrayLike, NDArray

from nbutils.language import _
from nbutils.numerals import decimal
from nbutils.plots.style import CLASSES, INK, POSTERIOR

_GRID = (90, 140)
_LENGTHS, _WIDTHS = (0.5, 7.5), (-0.1, 2.8)
_MARKERS = "osD^vP*X"
_HATCHES = ("", "/", "\\", "|", "-", "+", "x", ".")


def check_example(flower: Sequence[float], prior: float) -> None:
    """Refuse an example that the map cannot show."""
    (short, long), (narrow, wide) = _LENGTHS, _WIDTHS
    if len(flower) != 4 or not all(0 < size < np.inf for size in flower):
        refusal = _("A flower needs four measurements above 0, in centimetres, not {flower}.")
        raise ValueError(refusal.format(flower=flower))
    length, width = flower[2:]
    if not (short <= length <= long and narrow <= width <= wide):
        refusal = _(
            "A petal of {length} by {width} is off the map. Give a length from {short} to "
            "{long} cm, and a width of at most {wide} cm."
        )
        raise ValueError(
            refusal.format(length=length, width=width, short=short, long=long, wide=wide)
        )
    if not 0 < prior < 1:
        refusal = _("The meadow's prior must be above 0 and below 1, not {prior}.")
        raise ValueError(refusal.format(prior=prior))


def rounded(value: float) -> str:
    """A Gaussian's density or posterior. It is never 0 or certain, though a float may round so."""
    return "<0.001" if value < 0.001 else decimal(0.9999 if value == 1 else value)


def petal_axes(ax: Axes, title: str, species: Sequence[str]) -> Axes:
    """Prepare ax for a map of iris petals, with a key to each species' marker and region."""
    ax.set(xlim=_LENGTHS, xlabel=_("petal length (cm)"), title=title)
    ax.set(ylim=_WIDTHS, ylabel=_("petal width (cm)"))
    keys: Any = [(Patch(**_region(c)), Line2D([], [], **_marker(c))) for c in range(len(species))]
    ax.figure.legend(keys, species, loc="outside lower left", ncols=3, handleheight=1.6)
    return ax


def grid_points(ax: Axes) -> NDArray[np.float64]:
    """Points (n, 2) that cover ax. Give their log joints to draw_regions."""
    x, y = np.meshgrid(np.linspace(*ax.get_xlim(), _GRID[1]), np.linspace(*ax.get_ylim(), _GRID[0]))
    return np.column_stack([x.ravel(), y.ravel()])


def draw_regions(ax: Axes, log_joints: ArrayLike) -> None:
    """Shade each class's region, from the log joints (n, classes) of grid_points(ax)."""
    x, y = grid_points(ax).T.reshape(2, *_GRID)
    for c, lead in enumerate(_leads(log_joints)):
        if lead.max() > 0:
            look = _region(c)
            fill, hatch = look.pop("facecolor"), look.pop("hatch")
            ax.contourf(x, y, lead, [0, 1e13], colors=[fill], hatches=[hatch], zorder=0).set(**look)


def draw_border(ax: Axes, log_joints: ArrayLike, c: int) -> None:
    """A dashed line round the region of class c."""
    x, y = grid_points(ax).T.reshape(2, *_GRID)
    ax.contour(x, y, _leads(log_joints)[c], [0], colors=[INK], linestyles="dashed", linewidths=1)


def _leads(log_joints: ArrayLike) -> list[NDArray[np.float64]]:
    """Each class's lead over its best rival. Tracing its 0 gives smooth borders on a rough grid."""
    logs = np.maximum(log_joints, -1e12).T.reshape(-1, *_GRID)
    return [own - np.delete(logs, c, axis=0).max(axis=0) for c, own in enumerate(logs)]


def draw_points(ax: Axes, points: ArrayLike, classes: ArrayLike) -> None:
    """Points (n, 2), each with the colour and shape of its class, numbered from 0."""
    points, classes = np.asarray(points), np.asarray(classes)
    for c in np.unique(classes):
        ax.plot(*points[classes == c].T, **_marker(c))


def draw_posteriors(ax: Axes, posterior: NDArray[np.float64]) -> None:
    """A labelled bar for each class, on axes from bar_axes."""
    ax.barh(range(len(posterior)), posterior, height=0.6, color=POSTERIOR, alpha=0.6)
    for row, probability in enumerate(posterior):
        start = 0 if probability > 0.6 else probability  # a long bar holds its own label
        ax.text(start + 0.04, row, rounded(probability), va="center")


def _region(c: int) -> dict[str, Any]:
    fill, edge = to_rgba(CLASSES[c], 0.14), to_rgba(CLASSES[c], 0.35)
    return {"facecolor": fill, "edgecolor": edge, "linewidth": 1, "hatch": _HATCHES[c]}


def _marker(c: int) -> dict[str, Any]:
    return {"marker": _MARKERS[c], "color": CLASSES[c], "ls": "", "mec": "white", "mew": 0.5}
