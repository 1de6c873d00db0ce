"""A Bayes table as bars: prior × likelihoods = joint, rescaled into the posterior."""

import math
from collections.abc import Collection, Mapping
from decimal import localcontext
from fractions import Fraction
from typing import Any, NamedTuple

from nbutils.colours import GREY, INK, JOINT, LIKELIHOOD, POSTERIOR, PRIOR
from nbutils.diagrams.lettering import BOLD, beside, brief, cut, lines_of, width_of
from nbutils.diagrams.scene import LEADING, NARROW, PAGE, Fill, Room, Scene, Stroke, Text, box
from nbutils.language import _
from nbutils.probability.table_working import shown_rows
from nbutils.probability.tables import BayesTable
from nbutils.probability.working import WIDE_RANGE, as_decimal

_ACROSS, _MOST_COLUMNS = 6, 18  # side by side; in all, starting again in a band beneath
_ROW, _HEAD, _SUM, _GAP = 3.0, 3.0, 2.2, 1.0  # in multiples of the type size
_LARGEST_TYPE, _CLEAR_TYPE, _SMALLEST_TYPE = 12, 9.5, 7
_SLIVER = 0.1
_TRACK = "#F1F1F1"


class _Bars(NamedTuple):
    heading: str
    values: Mapping[Any, Any]
    colour: str
    total: Any = None  # likelihoods of different hypotheses have no useful sum


def table_scene(
    table: BayesTable,
    *,
    lit: Collection[Any] | None = None,
    title: str = "",
    room: Room = PAGE,
) -> Scene:
    """The most probable rows, with those in lit in bold. In a short room, there is one band."""
    scene, table = Scene(*room), table.as_typed()
    top, rows = scene.write_title(title), shown_rows(table)
    fixed, across = bool(scene.height), _ACROSS if scene.width >= NARROW else 3
    columns = _columns(table, _MOST_COLUMNS)
    lines = math.ceil(len(columns) / across) * (_HEAD + _ROW * len(rows) + _SUM)
    if fixed and lines * _CLEAR_TYPE > scene.height - top:
        across = max(across, 4)
        room_for = ((scene.height - top) / _SMALLEST_TYPE - _HEAD - _SUM) / _ROW
        rows = shown_rows(table, min(max(1, int(room_for)), len(rows)))
        columns = _columns(table, across)
    bands = math.ceil(len(columns) / across)
    across = math.ceil(len(columns) / bands)
    footer = _("sum") if len(rows) == len(table.joint) else _("all {count:,}")
    names = [*(cut(name, 9) for name in rows), footer.format(count=len(table.joint))]
    margin = BOLD * max(map(width_of, names)) + _GAP

    for write in (beside, brief):
        numbers = [value for bars in columns for value in [*map(bars.values.get, rows), bars.total]]
        widest = max(width_of(write(x, table.decimals)) for x in numbers if x is not None)
        size = min(_LARGEST_TYPE, scene.width / (margin + across * (max(widest, 6) + _GAP)))
        if size >= _CLEAR_TYPE:
            break
    if fixed:
        size = min(size, (scene.height - top) / bands / (_HEAD + _ROW * len(rows) + _SUM))
    else:
        scene.height = top + bands * size * (_HEAD + _ROW * len(rows) + _SUM)
    band_height = (scene.height - top) / bands
    row_height = min((band_height - size * (_HEAD + _SUM)) / len(rows), 1.5 * _ROW * size)
    step = (scene.width + size * (_GAP - margin)) / across
    length = step - size * _GAP
    small = max(0.9 * size, min(size, _CLEAR_TYPE))  # the headings' type

    for place, bars in enumerate(columns):
        band, column = divmod(place, across)
        left, first = size * margin + column * step, top + band * band_height + size * _HEAD
        bottom = first + row_height * len(rows)
        heading = lines_of(bars.heading, length / (0.9 * size) / BOLD, most=2)
        y = first - 0.9 * size - small * LEADING * (len(heading) - 1)
        scene.write_lines(heading, Text(left, y, "", small, bold=True))
        # Densities have no natural 1. They fill the column, which then has no track.
        sizes = {name: as_decimal(bars.values[name]) for name in rows}
        are_shares = max(sizes.values()) <= 1 and (
            bars.colour == POSTERIOR
            or all(isinstance(bars.values[name], Fraction) for name in rows)
        )
        # So do joints that are slivers, or soon may be, as they are there to be compared.
        is_long = len(table.likelihoods) == 1 and max(sizes.values()) >= _SLIVER
        are_shares &= bars.colour != JOINT or is_long
        longest = 1 if are_shares else max(sizes.values()) or 1
        for row, name in enumerate(rows):
            y, value = first + row * row_height + 0.8 * size, bars.values[name]
            ink = INK if lit is None or name in lit or bars.colour != POSTERIOR else GREY
            scene.write(Text(left, y, write(value, table.decimals), size, colour=ink))
            ends = y + 0.7 * size, y + 0.7 * size + 0.3 * row_height
            filled = float(sizes[name] / longest)
            for share, colour in [(1.0, _TRACK)] * are_shares + [(filled, bars.colour)]:
                scene.fills.append(Fill(box(left, ends[0], left + share * length, ends[1]), colour))
            if not column:
                bold = lit is not None and name in lit
                scene.write(Text(left - size * _GAP, ends[0], names[row], size, "right", bold=bold))
        if bars.total is not None:
            scene.strokes.append(Stroke([(left, bottom), (left + length, bottom)], INK, 0.8))
            scene.write(Text(left, bottom + size, write(bars.total, table.decimals), size))
        if not column and any(bars.total is not None for bars in columns[place : place + across]):
            scene.write(Text(left - size * _GAP, bottom + size, names[-1], size, "right", GREY))

    posteriors = (
        _("{name}: {count}").format(name=name, count=beside(table.posterior[name], table.decimals))
        for name in rows
    )
    description = _("A Bayes table as bars, with these posteriors: {posteriors}.")
    scene.description = description.format(posteriors=_("; ").join(posteriors))
    return scene


def _columns(table: BayesTable, most: int) -> list[_Bars]:
    """At most so many. The likelihoods that have no room are multiplied into one column."""
    kept = (
        table.likelihoods if len(table.likelihoods) <= most - 3 else table.likelihoods[: most - 4]
    )
    columns = [_Bars(_("prior"), table.prior.values, PRIOR, 1)]
    columns += [_Bars(f"× {column.title}", column.values, LIKELIHOOD) for column in kept]
    if others := table.likelihoods[len(kept) :]:
        with localcontext(WIDE_RANGE):
            rest = {
                name: math.prod(as_decimal(column.values[name]) for column in others)
                for name in table.joint
            }
        columns.append(
            _Bars("× " + _("{count:,} others").format(count=len(others)), rest, LIKELIHOOD)
        )
    columns.append(_Bars("= " + _("joint"), table.joint, JOINT, table.evidence))
    return [*columns, _Bars("→ " + _("posterior"), table.posterior, POSTERIOR, 1)]
