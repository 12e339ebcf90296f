"""Names beside their points, clear of each other."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.transforms import Bbox

from ..locale import _
from ..require import Array
from .label import Label
from .marks import Line
from .names import as_plain_text, fitted, text_size
from .room import choose
from .segments import cut_by, overlap
from .spots import Scenery, Spots
from .style import DATA
from .wrapping import on_two_lines

LETTERS = 24  # in a name
WIDEST = 0.36  # of the panel; in a fixed chart, a wider name takes two lines
DOT_RADIUS = 3.0  # points
UNSEEN = 0.7  # a shift of fewer points than this is not worth placing the names again
SIDES: dict[float, Literal["left", "center", "right"]] = {0: "left", 0.5: "center", 1: "right"}


def _no_room(count: int) -> str:
    return _(t"Hidden names: {count}")


class Tag(NamedTuple):
    point: Array
    text: str
    look: dict[str, Any]  # the same properties of Text for every tag


class Names(Line):
    """Up to `count` names, and the leader lines that tie them to their points.

    They are placed when the figure is drawn, so they stay apart after a change of size, limits
    or font. The first get the best places, and a remark counts those that find no room.
    `spacing` multiplies the width and height that each takes up. Only the first `most` are wanted.
    """

    def __init__(self, ax: Axes, count: int, moving: bool) -> None:
        super().__init__(ax, DATA, moving, lw=0.7, zorder=2)
        self.moving = moving
        self.labels = [Label(ax, halo=moving) for _ in range(count)]
        size = 10 if moving else 0.85 * rcParams["font.size"]
        self.remark = Label(ax, 1, 0, color=DATA, halo=moving, size=size, transform=ax.transAxes)
        for label in *self.labels, self.remark:
            as_plain_text(label)
        if not moving:  # a halo would make the letters outlines in a PDF or an SVG
            paper = {"fc": ax.get_facecolor(), "alpha": 0.6, "lw": 0, "pad": 0.5}
            for label in *self.labels, self.remark:
                label.set(animated=False, bbox=paper)
            self.set_zorder(3.5)  # or a leader line would be lost under the dots
        self.spacing = 1.0, 1.0
        self.view = ax.viewLim.get_points(), (0.0, 0.0)
        self.most = count
        self.dot_radius = DOT_RADIUS
        self.put([], np.empty((0, 2)), np.empty((0, 2)))

    def put(self, tags: Sequence[Tag], dots: Array, tips: Array) -> None:
        """Each tag's point is one of the `dots`, or one of the `tips` of arrows from the origin."""
        self.tags = tags
        self.dots = dots
        self.tips = tips
        self.placed_for: object = None
        self.texts = fitted([tag.text for tag in tags], LETTERS)
        for label, tag, text in zip(self.labels, tags, self.texts, strict=False):
            label.set(text=text, **tag.look)
            label.move(tag.point)
        for label in self.labels[len(tags) :]:
            label.set_text("")
        if self.moving:
            self._arrange()

    def draw(self, renderer: RendererBase) -> None:
        """The names are drawn later, because they lie above the lines."""
        if self.get_visible():
            self._arrange()
            super().draw(renderer)

    def _arrange(self) -> None:
        """Place the names, unless nothing has changed since the last time."""
        frame = Bbox(self._in_points(self.ax.bbox.get_points()))
        if not self.moving:
            self._break_lines(WIDEST * frame.width)
        wanted = [
            (label, tag.point)
            for label, tag in zip(self.labels[: self.most], self.tags, strict=False)
            if label.axes and label.get_text() and frame.contains(*self._from_data(tag.point))
        ]
        sizes = [text_size(label.get_text(), label.get_fontproperties()) for label, _ in wanted]
        layout = sizes, self.ax.get_legend()
        if layout == self.placed_for and self._has_kept_still(frame):
            return
        self.placed_for = layout
        self.view = self.ax.viewLim.get_points().copy(), frame.size
        self.move([])
        self.remark.set_text("")
        for label in self.labels[: len(self.tags)]:
            label.set_visible(False)
        if wanted:
            labels, points = zip(*wanted, strict=True)
            self._place(labels, self._from_data(np.array(points)), np.array(sizes), frame)

    def _has_kept_still(self, frame: Bbox) -> bool:
        """Whether the panel and its limits are, to the eye, those that the names were placed in."""
        limits, size = self.view
        corners = self._from_data(limits) - frame.min
        return np.allclose([*corners, frame.size], [(0, 0), size, size], rtol=0, atol=UNSEEN)

    def _break_lines(self, widest: float) -> None:
        """A name that the user has reworded is left as it is."""
        for label, whole in zip(self.labels, self.texts, strict=False):
            broken = on_two_lines(whole)
            if label.get_text() in (whole, broken):
                width, _ = text_size(whole, label.get_fontproperties())
                label.set_text(broken if width > widest else whole)

    def _place(self, labels: Sequence[Label], points: Array, sizes: Array, frame: Bbox) -> None:
        dots = self._from_data(self.dots)
        origin = self._from_data(np.zeros(2))
        scenery = Scenery(frame, dots, self.dot_radius, origin, self._from_data(self.tips), points)
        spacing = np.array(self.spacing)
        names = [scenery.spots(*name, spacing) for name in zip(points, sizes, strict=True)]
        taken = self._key()
        choices = choose(names, taken)
        if None in choices:
            used = [
                (spots.boxes[choice], spots.leaders[choice])
                for spots, choice in zip(names, choices, strict=True)
                if choice is not None
            ]
            corner, is_free = self._place_remark(
                scenery, *np.reshape(used, (-1, 2, 4)).swapaxes(0, 1)
            )
            if not is_free:
                choices = choose(names, np.vstack([taken, corner]))
        if hidden := choices.count(None):
            self.remark.set_text(_no_room(hidden))
        leaders = []
        for label, spots, choice in zip(labels, names, choices, strict=True):
            if choice is not None:
                self._hold(label, spots, choice)
                if spots.need_leaders[choice]:
                    leaders.append(self._to_data(spots.leaders[choice].reshape(2, 2)))
        self.join(*np.reshape(leaders, (-1, 2, 2)).swapaxes(0, 1))

    def _hold(self, label: Label, spots: Spots, choice: int) -> None:
        """Show a name, held by the side that faces its point."""
        left, bottom, right, top = spots.boxes[choice]
        hold = float(spots.holds[choice])
        label.set_visible(True)
        label.set_horizontalalignment(SIDES[hold])
        label.move(self._to_data(np.array([left + hold * (right - left), (bottom + top) / 2])))

    def _place_remark(self, scenery: Scenery, names: Array, leaders: Array) -> tuple[Array, bool]:
        """Move the remark to the emptiest corner. Returns its box, and whether no name is there."""
        frame = scenery.frame
        size = np.add(text_size(_no_room(100), self.remark.get_fontproperties()), 4)
        corners = np.array([(1, 0), (0, 0), (1, 1), (0, 1)])
        starts = frame.min + corners * (frame.size - size)
        boxes = np.hstack([starts, starts + size])
        is_used = (overlap(boxes, names) | cut_by(boxes, leaders)).any(axis=1)
        best = (2 * scenery.points.within(boxes) + is_used).argmin()
        inset = np.array([2, size[1] / 2]) / frame.size
        self.remark.move(np.abs(corners[best] - inset))
        self.remark.set_horizontalalignment(SIDES[corners[best, 0]])
        return boxes[best], not is_used[best]

    def _key(self) -> Array:
        """The box of the Axes' legend, if there is one."""
        key = self.ax.get_legend()
        return self._in_points(np.reshape(key.get_window_extent().extents if key else [], (-1, 4)))

    def _in_points(self, pixels: Array) -> Array:
        return pixels * 72 / self.ax.figure.dpi

    def _from_data(self, points: Array) -> Array:
        return self._in_points(self.ax.transData.transform(points))

    def _to_data(self, points: Array) -> Array:
        return self.ax.transData.inverted().transform(points * self.ax.figure.dpi / 72)
