"""The lessons' live parts: explore and its controls."""

from functools import partial

from nbutils.old_names import moved_from
from nbutils.widgets.controls import (
    choice,
    including,
    log_steps,
    odds_steps,
    slider,
    steps,
    text_box,
)
from nbutils.widgets.explorer import draw_ahead, explore

__getattr__ = partial(moved_from, __name__)
__all__ = [
    "choice",
    "draw_ahead",
    "explore",
    "guess",
    "including",
    "log_steps",
    "odds_steps",
    "slider",
    "steps",
    "text_box",
]
