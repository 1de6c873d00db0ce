"""Choose a table's label, and the kind of every other column."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from bayes_course.own_data.pages import reason
from bayes_course.own_data.state import State
from bayes_course.own_data.suggest import KIND_NAMES, UNUSED
from bayes_course.own_data.wording import short


class ColumnChooser(anywidget.AnyWidget):
    """One widget draws the whole list, so a wide table costs no more widgets than a narrow one.

    Listen with on_msg, for {"label": a column's name} or {"kinds": [[a column's name, its kind]]}.
    """

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    columns: Any = traitlets.List().tag(sync=True)

    def show(self, state: State) -> None:
        self.columns = [
            {
                "name": name,
                "heading": short(name),
                "missing": int(state.source.table[name].isna().sum()),
                "options": [(KIND_NAMES[option], option) for option in state.options[name]],
                "kind": kind,
                "why": reason(state, name),
                "is_label": name == state.label,
                "is_unused": name != state.label and kind == UNUSED,
            }
            for name, kind in state.kinds.items()
        ]
