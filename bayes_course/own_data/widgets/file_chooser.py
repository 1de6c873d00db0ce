"""Ask for a file: an upload, a path, or the example."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets


class FileChooser(anywidget.AnyWidget):
    """Listen with on_msg, for {"path"}, {"example"}, {"header"} or {"upload", "size"}.

    Jupyter drops the connection at a message over 10 MiB, so an upload travels ahead of its
    message, in pieces. Fetch it with take_upload. A file larger than limit is never sent.
    """

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    header: Any = traitlets.Bool(True).tag(sync=True)
    limit: Any = traitlets.Int().tag(sync=True)

    def __init__(self, limit: int) -> None:
        super().__init__(limit=limit)
        self._received = bytearray()
        self.on_msg(self._collect)

    def take_upload(self) -> bytes:
        data, self._received = bytes(self._received), bytearray()
        return data

    def _collect(self, _widget: object, message: dict[str, Any], buffers: list[Any]) -> None:
        if "start" in message:
            self._received[message["start"] :] = buffers[0]
