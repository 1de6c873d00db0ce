"""One look for every figure. The course's own drawings are in bayes_course.figures."""

from nbutils.plots.describing import show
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

__all__ = ["CLASSES", "FADED", "INK", "JOINT", "LIKELIHOOD", "POSTERIOR", "PRIOR"]
__all__ += ["panels", "show", "use_style"]
