"""A biplot: samples as dots and features as arrows, on the same two components."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..require import Array
from .label import Label
from .marks import Arrow, Dots, Line
from .panels import box, plane
from .style import DATA, INK


class Biplot:
    """Each name stands beyond its arrow, clear of the other names, and tied to its tip.

    Dots and arrows must lie within `reach` of both axes.
    """

    def __init__(
        self, ax: Axes, reach: float, names: Sequence[str], groups: Any, row_names: Sequence[str]
    ) -> None:
        plane(ax, box(1.25 * reach, reach), ["score, in standard deviations"] * 2, margin=0.015)
        self.reach = reach
        self.dots = Dots(ax, groups=groups, size=5, names=row_names, alpha=0.6)
        self.arrows = Arrow(ax, INK, lw=1.6)
        self.ties = Line(ax, DATA, lw=0.6)
        self.labels = [Label(ax, text=name, halo=True) for name in names]

    def move(self, points: Array, tips: Array) -> None:
        self.dots.move(points)
        self.arrows.point(tips)
        sides = np.where(tips[:, 0] < 0, -1, 1)
        spots = tips.copy()
        for side in set(sides):
            these = sides == side
            spots[these, 0] = side * (np.abs(tips[these, 0]).max() + 0.06 * self.reach)
            spots[these, 1] = self._spread(tips[these, 1])
        self.ties.join(tips, spots - np.outer(sides, [0.015 * self.reach, 0]))
        for label, spot, side in zip(self.labels, spots, sides, strict=True):
            label.set_horizontalalignment("left" if side > 0 else "right")
            label.move(spot)

    def _spread(self, wanted: Array) -> Array:
        """Heights near the wanted ones, in the same order, a line of text apart."""
        order = np.argsort(wanted)
        room = np.arange(len(wanted)) * self.reach * min(0.2, 2 / len(wanted))
        lifted = np.maximum.accumulate(wanted[order] - room)
        lifted -= np.mean(lifted + room - wanted[order])
        return (lifted.clip(-self.reach, self.reach - room[-1]) + room)[np.argsort(order)]
