"""Save live views as stills.

A live view dies with its kernel, and a notebook that still points to it reopens as "model not
found". Each of ours carries a still too, so dropping the pointer leaves a picture. Installing the
package turns this module on as a Jupyter server extension (see jupyter-config/).
"""

from typing import Any

STILL_MARK = "nbutils/has-still"
_LIVE_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_stills(notebook: dict[str, Any]) -> None:
    """Drop the pointers to our live views, in place. Other people's widgets are left alone."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if output.get("metadata", {}).get(STILL_MARK):
                output["data"].pop(_LIVE_VIEW, None)


def _before_save(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(_before_save)
