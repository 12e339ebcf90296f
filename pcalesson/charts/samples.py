"""The samples of a chart: their dots, their groups' ellipses and their names."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes

from ..core.result import PCAResult
from ..plots.marks import marker
from ..plots.panels import allotted_pixels
from ..plots.placing import Tag
from ..plots.style import DATA
from ..require import Array
from .choosing import Choice, Wanted
from .colors import Color, colors
from .ellipses import Ellipses, squared_radius
from .thinning import thinned, thinning_note

ALL_NAMED = 60  # up to here, every sample that has a name shows it,
NAMES_PER_SQUARE_INCH = 3.5  # unless the panel is too small for that
NOTABLE = 10
RASTERISED = 5000  # more dots than this would swell a PDF or an SVG


class Samples:
    """`coordinates` (n × k) are the scores, or a multiple of each column of them.

    The options are those of `charts.scores`.
    """

    def __init__(
        self,
        ax: Axes,
        result: PCAResult,
        coordinates: Array,
        moving: bool,
        color: Color = None,
        ellipses: bool | float = False,
        label: Wanted | None = None,
        names: str | Sequence[str] | None = None,
    ) -> None:
        n = len(coordinates)
        self.ax = ax
        self.coordinates = coordinates
        self.moving = moving
        self.spreads = coordinates.std(axis=0, ddof=1)
        self.names = result.row_names if names is None else _one_each(names, result)
        self.colors = colors(result, color)
        self.notes = thinning_note(n) if moving else []
        self._choose_names(label, names is not None or result.rows.have_names)
        self._make_dots(n)
        self.ellipses = Ellipses(ax, self.colors, ellipses, moving)
        self.notes += self.ellipses.notes
        self.rings = None
        if n > ALL_NAMED and self.choice.count:  # or a named dot would be lost among the others
            ring: dict[str, Any] = {"mfc": "none", "mew": 0.8, "zorder": 4}
            self.rings = marker(ax, rcParams["text.color"], size=9, moving=moving, **ring)

    def extent(self, pair: list[int]) -> Array:
        points = self.coordinates[:, pair]
        corners = [[along.min() for along in points.T], [along.max() for along in points.T]]
        return np.vstack([corners, *self.ellipses.outlines(points)])

    def show(self, pair: list[int], signs: Array) -> tuple[Array, list[Tag]]:
        """Returns the dots that are drawn, and the names to put beside some."""
        points = self.coordinates[:, pair] * signs
        drawn = thinned(points, self.group_numbers) if self.moving else np.arange(len(points))
        notability = (points / self.spreads[pair]) ** 2 @ [1, 1]
        named = [i for i in self.choice.among(notability) if notability[i] >= self.least]
        if self.moving:
            drawn = np.union1d(drawn, named).astype(int)
        for number, dots in enumerate(self.dots):
            rows = drawn[self.look_numbers[drawn] == number]
            if self.moving:
                dots.show_samples(points[rows], np.array([self.names[i][:80] for i in rows]))
            else:
                dots.move(points[rows])
        if self.rings:
            self.rings.move(points[named])
        self.ellipses.show(points)
        return points[drawn], [Tag(points[i], self.names[i], self.name_look) for i in named]

    def _choose_names(self, label: Wanted | None, have_names: bool) -> None:
        n = len(self.names)
        self.least = 0.0
        size = 0.82 * rcParams["font.size"]
        self.name_look = {"color": rcParams["text.color"], "size": size, "weight": "normal"}
        if label is None:
            pixels = allotted_pixels(self.ax)
            fitting = NAMES_PER_SQUARE_INCH * pixels.prod() / self.ax.figure.dpi**2
            label = True if have_names and n <= min(ALL_NAMED, fitting) else NOTABLE
            if not have_names:  # a row's number is worth showing only for an outlier
                self.least = squared_radius(0.99 ** (1 / n))
        self.choice = Choice(label, self.names, "label")
        if self.choice.listed is None and 0 < self.choice.count < n and not self.least:
            self.notes.append(f"The {self.choice.count} samples furthest out are named.")

    def _make_dots(self, n: int) -> None:
        size = 6 if n <= 100 else 4.5 if n <= RASTERISED or self.moving else 2.5
        alpha = 0.9 if n <= 100 or self.colors.scale else 0.7
        look: dict[str, Any] = {"moving": self.moving, "zorder": 3, "alpha": alpha}
        look["rasterized"] = n > RASTERISED and not self.moving
        if self.colors.scale and n <= RASTERISED:  # or the palest would be lost on the page
            look |= {"mec": DATA, "mew": 0.4}
        self.dots = [
            one.dress(marker(self.ax, one.color, one.shape, size, **look))
            for one in self.colors.looks
        ]
        self.look_numbers = self.colors.look_numbers
        self.group_numbers = None if self.colors.scale else self.look_numbers
        self.colors.add_bar(self.ax, self.moving)


def _one_each(names: str | Sequence[str], result: PCAResult) -> list[str]:
    if isinstance(names, str):
        return result.rows.table_for("names", names).label(names)
    if np.ndim(names) != 1:
        raise ValueError(f"names is {names!r:.60}. Give a list with one name for each sample.")
    given = list(names)
    return [str(given[i]) for i in result.rows.places_in(names, "names")]
