"""The workbench's own controls. Each shows the state, and reports what the learner does."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from bayes_course.own_data.explanation import row_texts
from bayes_course.own_data.pages import reason
from bayes_course.own_data.state import State
from bayes_course.own_data.suggest import KIND_NAMES, UNUSED
from bayes_course.own_data.tables.grid import MAX_BYTES
from bayes_course.own_data.wording import short


def _script(name: str) -> str:
    return Path(__file__).with_name(f"{name}.js").read_text(encoding="utf-8")


class FileChooser(anywidget.AnyWidget):
    """Calls chosen(message, data), for {"path"}, {"example"}, {"header"} or {"upload", "size"}.

    Jupyter drops the connection at a message over 10 MiB, so an upload's data travels ahead of its
    message, in pieces. A file larger than limit is never sent.
    """

    _esm = _script("file_chooser")
    header: Any = traitlets.Bool(True).tag(sync=True)
    limit: Any = traitlets.Int(MAX_BYTES).tag(sync=True)

    def __init__(self, chosen: Callable[[dict[str, Any], bytes], None]) -> None:
        super().__init__()
        received = bytearray()

        def collect(_widget: object, message: dict[str, Any], buffers: list[Any]) -> None:
            received[message.get("start", len(received)) :] = b"".join(buffers)
            if "start" not in message:
                chosen(message, bytes(received))
                received.clear()

        self.on_msg(collect)


class ColumnChooser(anywidget.AnyWidget):
    """One widget draws the whole list, so a wide table costs no more widgets than a narrow one.

    Listen with on_msg, for {"label": a column's name} or {"kinds": [[a column's name, its kind]]}.
    """

    _esm = _script("column_chooser")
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


class RowForm(anywidget.AnyWidget):
    """A control for explore, whose value is a Row as a dict. "Next mistake" sends a message."""

    _esm = _script("row_form")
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
