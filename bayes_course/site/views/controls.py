"""A view's controls as plain data, with the names and values that stand for them in an address."""

import inspect
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

import ipywidgets as widgets

from bayes_course.site.views.stops import is_slider, number_at, place_of, stop_at
from nbutils.widgets.explorer import Explorer
from nbutils.widgets.player import Places


class Stop(TypedDict):
    place: int
    value: str  # in an address
    readout: str


class Control(TypedDict):
    name: str  # in an address
    label: str
    kind: str  # "slider", "buttons" or "menu"
    stops: list[Stop]
    start: int
    limits: dict[str, list[int]]  # the places of the controls before it → its own, if not all


def name_of(explorer: Explorer) -> str:
    return str(getattr(explorer.view, "func", explorer.view).__name__)


def key_of(places: Sequence[int]) -> str:
    """As JavaScript writes an array."""
    return ",".join(map(str, places))


def controls_of(explorer: Explorer, settings: list[Places]) -> list[Control]:
    described = []
    for which, (keyword, control) in enumerate(explorer.controls.items()):
        offered = defaultdict(set)
        for setting in settings:
            offered[key_of(setting[:which])].add(setting[which])
        places = set().union(*offered.values())
        described.append(
            Control(
                name=_address_name(explorer, keyword),
                label=control.description,
                kind=_kind(control),
                stops=[_stop(control, place) for place in sorted(places)],
                start=place_of(control),
                limits={key: sorted(some) for key, some in offered.items() if some != places},
            )
        )
    return described


def _address_name(explorer: Explorer, keyword: str) -> str:
    """A keyword that goes into **rates may be a translated word, so it is rates1, rates2..."""
    parameters = list(inspect.signature(explorer.view).parameters)
    if keyword in parameters:
        return keyword
    gathered = [each for each in explorer.controls if each not in parameters]
    return f"{parameters[-1]}{gathered.index(keyword) + 1}"


def _kind(control: widgets.Widget) -> str:
    if is_slider(control):
        return "slider"
    return "menu" if isinstance(control, widgets.Dropdown) else "buttons"


def _stop(control: widgets.Widget, place: int) -> Stop:
    readout, value = stop_at(control, place)
    if isinstance(value, bool):
        text = str(value).lower()
    elif (number := number_at(control, place)) is None:
        text = f"option{place + 1}"  # a word would be translated
    else:
        decimal = f"{float(number):.12g}"
        text = decimal if Fraction(decimal) == number else str(number)
    return Stop(place=place, value=text, readout=readout)
