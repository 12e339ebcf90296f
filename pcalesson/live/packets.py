"""What the browser is sent, by a notebook's kernel and by the web edition alike: deflated JSON."""

import json
import zlib
from collections.abc import Mapping, Sequence

from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox, BboxBase
from PIL import Image

from ..locale import using
from ..plots.stack import MARKER_SCALE
from ..plots.style import SCREEN_DPI
from .controls import Control
from .drawing import GRID, data_url, on_grid, panel_boxes
from .handles import Handle, Turn
from .scene import Scene, drawn
from .words import figure_words

type Controls = Mapping[str, Control]


def opening(scene: Scene, controls: Controls, description: str) -> bytes:
    """All that a figure needs in order to appear. `controls` may be the scene's, thinned."""
    with using(scene.language):
        words = figure_words()
    return _pack(
        {
            "description": description,
            "words": words,
            "grid": GRID,
            "layout": _layout(scene.figure, scene.background, scene.moving),
            "controls": [_control(control) for control in controls.values()],
            "handles": [_handle(handle, scene, controls) for handle in scene.handles],
            "revealIn": scene.panel_of[scene.kept_back[0]] if scene.kept_back else None,
            "frame": {"marks": scene.frame()},
            "fixedDots": scene.fixed_dots(),
        }
    )


def stacked_layout(scene: Scene) -> bytes:
    figure = scene.stacked()
    return _pack(_layout(figure, drawn(figure)) | {"markerScale": MARKER_SCALE})


def frame(scene: Scene, controls: Controls, position: Sequence[int]) -> bytes:
    """The frame with each control at the given index, or the reason why there is none."""
    values = {name: c.values[i] for (name, c), i in zip(controls.items(), position, strict=True)}
    try:
        marks = scene.frame(**values)
    except Exception as error:  # Jupyter would put it in a log that learners never open
        return _pack({"marks": [], "error": f"{type(error).__name__}: {error}"})
    # A PNG has no repeats left, and searching it for some would take longer than making it.
    has_image = any("image" in mark for mark in marks)
    return _pack({"marks": marks}, zlib.Z_HUFFMAN_ONLY if has_image else zlib.Z_DEFAULT_STRATEGY)


def _layout(
    figure: Figure, background: Image.Image, moving: Sequence[Artist] = ()
) -> dict[str, object]:
    """A box is its left, bottom, width and height, in CSS pixels from the top left.

    `pictures` are the boxes of the background's images, which a dark theme must leave alone.
    """
    scale = SCREEN_DPI / figure.dpi
    width, height = figure.bbox.width * scale, figure.bbox.height * scale

    def placed(box: BboxBase) -> list[float]:
        return [box.x0 * scale, height - box.y0 * scale, box.width * scale, box.height * scale]

    pictures = [
        Bbox.intersection(image.get_window_extent(), ax.bbox)
        for ax in figure.axes
        for image in ax.images
        if image.get_visible() and image not in moving
    ]
    return {
        "width": width,
        "height": height,
        "panels": [placed(box) for box in panel_boxes(figure)],
        "pictures": [placed(box) for box in pictures if box],
        "image": data_url(background),
    }


def _control(control: Control) -> dict[str, object]:
    return {
        "label": control.label,
        "kind": control.kind,
        "texts": list(control.options),
        "start": control.values.index(control.start),
        "play": control.play,
    }


def _handle(handle: Handle, scene: Scene, controls: Controls) -> dict[str, object]:
    angles = controls[handle.controls[0]].values
    turns = isinstance(handle, Turn)
    return {
        "panel": scene.figure.axes.index(handle.ax),
        "controls": [list(controls).index(name) for name in handle.controls],
        "places": on_grid(handle.places(controls)),
        "turns": turns,
        "goesRound": turns and abs(angles[-1] - angles[0]) == 360,
    }


def _pack(content: object, strategy: int = zlib.Z_DEFAULT_STRATEGY) -> bytes:
    text = json.dumps(content, separators=(",", ":"))
    packer = zlib.compressobj(zlib.Z_BEST_SPEED, strategy=strategy)
    return packer.compress(text.encode()) + packer.flush()
