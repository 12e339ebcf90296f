"""The standard figures of a PCA, as ordinary Matplotlib figures. docs/charts.md has examples.

Each takes a result of `pca`, draws into `ax` or else into a new figure, and returns the Axes.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from .. import require
from ..core.result import PCAResult
from ..core.rows import Columns
from ..locale import _
from ..plots.panels import labelled_marks
from .choosing import Wanted
from .colors import Color
from .fitting import Fitting
from .maps import Map, biplot_map, circle_map, scores_map
from .ticks import RoomyTicks
from .variances import Scree, bar_keys

__all__ = ["biplot", "circle", "scores", "scree"]

MOST_NUMBERED = 12  # bars with their proportions written above them
SCREE_SIZE = 6.4, 4  # inches
MAP_SIZE = 7.2, 5.8


def scree(
    result: PCAResult,
    ax: Axes | None = None,
    *,
    shuffled: bool = False,
    running: bool = False,
    most: int = 30,
) -> Axes:
    """Each component's proportion of variance, with those that were kept darker.

    shuffled: add parallel analysis, the line that chance reaches once each column is shuffled.
    running: add the cumulative proportion. most: how many components to draw.
    """
    shuffled = require.flag(shuffled, "shuffled")
    running = require.flag(running, "running")
    if isinstance(most, bool) or not isinstance(most, int | np.integer) or most < 1:
        raise ValueError(_(t"most is {most!r}. Give a count of components, such as 30."))
    with _axes(result, ax, SCREE_SIZE) as ax:
        earlier = set(ax.get_children())
        chart = Scree(ax, result, most, moving=False)
        chart.keep(result.k)
        keys: list[Artist] = [*bar_keys()] if result.k < len(chart.bars) else []
        if running:
            keys.append(chart.add_cumulative())
        if shuffled:
            keys.append(chart.add_chance())
        if len(chart.bars) <= MOST_NUMBERED and not running and not shuffled:
            ax.bar_label(chart.bars, fmt="{:.1f}", size="small", padding=2)
        ax.xaxis.set_major_locator(RoomyTicks(13, integer=True))
        if ax.get_ylim()[1] > 100:
            ax.set_yticks(range(0, 101, 20))
        Fitting(ax, [part for part in ax.get_children() if part not in earlier], keys).attach()
        return ax


def scores(
    result: PCAResult,
    ax: Axes | None = None,
    *,
    components: Sequence[int] = (1, 2),
    color: Color = None,
    ellipses: bool | float = False,
    label: Wanted | None = None,
    names: str | Sequence[str] | None = None,
    new: ArrayLike | None = None,
) -> Axes:
    """The samples on two components, with equal scales.

    components: the numbers of the one across and the one up.
    color: a column's name, a table of one column, or one value for each sample. Text gives groups,
        and measurements a colour scale. None uses the table's own groups, and False uses none.
    ellipses: a proportion, such as 0.68, or True for 0.95. Around each group is drawn the ellipse
        that would hold that proportion of it, if it were normal.
    label: which samples are named. Give a count of those furthest out, or a list of names.
    names: a column's name, or one for each sample, in place of the table's own.
    new: samples that took no part in the PCA, as for `result.transform`, or just one row. They
        are drawn as stars, with their names if they have any.
    """
    options = {"color": color, "ellipses": ellipses, "label": label, "names": names, "new": new}
    return _draw(scores_map, result, ax, components, options)


def biplot(
    result: PCAResult,
    ax: Axes | None = None,
    *,
    components: Sequence[int] = (1, 2),
    color: Color = None,
    ellipses: bool | float = False,
    label: Wanted | None = None,
    names: str | Sequence[str] | None = None,
    new: ArrayLike | None = None,
    features: Wanted | None = None,
) -> Axes:
    """The samples' scores in standard deviations, and the features' loadings as arrows.

    features: which get arrows. Give a count of the longest, or a list of names.
    The other options are those of `scores`.
    """
    options = {"color": color, "ellipses": ellipses, "label": label, "names": names, "new": new}
    return _draw(biplot_map, result, ax, components, options | {"features": features})


def circle(
    result: PCAResult,
    ax: Axes | None = None,
    *,
    components: Sequence[int] = (1, 2),
    features: Wanted | None = None,
    aside: Columns = None,
) -> Axes:
    """The correlation circle: each arrow is a feature's correlations with two components.

    features: which get arrows. Give a count of the longest, or a list of names.
    aside: supplementary variables, which took no part in the PCA, as columns or by their names.
        They get dashed arrows.
    """
    return _draw(circle_map, result, ax, components, {"features": features, "aside": aside})


def _draw(
    make: Callable[..., Map],
    result: PCAResult,
    ax: Axes | None,
    components: Sequence[int],
    options: Mapping[str, object],
) -> Axes:
    with _axes(result, ax, MAP_SIZE) as ax:
        pair = _pair(result, components)
        earlier = set(ax.get_children())
        chart = make(ax, result, [pair], moving=False, **options)
        chart.show(pair)
        if chart.samples:
            ax.xaxis.set_major_locator(RoomyTicks(8))
            ax.yaxis.set_major_locator(RoomyTicks(8))
        parts = [part for part in ax.get_children() if part not in earlier]
        marks = [mark for mark in labelled_marks(ax) if mark not in earlier]
        Fitting(ax, parts, marks, chart).attach()
        return ax


@contextmanager
def _axes(result: PCAResult, ax: Axes | None, size: tuple[float, float]) -> Iterator[Axes]:
    """The given Axes, or those of a new figure, which is closed again if the chart is refused."""
    if not isinstance(result, PCAResult):
        kind = type(result).__name__
        raise TypeError(
            _(
                t"A chart draws what pca returns, but it was given a {kind}. "
                t"Call pca first, as in charts.scores(pca(table))."
            )
        )
    if ax is not None:
        if not isinstance(ax, Axes):
            kind = type(ax).__name__
            raise TypeError(_(t"ax must be one Matplotlib Axes, but it is a {kind}."))
        yield ax
        return
    figure, ax = plt.subplots(figsize=size, layout="constrained")
    ax.spines[["top", "right"]].set_visible(False)
    try:
        yield ax
    except Exception:
        plt.close(figure)
        raise


def _pair(result: PCAResult, components: Sequence[int]) -> tuple[int, int]:
    if not hasattr(components, "__len__") or len(set(components)) != 2 or len(components) != 2:
        raise ValueError(
            _(t"components is {components!r}. Give two different ones, such as (1, 3).")
        )
    across, up = map(result.column_of, components)
    if result.eigenvalues[last := max(across, up)] == 0:
        number = last + 1
        raise ValueError(_(t"PC{number} has no variance, so there is nothing to draw along it."))
    return across, up
