"""The settings at which a view is drawn: all of them or, if it has too many, coarser stops.

A control's *place* is where it stands, as in nbutils.widgets.player. Nothing here reads a label,
so every language gets the same stops.
"""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from itertools import product
from numbers import Real
from typing import Any

import ipywidgets as widgets

from nbutils.numerals import as_fraction
from nbutils.widgets.explorer import Explorer
from nbutils.widgets.player import Places, place_trait

MOST_SETTINGS = 3600
_AIM_WHEN_QUICK = 200
_STRIDES = (2, 5, 10, 20, 50)  # round ones, so that round numbers stay
_FEWEST_GAPS = 5  # between the evenly spaced stops of a coarser slider
_NUMBER = re.compile(r"([-−]?\d+(?:,\d{3})*(?:\.\d+|/[1-9]\d*)?)(%?)")


def numbers_in(text: str) -> set[Fraction]:
    """Each number, whether it is written as 1,000, 0.5, 1/2 or 50%."""
    return {
        Fraction(digits.replace(",", "").replace("−", "-")) / (100 if percent else 1)
        for digits, percent in _NUMBER.findall(text)
    }


def is_slider(control: widgets.Widget) -> bool:
    return isinstance(control, widgets.SelectionSlider | widgets.IntSlider)


def place_of(control: widgets.Widget) -> int:
    return int(getattr(control, str(place_trait(control))))


def stop_at(control: widgets.Widget, place: int) -> tuple[str, Any]:
    """The readout, and the value that the view is given."""
    if isinstance(control, widgets.IntSlider):
        return str(place), place
    return control._options_labels[place], control._options_values[place]


def number_at(control: widgets.Widget, place: int) -> Fraction | None:
    _, value = stop_at(control, place)
    return as_fraction(value) if isinstance(value, Real) and not isinstance(value, bool) else None


def settings_of(
    explorer: Explorer, named: Collection[Fraction], is_quick: bool = False
) -> tuple[list[Places], bool]:
    """The settings to draw, and whether any were left out. Those with a named number never are."""
    controls = list(explorer.controls.values())
    starts = [place_of(control) for control in controls]
    with _undisturbed(explorer):
        scales = _scales(controls)
        kept: list[Collection[int]] = list(scales)
        # The first slider is what a view is about, so it is the last to lose stops.
        for stride, which in product(_STRIDES, reversed(range(len(controls)))):
            if math.prod(map(len, kept)) <= (_AIM_WHEN_QUICK if is_quick else MOST_SETTINGS):
                break
            control, scale = controls[which], scales[which]
            if is_slider(control) and len(scale) > stride * _FEWEST_GAPS:
                special = {at for at in scale if number_at(control, at) in {*named, None}}
                kept[which] = {*scale[::stride], scale[-1], starts[which], *special}
        settings = list(_walk(controls, kept))
    if len(settings) > MOST_SETTINGS:
        raise ValueError(
            f"Even with coarser stops, the view of {', '.join(explorer.controls)} has "
            f"{len(settings):,} settings. A page can hold {MOST_SETTINGS:,}: take a control away."
        )
    return settings, kept != scales


def _range(control: widgets.Widget) -> range:
    if isinstance(control, widgets.IntSlider):
        return range(control.min, control.max + 1, control.step)
    return range(len(control.options))


def _put(control: widgets.Widget, place: int) -> None:
    setattr(control, str(place_trait(control)), place)


def _walk(controls: list[widgets.Widget], kept: Sequence[Collection[int]]) -> Iterator[Places]:
    """The controls are really moved, because one may set the range of a later one."""
    if not controls:
        yield ()
        return
    reach = _range(controls[0])
    for place in reach:
        if place in kept[0] or place in (reach[0], reach[-1]):
            _put(controls[0], place)
            yield from ((place, *rest) for rest in _walk(controls[1:], kept[1:]))


def _scales(controls: list[widgets.Widget]) -> list[range]:
    """All the places that each control can reach, wherever the others stand."""
    corners = zip(*_walk(controls, [()] * len(controls)), strict=True)
    return [
        range(min(ends), max(ends) + 1, _range(control).step)
        for control, ends in zip(controls, corners, strict=True)
    ]


@contextmanager
def _undisturbed(explorer: Explorer) -> Iterator[None]:
    """Its controls may be moved without drawing, and are put back afterwards."""
    starts = {control: place_of(control) for control in explorer.controls.values()}
    for control in starts:
        control.unobserve(explorer._follow, "value")
    try:
        yield
    finally:
        for control, place in starts.items():
            _put(control, place)
        for control in starts:
            control.observe(explorer._follow, "value")
