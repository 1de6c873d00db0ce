"""A run of a lesson, with its views, figures and exercises collected for the tests to use."""

import ast
import io
import re
import warnings
from collections import defaultdict
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, product
from unittest.mock import patch

import ipywidgets as widgets
import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib.text import Text

from bayes_course.language import speaking
from bayes_course.lesson import call_in, has_tag, help_for, solution_in, tagged
from bayes_course.site.kernel.cell import last_value
from nbutils.widgets.explorer import Explorer
from nbutils.worked.showing import Pictured
from nbutils.worked.tables import Table
from tools.translating.editions import lesson_in

AWKWARD_TEXTS = ["", " ", "🙂 好", "$x_$ \\frac", "<b>&amp;</b>", "free " * 2000, "w" * 500]
AWKWARD_WORDS = f"amp frac free {'w' * 16} {'w' * 40}"  # what a view shows of those
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:[./]\d+)?%?")


@dataclass
class LessonExercise:
    id: str
    untouched: object
    solved: object


@dataclass
class LessonRun:
    cells: list
    names: dict
    exercises: list = field(default_factory=list)
    figure_faults: list = field(default_factory=list)
    # By cell id: what it printed, displayed or wrote in a figure, before any control moved.
    texts: dict = field(default_factory=lambda: defaultdict(list))
    labels: list = field(default_factory=list)  # those of the texts that are in figures
    cell_of: dict = field(default_factory=dict)  # for each view, the id of the cell that made it
    stills: list = field(default_factory=list)  # each figure that it showed, with its cell's id
    diagrams: list = field(default_factory=list)  # likewise, each value that draws itself
    _names_at_exercise: dict = field(default_factory=dict)

    @property
    def views(self):
        return list(self.cell_of)

    @property
    def shown(self):
        return "\n".join(text for texts in self.texts.values() for text in texts)

    def numbers(self, cell_id):
        """The numbers that a cell shows, as it writes them."""
        assert cell_id in self.texts, f"No cell #{cell_id} shows anything."
        return NUMBER.findall("\n".join(self.texts[cell_id]))

    def expect(self, **numbers):
        """expect(hsgzbr="6/13 6/19"): that cell shows these numbers in this order, among others."""
        for cell_id, wanted in numbers.items():
            left = iter(self.numbers(cell_id))
            if not all(number in left for number in wanted.split()):
                shown = "\n".join(self.texts[cell_id])
                raise AssertionError(f"#{cell_id} should show {wanted}, but shows:\n{shown}")

    def view(self, name):
        """The live view of the function with that name."""
        [view] = [view for view in self.views if view.view.__name__ == name]
        return view

    def caption(self, name, **settings):
        """What a view says at these settings, with its other controls where they start."""
        view = self.view(name)
        with view.stage.frame(partial(view.view, **view.values() | settings)) as said:
            assert text_faults(view.stage.figure) == []
            return said

    @contextmanager
    def watching(self, cell):
        """Collect the figures and views that a cell makes. A warning is an error."""
        before, really_show = dict(self.names), plt.show

        def show():
            self.stills += [(cell.id, plt.figure(number)) for number in plt.get_fignums()]
            really_show()

        def collect(widget):
            if isinstance(widget, Explorer):
                self.cell_of[widget] = cell.id

        widgets.Widget.on_widget_constructed(collect)
        try:
            with patch.object(plt, "show", show), warnings.catch_warnings(action="error"):
                yield
        finally:
            widgets.Widget.on_widget_constructed(None)
        if has_tag(cell, "exercise"):  # undo it, so that a later cell which leans on it fails
            self._names_at_exercise[cell.id] = before
            self.names.clear()
            self.names.update(before)

    def finished(self):
        """Read its figures, and try each exercise both untouched and solved."""
        for cell_id, figure in self.stills:
            with warnings.catch_warnings(action="error"):
                figure.draw_without_rendering()
            self._read(cell_id, figure)
        for view, cell_id in self.cell_of.items():
            with warnings.catch_warnings(action="error"), view.frame() as caption:
                self._read(cell_id, view.stage.figure)
                self.texts[cell_id].append(str(caption))
        for cell in tagged(self.cells, "exercise"):
            call, names = call_in(cell.source), self._names_at_exercise.pop(cell.id)
            solution = solution_in(help_for(self.cells, cell))
            solved = f"{call.before}\n{solution}\n{cell.source.removeprefix(call.before)}"
            with warnings.catch_warnings(action="error"):
                verdicts = [last_value(code, dict(names)) for code in (cell.source, solved)]
            self.exercises.append(LessonExercise(call.subject, *verdicts))
        return self

    def _read(self, cell_id, figure):
        texts = shown_texts(figure)
        self.figure_faults += text_faults(figure, texts)
        self.labels += [text.get_text() for text in texts]
        self.texts[cell_id] += [text.get_text() for text in texts]


