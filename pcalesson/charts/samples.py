"""The samples of a chart: their dots, their groups' ellipses and their names."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes

from ..core.plotting import how_far_out
from ..core.result import PCAResult
from ..core.thinning import thinned, thinning_note
from ..locale import _
from ..plots.marks import marker
from ..plots.panels import square_inches
from ..plots.placing import LETTERS, Tag
from ..plots.style import DATA
from ..plots.wrapping import letters_in
from ..require import Array
from .choosing import Choice, Wanted
from .colors import Color, colors
from .ellipses import Ellipses, squared_radius

ALL_NAMED = 60  # up to here, every sample that has a name shows it,
NAMES_PER_SQUARE_INCH = 3.5  # unless the panel is too small for that
USUAL_LETTERS = 14  # longer names count as more than one
ROOM_FOR_ANOTHER = 4  # an arrow and its name take the room of this many samples' names
NOTABLE = 10
FEWEST_NAMED = 3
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
        self.named_points = np.empty((0, 2))
        self.spreads = coordinates.std(axis=0, ddof=1)
        self.names = result.row_names if names is None else _one_each(names, result)
        self.shown = result.shown_rows if names is None else self.names
        if isinstance(names, str):
            self.shown = [result.rows.shown(name) for name in self.names]
        self.colors = colors(result, color)
        self._choose_names(label, names is not None or result.rows.have_names)
        self._make_dots(n)
        self.ellipses = Ellipses(ax, self.colors, ellipses, moving)
        self.rings = None
        if n > ALL_NAMED and self.choice.count:  # or a named dot would be lost among the others
            ring: dict[str, Any] = {"mfc": "none", "mew": 0.8, "zorder": 4}
            self.rings = marker(ax, rcParams["text.color"], size=9, moving=moving, **ring)

    @property
    def notes(self) -> list[str]:
        n = len(self.names)
        notes = thinning_note(n) if self.moving else []
        if self.choice.listed is None and 0 < self.most < n and not self.least:
            many = _(t"The {self.most} samples furthest out are named.")
            notes.append(_("The sample furthest out is named.") if self.most == 1 else many)
        return notes + self.ellipses.notes

    def name_what_fits(self, area: float, other_names: int = 0) -> None:
        """Unless the user has chosen, name as many samples as suit so many square inches."""
        if not self.names_by_size:
            return
        letters = np.mean([min(letters_in(name), LETTERS) for name in self.shown[:ALL_NAMED]])
        fitting = int(NAMES_PER_SQUARE_INCH * area * min(1, USUAL_LETTERS / letters))
        self.most = self.choice.count
        all_fit = len(self.names) == self.most <= fitting - ROOM_FOR_ANOTHER * other_names
        if not all_fit:
            few = np.clip((fitting - other_names) // 2 + 1, FEWEST_NAMED, NOTABLE)
            self.most = min(self.most, int(few))
        if self.rings:
            self.rings.move(self.named_points[: self.most])

    def extent(self, pair: list[int]) -> Array:
        points = self.coordinates[:, pair]
        corners = [[along.min() for along in points.T], [along.max() for along in points.T]]
        return np.vstack([corners, *self.ellipses.outlines(points)])

    def show(self, pair: list[int], signs: Array) -> tuple[Array, list[Tag]]:
        """Returns the dots that are drawn, and the names to put beside some."""
        points = self.coordinates[:, pair] * signs
        drawn = thinned(points, self.group_numbers) if self.moving else np.arange(len(points))
        notability = how_far_out(points, self.spreads[pair])
        named = [i for i in self.choice.among(notability) if notability[i] >= self.least]
        if self.moving:
            drawn = np.union1d(drawn, named).astype(int)
        for number, dots in enumerate(self.dots):
            rows = drawn[self.look_numbers[drawn] == number]
            if self.moving:
                dots.show_samples(points[rows], np.array([self.shown[i][:80] for i in rows]))
            else:
                dots.move(points[rows])
        self.named_points = points[named]
        if self.rings:
            self.rings.move(self.named_points)
        self.ellipses.show(points)
        return points[drawn], [Tag(points[i], self.shown[i], self.name_look) for i in named]

    def _choose_names(self, label: Wanted | None, have_names: bool) -> None:
        n = len(self.names)
        self.least = 0.0
        size = 0.82 * rcParams["font.size"]
        self.name_look = {"color": rcParams["text.color"], "size": size, "weight": "normal"}
        self.names_by_size = label is None and have_names and not self.moving
        if label is None:
            label = True if have_names and n <= ALL_NAMED else NOTABLE
            if self.moving and n > NAMES_PER_SQUARE_INCH * square_inches(self.ax):
                label = NOTABLE
            if not have_names:  # a row's number is worth showing only for an outlier
                self.least = squared_radius(0.99 ** (1 / n))
        self.choice = Choice(label, self.names, "label")
        self.most = self.choice.count  # of the chosen, those whose names are shown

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
        self.bar = self.colors.add_bar(self.ax, self.moving)


def _one_each(names: str | Sequence[str], result: PCAResult) -> list[str]:
    if isinstance(names, str):
        return result.rows.table_for("names", names).label(names)
    if np.ndim(names) != 1:
        raise ValueError(_(t"names is {names!r:.60}. Give a list with one name for each sample."))
    given = list(names)
    return [str(given[i]) for i in result.rows.places_in(names, "names")]
