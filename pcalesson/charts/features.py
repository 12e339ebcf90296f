"""The features of a chart, as arrows from the origin."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes

from ..core.plotting import arrows_note, usual_arrows
from ..core.thinning import thinned
from ..locale import _
from ..plots.marks import Arrow, marker
from ..plots.placing import Tag
from ..plots.style import FAINT
from ..plots.wrapping import has_wide
from ..require import Array
from ..tables.table import without_units
from .choosing import MOST_NAMES, Choice, Wanted


class Features:
    """`tips` is d × k. `features` says which get arrows; by default, the longest.

    names: as the user's code has them. shown: as the chart does.
    with_rest: the others are drawn as faint dots. look: of the arrows.
    """

    def __init__(
        self,
        ax: Axes,
        tips: Array,
        names: Sequence[str],
        shown: Sequence[str],
        moving: bool,
        features: Wanted | None = None,
        with_rest: bool = False,
        **look: Any,
    ) -> None:
        self.tips = tips
        self.names = without_units(shown)
        self.moving = moving
        varying = int(np.count_nonzero(np.abs(tips).max(axis=1)))
        if features is None:
            features = usual_arrows(varying)
        self.choice = Choice(features, names, "features")
        look = {"color": rcParams["text.color"], "lw": 1.4, **look}
        self.arrows = Arrow(ax, moving=moving, head=0.022, **look)
        size = 0.9 * rcParams["font.size"]
        self.name_look = {"color": look["color"], "size": size, "weight": "bold"}
        if has_wide("".join(self.names[:MOST_NAMES])):  # our font has no bold, so these are larger
            self.name_look |= {"size": rcParams["font.size"], "weight": "normal"}
        self.notes = []
        self.rest = None
        if self.choice.count < varying:
            are_longest = self.choice.listed is None
            self.notes.append(arrows_note(self.choice.count, len(tips), are_longest))
            if with_rest:
                self.rest = marker(ax, FAINT, size=3, moving=moving, zorder=1)
                self.rest.set(label=_("other features"), rasterized=not moving)

    def extent(self, pair: list[int]) -> Array:
        return np.vstack([self.tips[:, pair], [0, 0]])

    def show(self, pair: list[int], signs: Array) -> tuple[Array, Array, list[Tag]]:
        """Returns the faint dots, the tips of the arrows, and their names."""
        tips = self.tips[:, pair] * signs
        chosen = self.choice.among(np.hypot(*tips.T) / (np.abs(tips).max() or 1))
        self.arrows.point(tips[chosen])
        rest = np.delete(tips, chosen, axis=0) if self.rest else np.empty((0, 2))
        if self.rest and self.moving:
            rows = thinned(tips)
            self.rest.show_samples(tips[rows], np.array([self.names[j][:80] for j in rows]))
        elif self.rest:
            self.rest.move(rest)
        tags = [Tag(tips[j], self.names[j], self.name_look) for j in chosen]
        return rest, tips[chosen], tags
