"""The lessons' live parts: explore and its controls, and guess."""

from nbutils.widgets.controls import choice, log_steps, odds_steps, slider, steps, text_box
from nbutils.widgets.explorer import explore
from nbutils.widgets.guessing import guess

__all__ = ["choice", "explore", "guess", "log_steps", "odds_steps", "slider", "steps", "text_box"]
