"""Frames: a figure is drawn once, then only its moving parts are drawn over that background."""

from collections.abc import Callable
from functools import cached_property
from io import BytesIO
from typing import Any, cast

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image
from threadpoolctl import ThreadpoolController

from ..plots.style import SCREEN_DPI, course_style
from .controls import Control

Numbers = dict[str, Any]
_BLAS = ThreadpoolController().select(user_api="blas")


class Scene:
    """A figure, its controls (the main one first), and the function that moves its parts.

    `update` takes one value per control, sets every artist marked `animated`, and returns the
    numbers behind the picture. It must depend on those values alone, never on earlier frames.
    """

    def __init__(self, figure: Figure, update: Callable[..., Numbers], **controls: Control) -> None:
        self.figure, self.update, self.controls = figure, update, controls
        self.canvas = cast(FigureCanvasAgg, figure.canvas)
        self.size = tuple(round(inches * SCREEN_DPI) for inches in figure.get_size_inches())
        moving = [part for ax in figure.axes for part in ax.get_children() if part.get_animated()]
        self.moving = sorted(moving, key=lambda part: part.get_zorder())

    def pose(self, **values: Any) -> Numbers:
        """Move the parts without drawing them. A control that is left out is at its start."""
        return self.update(**{name: c.start for name, c in self.controls.items()} | values)

    def image(self, **values: Any) -> Image.Image:
        """The picture for these values. It shares the canvas's memory until the next frame."""
        self.canvas.restore_region(self._background)
        with _BLAS.limit(limits=1):  # NumPy's spare threads would spin on, and slow the browser
            self.pose(**values)
        renderer = self.canvas.get_renderer()
        for part in self.moving:
            part.draw(renderer)
        pixels: Any = self.canvas.buffer_rgba()
        return Image.frombuffer("RGBX", pixels.shape[1::-1], pixels, "raw", "RGBX", 0, 1)

    def frame(self, **values: Any) -> bytes:
        """The picture as a JPEG: quick to encode, and without the colour blur of subsampling."""
        file = BytesIO()
        self.image(**values).save(file, "JPEG", quality=90, subsampling=0)
        return file.getvalue()

    def still(self, **values: Any) -> bytes:
        """The picture as a PNG, for storing."""
        file = BytesIO()
        self.image(**values).convert("RGB").save(file, "PNG")
        return file.getvalue()

    def save(self, file: Any, **options: Any) -> None:
        """Draw the whole figure in its current pose, with the options of `Figure.savefig`."""
        with course_style():
            self.figure.savefig(file, **options)

    @cached_property
    def _background(self) -> Any:
        with course_style():
            self.pose()
            if layout := self.figure.get_layout_engine():
                layout.execute(self.figure)  # panels of equal aspect need a second pass to settle
            self.canvas.draw()
            self.figure.set_layout_engine("none")
        return self.canvas.copy_from_bbox(self.figure.bbox)
