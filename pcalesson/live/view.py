"""A scene as widgets: its controls above one image, whose bytes are replaced on every change.

A fast drag builds no backlog: ipywidgets sends a control's next value only when the kernel has
finished with the last, and skips the values in between.
"""

import gc
import html
from base64 import b64encode
from collections.abc import Iterator
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.display import display
from traitlets import Unicode

from ..saving import WIDGET_VIEW
from .controls import Control
from .scene import Scene


class _Image(widgets.Image):
    description = Unicode().tag(sync=True)  # without it, ipywidgets 8.1 cannot show a tooltip


class View(widgets.VBox):
    """The live form of a scene. `inputs` maps each control's name to its widget."""

    def __init__(self, scene: Scene, description: str) -> None:
        self.scene = scene
        self.inputs = {name: _widget(control) for name, control in scene.controls.items()}
        width, height = scene.size
        self.picture = _Image(
            value=scene.frame(),
            format="jpeg",
            width=width,  # a known size keeps the page still while a frame loads
            height=height,
            tooltip=description,
            layout={"max_width": "100%", "height": "auto", "margin": "0"},
        )
        self.failure = widgets.HTML(layout={"display": "none"})
        controls = widgets.Box(list(self.inputs.values()), layout={"flex_flow": "row wrap"})
        super().__init__([controls, self.failure, self.picture], layout={"max_width": f"{width}px"})
        for widget in self.inputs.values():
            widget.observe(self._redraw, "value")

    def _redraw(self, change: Any) -> None:
        try:
            values = {name: widget.value for name, widget in self.inputs.items()}
            self.picture.value = self.scene.frame(**values)
            self.failure.layout.display = "none"
        except Exception as error:  # Jupyter would put it in a log that learners never open
            reason = html.escape(f"{type(error).__name__}: {error}")
            self.failure.value = f"<b>This picture could not be drawn.</b> <code>{reason}</code>"
            self.failure.layout.display = None


def _widget(control: Control) -> widgets.Widget:
    common = {"options": control.options, "value": control.start, "description": control.label}
    if control.kind == "buttons":
        style = {"description_width": "initial", "button_width": "auto"}
        return widgets.ToggleButtons(**common, style=style, layout={"display": "flex"})
    layout = {"flex": "1 1 360px", "max_width": "620px", "margin": "2px 16px 2px 2px"}
    return widgets.SelectionSlider(**common, style={"description_width": "initial"}, layout=layout)


_shown: dict[str, list[tuple[str, widgets.Widget]]] = {}  # cell -> (run, widget) pairs


def show(widget: widgets.Widget, scene: Scene, description: str) -> None:
    """Display `widget`, with a still of `scene` for readers who have no running Python.

    Whatever an earlier run of the same cell showed is closed, so that its memory is freed.
    """
    request = getattr(get_ipython(), "parent_header", None) or {}
    if code := request.get("content", {}).get("code"):
        cell, run = request["metadata"].get("cellId", code), request["header"]["msg_id"]
        earlier = _shown.get(cell, [])
        _shown[cell] = [*(pair for pair in earlier if pair[0] == run), (run, widget)]
        while earlier and earlier[0][0] != run:
            close(earlier.pop(0)[1])
            gc.collect()  # figures are large, and full of reference cycles
    bundle = {
        WIDGET_VIEW: widget._repr_mimebundle_()[WIDGET_VIEW],
        "image/png": b64encode(scene.still()).decode(),
        "text/plain": description,
    }
    display(bundle, raw=True, metadata={"image/png": {"width": scene.size[0], "alt": description}})


def close(widget: widgets.Widget) -> None:
    """Close a widget and all its parts, which ipywidgets would otherwise keep for good."""
    for part in list(_parts(widget)):
        part.close()


def _parts(widget: widgets.Widget) -> Iterator[widgets.Widget]:
    yield widget
    for child in getattr(widget, "children", ()):
        yield from _parts(child)
    yield from (getattr(widget, name) for name in ("layout", "style") if hasattr(widget, name))
