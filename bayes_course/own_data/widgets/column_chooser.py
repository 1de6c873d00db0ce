"""Choose a table's label, and the kind of every other column."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets


class ColumnChooser(anywidget.AnyWidget):
    """One widget draws the whole list, so a wide table costs no more widgets than a narrow one.

    columns: for each, a dict of its name, missing (a count), options, suggested and reason.
    value: {"label": a column's position, "kinds": the option chosen for each column}.
    """

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    columns: Any = traitlets.List().tag(sync=True)
    value: Any = traitlets.Dict({"label": 0, "kinds": []}).tag(sync=True)
