"""The spots where a name could stand, and how good each is. All lengths are in points.

Only dots and arrows count here. room.py keeps the names clear of each other.
"""

from typing import NamedTuple

import numpy as np
from matplotlib.transforms import Bbox
from numpy.typing import NDArray

from ..require import Array
from .geometry import unit
from .segments import Flags, cross, cut_by, distances, overlap, padded

BESIDE = 1.5  # from a dot's edge to a name that needs no leader line
LEADERS = [6, 10, 15, 21, 28, 36, 46, 58, 74, 95, 120]  # the lengths that are tried
DOUBT = 2  # a name needs a leader line unless every other dot is this much further than its own
SAME_PLACE = 1.5  # points that are closer together than this look like one

# Each spot lies in one direction from the name's point, at one distance.
AROUND = unit(np.arange(0, 360, 15))
WAYS = np.tile(AROUND, (1 + len(LEADERS), 1))
STEPS = np.repeat([BESIDE, *LEADERS], len(AROUND))
# From the end of that step to the middle of the name, in halves of the name's width and height.
SLIDES = (2 * WAYS).clip(-1, 1)

# What each fault costs, as the length of leader line that would be as bad.
NEEDS_A_LEADER = 8
LONG_LEADER = 0.01  # times the square of its length
BY_ANOTHER_NAMED_POINT = 22
OVER_AN_ARROW = 70
TOUCHES_A_DOT = 25
OVER_A_DOT = 6
MOST_DOTS_COUNTED = 6
BEHIND_ITS_TIP = 14
LEADER_OVER_AN_ARROW = 10
LEADER_OVER_A_DOT = 8


class Spots(NamedTuple):
    """The spots that one name may take, with the best first. Each has a row in every array."""

    costs: Array
    boxes: Array  # around the letters
    claims: Array  # what no other name may enter
    leaders: Array  # from the name's point to its box
    need_leaders: Flags
    holds: Array  # 0 if the name is held by its left end, 0.5 by its middle, 1 by its right end


class DotCounter:
    """Counts the dots in many boxes at once, however many dots there are, by cumulative sums.

    Boxes are rounded outwards to whole points, so a count is never too low.
    """

    BORDER = 12  # a dot just outside the frame still counts

    def __init__(self, dots: Array, frame: Bbox) -> None:
        self.corner = np.subtract(frame.min, self.BORDER)
        self.shape = np.ceil(frame.size).astype(int) + 2 * self.BORDER
        x, y = (dots - self.corner).T
        width, height = self.shape
        inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        self.sums = np.zeros(self.shape + 1, dtype=np.int32)
        np.add.at(self.sums, (x[inside].astype(int) + 1, y[inside].astype(int) + 1), np.int32(1))
        for axis in 0, 1:
            self.sums.cumsum(axis, out=self.sums)

    def within(self, boxes: Array) -> NDArray[np.int32]:
        left, bottom = (boxes[:, :2] - self.corner).clip(0, self.shape).astype(int).T
        right, top = (boxes[:, 2:] - self.corner + 1).clip(0, self.shape).astype(int).T
        sums = self.sums
        return sums[right, top] - sums[left, top] - sums[right, bottom] + sums[left, bottom]


