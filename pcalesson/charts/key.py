"""The legend of a fixed chart. It hangs below the Axes, so it hides nothing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.font_manager import FontProperties
from matplotlib.legend import Legend
from matplotlib.transforms import Affine2D, ScaledTranslation, blended_transform_factory

from ..locale import sentences
from ..plots.names import as_plain_text, text_size
from ..plots.style import font_families
from ..plots.wrapping import wrapped

MOST_COLUMNS = 6
SPACE_ABOVE = 4  # points
# These three are multiples of the font's size.
HANDLE = 1.5
HANDLE_PAD = 0.4
COLUMN_SPACE = 1.0


class Shape(NamedTuple):
    title: str
    columns: int
    font_size: float


class Key:
    """Names the `marks`. It is made again whenever it needs another shape to fit its panel.

    Once the user has reworded, resized, removed or replaced the legend, it is left as it is.
    """

    def __init__(self, ax: Axes, marks: Sequence[Artist]) -> None:
        self.ax = ax
        self.marks = marks
        self.names = [str(mark.get_label()) for mark in marks]
        self.family = font_families()
        self.drop = Affine2D()  # scales by the inches from the Axes down to the key
        self.indent = Affine2D()  # moves by the fraction of the figure that is left of the key
        self.legend: Legend | None = None
        self.shape: Shape | None = None
        self.as_made: object = None

    def fit(self, notes: Sequence[str], width: float, font_size: float) -> None:
        """Make it at most `width` points wide. `notes` become its title."""
        is_users = self.legend is not None and self._state() != self.as_made
        if is_users:
            return
        if not (self.marks or notes):
            if self.legend:
                self.legend.remove()
            self.legend = self.shape = None
            return
        font = FontProperties(family=self.family, size=font_size)
        title = wrapped(sentences(*notes), lambda line: text_size(line, font)[0] <= width)
        shape = Shape(title, self._columns(width, font), font_size)
        if shape != self.shape:
            self.shape = shape
            self.legend = self._make(shape)
            self.as_made = self._state()

    def hang(self, left: float, depth: float) -> None:
        """From a `left` fraction of the figure, below labels that reach `depth` points down."""
        self.indent.clear().translate(left, 0)
        self.drop.clear().scale((depth + SPACE_ABOVE) / 72)

    def height(self, renderer: RendererBase | None) -> float:
        """The room that it needs, in points."""
        legend = self.ax.get_legend()
        if legend is None or legend is not self.legend or not legend.get_visible():
            return 0
        return SPACE_ABOVE + legend.get_window_extent(renderer).height * 72 / self.ax.figure.dpi

    def _state(self) -> object:
        legend = self.ax.get_legend()
        if legend is None:
            return None
        texts = [legend.get_title(), *legend.texts]
        return legend, legend.get_visible(), [(t.get_text(), t.get_fontsize()) for t in texts]

    def _columns(self, width: float, font: FontProperties) -> int:
        """The fewest columns that give as few rows as will fit."""
        em = font.get_size_in_points()
        beside = (HANDLE + HANDLE_PAD + COLUMN_SPACE) * em
        widths = np.array([text_size(name, font)[0] + beside for name in self.names])
        for rows in range(1, len(widths)):
            columns = -(-len(widths) // rows)
            needed = sum(column.max() for column in np.array_split(widths, columns))
            if columns <= MOST_COLUMNS and needed - COLUMN_SPACE * em <= width:
                return columns
        return 1

    def _make(self, shape: Shape) -> Legend:
        look: dict[str, Any] = {
            "loc": "upper left",
            "alignment": "left",
            "frameon": False,
            "borderpad": 0,
            "borderaxespad": 0,
            "labelspacing": 0.35,
            "handlelength": HANDLE,
            "handletextpad": HANDLE_PAD,
            "columnspacing": COLUMN_SPACE,
            "fontsize": shape.font_size,
            "title_fontsize": shape.font_size,
        }
        ax = self.ax
        legend = ax.legend(self.marks, self.names, title=shape.title, ncols=shape.columns, **look)
        inches: Any = self.drop + ax.figure.dpi_scale_trans
        down = ScaledTranslation(0, -1, inches)
        across = self.indent + ax.figure.transSubfigure
        legend.set_bbox_to_anchor((0, 0), blended_transform_factory(across, ax.transAxes + down))
        for text in [legend.get_title(), *legend.texts]:
            as_plain_text(text)
            text.set_fontfamily(self.family)
        for line in legend.get_lines():
            line.set(markersize=max(0.8 * shape.font_size, line.get_markersize()), alpha=1)
        return legend
