"""Grey pictures."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.image import AxesImage

from ..require import Array


class Picture(AxesImage):
    """A grey picture that fills its axes; the values `black` and `white` set its range."""

    def __init__(
        self, ax: Axes, pixels: Array, black: float, white: float, moving: bool = True
    ) -> None:
        rows, columns = pixels.shape
        super().__init__(ax, cmap="gray", interpolation="auto", animated=moving)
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
        self.set_data(self.grey)
