"""explore: a picture that follows its controls."""

import base64
import inspect
import io
import threading
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from nbutils.markup import as_html
from nbutils.plots.describing import describe
from nbutils.widgets.controls import choice, slider
from nbutils.widgets.live import LiveBox
from nbutils.widgets.snapshot import snapshot
from nbutils.widgets.stage import SHARPNESS, Stage

# The kernel may handle a control on another thread than a cell, and matplotlib is not thread-safe.
_drawing = threading.RLock()


def explore(view: Callable[..., Any], axes: Any = None, /, **controls: Any) -> "Explorer":
    """Show view(axes, **values), and draw it again whenever a control moves.

    Each control is a slider, a choice, a text_box or any ipywidget with a value. A range or a list
    of numbers stands for a slider, and a list of words for a choice. If the view returns a string,
    it is shown under the picture. Its docstring describes the picture to those who cannot see it.

    Give axes (from plots.panels) with their limits and labels already set, and only what the view
    adds is redrawn, which is several times faster. Without them, each frame gets fresh axes.
    """
    return Explorer(view, axes, {name: _control(name, given) for name, given in controls.items()})


def draw_ahead(view: Callable[..., Any]) -> Callable[..., Any]:
    """Promise that a view's picture depends on its settings alone, so it may be drawn early."""
    view.drawn_ahead = True  # type: ignore[attr-defined]
    return view


class Explorer(LiveBox):
    """The controls, the picture and its caption."""

    def __init__(
        self, view: Callable[..., Any], axes: Any, controls: dict[str, widgets.Widget]
    ) -> None:
        self.view, self.stage, self.controls = snapshot(view), Stage(axes), controls
        self.summary, self.description = "", inspect.getdoc(getattr(view, "func", view)) or ""
        self.picture = widgets.Image(format="jpeg").add_class("bayes-picture")
        self.caption = widgets.HTML().add_class("bayes-caption")
        self._redraw()  # an error in the first frame fails the cell, as any other error would
        panel = widgets.Box(list(controls.values())).add_class("bayes-controls")
        super().__init__([panel, self.picture, self.caption])
        for control in controls.values():
            control.observe(self._follow, "value")

    def values(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    def frame(self) -> AbstractContextManager[Any]:
        """The stage with the view drawn on it, at the controls' present values."""
        return self.stage.frame(lambda axes: self.view(axes, **self.values()))

    def still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        png = io.BytesIO()
        with _drawing, self.frame():
            picture = self.stage.picture().convert("RGB")
        picture.save(png, "png")
        # nbval cannot compare pictures, so the view's numbers go in as text too.
        data = {"image/png": base64.b64encode(png.getvalue()).decode(), "text/plain": self.summary}
        return data, {"image/png": {"width": picture.width // SHARPNESS}}

    def _ipython_display_(self) -> None:
        data, metadata = self._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)
        if self.description:
            describe(self.description)

    def close(self) -> None:
        if self.comm is not None:
            for control in self.controls.values():
                control.unobserve(self._follow, "value")
            self.picture.close()
            del self.view, self.stage  # the notebook's Out[n] may hold this box for a long time yet
        super().close()

    def _redraw(self) -> None:
        jpeg = io.BytesIO()  # several times quicker than PNG, both to write and to show
        with _drawing, self.frame() as result:
            self.stage.picture().save(jpeg, "jpeg", quality=85)
        self.summary = result if isinstance(result, str) else ""
        self.picture.value = jpeg.getvalue()
        self.caption.value = as_html(self.summary)
        self.picture.remove_class("bayes-outdated")

    def _follow(self, _change: object) -> None:
        try:
            self._redraw()
        except Exception:
            # Left alone, ipywidgets would bury this in JupyterLab's log console.
            report = as_html(traceback.format_exc(limit=-3))
            self.caption.value = f"<b>The view failed at this setting.</b><pre>{report}</pre>"
            self.picture.add_class("bayes-outdated")


def _control(name: str, given: Any) -> widgets.Widget:
    if isinstance(given, widgets.Widget) and given.has_trait("value"):
        return given
    if isinstance(given, str | tuple) or not hasattr(given, "__iter__"):
        raise ValueError(
            f"{name}={given!r} is not a control. Give a list or range of the values it can take, "
            f"such as {name}=range(11), or a slider from nbutils.widgets."
        )
    values = given if isinstance(given, dict) else list(given)
    words = any(isinstance(value, str | bool) for value in values)
    return choice(name, values) if words else slider(name, values)
