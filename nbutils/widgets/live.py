"""A box of widgets that is live while its kernel runs, and a still in a stored notebook."""

from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from nbutils.saving import STILL_MARK

_HERE = Path(__file__).parent
_STYLE = f"<style>{(_HERE / 'live.css').read_text(encoding='utf-8')}</style>"

# Cell id → (the run that made them, its boxes).
_made_by_cell: dict[str, tuple[int, list["LiveBox"]]] = {}


class _ArrowKeys(anywidget.AnyWidget):
    _esm = (_HERE / "keys.js").read_text(encoding="utf-8")


class LiveBox(widgets.VBox):
    """Subclasses say, in still(), what a reader without a kernel sees."""

    def __init__(self, children: list[widgets.Widget]) -> None:
        style = widgets.HTML(_STYLE, layout={"display": "none"})
        super().__init__([*children, style, _ArrowKeys(layout={"display": "none"})])
        self.add_class("bayes-live")
        _replace_earlier_run(self)

    def still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """A Jupyter display bundle, and its metadata."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = self.still()
        return super()._repr_mimebundle_(**kwargs) | data, metadata | {STILL_MARK: True}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def _replace_earlier_run(box: LiveBox) -> None:
    """Close what this cell made last time: ipywidgets would keep it, and its figure, for ever."""
    shell: Any = get_ipython()
    if not hasattr(shell, "kernel"):
        return
    cell = shell.get_parent().get("metadata", {}).get("cellId")
    if cell is None:
        return
    run, boxes = _made_by_cell.get(cell, (None, []))
    if run != shell.execution_count:
        for earlier in boxes:
            earlier.close()
        boxes = []
    _made_by_cell[cell] = (shell.execution_count, [*boxes, box])
