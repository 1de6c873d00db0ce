"""A control for explore: pick a row of a table by its number, or type over its values."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from bayes_course.own_data.explanation import row_texts
from bayes_course.own_data.state import State


class RowForm(anywidget.AnyWidget):
    """Its value holds the fields of a Row. The button "Next mistake" sends a message."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    fields: Any = traitlets.List().tag(sync=True)
    count: Any = traitlets.Int(1).tag(sync=True)
    value: Any = traitlets.Dict({"number": 1, "typed": {}}).tag(sync=True, echo_update=False)

    def show(self, state: State) -> None:
        if study := state.study:
            self.count = len(study.table)
            self.fields = [
                {"name": name, "text": text, "hints": study.hints.get(name, [])}
                for name, text in row_texts(study, state.row.number).items()
            ]
            self.value = state.row._asdict()

    def examples(self) -> list[dict[str, Any]]:
        """Hard values for a view: the first and last rows, and odd things typed in every box."""
        names = [field["name"] for field in self.fields]
        odd = [dict.fromkeys(names, text) for text in ["", "0", "1e9", "1e300", "$x_$ <b>好"]]
        return [{"number": self.count, "typed": typed} for typed in [{}, *odd]]
