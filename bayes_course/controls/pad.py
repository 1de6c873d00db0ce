"""A control for explore: a pad on which to draw a digit."""

from pathlib import Path
from typing import Any

import anywidget
import numpy as np
import traitlets
from numpy.typing import NDArray

from bayes_course.controls.handwriting import as_mnist
from nbutils.language import translated

_HERE = Path(__file__).parent
_WORDS = {
    "name": "Drawing pad",
    "prompt": "Draw one digit in the square, with the mouse or a finger.",
    "clear": "Clear",
}


def drawing_pad() -> "DrawingPad":
    """A pad for mouse or finger. Its value is an MNIST-like image (784,), or None while blank."""
    return DrawingPad()


class DrawingPad(anywidget.AnyWidget):
    """The browser collects the strokes, and Python turns them into pixels."""

    _esm = (_HERE / "pad.js").read_text(encoding="utf-8")
    _css = (_HERE / "pad.css").read_text(encoding="utf-8")

    strokes: Any = traitlets.List().tag(sync=True, echo_update=False)
    value: Any = traitlets.Any(None)
    words: Any = traitlets.Dict().tag(sync=True)

    @traitlets.default("words")
    def _translated(self) -> dict[str, str]:
        return translated(_WORDS)

    def examples(self) -> list[NDArray[np.uint8] | None]:
        """Hard values for a view: blank, a dot, a 1, a 0, a dash, two far dots and solid ink."""
        turn = np.linspace(0, 2 * np.pi, 40)
        drawings: list[list[Any]] = [
            [],
            [[(0, 0)]],
            [[(0, 0), (0, 1)]],
            [np.column_stack([0.7 * np.sin(turn), np.cos(turn)])],
            [[(0, 0), (1, 0)]],
            [[(0, 0)], [(1, 1)]],
            [[(0, y), (20, y)] for y in range(21)],
        ]
        return [as_mnist(strokes) for strokes in drawings]

    @traitlets.observe("strokes")
    def _rasterise(self, _change: object) -> None:
        self.value = as_mnist(self.strokes)