@contextmanager
def notebook_names():
    """The variables of a new notebook, in which a warning is an error. Tidies up afterwards."""
    names = {"__name__": "__main__"}
    plt.switch_backend("agg")
    with (
        mpl.rc_context(),
        patch.object(plt, "show", lambda: plt.close("all")),
        warnings.catch_warnings(action="error"),
    ):
        try:
            yield names
        finally:
            widgets.Widget.close_all()
            plt.close("all")
            names.clear()


@contextmanager
def running(source, example=None, language="en", **values):
    """Run a lesson in this process, as someone has edited it.

    example takes the place of the cell with that tag, and values are given as in give_values.
    """
    with speaking(language), notebook_names() as names:
        run = LessonRun(lesson_in(language, source).cells, names)
        if example is not None:
            [marked] = tagged(run.cells, "example")
            marked.source = example
        give_values(run.cells, **values)
        for cell in (cell for cell in run.cells if cell.cell_type == "code"):
            with run.watching(cell), redirect_stdout(io.StringIO()) as printed:
                value = last_value(cell.source, names)
                if isinstance(value, Pictured):
                    run.diagrams.append((cell.id, value))
                if value is not None:
                    is_plain = hasattr(value, "to_string") and not isinstance(value, Table)
                    print(value.to_string() if is_plain else repr(value))
            run.texts[cell.id].append(printed.getvalue())
        yield run.finished()


def give_values(cells, **values):
    """give_values(cells, ALPHA=0) edits the lesson at the place where it first sets ALPHA."""
    for name, value in values.items():
        cell, line = _first_assignment(cells, name)
        lines = cell.source.split("\n")
        cell.source = "\n".join([*lines[:line], f"{name} = {value!r}", *lines[line:]])


def _first_assignment(cells, name):
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        for step in (step for step in ast.parse(cell.source).body if isinstance(step, ast.Assign)):
            if any(getattr(node, "id", None) == name for node in ast.walk(step.targets[0])):
                return cell, step.end_lineno
    raise AssertionError(f"No cell sets {name}.")


def extremes(control):
    """The ways to push a control to a limit, each as a function that does it."""

    def setting(trait, value):
        return lambda: setattr(control, trait, value() if callable(value) else value)

    # Limits are read late, because one control may set another's.
    if hasattr(control, "examples"):  # a control of our own names its hard cases
        return [setting("value", lambda value=value: value) for value in control.examples()]
    if isinstance(control, widgets.SelectionSlider):
        return [setting("index", 0), setting("index", lambda: len(control.options) - 1)]
    if hasattr(control, "options"):
        return [setting("index", index) for index in range(len(control.options))]
    if hasattr(control, "min"):
        return [setting("value", lambda: control.min), setting("value", lambda: control.max)]
    if isinstance(control.value, bool):
        return [setting("value", False), setting("value", True)]
    if isinstance(control.value, str):
        return [setting("value", text) for text in AWKWARD_TEXTS]
    raise AssertionError(f"Give {type(control).__name__} an examples() method.")


def at_extremes(view, most_corners=48):
    """Put a view at each control's extremes alone, then at their combinations, yielding at each."""
    start = view.values()
    pushes = [extremes(control) for control in view.controls.values()]
    corners = list(product(*pushes)) if len(pushes) > 1 else []
    if len(corners) > most_corners:
        corners = list(product(*[(ways[0], ways[-1]) for ways in pushes]))
    for moves in [*([push] for ways in pushes for push in ways), *corners]:
        with patch.object(view, "_redraw"):  # one drawing for each setting is enough
            for move in moves:
                move()
        try:
            yield
        finally:
            with patch.object(view, "_redraw"):
                for name, value in start.items():
                    view.controls[name].value = value


def shown_texts(figure):
    ticks = {label for ax in figure.axes for label in _all_tick_labels(ax)}
    texts = [text for text in figure.findobj(Text) if text not in ticks]
    for ax in figure.axes:
        if not (ax.axison and ax.get_visible()):
            texts = [text for text in texts if text not in (ax.xaxis.label, ax.yaxis.label)]
            continue
        for axis in (ax.xaxis, ax.yaxis):
            texts += [
                label for tick in axis._update_ticks() for label in (tick.label1, tick.label2)
            ]
    return [text for text in texts if text.get_visible() and text.get_text().strip()]


def _all_tick_labels(ax):
    ticks = [*ax.xaxis.majorTicks, *ax.xaxis.minorTicks, *ax.yaxis.majorTicks, *ax.yaxis.minorTicks]
    return [label for tick in ticks for label in (tick.label1, tick.label2)]


def text_faults(figure, texts=None):
    """Words that run off the figure, or into each other. Give its shown_texts if you have them."""
    texts = shown_texts(figure) if texts is None else texts
    slack = figure.dpi / 72  # one point
    boxes = [(t.get_text(), Text.get_window_extent(t).padded(-slack)) for t in texts]
    faults = [
        f"{words!r} is clipped"
        for words, box in boxes
        if not all(figure.bbox.contains(x, y) for x, y in box.corners())
    ]
    return faults + [
        f"{one!r} overlaps {other!r}"
        for (one, box), (other, other_box) in combinations(boxes, 2)
        if box.overlaps(other_box)
    ]
