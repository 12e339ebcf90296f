"""Put a widget into a notebook, and take it out again when its cell is run anew."""

import gc
from base64 import b64encode
from collections.abc import Iterator
from typing import Any
from uuid import uuid4

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.display import display

from .scene import Scene

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

_shown: dict[str, list[tuple[str, widgets.Widget]]] = {}  # cell -> (run, widget) pairs


def show(widget: widgets.Widget, scene: Scene, description: str) -> None:
    """Display `widget`, with a still of `scene` for readers who have no running Python.

    Whatever an earlier run of the same cell showed is closed, so that its memory is freed.
    """
    request = _request()
    if code := request.get("content", {}).get("code"):
        cell = request["metadata"].get("cellId", code)
        run = request["header"]["msg_id"]
        earlier = _shown.get(cell, [])
        _shown[cell] = [*(pair for pair in earlier if pair[0] == run), (run, widget)]
        while earlier and earlier[0][0] != run:
            close(earlier.pop(0)[1])
            gc.collect()  # figures are large, and full of reference cycles
    bundle = {
        WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": widget.model_id},
        "image/png": b64encode(scene.still()).decode(),
        "text/plain": description,
    }
    # launcher/stills.py knows the course's outputs by this form.
    display(bundle, raw=True, metadata={"image/png": {"width": scene.size[0], "alt": description}})


def lasting_id() -> str | None:
    """An id by which a widget gets back into its cell after a reload. jupyter/slides/ reads it."""
    cell = _request().get("metadata", {}).get("cellId")
    return cell and f"pcalesson:{uuid4().hex}:{cell}"


def _request() -> dict[str, Any]:
    """The one that the kernel is carrying out."""
    return getattr(get_ipython(), "parent_header", None) or {}


def close(widget: widgets.Widget) -> None:
    """Close a widget and all its parts, which ipywidgets would otherwise keep for good."""
    for part in list(_parts(widget)):
        part.close()


def _parts(widget: widgets.Widget) -> Iterator[widgets.Widget]:
    yield widget
    for child in getattr(widget, "children", ()):
        yield from _parts(child)
    yield from (getattr(widget, name) for name in ("layout", "style") if hasattr(widget, name))
