"""A probability tree, in probabilities or in counts, cause first or flipped."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from bayes_course.examples import check_causes
from bayes_course.figures.lettering import BOLD, blank_axes, room_in, text_width, write
from bayes_course.figures.user_text import fitted
from nbutils.language import _
from nbutils.numerals import decimal, exact
from nbutils.plots.style import FADED, INK, JOINT, LIKELIHOOD, POSTERIOR, PRIOR
from nbutils.probability import read_priors

_GREY = "#707070"
_LARGEST_TYPE, _COMFORTABLE_TYPE, _SMALLEST_TYPE = 12, 10, 6  # points
_ROW, _FORK, _GAP = 1.65, 1.6, 0.5  # the least room for each, in multiples of the type size
_WIDEST_NAME = 10
# How to write the branches' chances and the joints: from the fullest way to the narrowest.
_STYLES = [("beside", "beside"), ("short", "beside"), ("short", "stacked"), ("short", "short")]
_USUAL_WIDTH = {"beside": 7.5, "stacked": 4.6, "short": 3.2}
_UNREADABLE_WORDS = {
    "too-low": "A tree of {paths} paths is unreadable here. Give it a figure {inches} inches tall.",
    "too-narrow": "A tree of {paths} paths is unreadable here. Give it wider axes.",
}


@dataclass(frozen=True)
class _Branch:
    name: Any
    chance: Any  # None where it is undefined
    share: Any  # of the whole population
    row: float
    parent_row: float
    lit: bool


def tree_axes(ax: Axes) -> Axes:
    """Prepare ax for draw_tree."""
    return blank_axes(ax, xlim=(0, 1), ylim=(1, 0))


def draw_tree(
    ax: Axes,
    priors: Mapping[Any, Any],
    likelihoods: Mapping[Any, Mapping[Any, Any]],
    *,
    total: int | None = None,
    highlight: tuple[Any, Any] | list[tuple[Any, Any]] | None = None,
    flipped: bool = False,
) -> None:
    """Draw a tree on axes from tree_axes. The more who take a branch, the thicker it is.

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

    def label(x: float, row: float, words: str, lit: bool = True, **style: Any) -> None:
        if words:
            style = {"ha": "left", "color": INK if lit else _GREY, **style}
            write(ax, x, (row + 1) / rows, words, size=size, **style)

    width, height = room_in(ax)
    root, *labels = columns
    label(0, (len(joints) - 1) / 2, root[0], bold=True)
    for depth, (branches, colour) in enumerate(zip(levels, colours, strict=True)):
        start, bend, end, name_at, name_end = edges[1 + 5 * depth : 6 + 5 * depth]
        chances, names = labels[2 * depth : 2 * depth + 2]
        # A short name gets a longer branch, so that it still meets the fork that follows it.
        spare = [0 if depth else name_end - name_at - text_width(n) * size / width for n in names]
        for branch, chance, name, extra in zip(branches, chances, names, spare, strict=True):
            above = branch.row - (_thickness(branch, size) / 2 + 1) * rows / height
            label((bend + end) / 2, above, chance, branch.lit, ha="center", va="bottom")
            label(name_at + extra, branch.row, name, branch.lit)
        ends = [end + extra for extra in spare]
        _draw_lines(ax, branches, colour, (start, bend, ends), rows, size)
    if total is None:
        label(edges[-2], -0.75, _("joint"), color=JOINT, bold=True)
    for leaf, joint in zip(levels[1], labels[-1], strict=True):
        label(edges[-2], leaf.row, joint, leaf.lit, bold=leaf.lit)


def _joints(priors: Mapping[Any, Any], likelihoods: Mapping[Any, Any]) -> dict[Any, Any]:
    priors = read_priors(priors)
    if not hasattr(likelihoods, "keys"):
        raise ValueError(f"The likelihoods must be a dict of dicts, not {likelihoods!r}.")
    # A cause that never happens needs no likelihoods: they are undefined.
    possible = [cause for cause, prior in priors.items() if prior > 0]
    check_causes(priors, likelihoods, needed=possible)
    forks = {cause: read_priors(likelihoods[cause], f"{cause!r} likelihood") for cause in possible}
    effects = dict.fromkeys(effect for fork in forks.values() for effect in fork)
    return {
        (cause, effect): prior * forks[cause].get(effect, 0) if prior else 0
        for cause, prior in priors.items()
        for effect in effects
    }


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
        limbs.append(_Branch(first, share, share, middle, (len(joints) - 1) / 2, on_path))
        for row, second in enumerate(seconds, top):
            joint = joints[first, second]
            chance = joint / share if share else None
            twigs.append(_Branch(second, chance, joint, row, middle, (first, second) in lit))
    return [limbs, twigs]


