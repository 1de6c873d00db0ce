"""One step of the workbench: its widgets, or a sentence about why they have nothing to show."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from bayes_course.own_data import pages
from nbutils.language import _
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
        self.description = getattr(results[0], "description", "")
        self.add_class("bayes-panel")

    def report(self, problem: str = "") -> None:
        """Show a problem in place of the results. With none, show the results again."""
        self.problem = problem
        self.message.value = pages.problem(problem)
        self.results.layout.display = "none" if problem else None
        self.changed()

    def still(self) -> Still:
        return ({"text/plain": self.problem}, {}) if self.problem else self._still()

    def under_still(self) -> list[str]:
        first = self.results.children[0]
        live = isinstance(first, LiveBox) and not self.problem
        return first.under_still() if live else super().under_still()


def still_page(page: str) -> Still:
    return {"text/html": page, "text/plain": _("A step of the workbench")}, {}
