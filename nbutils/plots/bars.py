"""The Bayes table as bars: prior × likelihood = joint, rescaled into the posterior."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgb

from nbutils.plots.numbers import decimal
from nbutils.plots.style import HEIGHT, INK, JOINT, LIKELIHOOD, POSTERIOR, PRIOR, panels, plain_text

COLOURS = {"prior": PRIOR, "likelihood": LIKELIHOOD, "joint": JOINT, "posterior": POSTERIOR}
_HEADINGS = {"likelihood": "× likelihood", "joint": "= joint", "posterior": "→ posterior"}
_ROOM_FOR_LABELS = 1.15


def bar_axes(ax: Axes, names: Sequence[Any], title: str = "") -> Axes:
    """Prepare ax for draw_bars: a row per name, on a scale from 0 to 1."""
    ax.set(xlim=(0, _ROOM_FOR_LABELS), ylim=(len(names) - 0.5, -0.5), xticks=[], title=title)
    ax.set_yticks(range(len(names)), [str(name) for name in names], **plain_text())
    ax.tick_params(length=0)
    ax.spines["bottom"].set_visible(False)
    ax.barh(range(len(names)), 1, height=0.6, color="#F1F1F1", zorder=0)
    return ax


def draw_bars(ax: Axes, values: Iterable[Any], colour: str | Sequence[str] = POSTERIOR) -> None:
    """A labelled bar per value, on axes from bar_axes. Values above 1 shrink all bars to fit."""
    values = list(values)
    lengths = [float(value / max(1, *values)) for value in values]
    fills = [colour] * len(values) if isinstance(colour, str) else colour
    corners = [
        [(0, row - 0.3), (length, row - 0.3), (length, row + 0.3), (0, row + 0.3)]
        for row, length in enumerate(lengths)
    ]
    ax.add_collection(PolyCollection(corners, facecolors=fills), autolim=False)
    for row, (value, length) in enumerate(zip(values, lengths, strict=True)):
        # A long bar holds its own label, so that no label runs off a narrow panel.
        inside = length > 0.6
        ink = "white" if inside and _is_dark(fills[row]) else INK
        start, side = (length - 0.03, "right") if inside else (length + 0.03, "left")
        ax.text(start, row, _label(value), ha=side, va="center", color=ink)


def table_axes(names: Sequence[Any], height: float = HEIGHT) -> Sequence[Axes]:
    """Four panels for draw_table, one for each column of a Bayes table."""
    axes = panels(4, height=height)
    for ax, column in zip(axes, COLOURS, strict=True):
        bar_axes(ax, names, _HEADINGS.get(column, column))
        ax.tick_params(labelleft=column == "prior")
    return axes


def draw_table(axes: Sequence[Axes], table: Any, title: str = "") -> None:
    """Draw a Bayes table's four columns on axes from table_axes, under one title."""
    for ax, (column, colour) in zip(axes, COLOURS.items(), strict=True):
        draw_bars(ax, table[column], colour)
    if title:
        axes[0].figure.suptitle(title, **plain_text())


def _is_dark(colour: str) -> bool:
    red, green, blue = to_rgb(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 0.5


def _label(value: Any) -> str:
    if isinstance(value, Fraction) and 1 < value.denominator < 10_000:
        return f"{value}\n{decimal(value)}"
    return decimal(value)