def _fit(ax: Axes, levels: list[list[_Branch]], total: Any) -> tuple[float, list[list[str]], Any]:
    """The type size, the fullest labels that fit, and the x at which each part of a row starts."""
    width, height = room_in(ax)
    rows = len(levels[1]) + 0.5
    tallest = min(_LARGEST_TYPE, height / rows / _ROW)
    for on_branch, at_end in _STYLES:
        if at_end == "stacked" and height / rows < 3 * tallest:
            continue
        columns = _labels(levels, total, on_branch, at_end)
        widths = [max(map(text_width, words)) for words in columns]
        root, chance, name, next_chance, next_name, joint = widths
        # Room for a typical number, so that the tree keeps still while a slider changes them.
        usual, usual_joint = (0 if total else _USUAL_WIDTH[style] for style in (on_branch, at_end))
        parts = np.array([
            BOLD * root + _GAP,
            _FORK, max(chance, usual), _GAP, name, _GAP,
            _FORK, max(next_chance, usual), _GAP, next_name, 2 * _GAP,
            BOLD * max(joint, usual_joint) + _GAP,
        ])  # fmt: skip
        size = min(tallest, width / parts.sum())
        if size >= min(tallest, _COMFORTABLE_TYPE):
            break
    if size < _SMALLEST_TYPE:
        taller = math.ceil(rows * _ROW * _COMFORTABLE_TYPE / 72 + 1)
        refusal = _(_UNREADABLE_WORDS["too-low" if size == tallest else "too-narrow"])
        raise ValueError(refusal.format(paths=len(levels[1]), inches=taller))
    parts[[1, 6]] += (width / size - parts.sum()) / 2  # the forks take up the slack
    return size, columns, np.append(0, parts.cumsum() / parts.sum())


def _labels(
    levels: list[list[_Branch]], total: Any, on_branch: str, at_end: str
) -> list[list[str]]:
    """Columns of words: the root, each level's chances and names, and the ends of the paths."""
    columns = [["" if total is None else _count(total)]]
    for branches in levels:
        names = [fitted(branch.name, _WIDEST_NAME, 1) for branch in branches]
        if total is None:
            columns += [[_chance(branch.chance, on_branch) for branch in branches], names]
        else:
            counted = [
                _("{name}: {count}").format(name=name, count=_count(branch.share * total))
                for name, branch in zip(names, branches, strict=True)
            ]
            columns += [[""] * len(names), counted]
    return [*columns, [_chance(twig.share, at_end) if total is None else "" for twig in levels[1]]]


def _draw_lines(
    ax: Axes, branches: list[_Branch], colour: str, xs: tuple[Any, ...], rows: float, size: float
) -> None:
    start, bend, ends = xs
    along = np.linspace(0, 1, 16)
    ease = np.append((1 - np.cos(np.pi * along)) / 2, 1)
    curves = [
        np.column_stack([
            np.append(start + (bend - start) * along, end),
            (branch.parent_row + (branch.row - branch.parent_row) * ease + 1) / rows,
        ])
        for branch, end in zip(branches, ends, strict=True)
    ]  # fmt: skip
    order = sorted(range(len(branches)), key=lambda i: branches[i].lit)  # lit ones on top
    lines = LineCollection(
        [curves[i] for i in order],
        colors=[colour if branches[i].lit else FADED for i in order],
        linewidths=[_thickness(branches[i], size) for i in order],
        linestyles=["solid" if branches[i].share else "dotted" for i in order],
    )
    ax.add_collection(lines, autolim=False)


def _thickness(branch: _Branch, size: float) -> float:
    return 1.3 + 0.6 * size * float(branch.share)


def _chance(chance: Any, style: str) -> str:
    if chance is None:
        return _("undefined")
    words = exact(chance)
    if style == "short":
        return words.partition(" ")[0]
    return words.replace(" ", "\n", 1) if style == "stacked" else words


def _count(count: Any) -> str:
    """A count that is not whole keeps a decimal place, so that the branches still add up."""
    if math.isclose(count, round(count)):
        return f"{round(count):,}"
    return f"{float(count):,.1f}" if count > 1 else decimal(count)
