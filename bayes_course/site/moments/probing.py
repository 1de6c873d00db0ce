"""Learn a view's sentences by running it, so that they stay the lesson's own, in any language."""

import re
from functools import partial
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np

from nbutils.widgets.explorer import Explorer


class Said(NamedTuple):
    caption: str
    titles: list[str]
    texts: list[str]


def said(explorer: Explorer, names: dict[str, Any] | None = None, **settings: Any) -> Said:
    """The words of a view at some settings, with names in place of the lesson's own variables."""
    draw = partial(explorer.view, **explorer.values() | settings)
    axes = np.ravel(explorer.stage.axes)
    with patch.dict(explorer.view.__globals__, names or {}), explorer.stage.frame(draw) as caption:
        titles = [ax.get_title("left") for ax in axes]
        return Said(caption, titles, [text.get_text() for ax in axes for text in ax.texts])


def template(sentence: str, **slots: object) -> str:
    """The sentence with a named slot where each value stood: "Read as 7" is "Read as {digit}"."""
    names = {str(value): name for name, value in slots.items()}
    if not slots:
        return sentence
    values = re.compile("|".join(map(re.escape, names)))
    if sorted(values.findall(sentence)) != sorted(map(str, slots.values())):
        raise ValueError(
            f"The web edition expects each of {slots} once in {sentence!r}. If the lesson's view "
            "has changed, change its module in bayes_course/site/moments to match."
        )
    return values.sub(lambda found: f"{{{names[found[0]]}}}", sentence)
