"""A probability tree, in probabilities or in counts, cause first or flipped."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from numbers import Real
from typing import Any
from unicodedata import east_asian_width

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from nbutils.plots.numbers import decimal, exact
from nbutils.plots.style import FADED, INK, JOINT, LIKELIHOOD, POSTERIOR, PRIOR, plain_text

_GREY = "#777777"
_LARGEST_TYPE, _COMFORTABLE_TYPE, _SMALLEST_TYPE = 12, 10, 6  # points
_ROW, _FORK, _GAP = 1.65, 1.6, 0.5  # the least room for each, in multiples of the type size
_LONGEST_NAME = 24


@dataclass(frozen=True)
class _Branch:
    name: str
    chance: Any  # None where it is undefined
    share: Any  # of the whole population
    row: float
    parent_row: float
    lit: bool


def tree_axes(ax: Axes) -> Axes:
    """Prepare ax for draw_tree."""
    ax.set(xlim=(0, 1), ylim=(1, 0))
    ax.set_axis_off()
    return ax


def draw_tree(
    ax: Axes,
    priors: Mapping[Any, Any],
    likelihoods: Mapping[Any, Mapping[Any, Any]],
    *,
    total: int | None = None,
    highlight: tuple[Any, Any] | list[tuple[Any, Any]] | None = None,
    flipped: bool = False,
) -> None:
    """Draw a tree on axes from tree_axes. The thicker a branch, the more of the population takes it.

    priors maps each cause to its probability, and likelihoods maps each cause to {effect:
    probability}. total=1000 draws counts out of 1,000. flipped=True puts the effects first.
    highlight is a (cause, effect) path or a list of them, in that order even when flipped.
    """
    joints = _joints(priors, likelihoods)
    if total is not None and not (isinstance(total, Real) and 0 < total < math.inf):
        raise ValueError(f"total must be a positive number, such as 1000, not {total!r}.")
    lit = _lit_paths(highlight, joints)
    if flipped:
        joints = {path[::-1]: joint for path, joint in joints.items()}
        lit = [path[::-1] for path in lit]
    levels = _branches(joints, lit)

    size, columns, edges = _fit(ax, levels, total)
    colours = [_GREY, POSTERIOR] if flipped else [PRIOR, LIKELIHOOD]
    rows = len(joints) + 0.5  # half a row for the heading

    def write(x: float, row: float, words: str, shown: bool = True, **style: Any) -> None:
        style = {"va": "center", "color": INK if shown else _GREY, **style}
        if words:
            ax.text(x, (row + 1) / rows, words, size=size, **style, **plain_text())

    root, *labels = columns
    write(0, (len(joints) - 1) / 2, root[0], weight="bold")
    for depth, (branches, colour) in enumerate(zip(levels, colours, strict=True)):
        start, bend, end, name_at = edges[1 + 5 * depth : 5 + 5 * depth]
        _draw_lines(ax, branches, colour, (start, bend, end), rows, size)
        for branch, chance, name in zip(branches, *labels[2 * depth : 2 * depth + 2], strict=True):
            place = {"linespacing": 2} if "\n" in chance else {"va": "bottom"}
            lift = 0 if "\n" in chance else _thickness(branch, size) / 2 * rows / _room(ax)[1]
            write((bend + end) / 2, branch.row - lift, chance, branch.lit, ha="center", **place)
            write(name_at, branch.row, name, branch.lit)
    if total is None:
        write(edges[-2], -0.75, "joint", color=JOINT, weight="bold")
    for leaf, joint in zip(levels[1], labels[-1], strict=True):
        write(edges[-2], leaf.row, joint, leaf.lit, weight="bold" if leaf.lit else "normal")


def _joints(priors: Mapping[Any, Any], likelihoods: Mapping[Any, Any]) -> dict[Any, Any]:
    _check_distribution(priors, "The priors")
    # A cause that never happens needs no likelihoods: they are undefined.
    possible = [cause for cause, prior in priors.items() if prior > 0]
    if not set(possible) <= set(likelihoods.keys()) <= set(priors.keys()):
        raise ValueError(
            f"The priors are for {list(priors.keys())}, but the likelihoods are for "
            f"{list(likelihoods.keys())}. Use the same causes in both."
        )
    for cause in possible:
        _check_distribution(likelihoods[cause], f"The likelihoods for {cause!r}")
    effects = dict.fromkeys(
        effect for cause in possible for effect, _ in likelihoods[cause].items()
    )
    return {
        (cause, effect): prior * likelihoods[cause].get(effect, 0) if prior else 0
        for cause, prior in priors.items()
        for effect in effects
    }


def _check_distribution(chances: Any, what: str) -> None:
    if not hasattr(chances, "items"):
        raise ValueError(f"{what} must be a dict from names to probabilities, not {chances!r}.")
    for name, chance in chances.items():
        if not (isinstance(chance, Real) and 0 <= float(chance) <= 1):
            raise ValueError(f"{what} must lie between 0 and 1, but {name!r} has {chance!r}.")
    whole = sum(chance for _, chance in chances.items())
    if not math.isclose(whole, 1):
        raise ValueError(f"{what} sum to {float(whole):.10g}, but a fork's branches must sum to 1.")


def _lit_paths(highlight: Any, joints: dict[Any, Any]) -> list[Any]:
    paths = list(joints)
    if highlight is None:
        return paths
    chosen = highlight if isinstance(highlight, list) else [highlight]
    for path in chosen:
        if path not in paths:
            raise ValueError(f"Cannot highlight {path!r}. The (cause, effect) paths are {paths}.")
    return chosen


def _branches(joints: dict[Any, Any], lit: list[Any]) -> list[list[_Branch]]:
    """The branches out of the root, and the branches out of those."""
    firsts, seconds = (list(dict.fromkeys(names)) for names in zip(*joints, strict=True))
    limbs, twigs = [], []
    for index, first in enumerate(firsts):
        share = sum(joints[first, second] for second in seconds)
        top = index * len(seconds)
        middle = top + (len(seconds) - 1) / 2
        on_path = any(path[0] == first for path in lit)
        limbs.append(_Branch(_name(first), share, share, middle, (len(joints) - 1) / 2, on_path))
        for row, second in enumerate(seconds, top):
            joint = joints[first, second]
            chance = joint / share if share else None
            twigs.append(_Branch(_name(second), chance, joint, row, middle, (first, second) in lit))
    return [limbs, twigs]


def _fit(ax: Axes, levels: list[list[_Branch]], total: Any) -> tuple[float, list[list[str]], Any]:
    """The type size, the fullest labels that fit, and the x at which each part of a row starts."""
    width, height = _room(ax)
    rows = len(levels[1]) + 0.5
    tallest = min(_LARGEST_TYPE, height / rows / _ROW)
    two_lines = height / rows > 3.2 * _LARGEST_TYPE
    for style in ("beside", "stacked" if two_lines else "short"):
        columns = _labels(levels, total, style)
        root, chance, name, next_chance, next_name, joint = (_width(words) for words in columns)
        # Room for a typical number, so that the tree keeps still while a slider changes them.
        usual = 0 if total else 7.5 if style == "beside" else 3.2
        parts = np.array([
            root + _GAP,
            _FORK, max(chance, usual), _GAP, name, _GAP,
            _FORK, max(next_chance, usual), _GAP, next_name, 2 * _GAP,
            1.12 * max(joint, usual),  # bold type is wider
        ])  # fmt: skip
        size = min(tallest, width / parts.sum())
        if size >= min(tallest, _COMFORTABLE_TYPE):
            break
    if size < _SMALLEST_TYPE:
        taller = math.ceil(rows * _ROW * _COMFORTABLE_TYPE / 72 + 1)
        way_out = f"a figure {taller} inches tall" if size == tallest else "wider axes"
        raise ValueError(f"A tree of {len(levels[1])} paths is unreadable here. Give it {way_out}.")
    parts[[1, 6]] += (width / size - parts.sum()) / 2  # the forks take up the slack
    return size, columns, np.append(0, parts.cumsum() / parts.sum())


def _labels(levels: list[list[_Branch]], total: Any, style: str) -> list[list[str]]:
    """Columns of words: the root, each level's chances and names, and the ends of the paths."""
    columns = [["" if total is None else _count(total)]]
    for branches in levels:
        if total is None:
            columns += [[_chance(b.chance, style) for b in branches], [b.name for b in branches]]
        else:
            nodes = [f"{b.name}: {_count(b.share * total)}" for b in branches]
            columns += [[""] * len(branches), nodes]
    return [*columns, [_chance(twig.share, style) if total is None else "" for twig in levels[1]]]


