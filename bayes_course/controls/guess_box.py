"""guess: commit to an answer, then see why it is right or wrong."""

from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from nbutils.marking.kinds import Option, Question
from nbutils.markup import as_html
from nbutils.widgets.live import LiveBox


class _Reply(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    value: Any = traitlets.Unicode().tag(sync=True)


class Guess(LiveBox):
    """The question, its options, a button that locks one in, and another that undoes that."""

    locked: Any = traitlets.Unicode(None, allow_none=True)  # the id of an option

    def __init__(self, question: Question) -> None:
        self.question = question
        self.heading = f"<b>Make a guess.</b> {as_html(question.text)}"
        self.by_id = {option.id: option for option in map(Option._make, question.options)}
        labelled = [(option.text, option.id) for option in self.by_id.values()]
        self.options = widgets.RadioButtons(options=labelled, value=None)
        self.button = widgets.Button(description="Lock in my guess", disabled=True)
        self.reply, self.reset = _Reply(), widgets.Button(description="Reset", disabled=True)
        buttons = widgets.HBox([self.button, self.reset])
        super().__init__([widgets.HTML(self.heading), self.options, buttons, self.reply])
        self.add_class("bayes-guess")
        self.options.observe(self._enable_button, "value")
        self.button.on_click(lambda _: setattr(self, "locked", self.options.value))
        self.reset.on_click(lambda _: setattr(self, "locked", None))

    def still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        options = [
            f"{option.text} (your guess)" if option.id == self.locked else option.text
            for option in self.by_id.values()
        ]
        items = "".join(f"<li>{as_html(option)}</li>" for option in options)
        return {
            "text/plain": "\n- ".join([f"Make a guess. {self.question.text}", *options]),
            "text/html": f"<p>{self.heading}</p><ul>{items}</ul>{self.reply.value}",
        }, {}

    def _enable_button(self, _change: object) -> None:
        self.button.disabled = self.options.value is None or self.locked is not None

    @traitlets.observe("locked")
    def _show(self, _change: object) -> None:
        self.reset.disabled = self.locked is None  # first, so that the focus can pass to it
        self.options.disabled, self.button.disabled = self.locked is not None, True
        self.options.value = self.locked
        self.reply.value = "" if self.locked is None else self._reply_to(self.by_id[self.locked])
        self.changed()

    def _reply_to(self, chosen: Option) -> str:
        answer = self.by_id[self.question.answer]
        if chosen == answer:
            return f"<b>Right.</b> {as_html(answer.reason)}"
        return (
            f"<b>Not this one.</b> {as_html(chosen.reason)}<br>"
            f"<b>The answer is “{as_html(answer.text)}”.</b> {as_html(answer.reason)}"
        )
