"""Fit a fixed chart to its panel each time that it is drawn, since figures get resized."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.gridspec import SubplotSpec
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from ..plots.names import give_fonts
from ..plots.panels import square_inches
from ..plots.placing import DOT_RADIUS
from ..require import Array
from .key import Key
from .maps import Map
from .shrinking import SMALLEST_TEXT, axis_sizes, mark_sizes, scale_for, shrunk

EDGE = 3  # points between a label and the edge of the figure,
BARE_EDGE = 10  # and between a side with no labels and that edge
BEFORE_THE_BAR = 5
USUAL_MARGINS = 0.125, 0.11, 0.9, 0.88  # Matplotlib's left, bottom, right and top
MOST_TALLER = 1.2  # with equal scales, how far the limits may grow upwards to fill the panel
MOST_FOR_THE_KEY = 0.7  # of the panel's height


class Locator:
    """Matplotlib asks an Axes' locator where the Axes goes, before it measures or draws it."""

    def __init__(self, ax: Axes) -> None:
        self.ax = ax
        self.earlier: Any = ax.get_axes_locator()

    def get_subplotspec(self) -> SubplotSpec | None:
        """`tight_layout` asks this."""
        return self.ax.get_subplotspec()


class Fitting(Locator):
    """Sizes a chart's `parts`, its key of `marks` and its limits to suit the panel.

    The room for the key comes out of the Axes' own, so it works with any layout engine or none.
    """

    def __init__(
        self, ax: Axes, parts: Sequence[Artist], marks: Sequence[Artist], chart: Map | None = None
    ) -> None:
        super().__init__(ax)
        if isinstance(self.earlier, Fitting):  # of a chart that this one is drawn over
            self.earlier = self.earlier.earlier
        self.witness = parts[0]  # it has no Axes once the user has cleared them
        self.chart = chart
        self.bar = chart.samples.bar if chart and chart.samples else None
        self.sizes = [*mark_sizes(parts), *axis_sizes(ax.xaxis), *axis_sizes(ax.yaxis)]
        if self.bar:
            self.sizes += axis_sizes(self.bar.yaxis)
        self.is_label_lowered = False
        self.key = Key(ax, marks)
        self.key_font_size = 0.85 * rcParams["font.size"]
        self.needed = ax.viewLim.frozen()
        self.latest_limits = self.needed.bounds

    def attach(self) -> None:
        self.ax.set_axes_locator(self)
        self.ax.apply_aspect(self(self.ax, None))
        if self.bar:
            self.bar.set_axes_locator(Beside(self.bar, self.ax))

    def __call__(self, _: Artist, renderer: RendererBase | None) -> Bbox:
        ax = self.ax
        given = self.earlier(ax, renderer) if self.earlier else ax.get_position(original=True)
        if self.witness.axes is None:
            return given
        give_fonts(self._texts())
        self._include_twins()
        page = _page(ax)
        (left, bottom), (right, top) = given.get_points() * page
        area = (
            given.width * given.height * page.prod() / 72**2 if self.earlier else square_inches(ax)
        )
        scale = scale_for(area)
        self._shrink(area, scale)

        if scale < 1 and self._has_the_figure_to_itself():
            left = bottom = 0
            right, top = page - [BARE_EDGE, self._title_room(renderer)]
        # Measuring is slow, and beside a large panel a layout engine can be relied on.
        may_be_cut = scale < 1 or not ax.figure.get_constrained_layout()
        if self.bar and may_be_cut:
            furthest = page[0] - EDGE - _bar_room(self.bar, renderer) - BEFORE_THE_BAR
            right = min(right, max(furthest, (left + right) / 2))
        beside = _label_room(ax, ax.yaxis, renderer)[0] if may_be_cut else 0
        below = _label_room(ax, ax.xaxis, renderer)[1]
        left = max(left, min(beside + EDGE, (left + right) / 2))
        bottom = max(bottom, min(below + EDGE, (bottom + top) / 2))

        notes = self.chart.notes if self.chart else []
        key_left = left if scale == 1 else left - beside
        self.key.fit(notes, right - key_left, shrunk(self.key_font_size, scale, SMALLEST_TEXT))
        self.key.hang(key_left / page[0], below)
        bottom += min(self.key.height(renderer), MOST_FOR_THE_KEY * (top - bottom))
        self._fill(np.array([right - left, top - bottom]))
        self._keep_label_down(top - bottom, renderer)
        return Bbox([(left, bottom), (right, top)] / page)

    def _texts(self) -> Iterator[Text]:
        """Those that the user may have written, in the chart and around it."""
        for ax in filter(None, [self.ax, self.bar]):
            yield from (part for part in ax.get_children() if isinstance(part, Text))
            for axis in ax.xaxis, ax.yaxis:
                yield axis.label
                yield from (tick.label1 for tick in axis.majorTicks)
        yield from self.ax.figure.texts
        for key in filter(None, [self.ax.get_legend(), *self.ax.figure.legends]):
            yield from [key.get_title(), *key.texts]

    def _include_twins(self) -> None:
        """An Axes from `twinx` or `twiny` has to stay exactly on top of this one."""
        ax = self.ax
        place = ax.get_position(original=True).bounds
        for sharing in ax.get_shared_x_axes(), ax.get_shared_y_axes():
            for other in sharing.get_siblings(ax):
                is_twin = other.get_position(original=True).bounds == place
                if is_twin and other.get_axes_locator() is None:
                    other.set_axes_locator(self)

    def _shrink(self, area: float, scale: float) -> None:
        for size in self.sizes:
            size.shrink(scale)
        if self.chart:
            self.chart.name_what_fits(area)
            self.chart.names.dot_radius = scale * DOT_RADIUS

    def _has_the_figure_to_itself(self) -> bool:
        """Whether nothing else is in the figure, and nobody has chosen where the Axes goes."""
        ax = self.ax
        figure = ax.figure
        if not isinstance(figure, Figure) or figure.get_layout_engine() or self.earlier:
            return False
        cell = ax.get_subplotspec()
        is_alone = set(figure.axes) <= {ax, self.bar} and not (figure.texts or figure.legends)
        if cell is None or not is_alone or ax.get_legend() is not self.key.legend:
            return False
        is_in_cell = np.allclose(cell.get_position(figure), ax.get_position(original=True))
        whole_cell = cell.get_topmost_subplotspec().get_position(figure)
        return is_in_cell and np.allclose(whole_cell.extents, USUAL_MARGINS)

    def _title_room(self, renderer: RendererBase | None) -> float:
        """How many points to leave above the Axes."""
        ax = self.ax
        texts = [part for part in ax.get_children() if isinstance(part, Text)]
        titles = [text for text in texts if text not in ax.texts] + [ax.yaxis.offsetText]
        tops = [title.get_window_extent(renderer).y1 for title in titles if title.get_text()]
        above = (max(tops, default=0) - ax.bbox.y1) * 72 / ax.figure.dpi
        return max(BARE_EDGE, above + EDGE)

    def _keep_label_down(self, height: float, renderer: RendererBase | None) -> None:
        """A y label that is longer than its axis ends at the top, or the figure might cut it."""
        label = self.ax.yaxis.label
        length = label.get_window_extent(renderer).height * 72 / self.ax.figure.dpi
        if (length > height) != self.is_label_lowered:
            self.is_label_lowered = length > height
            y, side = (1, "right") if self.is_label_lowered else (0.5, "center")
            label.set(y=y, ha=side)

    def _fill(self, panel: Array) -> None:
        """With equal scales, widen the limits to fill the panel, unless the user has set them."""
        ax = self.ax
        if ax.get_aspect() != 1 or ax.viewLim.bounds != self.latest_limits:
            return
        size = panel * (self.needed.size / panel).max()
        size[1] = min(size[1], MOST_TALLER * self.needed.height)
        middle = self.needed.get_points().mean(axis=0)
        limits = middle + np.outer([-0.5, 0.5], size)
        if not np.allclose(limits, ax.viewLim.get_points(), rtol=0, atol=1e-6 * size.min()):
            ax.set(xlim=limits[:, 0], ylim=limits[:, 1])
        self.latest_limits = ax.viewLim.bounds


