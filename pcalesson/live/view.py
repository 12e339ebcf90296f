"""A scene as a widget. The browser asks for frames, mostly ahead of need, and paints them."""

from time import perf_counter
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from threadpoolctl import ThreadpoolController
from traitlets import Bytes, Dict, Int, Tuple, Unicode

from . import packets
from .controls import Control
from .scene import Scene
from .script import ASKING, KEYS, STATIC, STYLE, script
from .words import notebook_words

BATCH = 0.015  # seconds; a cell that is run meanwhile waits for no more than a batch or two
NUMPYS_THREADS = ThreadpoolController()


class View(AnyWidget):
    """The live form of a scene. `inputs` maps each control's name to its widget."""

    _esm = Unicode(script(ASKING, KEYS, STATIC / "notebook.js")).tag(sync=True)
    _css = Unicode(STYLE).tag(sync=True)
    children = Tuple().tag(sync=True, **widgets.widget_serialization)
    opening = Bytes().tag(sync=True)
    words = Dict().tag(sync=True)

    def __init__(self, scene: Scene, description: str) -> None:
        self.scene = scene
        opening = packets.opening(scene, scene.controls, description)
        self.inputs = {name: _widget(control) for name, control in scene.controls.items()}
        super().__init__(
            children=tuple(self.inputs.values()), opening=opening, words=notebook_words()
        )
        self.on_msg(View._answer)

    def scene_on_screen(self) -> Scene:
        """The scene, put back to what is shown. Frames sent ahead have left it elsewhere."""
        self.scene.set_controls(**{name: widget.value for name, widget in self.inputs.items()})
        return self.scene

    def _answer(self, request: dict[str, Any], _: list[bytes]) -> None:
        if request["want"] == "stacked":
            answers = [packets.stacked_layout(self.scene)]
        else:
            # Between frames, further threads would spin on the cores that the browser needs.
            with NUMPYS_THREADS.limit(limits=1):
                answers = self._batch(request["positions"])
        self.send({"id": request["id"]}, answers)

    def _batch(self, positions: list[list[int]]) -> list[bytes]:
        """The first of these frames, and as many more as there is time for."""
        deadline = perf_counter() + BATCH
        frames = []
        for position in positions:
            frames.append(packets.frame(self.scene, self.scene.controls, position))
            if perf_counter() > deadline:
                break
        return frames


class _Slider(widgets.SelectionSlider):
    # The browser reports a position late. Echoed back, it would undo the moves made since.
    index = Int().tag(sync=True, echo_update=False)


def _widget(control: Control) -> widgets.Widget:
    common = {"options": control.options, "value": control.start, "description": control.label}
    if control.kind == "buttons":
        return widgets.ToggleButtons(**common, style={"button_width": "auto"})
    return _Slider(**common, readout=False)  # its own takes typing, and ignores it
