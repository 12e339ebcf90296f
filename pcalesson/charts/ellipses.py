"""The ellipse that holds a given proportion of a normal cloud, drawn around each group."""

from numbers import Real

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes

from ..locale import _
from ..plots.geometry import CIRCLE, unit
from ..plots.marks import Line
from ..require import Array
from .colors import Colors

USUAL_LEVEL = 0.95
FEWEST = 3  # samples in a group that gets an ellipse


class Ellipses:
    """`wanted` is the proportion that each holds, True for the usual one, or False for none."""

    def __init__(self, ax: Axes, colors: Colors, wanted: bool | float, moving: bool) -> None:
        self.level = _level(wanted)
        groups = [(look.rows, look.color) for look in colors.looks]
        percent = 100 * self.level
        note = _(t"An ellipse holds about {percent:g}% of each group, if it is normal.")
        if colors.groups is None:
            groups = [(np.ones_like(colors.looks[0].rows), rcParams["text.color"])]
            note = _(t"An ellipse holds about {percent:g}% of the samples, if they are normal.")
        self.lines = [
            (rows, Line(ax, color, moving, lw=1.2, zorder=2.5))
            for rows, color in groups
            if self.level and np.count_nonzero(rows) >= FEWEST
        ]
        self.notes = [note] if self.lines else []

    def outlines(self, points: Array) -> list[Array]:
        return [_outline(points[rows], self.level) for rows, _line in self.lines]

    def show(self, points: Array) -> None:
        for (_rows, line), outline in zip(self.lines, self.outlines(points), strict=True):
            line.move(outline)


def squared_radius(level: float) -> float:
    """Of the circle that holds this proportion of a standard normal cloud in two dimensions."""
    return float(-2 * np.log1p(-level))


def _level(wanted: object) -> float:
    if isinstance(wanted, bool | np.bool_):
        return USUAL_LEVEL if wanted else 0
    if isinstance(wanted, Real) and 0 < float(wanted) < 1:
        return float(wanted)
    raise ValueError(
        _(
            t"ellipses is {wanted!r:.60}. Give True, False, or the proportion of the samples that "
            t"each should hold, between 0 and 1, such as 0.68. They are not confidence regions "
            t"for a mean."
        )
    )


def _outline(points: Array, level: float) -> Array:
    values, vectors = np.linalg.eigh(np.cov(points.T))
    spokes = vectors * np.sqrt(squared_radius(level) * values.clip(0))
    return points.mean(axis=0) + unit(CIRCLE[::2]) @ spokes.T
