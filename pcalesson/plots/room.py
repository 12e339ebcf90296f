"""Find room for names beside their points, with textalloc. All lengths are in points."""

from typing import Any

import numpy as np
from matplotlib.transforms import Bbox
from textalloc.non_overlapping_boxes import get_non_overlapping_boxes

from ..require import Array
from .geometry import unit

MARGIN = 1.5  # around a name
NEAREST, FURTHEST = 4.5, 110  # from a name to its point
DOT = 5  # of dots that are closer together than this, one stands for all
DOT_RADIUS = 1.5  # with the margin, this keeps a name off the whole of a dot
CLOSE_TIPS = 16
COMPASS = ["east", "northeast", "north", "northwest", "west", "southwest", "south", "southeast"]
BESIDE = 12  # places that touch a name's point; most names fit one of these
ALL_AROUND = 300  # places that are tried after those
EVERYWHERE = 1500  # and at the last
NO_DEFAULTS: dict[str, Any] = {
    "scatter_xy": None,
    "scatter_sizes": None,
    "text_scatter_sizes": None,
    "priority_strategy": None,
    "avoid_label_lines_overlap": False,
    "avoid_crossing_label_lines": False,
    "draw_all": False,
    "draw_lines": False,
    "verbose": False,
}


class Room:
    """A panel that is being filled with names. They never cover each other, or what is `taken`.

    A sample's name covers no dot either. An arrow's may, since the arrow says nothing without it.
    Where they can, names also avoid the arrows from `origin` to `tips`.
    """

    def __init__(
        self, frame: Bbox, taken: list[Bbox], dots: Array, origin: Array, tips: Array
    ) -> None:
        self.frame = frame
        self.origin = origin
        self.tips = tips
        self.taken = np.array([box.extents for box in taken])
        self.centres = np.tile(_thinned(dots, frame), 2)  # as boxes of no size
        self.dots = self.centres + DOT_RADIUS * np.array([-1, -1, 1, 1])
        self.arrows = np.hstack([np.broadcast_to(origin, tips.shape), tips])

    def take(self, point: Array, size: Array) -> Bbox | None:
        """The best box of this size for the name of `point`, if there is any."""
        no_arrows = self.arrows[:0]
        with_dots = np.vstack([self.taken, self.dots])
        tries: list[tuple[Array, Array, int, list[str] | None]]
        if (self.tips == point).all(axis=1).any():
            beyond = self._beyond(point)
            tries = [(boxes, self.arrows, BESIDE, beyond) for boxes in (with_dots, self.taken)]
            tries += [(self.taken, lines, ALL_AROUND, None) for lines in (self.arrows, no_arrows)]
        else:
            tries = [(with_dots, self.arrows, count, None) for count in (BESIDE, ALL_AROUND)]
            with_centres = np.vstack([self.taken, self.centres])
            tries += [(with_dots, no_arrows, ALL_AROUND, None)]
            tries += [(with_centres, no_arrows, EVERYWHERE, None)]
        for boxes, lines, count, sides in tries:
            if box := self._search(point, size, boxes, lines, count, sides):
                self.taken = np.vstack([self.taken, box.extents])
                return box
        return None

    def _beyond(self, tip: Array) -> list[str]:
        """An arrow's name goes beyond its tip, and away from any other tip that is close by."""
        way = _direction(tip - self.origin)
        for gap in tip - self.tips:
            if np.hypot(*gap) < CLOSE_TIPS:
                across = np.array([-way[1], way[0]])
                way = _direction(way + 0.6 * np.sign(gap @ across) * across)
        return [COMPASS[i] for i in np.argsort(-unit(np.arange(0, 360, 45)) @ way)[:2]]

    def _search(
        self,
        point: Array,
        size: Array,
        boxes: Array,
        lines: Array,
        count: int,
        sides: list[str] | None,
    ) -> Bbox | None:
        frame = self.frame
        found, _ = get_non_overlapping_boxes(
            [(*point, *size, 0)],
            xlims=(frame.x0, frame.x1),
            ylims=(frame.y0, frame.y1),
            aspect_ratio=frame.width / frame.height,
            margin=MARGIN / frame.width,
            min_distance=NEAREST / frame.width,
            max_distance=FURTHEST / frame.width,
            nbr_candidates=count,
            scatter_plot_bbs=boxes,
            lines_xyxy=lines if len(lines) else None,  # type: ignore[arg-type]
            direction=sides,  # type: ignore[arg-type]
            **NO_DEFAULTS,
        )
        return Bbox.from_bounds(*found[0][:4]) if found else None


def _direction(vector: Array) -> Array:
    return vector / (np.hypot(*vector) or 1)


def _thinned(dots: Array, frame: Bbox) -> Array:
    """One dot from each small square that has any."""
    squares = ((dots.clip(frame.min, frame.max) - frame.min) / DOT).astype(int)
    return dots[np.unique(squares @ [1 << 20, 1], return_index=True)[1]]
