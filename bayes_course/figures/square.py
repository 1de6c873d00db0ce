"""Total probability as areas: a unit square with a column for each cause."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import cycle, pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from bayes_course.examples import check_causes
from bayes_course.figures.shapes import add_shapes, box
from bayes_course.figures.user_text import fitted
from nbutils.language import _
from nbutils.numerals import decimal, exact
from nbutils.plots.style import CLASSES, INK, plain_text
from nbutils.probability import read_numbers, read_priors

_SIDE = 165  # points: the square's side, in a figure of the usual height
_TYPE_SIZE = 11
_ROOMY = 4  # columns whose labels fit under the square at that size


def square_axes(ax: Axes, ylabel: str = "") -> Axes:
    """Prepare ax for draw_square, with room for names under the square and a total beside it."""
    ax.set(xlim=(-0.01, 1.32), ylim=(-0.27, 1.04), aspect="equal", xticks=[])
    ax.set_yticks([0, 0.5, 1], ["0", "1/2", "1"])
    ax.set_ylabel(ylabel, y=0.6, **plain_text())
    ax.spines[:].set_visible(False)
    return ax


def draw_square(
    ax: Axes, priors: Mapping[Any, Any], likelihoods: Mapping[Any, Any], *, given: bool = False
) -> None:
    """Columns as wide as the priors, each filled up to its likelihood, so that areas are joints.

    A dashed line marks the total area. given=True rules out all but the filled parts.
    """
    joints = _joints(priors, likelihoods)
    edges = np.cumsum([0, *map(float, priors.values())])
    boxes, fills = [], []
    for name, colour, (left, right) in zip(priors, cycle(CLASSES), pairwise(edges)):
        height, area = float(likelihoods[name]), _brief(joints[name])
        boxes += [box(left, right, 0, height), box(left, right, height, 1)]
        fills += [(colour, 1.0), (colour, 0.0 if given else 0.18)]
        if right - left > 0.045 * len(area) + 0.015 and height > 0.12:
            place = ((left + right) / 2, min(height / 2, 0.1))
            ax.text(*place, area, ha="center", va="center", size=_TYPE_SIZE, c="white")
    add_shapes(ax, boxes, facecolors=fills, edgecolors="white")
    ax.plot([0, 1, 1, 0, 0], [0, 0, 1, 1, 0], color="#999999", lw=1)
    _name_columns(ax, priors, (edges[:-1] + edges[1:]) / 2)
    if not given:
        total = sum(joints.values())
        # White gaps keep the line visible over a dark column.
        ax.plot([0, 1.04], [float(total)] * 2, color=INK, gapcolor="white", ls="--", lw=1.5)
        ax.text(1.06, float(total), _brief(total), va="center", size=_TYPE_SIZE, weight="bold")


def draw_sum(
    ax: Axes, priors: Mapping[Any, Any], likelihoods: Mapping[Any, Any], effect: str
) -> None:
    """Write out the square's sum, a line per column, on axes that are switched off."""
    joints = _joints(priors, likelihoods)
    size = 12 * min(1, 8 / len(priors))
    style = {"transform": ax.transAxes, "va": "center", "size": size, **plain_text()}
    head, *heights, foot = np.linspace(0.92, 0.25 if len(priors) < 5 else 0.05, len(priors) + 2)
    ax.text(0.98, head, _("width × height = area"), ha="right", c="#666666", **style)
    for name, colour, y in zip(priors, cycle(CLASSES), heights):
        product = f"{_brief(priors[name])} × {_brief(likelihoods[name])} = {_brief(joints[name])}"
        ax.text(0.02, y, fitted(name, _SIDE / 2, size), c=colour, **style)
        ax.text(0.98, y, product, ha="right", **style)
    ax.plot([0.02, 0.98], [(heights[-1] + foot) / 2] * 2, c=INK, lw=1, transform=ax.transAxes)
    ax.text(0.02, foot, f"P({fitted(effect, _SIDE / 2, size)})", **style)
    ax.text(0.98, foot, exact(sum(joints.values())), ha="right", **style)


def _name_columns(ax: Axes, priors: Mapping[Any, Any], middles: Iterable[float]) -> None:
    """The names are evenly spaced, with a line to each column, so a narrow column has room too."""
    size = _TYPE_SIZE * min(1, _ROOMY / len(priors))
    slots = (np.arange(len(priors)) + 0.5) / len(priors)
    for (name, prior), colour, slot in zip(priors.items(), cycle(CLASSES), slots):
        label = f"{fitted(name, 0.95 * _SIDE / len(priors), size)}\n{_brief(prior)}"
        ax.text(slot, -0.08, label, ha="center", va="top", size=size, c=colour, **plain_text())
    lines = [[(middle, 0), (slot, -0.07)] for middle, slot in zip(middles, slots, strict=True)]
    ax.add_collection(LineCollection(lines, colors=CLASSES, linewidths=1.2), autolim=False)


def _joints(priors: Mapping[Any, Any], likelihoods: Mapping[Any, Any]) -> dict[Any, Any]:
    priors, likelihoods = read_priors(priors), read_numbers(likelihoods, "likelihood")
    check_causes(priors, likelihoods, needed=priors)
    for name, likelihood in likelihoods.items():
        if likelihood > 1:
            refusal = _("The likelihood of {name!r} is {likelihood}. It must be from 0 to 1.")
            raise ValueError(refusal.format(name=name, likelihood=likelihood))
    return {name: prior * likelihoods[name] for name, prior in priors.items()}


def _brief(value: Any) -> str:
    short = isinstance(value, Fraction) and value.denominator < 1000
    return str(value) if short else decimal(value)