def _draw_lines(
    ax: Axes, branches: list[_Branch], colour: str, xs: tuple[Any, ...], rows: float, size: float
) -> None:
    start, bend, end = xs
    along = np.linspace(0, 1, 16)
    x = np.append(start + (bend - start) * along, end)
    ease = np.append((1 - np.cos(np.pi * along)) / 2, 1)
    branches = sorted(branches, key=lambda branch: branch.lit)  # lit ones on top
    heights = [(b.parent_row + (b.row - b.parent_row) * ease + 1) / rows for b in branches]
    lines = LineCollection(
        [np.column_stack([x, y]) for y in heights],
        colors=[colour if branch.lit else FADED for branch in branches],
        linewidths=[_thickness(branch, size) for branch in branches],
        linestyles=["solid" if branch.share else "dotted" for branch in branches],
    )
    ax.add_collection(lines, autolim=False)


def _thickness(branch: _Branch, size: float) -> float:
    return 1.3 + 0.6 * size * float(branch.share)


def _room(ax: Any) -> tuple[float, float]:
    """About how many points wide and tall ax will be. Its layout may not have been done yet."""
    width, height = ax.figure.bbox.size * 72 / ax.figure.dpi
    cell = ax.get_subplotspec()
    across, up = cell.get_gridspec().get_width_ratios(), cell.get_gridspec().get_height_ratios()
    width *= sum(across[column] for column in cell.colspan) / sum(across)
    height *= sum(up[row] for row in cell.rowspan) / sum(up)
    return width - 12, height - 36  # less the margins and a title


def _width(column: list[str]) -> float:
    """About how wide the widest line is, in multiples of the type size."""
    lines = [line for words in column for line in words.split("\n")]
    narrow = dict.fromkeys(" .,/'-fijlrt", 0.36) | dict.fromkeys("=≈>mwMW", 0.95)
    return max(
        sum(1 if east_asian_width(letter) == "W" else narrow.get(letter, 0.65) for letter in line)
        for line in lines
    )


def _name(name: Any) -> str:
    words = " ".join(str(name).split())
    return words if len(words) <= _LONGEST_NAME else words[: _LONGEST_NAME - 1] + "…"


def _chance(chance: Any, style: str) -> str:
    if chance is None:
        return "undefined"
    if style == "beside":
        return exact(chance)
    if isinstance(chance, Fraction) and 1 < chance.denominator <= 10_000:
        return f"{chance}\n{decimal(chance)}" if style == "stacked" else str(chance)
    return decimal(chance)


def _count(count: Any) -> str:
    """A count that is not whole keeps a decimal place, so that the branches still add up."""
    if math.isclose(count, round(count)):
        return f"{round(count):,}"
    return f"{float(count):,.1f}" if count > 1 else decimal(count)
