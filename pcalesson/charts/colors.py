"""How samples are coloured: a colour and a shape for each group, or shades along a scale."""

from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from numpy.typing import NDArray

from ..core.groups import Color as Color
from ..core.groups import as_groups, colouring
from ..core.result import PCAResult
from ..locale import _
from ..plots.marks import Look, group_looks
from ..plots.names import as_plain_text, fitted
from ..plots.style import FAINT
from ..require import Array
from ..tables.table import MISSING
from .palette import palette

SHADES = 32


class Colors(NamedTuple):
    looks: list[Look]  # their rows are one True or False for each sample
    title: str = ""
    groups: NDArray[np.str_] | None = None
    scale: ScalarMappable | None = None

    @property
    def look_numbers(self) -> NDArray[np.intp]:
        """Which look each sample has."""
        return np.argmax([look.rows for look in self.looks], axis=0)

    def add_bar(self, ax: Axes, moving: bool = True) -> Axes | None:
        """A colour bar, if the colours are a scale. A live one lies flat, so as to fit a phone."""
        if not self.scale:
            return None
        place: dict[str, Any] = {"fraction": 0.05, "aspect": 25}
        if moving:
            place = {"location": "bottom", "shrink": 0.5, "aspect": 30}
        bar = ax.figure.colorbar(self.scale, ax=ax, pad=0.02, **place)
        bar.set_label(fitted([self.title], 40)[0])
        for axis in bar.ax.xaxis, bar.ax.yaxis:
            as_plain_text(axis.label)
        return bar.ax


def colors(result: PCAResult, color: Color) -> Colors:
    chosen = colouring(result, color)
    if chosen.measurements is not None:
        return _along_a_scale(chosen.measurements, chosen.title)
    if chosen.labels is None:
        return Colors([Look(np.ones(len(result.scores), dtype=bool), color=palette().data)])
    groups, order = as_groups(chosen.labels, chosen.order, fitted)
    return Colors(group_looks(groups, order=order, colors=palette().groups), chosen.title, groups)


def _along_a_scale(values: Array, title: str) -> Colors:
    known = np.isfinite(values)
    low, high = values[known].min(), values[known].max()
    if low == high:
        low, high = low - 0.5, high + 0.5
    shades = matplotlib.colormaps[matplotlib.rcParams["image.cmap"]].resampled(SHADES)
    edges = np.linspace(low, high, SHADES + 1)
    levels = np.where(known, np.digitize(values, edges[1:-1]), -1)
    looks = [Look(~known, _(MISSING), FAINT, "X", in_legend=True)] if not known.all() else []
    for level in np.unique(levels[known]):
        these = values[levels == level]
        least, most = f"{these.min():.4g}", f"{these.max():.4g}"
        span = least if least == most else _(t"{least} to {most}")
        looks.append(Look(levels == level, f"{title} {span}".strip(), shades(int(level))))
    return Colors(looks, title, scale=ScalarMappable(Normalize(low, high), shades))
