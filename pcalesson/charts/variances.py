"""The scree plot, and the line of parallel analysis on it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator
from numpy.lib.stride_tricks import sliding_window_view

from ..core.result import PCAResult
from ..locale import _
from ..plots.marks import Line
from ..require import Array
from .palette import palette

TRIES = 20
MOST_WORK = 2e10  # rows × columns × the smaller of the two


class Scree:
    """A bar for each of the first `most` components: its proportion in percent, or eigenvalue."""

    def __init__(
        self, ax: Axes, result: PCAResult, most: int, moving: bool, in_percent: bool = True
    ) -> None:
        total = len(result.eigenvalues)
        self.ax = ax
        self.result = result
        self.colors = palette()
        self.unit = 100 / result.eigenvalues.sum() if in_percent else 1
        self.heights = self.unit * result.eigenvalues[:most]
        self.places = np.arange(1, len(self.heights) + 1)
        look: dict[str, Any] = {"color": self.colors.dropped, "lw": 0, "animated": moving}
        self.bars = ax.bar(self.places, self.heights, 0.7, **look)
        ax.set(
            xlim=(0.4, len(self.places) + 0.8),
            ylim=(0, 1.1 * self.heights[0]),
            xlabel=_("component")
            if total <= most
            else _(t"component (the first {most} of {total:,})"),
            ylabel=_("proportion of variance (%)") if in_percent else _("eigenvalue"),
        )
        ax.xaxis.set_major_locator(
            MaxNLocator(13, steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)
        )

    def keep(self, k: int) -> None:
        """Mark the first k components as kept."""
        for i, bar in enumerate(self.bars):
            bar.set_facecolor(self.colors.data if i < k else self.colors.dropped)

    def edge[K: (float, Array)](self, k: K) -> K:
        """Where the kept bars end."""
        return np.minimum(k, len(self.places)) + 0.5

    def add_cumulative(self) -> Line:
        heights = self.heights.cumsum()
        return self._add_line(heights, rcParams["text.color"], "o", _("cumulative proportion"))

    def add_chance(self) -> Line:
        heights = self.unit * chance(self.result)[: len(self.places)]
        label = _(t"parallel analysis (highest of {TRIES})")
        return self._add_line(heights, self.colors.chance, "s", label)

    def _add_line(self, heights: Array, color: str, shape: str, label: str) -> Line:
        size = 4 if len(heights) <= 30 else 0
        line = Line(self.ax, color, moving=False, lw=1.3, marker=shape, ms=size, label=label)
        line.move(np.column_stack([self.places, heights]))
        self.ax.set_ylim(0, max(self.ax.get_ylim()[1], 1.05 * heights.max()))
        return line


def bar_keys() -> list[Patch]:
    """For a legend."""
    colors = palette()
    return [
        Patch(color=colors.data, label=_("kept", "bars")),
        Patch(color=colors.dropped, label=_("dropped", "bars")),
    ]


def shuffles(X: Array) -> Iterator[Array]:
    """The table again and again, with each column shuffled on its own.

    Like a pack of cards, a column is shuffled once and then only cut, which is far quicker.
    """
    n, d = X.shape
    rng = np.random.default_rng(0)
    packs = rng.permuted(np.ascontiguousarray(X.T), axis=1)
    cuts = sliding_window_view(np.hstack([packs, packs]), n, axis=1)
    for _try in range(TRIES):
        yield cuts[np.arange(d), rng.integers(n, size=d)].T


def can_shuffle(result: PCAResult) -> bool:
    n, d = result.analyzed.shape
    return n * d * min(n, d) <= MOST_WORK


def chance(result: PCAResult) -> Array:
    """The highest that each eigenvalue reaches in the shuffled tables."""
    n, d = result.analyzed.shape
    if not can_shuffle(result):
        raise ValueError(
            _(
                t"Parallel analysis takes {TRIES} more analyses, which is too slow for {n:,} "
                t"rows and {d:,} columns. Leave it out, or analyse fewer rows or columns."
            )
        )
    tables = (X if n >= d else X.T for X in shuffles(result.analyzed))
    values = [np.linalg.eigvalsh(X.T @ X / (n - 1))[::-1] for X in tables]
    return np.max(values, axis=0).clip(0)
