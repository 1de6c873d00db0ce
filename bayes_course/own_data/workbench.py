"""Five panels that follow one table: a change in any step flows down to the later ones."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets
import pandas as pd

from bayes_course.own_data import sources, views
from bayes_course.own_data.explanation import row_texts
from bayes_course.own_data.recipe import recipe
from bayes_course.own_data.sources import Source
from bayes_course.own_data.study import Settings, Study
from bayes_course.own_data.suggest import LEAVE_OUT, possible_kinds, suggest_kind, suggest_label
from bayes_course.own_data.tables.grid import MAX_BYTES
from bayes_course.own_data.widgets.column_chooser import ColumnChooser
from bayes_course.own_data.widgets.file_chooser import FileChooser
from bayes_course.own_data.widgets.panel import Given, Panel, Still, html_list, html_table
from bayes_course.own_data.widgets.row_form import RowForm
from bayes_course.own_data.wording import as_text, counted, quoted, short
from nbutils.markup import as_html
from nbutils.widgets import explore, log_steps, slider

_PREVIEW_ROWS, _MOST_HINTS = 5, 50


class Workbench:
    """Show each step in a cell of its own: file, columns, score, explanation and code."""

    def __init__(self) -> None:
        self._source: Source | None = None
        self._reader: Callable[[bool], Source]

        self._files, self._preview = FileChooser(MAX_BYTES), widgets.HTML()
        self._kinds, self._notes = ColumnChooser(), widgets.HTML()
        self._scores = explore(
            views.show_score,
            views.score_axes(),
            study=Given(),
            alpha=slider("Pseudo-count α", log_steps(0.001, 1000, zero=True), start=1),
            var_smoothing=slider("Variance smoothing", [1e-9, 1e-7, 1e-5, *log_steps(0.001, 100)]),
            favoured=widgets.Dropdown(description="Change the prior of", options=[("", 0)]),
            weight=slider("Its prior odds", log_steps(0.001, 1000), start=1, show=_times),
        )
        self._form = RowForm()
        self._reasons = explore(views.show_row, views.row_axes(), trial=Given(), row=self._form)
        self._recipe, self._listing = "", widgets.HTML()

        self.file = Panel([self._files], [self._preview], self._file_still)
        self.columns = Panel([self._kinds], [self._notes], self._columns_still)
        self.score = Panel([], [self._scores], self._scores.still)
        self.explanation = Panel([], [self._reasons], self._reasons.still)
        self.code = Panel([], [self._listing], lambda: ({"text/plain": self._recipe}, {}))

        self._files.on_msg(self._file_chosen)
        self._files.observe(lambda _: self._open(self._reader), "header")
        self._kinds.observe(self._study_table, "value")
        for name in Settings._fields:
            self._scores.controls[name].observe(self._follow_settings, "value")
        self._form.on_msg(self._next_mistake)
        self._open(lambda header: sources.penguins())

    def _file_chosen(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if "path" in message:
            self._open(partial(sources.from_path, message["path"]))
        elif "upload" in message:
            data = self._files.take_upload()
            self._open(partial(sources.from_upload, message["upload"], message["size"], data))
        elif "example" in message:
            self._open(lambda header: sources.penguins())

    def _open(self, reader: Callable[[bool], Source]) -> None:
        # Forget the last table first, so that its results can never pass for the new one's.
        self._reader, self._source = reader, None
        self._kinds.layout.display = "none"
        self._kinds.value = {"label": 0, "kinds": []}
        self.file.report("Reading the file…")
        self._withdraw_results("No table is open yet. See step 1.")
        try:
            source = reader(self._files.header)
        except Exception as error:
            self.file.report(_for_the_panel(_explained(error)))
            return
        table = source.table
        self._source, self._preview.value = source, _preview(source)
        self.file.report()
        self._kinds.columns = columns = [_describe(table[name]) for name in table]
        self._kinds.layout.display = None
        self._form.number = 1
        self._kinds.value = {
            "label": table.columns.get_loc(suggest_label(table)),
            "kinds": [column["suggested"] for column in columns],
        }

    def _study_table(self, _change: object) -> None:
        if self._source is None:
            return
        table, choices = self._source.table, self._kinds.value
        self._withdraw_results("Counting…")
        try:
            label = table.columns[choices["label"]]
            chosen = zip(table.columns, choices["kinds"], strict=True)
            study = Study(table, label, {n: k for n, k in chosen if n != label and k != LEAVE_OUT})
        except Exception as error:
            self._withdraw_results(f"No result yet: see step 2. {_explained(error)}")
            self.columns.report(_explained(error))
            return
        self._notes.value = html_list([_summary(study), *map(_for_the_panel, study.notes)])
        controls = self._scores.controls
        classes = tuple((short(name), number) for number, name in enumerate(study.classes))
        if classes != controls["favoured"].options:
            controls["favoured"].options = classes
            controls["favoured"].index, controls["weight"].value = 0, 1
        self._form.offer(_hints(study), len(table), partial(row_texts, study))
        controls["study"].value = study
        self._follow_settings(None)
        for panel in (self.columns, self.score, self.explanation, self.code):
            panel.report()

    def _follow_settings(self, _change: object) -> None:
        values = self._scores.values()
        study = values.pop("study")
        if study is None or self._source is None:
            return
        trial = self._reasons.controls["trial"].value = study.trial(Settings(**values))
        self._recipe = recipe(self._source, trial)
        self._listing.value = f"<pre>{as_html(self._recipe)}</pre>"

    def _withdraw_results(self, why: str) -> None:
        for panel in (self.columns, self.score, self.explanation, self.code):
            panel.report(why)
        self._scores.controls["study"].value = self._reasons.controls["trial"].value = None

    def _next_mistake(self, *_message: object) -> None:
        trial = self._reasons.controls["trial"].value
        if trial is not None and len(numbers := trial.mistakes + 1):
            later = numbers[numbers > self._form.number]
            self._form.go_to(int(later[0] if len(later) else numbers[0]))

    def _file_still(self) -> Still:
        page = f"{self._preview.value}<p>Run the lesson to open a file of your own.</p>"
        return {"text/html": page, "text/plain": "A preview of the table"}, {}

    def _columns_still(self) -> Still:
        rows = [
            [column["name"], kind, column["reason"] if kind == column["suggested"] else ""]
            for column, kind in zip(self._kinds.columns, self._kinds.value["kinds"], strict=True)
        ]
        rows[self._kinds.value["label"]][1:] = ["", "the label"]
        page = html_table(["Column", "Kind", "Why"], rows) + self._notes.value
        return {"text/html": page, "text/plain": "The kind of each column"}, {}


def _explained(error: Exception) -> str:
    """Any error is shown: ipywidgets would bury it in the log, and leave a panel waiting."""
    return str(error) if isinstance(error, ValueError) else f"The workbench failed: {error!r}"


def _for_the_panel(sentence: str) -> str:
    """Advice from read_table and NaiveBayes names their arguments, which here are controls."""
    sentence = sentence.replace("pass header=False", "untick “First row holds names”")
    return sentence.replace("raise var_smoothing", "raise “Variance smoothing” in step 3")


def _preview(source: Source) -> str:
    table = source.table
    size = f"{counted(len(table))} and {counted(table.shape[1], 'column')}"
    top = table.head(_PREVIEW_ROWS).itertuples(index=False)
    rows = [[str(number), *map(short, row)] for number, row in enumerate(top, 1)]
    return (
        f"<p><b>{as_html(source.name)}</b>: {size}.</p>"
        + html_table(["", *map(short, table.columns)], rows)
        + html_list(map(_for_the_panel, source.notes))
    )


def _describe(column: pd.Series) -> dict[str, Any]:
    suggested, reason = suggest_kind(column)
    return {
        "name": short(column.name),
        "missing": int(column.isna().sum()),
        "options": possible_kinds(column),
        "suggested": suggested,
        "reason": reason,
    }


def _summary(study: Study) -> str:
    used = f"{counted(len(study.rows))} and {counted(len(study.kinds), 'feature')}"
    return f"Using {used} to choose among {len(study.classes)} classes of {quoted(study.label)}."


def _hints(study: Study) -> dict[str, list[str]]:
    """The commonest values of each categorical feature, to offer as the learner types."""
    return {
        name: [as_text(value) for value in study.table[name].value_counts().index[:_MOST_HINTS]]
        if kind == "categorical"
        else []
        for name, kind in study.kinds.items()
    }


def _times(weight: float) -> str:
    return "as counted" if weight == 1 else f"× {weight:g}"
