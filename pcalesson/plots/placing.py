"""Names beside their points, clear of each other."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Bbox

from ..require import Array
from .label import Label
from .marks import Line
from .names import as_plain_text, fitted
from .room import Room
from .style import DATA

NO_ROOM = "Hidden names: {}"
LETTERS = 24  # in a name
UNTIED = 7  # a name that is more points than this from its dot is tied to it by a line,
DOUBT = 6  # and so is one that is nearly as close to another named dot
SIDES: list[Literal["left", "center", "right"]] = ["left", "center", "right"]


class Tag(NamedTuple):
    point: Array
    text: str
    look: dict[str, Any]  # the same properties of Text for every tag


class Names(Line):
    """Up to `count` names, and the lines that tie them to their points.

    They are placed when the figure is drawn, so they stay apart after a change of size, limits
    or font. The first get the best places, and a remark counts those that find no room.
    `spacing` multiplies the width and height that each takes up.
    """

    def __init__(self, ax: Axes, count: int, moving: bool) -> None:
        super().__init__(ax, DATA, moving, lw=0.7, zorder=2)
        self.labels = [Label(ax, halo=moving) for _ in range(count)]
        for label in self.labels:
            as_plain_text(label)
            if not moving:  # a halo would turn the letters into outlines in a PDF or an SVG
                paper = {"fc": ax.get_facecolor(), "alpha": 0.6, "lw": 0, "pad": 0.5}
                label.set(animated=False, bbox=paper)
        corner: dict[str, Any] = {"ha": "right", "size": 10, "transform": ax.transAxes}
        self.remark = Label(ax, 1, 0, color=DATA, halo=moving, lift=7, **corner)
        self.remark.set_animated(moving)
        self.spacing = 1.0, 1.0
        self.put([], np.empty((0, 2)), np.empty((0, 2)))

    def put(self, tags: Sequence[Tag], dots: Array, tips: Array) -> None:
        """Where there is room, names also avoid the dots, and arrows from the origin to `tips`."""
        self.tags = tags
        self.dots = dots
        self.tips = tips
        self.placed_for: object = None
        texts = fitted([tag.text for tag in tags], LETTERS)
        for label, tag, text in zip(self.labels, tags, texts, strict=False):
            label.set(text=text, **tag.look)
        for label in self.labels[len(tags) :]:
            label.set_text("")
        self._arrange()

    def draw(self, renderer: RendererBase) -> None:
        """The names are drawn later, because they lie above the lines."""
        if self.get_visible():
            self._arrange()
            super().draw(renderer)

    def _arrange(self) -> None:
        """Place the names, unless nothing has changed since the last time."""
        pairs = zip(self.labels, self.tags, strict=False)
        shown = [(label, tag.point) for label, tag in pairs if label.axes and label.get_text()]
        sizes = [_size(label.get_text(), label.get_fontproperties().copy()) for label, _ in shown]
        frame = Bbox(self._in_points(self.ax.bbox.get_points()))
        layout = sizes, np.round(frame.size).tolist(), self.ax.viewLim.bounds
        if layout == self.placed_for:
            return
        self.placed_for = layout
        self.move([])
        self.remark.set_text("")
        if shown:
            labels, points = zip(*shown, strict=True)
            places = self._from_data(np.array(points))
            if self._place(labels, places, np.array(sizes), frame, [self._key()]):
                width, height = _size(NO_ROOM.format(100), self.remark.get_fontproperties().copy())
                corner = Bbox.from_bounds(frame.x1 - width, frame.y0, width, height + 4)
                hidden = self._place(labels, places, np.array(sizes), frame, [self._key(), corner])
                self.remark.set_text(NO_ROOM.format(hidden) if hidden else "")

    def _place(
        self, labels: Sequence[Label], points: Array, sizes: Array, frame: Bbox, taken: list[Bbox]
    ) -> int:
        """Returns how many of the names inside the frame found no room."""
        dots = np.vstack([points, self._from_data(self.dots)])
        origin = self._from_data(np.zeros(2))
        tips = self._from_data(self.tips)
        room = Room(frame, taken, dots, origin, tips)
        ties = []
        for label, point, size in zip(labels, points, sizes, strict=True):
            box = room.take(point, size * self.spacing) if frame.contains(*point) else None
            label.set_visible(box is not None)
            if box is None:
                continue
            corner = self._hold(label, point, size, box)
            nearest = point.clip(corner, corner + size)
            gap = np.hypot(*(nearest - point))
            gaps = points.clip(corner, corner + size) - points
            if gap > UNTIED or np.count_nonzero(np.hypot(*gaps.T) < gap + DOUBT) > 1:
                ties.append(self._to_data(np.array([point, nearest])))
        self.join(*np.reshape(ties, (-1, 2, 2)).swapaxes(0, 1))
        inside = [one for one, point in zip(labels, points, strict=True) if frame.contains(*point)]
        return sum(not label.get_visible() for label in inside)

    def _hold(self, label: Label, point: Array, size: Array, box: Bbox) -> Array:
        """Hold a name by the side of its box that faces its point. Returns its first corner."""
        side = int(point[0] >= box.x0) + int(point[0] > box.x1)
        height = np.clip(point[1], box.y0 + size[1] / 2, box.y1 - size[1] / 2)
        spot = np.array([box.x0 + side * box.width / 2, height])
        label.set_horizontalalignment(SIDES[side])
        label.move(self._to_data(spot))
        return spot - size * [side / 2, 0.5]

    def _key(self) -> Bbox:
        key = self.ax.get_legend()
        return Bbox(self._in_points(key.get_window_extent().get_points())) if key else Bbox.unit()

    def _in_points(self, pixels: Array) -> Array:
        return pixels * 72 / self.ax.figure.dpi

    def _from_data(self, points: Array) -> Array:
        return self._in_points(self.ax.transData.transform(points))

    def _to_data(self, points: Array) -> Array:
        return self.ax.transData.inverted().transform(points * self.ax.figure.dpi / 72)


@lru_cache(maxsize=1000)
def _size(text: str, font: FontProperties) -> tuple[float, float]:
    """In points, with a little to spare, since each renderer spaces letters in its own way."""
    width, _, _ = text_to_path.get_text_width_height_descent(text, font, ismath=False)
    return 1.04 * width + 1, 1.1 * font.get_size_in_points()
