"""A box that deals problems, marks their steps, and shows the working on request."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import traitlets

from nbutils.widgets.live import LiveBox

_HERE = Path(__file__).parent
_WORDS = {
    "heading": "Practice.",
    "how": "Type an answer such as 3/8, 0.375 or 37.5%, and press Enter. A decimal needs at "
    "least three significant figures.",
    "check": "Check",
    "work": "Show the worked steps",
    "deal": "New problem",
    "still": "Run the cell to get a problem. Each one has new numbers.",
}


class Task(NamedTuple):
    question: dict[str, Any]  # its text, its table, and steps that have a question and options
    worked: Sequence[str]  # a text for each step
    # Given what was typed for each step, and whether the working has been seen: for each step, an
    # outcome and a reply. The outcomes "right", "carried", "close" and "wrong" have their colours.
    mark: Callable[[list[str], bool], Sequence[tuple[str, str]]]


class _Form(anywidget.AnyWidget):
    _esm = (_HERE / "practice_box.js").read_text(encoding="utf-8")
    _css = (_HERE / "practice_box.css").read_text(encoding="utf-8")

    words: Any = traitlets.Dict(_WORDS).tag(sync=True)
    state: Any = traitlets.Dict().tag(sync=True)


class Practice(LiveBox):
    """The answers stay in the kernel: the page gets the working only when it is asked for."""

    def __init__(self, tasks: Iterator[Task]) -> None:
        self._tasks, self.form = tasks, _Form()
        self.form.on_msg(self._obey)
        super().__init__([self.form])
        self.deal()

    def deal(self) -> None:
        self.task = next(self._tasks)
        number = self.form.state.get("number", 0) + 1
        self._show(number=number, question=self.task.question, typed=[], marks=[], worked=[])

    def check(self, typed: list[str]) -> None:
        self._show(typed=typed, marks=self.task.mark(typed, bool(self.form.state["worked"])))

    def work(self) -> None:
        self._show(worked=self.task.worked)

    def still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        # No problem is shown, so that a stored notebook is the same after every run.
        return {
            "text/plain": "{heading} {still}".format_map(_WORDS),
            "text/html": "<p><b>{heading}</b> <i>{still}</i></p>".format_map(_WORDS),
        }, {}

    def _show(self, **changes: Any) -> None:
        # The turn makes each state new, so that the same answer gets its reply a second time.
        self.form.state = self.form.state | changes | {"turn": self.form.state.get("turn", 0) + 1}

    def _obey(self, _form: object, message: dict[str, Any], _buffers: object) -> None:
        if message["number"] != self.form.state["number"]:
            return  # sent while the kernel was busy, about a problem that has since been replaced
        if message["action"] == "check":
            self.check(message["typed"])
        elif message["action"] == "work":
            self.work()
        else:
            self.deal()
