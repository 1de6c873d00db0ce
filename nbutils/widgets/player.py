"""The picture and caption of a view. The browser holds the frames, and swaps them by itself."""

import zlib
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from nbutils.widgets.live import HERE
from nbutils.widgets.stage import Frame

Places = tuple[int, ...]  # where each control stands, which is what a frame is known by
_MOST_HELD = 2000


class Player(anywidget.AnyWidget):
    """Given controls, it keeps a frame for each setting. player_widget.js is its other end."""

    _esm = "".join((HERE / f"{js}.js").read_text("utf-8") for js in ("player", "player_widget"))

    name = traitlets.Unicode().tag(sync=True)
    description = traitlets.Unicode().tag(sync=True)
    controls: Any = traitlets.List().tag(sync=True)
    frame: Any = traitlets.Dict().tag(sync=True)
    background: Any = traitlets.Dict().tag(sync=True)
    edition = traitlets.Int().tag(sync=True)  # frames of an earlier one may be out of date

    def __init__(self, description: str, controls: list[widgets.Widget]) -> None:
        links = [[control.model_id, place_trait(control)] for control in controls]
        super().__init__(description=description, controls=links)
        self.name = self.model_id
        self.held: dict[Places, str] = {}  # the captions of the frames that the browser was sent
        self.background_sent: int | None = None

    def show(self, places: Places, frame: Frame) -> None:
        with self.hold_sync():
            self.background = {"jpeg": frame.background}
            self.frame = self._register(places, frame) | {"overlay": frame.overlay}

    def send_ahead(self, places: Places, frame: Frame) -> None:
        label = self._register(places, frame)
        known = label["backgroundId"] == self.background_sent
        self.send(label, [frame.overlay] + [frame.background] * (not known))
        self.background_sent = label["backgroundId"]

    def forget(self) -> None:
        self.held.clear()
        self.edition += 1

    def _register(self, places: Places, frame: Frame) -> dict[str, Any]:
        """Note that the browser is about to hold this frame, and give its label."""
        if len(self.held) >= _MOST_HELD:
            self.held.clear()
        if places:
            self.held[places] = frame.caption
        identity = {"places": places, "edition": self.edition}
        return identity | {"caption": frame.caption, "backgroundId": zlib.crc32(frame.background)}


def place_trait(control: widgets.Widget) -> str | None:
    """The trait that says where a control stands, if it has only so many places to stand."""
    if isinstance(control, widgets.IntSlider):
        return "value"
    return "index" if isinstance(getattr(control, "index", None), int) else None
