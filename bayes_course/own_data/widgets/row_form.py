"""A control for explore: pick a row of a table by its number, or type over its values."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets


class RowForm(anywidget.AnyWidget):
    """Its value is (the row's number, counted from 1; the text in each box).

    The button "Next mistake" sends a message: listen with on_msg.
    """

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    fields: Any = traitlets.List().tag(sync=True)
    count: Any = traitlets.Int(1).tag(sync=True)
    number: Any = traitlets.Int(1).tag(sync=True)
    texts: Any = traitlets.List().tag(sync=True, echo_update=False)
    value: Any = traitlets.Any((1, ()))

    def __init__(self) -> None:
        self._look_up: Callable[[int], list[str]] = lambda position: []
        super().__init__()

    def offer(
        self, hints: dict[str, list[str]], count: int, look_up: Callable[[int], list[str]]
    ) -> None:
        """A box for each name in hints, for count rows. look_up gives a position's texts."""
        self._look_up = look_up
        with self.hold_sync():
            self.fields = [{"name": name, "hints": values} for name, values in hints.items()]
            self.count = count
            self.number = min(self.number, count)
            self._fill(None)

    def go_to(self, number: int) -> None:
        """Show a row as the table has it, even if it is the row that has been typed over."""
        self.number = number
        self._fill(None)

    def examples(self) -> list[tuple[int, tuple[str, ...]]]:
        """Hard values for a view: the first and last rows, and odd things typed in every box."""
        rows = [(number, tuple(self._look_up(number - 1))) for number in (1, self.count)]
        typed = ["", "0", "1e9", "1e300", "$x_$ <b>好"]
        return rows + [(1, (text,) * len(self.fields)) for text in typed]

    @traitlets.observe("number")
    def _fill(self, _change: object) -> None:
        self.texts = self._look_up(min(self.number, self.count) - 1)
        self._publish(None)

    @traitlets.observe("texts")
    def _publish(self, _change: object) -> None:
        self.value = (min(self.number, self.count), tuple(self.texts))
