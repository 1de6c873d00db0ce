"""All that the learner has chosen in the workbench, and what follows from it."""

from collections.abc import Callable

from bayes_course.own_data import sources
from bayes_course.own_data.explanation import Row
from bayes_course.own_data.study import Settings, Study, Trial
from bayes_course.own_data.suggest import UNUSED, possible_kinds, suggest_kind, suggest_label


class State:
    """A table is always open. `refusal` says why the latest file did not take its place.

    `study` is None while the label and the kinds will not do, and `problem` then says why.
    """

    def __init__(self) -> None:
        self.label = ""
        self.open(sources.penguins)

    def open(self, reader: Callable[[bool], sources.Source], header: bool = True) -> None:
        self.reader, self.header = reader, header
        try:
            self.source, self.refusal = reader(header), ""
        except Exception as error:
            self.refusal = _explained(error)
            return
        table = self.source.table
        self.suggested = {name: suggest_kind(table[name]) for name in table}
        self.options = {name: possible_kinds(table[name]) for name in table}
        self.settings, self.row = Settings(), Row(1, {})
        self.kinds = {name: suggestion.kind for name, suggestion in self.suggested.items()}
        self.choose(suggest_label(table), {})

    def choose(self, label: str, changes: dict[str, str]) -> None:
        if label != self.label:
            self.settings = self.settings._replace(favoured=0, weight=1.0)
        self.label, self.kinds = label, self.kinds | changes
        features = {n: kind for n, kind in self.kinds.items() if n != label and kind != UNUSED}
        self.study: Study | None
        try:
            self.study, self.problem = Study(self.source.table, label, features), ""
        except Exception as error:
            self.study, self.problem = None, _explained(error)

    @property
    def trial(self) -> Trial | None:
        return self.study and self.study.trial(self.settings)

    def next_mistake(self) -> None:
        if self.trial and len(numbers := self.trial.mistakes + 1):
            later = numbers[numbers > self.row.number]
            self.row = Row(int(later[0] if len(later) else numbers[0]), {})


def _explained(error: Exception) -> str:
    """Any error is shown: ipywidgets would bury it in the log, and leave a panel waiting."""
    return str(error) if isinstance(error, ValueError) else f"The workbench failed: {error!r}"
