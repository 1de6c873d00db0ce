"""Save live views as stills.

A live view dies with its kernel, and a notebook that still points to it reopens as "model not
found". Each of ours carries a still too, so dropping the pointer leaves a picture. Installing the
package turns this module on as a Jupyter server extension (see jupyter-config/).
"""

import json
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_runtime_dir

STILL_MARK = "nbutils/has-still"
_LIVE_VIEW = "application/vnd.jupyter.widget-view+json"
_KEPT_FOR = 7 * 24 * 3600  # seconds


def leave_still(model_id: str, outputs: list[dict[str, Any]]) -> None:
    """In the kernel: leave a view's present outputs where the server will find them on saving.

    Updating the notebook's own outputs would rebuild the view under the learner's hand.
    """
    file = _still_file(model_id)
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.with_suffix(".part").write_text(json.dumps(outputs), encoding="utf-8")
    file.with_suffix(".part").replace(file)


def forget_still(model_id: str) -> None:
    with suppress(OSError, ValueError):
        _still_file(model_id).unlink()


def keep_stills(notebook: dict[str, Any]) -> None:
    """Put the latest still in place of each of our live views. Other widgets are left alone."""
    for cell in notebook.get("cells", []):
        outputs = cell.get("outputs", [])
        for place, output in enumerate(outputs):
            if output.get("metadata", {}).get(STILL_MARK) and _LIVE_VIEW in output["data"]:
                with suppress(OSError, ValueError):  # a view that was not touched leaves none
                    latest = _still_file(output["data"][_LIVE_VIEW]["model_id"]).read_bytes()
                    for old, new in zip(outputs[place:], json.loads(latest), strict=False):
                        if old["output_type"] == "display_data":
                            old.update(new)
                output["data"].pop(_LIVE_VIEW)


def _stills() -> Path:
    return Path(jupyter_runtime_dir(), "nbutils-stills")


def _still_file(model_id: str) -> Path:
    return _stills() / f"{uuid.UUID(model_id).hex}.json"  # a notebook cannot name any other file


def _before_save(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    for file in _stills().glob("*"):
        with suppress(OSError):
            if time.time() - file.stat().st_mtime > _KEPT_FOR:
                file.unlink()
    server.contents_manager.register_pre_save_hook(_before_save)
