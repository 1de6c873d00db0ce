"""How long a lesson's view takes to follow a control. This runs inside the lesson's kernel."""

import time
from collections.abc import Callable
from itertools import cycle
from statistics import median

import ipywidgets as widgets

from nbutils.widgets.explorer import Explorer
from tests.lessons import extremes

FRAMES = 15


def update_time(view: Explorer) -> float:
    """Median seconds from a control's change to an encoded picture."""
    start, times = view.values(), []
    moves = cycle([move for control in view.controls.values() for move in _moves(control)])
    while len(times) < FRAMES:
        view.player.held.clear()
        before, started = view.player.frame, time.perf_counter()
        next(moves)()
        if view.player.frame is not before:  # or the control was already there
            times.append(time.perf_counter() - started)
    for name, value in start.items():
        view.controls[name].value = value
    return median(times)


def _moves(control: widgets.Widget) -> list[Callable[[], None]]:
    """To each extreme, and back to where the control started."""
    start = control.value
    return [*extremes(control), lambda: setattr(control, "value", start)]