class Scenery:
    """A panel's dots, each of this `radius`, and its arrows from `origin` to `tips`.

    `named` are the dots and tips that get names.
    """

    def __init__(
        self, frame: Bbox, dots: Array, radius: float, origin: Array, tips: Array, named: Array
    ) -> None:
        self.frame = frame
        self.radius = radius
        self.origin = origin
        self.tips = tips
        self.arrows = np.hstack([np.broadcast_to(origin, tips.shape), tips])
        self.landmarks = np.unique(np.vstack([tips, named]), axis=0)
        self.points = DotCounter(np.vstack([dots, tips]), frame)

    def spots(self, point: Array, size: Array, spacing: Array) -> Spots:
        """Where the name of `point` may stand. It claims `spacing` times its width and height."""
        is_tip = bool((self.tips == point).all(axis=1).any())
        ends = point + WAYS * (self.radius + STEPS)[:, None]
        middles = ends + SLIDES * size / 2
        boxes = np.hstack([middles - size / 2, middles + size / 2])
        nearest = point.clip(boxes[:, :2], boxes[:, 2:])
        leaders = np.hstack([np.broadcast_to(point, nearest.shape), nearest])
        lengths = np.hypot(*(nearest - point).T)
        holds = (1 - np.round(SLIDES[:, 0])) / 2
        claims = _claims(boxes, holds, size * (spacing - 1))

        need_leaders = STEPS > BESIDE
        is_in_doubt = self.points.within(padded(boxes, lengths + DOUBT)) > 1
        allowed = self._is_inside(claims) & (need_leaders | ~is_in_doubt)
        if not is_tip:  # an arrow's name may cover dots, since the arrow says nothing without it
            allowed &= self.points.within(padded(boxes, self.radius / 2)) == 0
        costs = STEPS + LONG_LEADER * STEPS**2 + NEEDS_A_LEADER * need_leaders
        costs += self._cost_of_dots(boxes, leaders)
        if is_tip:
            costs += BEHIND_ITS_TIP * (1 - WAYS @ self._beyond(point))

        spots = Spots(costs, boxes, claims, leaders, need_leaders, holds)
        spots = Spots._make(part[allowed] for part in spots)
        costs = spots.costs + self._cost_of_arrows(spots) + self._cost_of_landmarks(point, spots)
        order = np.argsort(costs, kind="stable")[: np.count_nonzero(np.isfinite(costs))]
        return Spots._make(part[order] for part in spots._replace(costs=costs))

    def _is_inside(self, boxes: Array) -> Flags:
        inner = self.frame.padded(-1)
        return ((boxes[:, :2] >= inner.min) & (boxes[:, 2:] <= inner.max)).all(axis=1)

    def _cost_of_dots(self, boxes: Array, leaders: Array) -> Array:
        covered = self.points.within(boxes).clip(max=MOST_DOTS_COUNTED)
        touches = self.points.within(padded(boxes, self.radius - 0.5)) > 0
        middles = (leaders[:, :2] + leaders[:, 2:]) / 2
        passed = self.points.within(padded(np.tile(middles, 2), 1.5)) > 0
        return OVER_A_DOT * covered + TOUCHES_A_DOT * touches + LEADER_OVER_A_DOT * passed * 1.0

    def _cost_of_arrows(self, spots: Spots) -> Array:
        covered = cut_by(padded(spots.boxes, 1), self.arrows).sum(axis=1)
        leaders = spots.leaders.copy()
        leaders[:, :2] += 0.01 * (leaders[:, 2:] - leaders[:, :2])  # clear of its own arrow
        crossed = cross(leaders, self.arrows).sum(axis=1)
        return OVER_AN_ARROW * np.sqrt(covered) + LEADER_OVER_AN_ARROW * crossed

    def _cost_of_landmarks(self, point: Array, spots: Spots) -> Array:
        """Infinite where a name covers another tip or named dot, or its leader line meets one.

        A leader line has to start at its own point, so it need only lead away from a neighbour
        that touches that point.
        """
        apart = np.hypot(*(self.landmarks - point).T)
        others = self.landmarks[apart > SAME_PLACE]
        clearance = np.minimum(self.radius + 1.5, 0.8 * apart[apart > SAME_PLACE])
        is_crossed = (distances(spots.leaders, others) < clearance).any(axis=1)
        is_covered = overlap(padded(spots.boxes, self.radius), np.tile(others, 2)).any(axis=1)
        is_close = overlap(padded(spots.boxes, self.radius + 5), np.tile(others, 2)).any(axis=1)
        return np.where(is_crossed | is_covered, np.inf, BY_ANOTHER_NAMED_POINT * is_close)

    def _beyond(self, tip: Array) -> Array:
        """An arrow's name goes beyond its tip, and away from any other tip that is close by."""
        way = _direction(tip - self.origin)
        sideways = np.array([-way[1], way[0]])
        offsets = tip - self.tips
        close = offsets[np.hypot(*offsets.T) < 16]
        return _direction(way + 0.6 * np.sign(np.sign(close @ sideways).sum()) * sideways)


def _claims(boxes: Array, holds: Array, extra: Array) -> Array:
    """Each box, made wider away from where it is held, and taller on both sides."""
    wider, taller = extra
    up = np.full(len(boxes), taller / 2)
    return boxes + np.column_stack([-wider * holds, -up, wider * (1 - holds), up])


def _direction(vector: Array) -> Array:
    return vector / (np.hypot(*vector) or 1)