class Beside(Locator):
    """Keeps a colour bar at the side of its `chart`, and as tall as that."""

    def __init__(self, bar: Axes, chart: Axes) -> None:
        super().__init__(bar)
        self.chart = chart

    def __call__(self, _: Artist, renderer: RendererBase | None) -> Bbox:
        ax = self.ax
        chart = self.chart.bbox.transformed(ax.figure.transSubfigure.inverted())
        left = chart.x1 + BEFORE_THE_BAR / _page(ax)[0]
        return Bbox.from_bounds(left, chart.y0, self.earlier(ax, renderer).width, chart.height)


def _page(ax: Axes) -> Array:
    """The figure's width and height, in points."""
    return np.multiply(ax.figure.bbox.size, 72 / ax.figure.dpi)


def _label_room(ax: Axes, axis: Axis, renderer: RendererBase | None) -> Array:
    """How many points an axis' ticks and labels reach to the left of the Axes, and below it."""
    labels = axis.get_tightbbox(renderer) or ax.bbox
    return np.subtract(ax.bbox.min, labels.min).clip(0) * 72 / ax.figure.dpi


def _bar_room(bar: Axes, renderer: RendererBase | None) -> float:
    """The width of a colour bar with its labels, in points."""
    labels = bar.yaxis.get_tightbbox(renderer) or bar.bbox
    return (labels.x1 - bar.bbox.x0) * 72 / bar.figure.dpi
