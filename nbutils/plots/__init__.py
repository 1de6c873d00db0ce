"""The course's drawings: numbers in, picture out. Each takes the matplotlib axes to draw on.

The style is offered here. Import a drawing from its own module, such as nbutils.plots.bars.
"""

from nbutils.plots.style import (
    CLASSES,
    FADED,
    INK,
    JOINT,
    LIKELIHOOD,
    POSTERIOR,
    PRIOR,
    panels,
    use_style,
)

__all__ = [
    "CLASSES",
    "FADED",
    "INK",
    "JOINT",
    "LIKELIHOOD",
    "POSTERIOR",
    "PRIOR",
    "panels",
    "use_style",
]
