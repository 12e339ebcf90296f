"""Text and pictures that redraw quickly on screen. Saved figures use Matplotlib's own drawing."""

import re
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from matplotlib.image import AxesImage
from matplotlib.text import Text
from numpy.typing import NDArray
from PIL import Image

from ..require import Array
from .style import INK


class Label(Text):
    """One line of text that may change or move.

    Matplotlib renders every letter anew on each draw, which would be most of a frame's time.
    A Label renders each digit and each run of other characters once, and lines up the pieces.
    """

    def __init__(
        self, ax: Axes, x: float = 0, y: float = 0, text: str = "", color: str = INK, **look: Any
    ) -> None:
        look = {"ha": "center", "transform": ax.transData, "zorder": 9, **look}
        super().__init__(x, y, text, color=color, va="center", animated=True, **look)
        ax.add_artist(self)
        self.set(in_layout=False, clip_on=False)

    def move(self, point: Any, text: str | None = None) -> None:
        self.set_position(tuple(point))
        if text is not None:
            self.set_text(text)

    def draw(self, renderer: Any) -> None:
        if self.figure.canvas.is_saving():
            super().draw(renderer)
        elif self.get_visible() and self.get_text():
            font, color = self.get_fontproperties(), self.get_color()
            pieces = re.findall(r"\d|\D+", self.get_text())
            strip = np.hstack([_piece(text, font, color, renderer.dpi) for text in pieces])
            x, y = self.get_transform().transform(self.get_position())
            x -= (
                strip.shape[1]
                * {"left": 0, "center": 0.5, "right": 1}[self.get_horizontalalignment()]
            )
            renderer.draw_image(renderer.new_gc(), round(x), round(y - len(strip) / 2), strip)


@lru_cache(maxsize=512)
def _piece(text: str, font: FontProperties, color: str, dpi: float) -> NDArray[np.uint8]:
    ruler = RendererAgg(1, 1, dpi)
    fenced, fence = (
        ruler.get_text_width_height_descent(s, font, False)[0] for s in (f"|{text}|", "||")
    )
    em = font.get_size_in_points() * dpi / 72
    renderer = RendererAgg(max(1, round(fenced - fence)), round(1.5 * em), dpi)
    pen = renderer.new_gc()
    pen.set_foreground(color)
    renderer.draw_text(pen, 0, round(1.03 * em), text, font, 0)
    return np.array(renderer.buffer_rgba())[::-1]


class Picture(AxesImage):
    """A grey picture that fills its axes; the values `black` and `white` set its range."""

    def __init__(
        self, ax: Axes, pixels: Array, black: float, white: float, moving: bool = True
    ) -> None:
        rows, columns = pixels.shape
        super().__init__(ax, cmap="gray", interpolation="nearest", animated=moving)
        self.black, self.white = black, white
        self.move(pixels)
        self.set_clim(0, 255)
        ax.add_image(self)
        self.set_extent((0, columns, rows, 0))
        ax.set(aspect="equal", xticks=[], yticks=[])
        ax.spines[:].set_visible(False)

    def move(self, pixels: Array) -> None:
        grey = (pixels - self.black) * (255 / (self.white - self.black)) + 0.5
        self.grey = grey.clip(0, 255, out=grey).astype(np.uint8)

    def draw(self, renderer: Any) -> None:
        if self.figure.canvas.is_saving():
            self.set_data(self.grey)
            super().draw(renderer)
            return
        x, y, width, height = (round(length) for length in self.axes.bbox.bounds)
        blocky = width > 3 * self.grey.shape[1]
        how = Image.Resampling.NEAREST if blocky else Image.Resampling.BILINEAR
        scaled = Image.fromarray(self.grey[::-1]).resize((width, height), how)
        renderer.draw_image(renderer.new_gc(), x, y, np.array(scaled.convert("RGBA")))
