"""One step of the workbench: its widgets, or a sentence about why they have nothing to show."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from bayes_course.own_data import pages
from nbutils.widgets.live import LiveBox

Still = tuple[dict[str, Any], dict[str, Any]]

_STYLE = f"<style>{Path(__file__).with_suffix('.css').read_text(encoding='utf-8')}</style>"


class Panel(LiveBox):
    """controls are always shown. results are hidden while there is a problem."""

    def __init__(
        self,
        controls: Sequence[widgets.Widget],
        results: Sequence[widgets.Widget],
        still: Callable[[], Still],
    ) -> None:
        self.problem, self._still = "", still
        self.message, self.results = widgets.HTML(), widgets.VBox(results)
        style = widgets.HTML(_STYLE, layout={"display": "none"})
        super().__init__([*controls, self.message, self.results, style])
        self.add_class("bayes-panel")

    def report(self, problem: str = "") -> None:
        """Show a problem in place of the results. With none, show the results again."""
        self.problem = problem
        self.message.value = pages.problem(problem)
        self.results.layout.display = "none" if problem else None

    def still(self) -> Still:
        return ({"text/plain": self.problem}, {}) if self.problem else self._still()

    def close(self) -> None:
        if self.comm is not None:
            super().close()
            _close_parts(self)


def still_page(page: str) -> Still:
    return {"text/html": page, "text/plain": "A step of the workbench"}, {}


def _close_parts(widget: widgets.Widget) -> None:
    """Closing a box leaves its children open, and they would keep a whole table in memory."""
    looks = [getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name)]
    for part in [*getattr(widget, "children", ()), *looks]:
        part.close()
        _close_parts(part)
