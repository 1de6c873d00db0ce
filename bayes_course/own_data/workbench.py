"""Five panels that show one State. A control changes the state, and the panels are drawn again."""

from functools import partial
from typing import Any

import ipywidgets as widgets

from bayes_course.own_data import pages, sources, views
from bayes_course.own_data.explanation import Row
from bayes_course.own_data.recipe import recipe
from bayes_course.own_data.state import State
from bayes_course.own_data.widgets.forms import ColumnChooser, FileChooser, RowForm
from bayes_course.own_data.widgets.panel import Panel, still_page
from bayes_course.own_data.wording import short
from nbutils.markup import as_html
from nbutils.widgets import explore, log_steps, slider


class Workbench:
    """Show each step in a cell of its own: file, columns, score, explanation and code."""

    def __init__(self) -> None:
        self._state = state = State()
        self._files = FileChooser(self._file_chosen)
        self._kinds, self._form = ColumnChooser(), RowForm()
        self._preview, self._notes, self._listing = (widgets.HTML() for _ in range(3))
        self._settings = _setting_controls()

        # Ahead of explore's own listeners, so that a view finds the state up to date.
        self._form.observe(self._row_chosen, "value")
        for name, control in self._settings.items():
            control.observe(partial(self._setting_chosen, name), "value")
        self._kinds.on_msg(self._columns_chosen)
        self._form.on_msg(self._next_mistake)

        def show_score(axes: Any, **_: Any) -> str:
            """Two bars compare the accuracy with the baseline. Beside them is the confusion matrix:
            a row for each true class, and a column for each predicted class."""
            return views.draw_score(axes, state.trial) if state.trial else ""

        def show_row(ax: Any, **_: Any) -> str:
            """A waterfall of log odds for two classes. It starts at the prior, adds each feature's
            log likelihood ratio, and ends at the posterior."""
            return views.draw_row(ax, state.trial, state.row) if state.trial else ""

        self._scores = explore(show_score, views.score_axes(), **self._settings)
        self._reasons = explore(show_row, views.row_axes(), row=self._form)

        self.file = Panel([self._files], [self._preview], lambda: still_page(self._preview.value))
        self.columns = Panel([self._kinds], [self._notes], lambda: still_page(pages.kinds(state)))
        self.score = Panel([], [self._scores], self._scores.still)
        self.explanation = Panel([], [self._reasons], self._reasons.still)
        self.code = Panel([], [self._listing], lambda: ({"text/plain": recipe(state)}, {}))
        self._draw()

    def _file_chosen(self, message: dict[str, Any], data: bytes) -> None:
        reader = self._state.reader
        if "path" in message:
            reader = partial(sources.from_path, message["path"])
        elif "upload" in message:
            reader = partial(sources.from_upload, message["upload"], message["size"], data)
        elif "example" in message:
            reader = sources.penguins
        self._wait("Reading the file…")
        self._state.open(reader, message.get("header", True))
        self._draw()

    def _columns_chosen(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        self._wait("Counting…")
        self._state.choose(message.get("label", self._state.label), dict(message.get("kinds", [])))
        self._draw()

    def _setting_chosen(self, name: str, change: Any) -> None:
        state = self._state
        if getattr(state.settings, name) != change.new:
            state.settings = state.settings._replace(**{name: change.new})
            self._draw_answers()

    def _row_chosen(self, change: Any) -> None:
        self._state.row = Row(**change.new)
        self._form.show(self._state)

    def _next_mistake(self, *_message: object) -> None:
        self._state.next_mistake()
        self._form.show(self._state)

    def _wait(self, why: str) -> None:
        """Take the results away, so that they cannot pass for those of the new choice."""
        for panel in (self.score, self.explanation, self.code):
            panel.report(why)

    def _draw(self) -> None:
        state = self._state
        self._files.header = state.header
        self._preview.value, self._notes.value = pages.preview(state), pages.notes(state)
        self._kinds.show(state)
        if state.study:
            settings, classes = state.settings, map(short, state.study.classes)
            self._settings["favoured"].options = [(name, c) for c, name in enumerate(classes)]
            for name, control in self._settings.items():
                control.value = getattr(settings, name)
            self._form.show(state)
            self._scores._follow(None)
            self._draw_answers()
        self._wait(state.problem and f"No result yet: see step 2. {state.problem}")

    def _draw_answers(self) -> None:
        self._reasons._follow(None)
        self._listing.value = f"<pre>{as_html(recipe(self._state))}</pre>"


def _setting_controls() -> dict[str, widgets.Widget]:
    """A control for each field of Settings."""

    def times(weight: float) -> str:
        return "as counted" if weight == 1 else f"× {weight:g}"

    return {
        "alpha": slider("Pseudo-count α", log_steps(0.001, 1000, zero=True), start=1),
        "var_smoothing": slider("Variance smoothing", [1e-9, 1e-7, 1e-5, *log_steps(0.001, 100)]),
        "favoured": widgets.Dropdown(description="Change the prior of", options=[("", 0)]),
        "weight": slider("Its prior odds", log_steps(0.001, 1000), start=1, show=times),
    }
