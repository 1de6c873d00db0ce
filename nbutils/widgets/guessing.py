"""guess: commit to an answer, then see why it is right or wrong."""

from typing import Any

import ipywidgets as widgets

from nbutils.marking.kinds import Option, Question
from nbutils.markup import as_html
from nbutils.widgets.live import LiveBox


class Guess(LiveBox):
    """The question, its options, and a button that locks one in."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.heading = f"<b>Make a guess.</b> {as_html(question.text)}"
        self.by_id = {option.id: option for option in map(Option._make, question.options)}
        labelled = [(option.text, option.id) for option in self.by_id.values()]
        self.options = widgets.RadioButtons(options=labelled, value=None)
        self.button = widgets.Button(description="Lock in my guess", disabled=True)
        self.reply = widgets.HTML()
        super().__init__([widgets.HTML(self.heading), self.options, self.button, self.reply])
        self.add_class("bayes-guess")
        self.options.observe(self._enable_button, "value")
        self.button.on_click(self._reveal)

    def still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        options = [option.text for option in self.by_id.values()]
        items = "".join(f"<li>{as_html(option)}</li>" for option in options)
        html = f"<p>{self.heading}</p><ul>{items}</ul><p><i>Run the cell to answer.</i></p>"
        return {
            "text/plain": "\n- ".join([f"Make a guess. {self.question.text}", *options]),
            "text/html": html,
        }, {}

    def _enable_button(self, _change: object) -> None:
        self.button.disabled = False

    def _reveal(self, _button: object) -> None:
        self.options.disabled = self.button.disabled = True
        chosen, answer = self.by_id[self.options.value], self.by_id[self.question.answer]
        if chosen == answer:
            self.reply.value = f"<b>Right.</b> {as_html(answer.reason)}"
        else:
            self.reply.value = (
                f"<b>Not this one.</b> {as_html(chosen.reason)}<br>"
                f"<b>The answer is “{as_html(answer.text)}”.</b> {as_html(answer.reason)}"
            )
