"""A waterfall: the log odds start at the prior, and each feature moves them left or right.

A push, here, is what one row adds to the log odds: a log likelihood ratio.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from bayes_course.figures.shapes import add_shapes
from bayes_course.figures.user_text import fitted
from nbutils.diagrams.lettering import width_of
from nbutils.language import N_, _, pgettext
from nbutils.plots.style import CLASSES, INK, POSTERIOR, PRIOR, plain_text

# Across the axes, from 0 to 1: names end at _NAMES, numbers at _NUMBERS, and bars fill the rest.
_NAMES, _NUMBERS, _EVEN, _HALF = 0.26, 0.38, 0.7, 0.3
_LEAST_REACH = 6.0  # so that weak pushes look weak
_SIZE = 11
_GREY = "#666666"
WORDS = {
    "heading": "log odds",
    "prior": "prior",
    "posterior": "posterior",
    "impossible": "both are impossible",
    "allSkipped": "{count} {skipped}",
    "others": "{count} others",
}


class Row(NamedTuple):
    """One line of a waterfall. A skipped row has no push, and a note in place of its bar."""

    name: str
    push: float | None
    note: str = ""


def waterfall_axes(ax: Axes, left: Any = "", right: Any = "", rows: int = 10) -> Axes:
    """Prepare ax for draw_waterfall, with the classes that lie on each side of even odds.

    rows counts the prior and the posterior too. Each needs about a quarter of an inch.
    """
    if rows < 5:
        raise ValueError(f"A waterfall needs at least 5 rows, not {rows}.")
    ax.set(xlim=(0, 1), ylim=(rows - 0.5, -1.6))
    ax.set_axis_off()
    ax.plot([_EVEN, _EVEN], [-0.5, rows - 0.5], color="#999999", lw=1, zorder=0)
    ax.text(_NUMBERS, -1.1, _(WORDS["heading"]), ha="right", va="center", size=_SIZE, color=_GREY)
    if left != "" or right != "":
        draw_sides(ax, left, right)
    return ax


def draw_sides(ax: Axes, left: Any, right: Any, colours: Sequence[str] = CLASSES) -> None:
    """Name the two classes. A view whose classes change calls this in each frame."""
    room = _points(ax, _HALF - 0.06)
    _write(ax, _EVEN - 0.01, -1.1, f"← {fitted(left, room, _SIZE)}", "right", colours[0])
    _write(ax, _EVEN + 0.01, -1.1, f"{fitted(right, room, _SIZE)} →", "left", colours[1])


def draw_waterfall(
    ax: Axes,
    start: float,
    pushes: Iterable[tuple[Any, float | None]],
    *,
    skipped: str = N_("skipped"),
    colours: Sequence[str] = CLASSES,
) -> None:
    """Draw the prior's log odds, each (name, push) in turn, and the posterior that they add up to.

    A push of None is marked with the word in skipped. An infinite push rules a class out, and is an
    arrow to the edge. If both classes are ruled out (a push of NaN, or infinite pushes both ways),
    the last row says so. colours are for pushes to the left and to the right.
    """
    room = round(ax.get_ylim()[0] + 0.5) - 2
    rows = [Row(_(WORDS["prior"]), float(start)), *gather(pushes, room, _(skipped))]
    totals = list(accumulate((row.push or 0.0 for row in rows), initial=0.0))
    verdict = _(WORDS["impossible"]) if math.isnan(totals[-1]) else ""
    rows.append(Row(_(WORDS["posterior"]), totals[-1], verdict))

    fills = [PRIOR, *(colours[(row.push or 0) > 0] for row in rows[1:-1]), POSTERIOR]
    _draw_bars(ax, rows, totals, fills)
    widest = _SIZE * max(width_of(f" {_signed(row.push)}") for row in rows)
    names = min(_NAMES, _NUMBERS - widest / _points(ax, 1))
    for y, row in enumerate(rows):
        ink = _GREY if row.push is None else INK
        _write(ax, names, y, fitted(row.name, _points(ax, names), _SIZE), "right", ink)
        _write(ax, _NUMBERS, y, _signed(row.push), "right", ink)
        if row.note:
            note = fitted(row.note, _points(ax, _HALF - 0.02), _SIZE)
            # On the side of even odds that the running total leaves free.
            x, side = (_EVEN - 0.01, "right") if totals[y] > 0 else (_EVEN + 0.01, "left")
            _write(ax, x, y, note, side, ink)


def gather(pushes: Iterable[tuple[Any, float | None]], room: int, skipped: str) -> list[Row]:
    """At most room rows with the same sum. The skipped share a row first, and then the weakest."""
    rows = [
        Row(str(name), None, skipped) if push is None else Row(str(name), float(push))
        for name, push in pushes
    ]
    if len(rows) <= room:
        return rows
    last = [row for row in rows if row.push is None]
    if len(last) > 1:
        heading = _(WORDS["allSkipped"]).format(count=f"{len(last):,}", skipped=skipped)
        comma = pgettext("between the items of a list", ", ")
        last = [Row(heading, None, comma.join(row.name for row in last))]
    used = [(row.name, row.push) for row in rows if row.push is not None]
    if len(used) + len(last) > room:
        strength = [math.inf if math.isnan(push) else abs(push) for _name, push in used]
        ranked = sorted(range(len(used)), key=lambda i: -strength[i])
        strong, weak = ranked[: room - len(last) - 1], ranked[room - len(last) - 1 :]
        others = _(WORDS["others"]).format(count=f"{len(weak):,}")
        used = [*(used[i] for i in sorted(strong)), (others, sum(used[i][1] for i in weak))]
    return [*(Row(name, push) for name, push in used), *last]


def _draw_bars(ax: Axes, rows: list[Row], totals: list[float], fills: list[str]) -> None:
    reach = max([_LEAST_REACH, *(abs(total) for total in totals if math.isfinite(total))])
    places = [_EVEN]
    for row in rows[:-1]:
        places.append(_moved(places[-1], row.push, totals[len(places)], reach))
    spans = [*pairwise(places), (_EVEN, _EVEN if math.isnan(totals[-1]) else places[-1])]
    bars = []
    for y, (row, (begin, end)) in enumerate(zip(rows, spans, strict=True)):
        arrow = end != begin and math.isinf(row.push or 0)
        neck = end - math.copysign(0.02, end - begin) * arrow
        bars.append(
            [(begin, y - 0.36), (neck, y - 0.36), (end, y), (neck, y + 0.36), (begin, y + 0.36)]
        )
    # A line carries the running total down to the next bar.
    links = [[(x, y - 0.36), (x, y + 1.36)] for y, x in enumerate(places[1:])]
    add_shapes(ax, bars, facecolors=fills)
    links = links[: sum(not math.isnan(total) for total in totals[1:])]
    ax.add_collection(LineCollection(links, colors=_GREY, linewidths=0.8), autolim=False)


def _moved(place: float, push: float | None, total: float, reach: float) -> float:
    """Where a push leaves the running total. Only an infinite one gets to an edge, or off it."""
    if push is not None and math.isinf(push):
        return _EVEN + math.copysign(_HALF, push)
    return _EVEN + 0.9 * _HALF * total / reach if math.isfinite(total) else place


def _signed(push: float | None) -> str:
    if push is None:
        return "–"
    if math.isnan(push):
        return "∞ − ∞"
    size = abs(push)
    digits = "∞" if math.isinf(size) else format(size, ".1f" if size < 100 else ",.0f")
    if math.isfinite(size) and size >= 99_999.5:
        digits = f"{size:.0e}".replace("+0", "").replace("+", "")
    return digits if digits == "0.0" else "+−"[push < 0] + digits


def _points(ax: Axes, share: float) -> float:
    return share * ax.bbox.width * 72 / ax.figure.dpi


def _write(ax: Axes, x: float, y: float, words: str, side: str, ink: str) -> None:
    ax.text(x, y, words, ha=side, va="center", size=_SIZE, color=ink, **plain_text())
