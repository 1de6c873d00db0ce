"""A lesson's view as it would be written without explore: a new pyplot figure for every frame.

This runs inside the lesson's kernel, just after the view's cell.
"""

import ast
import time
from collections.abc import Callable
from itertools import cycle
from statistics import median
from typing import Any
from unittest.mock import patch

import ipywidgets as widgets
import matplotlib.pyplot as plt
from IPython.core.pylabtools import print_figure
from matplotlib_inline.backend_inline import set_matplotlib_formats

from nbutils.widgets.explorer import Explorer
from tests.lessons import extremes

FRAMES = 15


def plain_view(view: Explorer, cell: str, names: dict[str, Any]) -> Callable[..., Any]:
    """Repeat only the cell's lines that set up its axes, and then call the same view."""
    *statements, call = ast.parse(cell).body
    set_up = ast.Module([s for s in statements if _sets_up_axes(s)], [])
    steps = compile(set_up, "<set-up>", "exec")
    axes = compile(ast.Expression(call.value.args[1]), "<axes>", "eval")
    names = dict(names)

    def draw(**values: Any) -> Any:
        with (
            patch("nbutils.plots.style.Figure", plt.figure),
            patch("bayes_course.figures.population.Figure", plt.figure),
        ):
            exec(steps, names)
            caption = view.view(eval(axes, names), **values)
        assert plt.gcf().axes, "The view was not drawn on a pyplot figure."
        return caption

    return draw


def _sets_up_axes(statement: ast.stmt) -> bool:
    used = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    return not isinstance(statement, ast.FunctionDef) and bool(used & {"ax", "axes"})


def under_interact(view: Explorer, cell: str, names: dict[str, Any]) -> None:
    draw = plain_view(view, cell, names)

    def show(**values: Any) -> None:
        set_matplotlib_formats("png")  # the default, which has half explore's resolution
        print(draw(**values))
        plt.show()

    widgets.interact(show, **{name: _twin(control) for name, control in view.controls.items()})


def _twin(control: widgets.Widget) -> widgets.Widget:
    return type(control)(
        options=control.options,
        index=control.index,
        description=control.description,
        equals=control.equals,
    )


def update_times(view: Explorer, cell: str, names: dict[str, Any]) -> tuple[float, float]:
    """Median seconds from a control's change to an encoded picture: explore's, and plain."""
    draw, start = plain_view(view, cell, names), view.values()
    moves = cycle([move for control in view.controls.values() for move in _moves(control)])
    ours, plain = [], []
    while len(ours) < FRAMES:
        before = view.player.frame
        view.player.held.clear()
        seconds = _seconds(next(moves))
        if view.player.frame is before:  # the control was already there
            continue
        ours.append(seconds)
        plain.append(_seconds(lambda: (draw(**view.values()), print_figure(plt.gcf()))))
        plt.close("all")
    for name, value in start.items():
        view.controls[name].value = value
    return median(ours), median(plain)


def _moves(control: widgets.Widget) -> list[Callable[[], None]]:
    """To each extreme, and back to where the control started."""
    start = control.value
    return [*extremes(control), lambda: setattr(control, "value", start)]


def _seconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
