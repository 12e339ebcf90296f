"""The three charts whose axes are two components: the scores, the biplot and the circle.

Each is made for a list of pairs of components, and can then show any of them within the same
limits. A fixed chart has just one pair. Pairs count from 0.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .. import require
from ..core.plotting import biplot_of, component_name
from ..core.result import PCAResult
from ..core.rows import Columns
from ..locale import _
from ..plots.geometry import CIRCLE, unit
from ..plots.marks import Line
from ..plots.panels import box, plane
from ..plots.placing import Names, Tag
from ..plots.style import FAINT
from ..require import Array
from ..tables.table import Table
from .choosing import Wanted
from .features import Features
from .new_samples import NewSamples
from .palette import palette
from .samples import Samples

type Pairs = Sequence[tuple[int, int]]


class Map:
    """Samples, features or both. `remarks` say what the axes and arrows mean."""

    def __init__(
        self,
        ax: Axes,
        result: PCAResult,
        moving: bool,
        samples: Samples | None,
        features: Sequence[Features],
        remarks: Sequence[str] = (),
        new: NewSamples | None = None,
    ) -> None:
        self.ax = ax
        self.result = result
        self.samples = samples
        self.features = features
        self.remarks = remarks
        self.clouds: list[NewSamples | Samples] = [cloud for cloud in (new, samples) if cloud]
        self.layers: list[Features | NewSamples | Samples] = [*features, *self.clouds]
        self.names = Names(ax, sum(layer.choice.count for layer in self.layers), moving)
        for axis in ax.xaxis, ax.yaxis:
            axis.label.set_animated(moving)

    @property
    def notes(self) -> list[str]:
        """Sentences that say what the marks mean."""
        return [*self.remarks, *(note for layer in self.layers for note in layer.notes)]

    def extent(self, pairs: Pairs) -> Array:
        return np.vstack([layer.extent([*pair]) for layer in self.layers for pair in pairs])

    def show(self, pair: tuple[int, int], sign: int = 1) -> None:
        """`sign` is −1 to flip the component that runs across."""
        signs = np.array([sign, 1.0])
        dots = tips = np.empty((0, 2))
        tags: list[Tag] = []
        for features in self.features:
            more_dots, more_tips, more_tags = features.show([*pair], signs)
            dots = np.vstack([dots, more_dots])
            tips = np.vstack([tips, more_tips])
            tags += more_tags
        for cloud in self.clouds:
            more_dots, more_tags = cloud.show([*pair], signs)
            dots = np.vstack([dots, more_dots])
            tags += more_tags
        self.names.put(tags, dots, tips)
        for axis, i in zip((self.ax.xaxis, self.ax.yaxis), pair, strict=True):
            axis.label.set_text(component_name(self.result, i))

    def name_what_fits(self, area: float) -> None:
        """`area` is the panel's, in square inches. The samples' names come last, and give way."""
        if self.samples:
            others = len(self.names.labels) - self.samples.choice.count
            self.samples.name_what_fits(area, others)
            self.names.most = others + self.samples.most


def scores_map(
    ax: Axes, result: PCAResult, pairs: Pairs, moving: bool, new: object = None, **options: Any
) -> Map:
    count = _count(pairs)
    stars = None if new is None else NewSamples(ax, result, new, np.ones(count))
    samples = Samples(ax, result, result.scores[:, :count], moving, **options)
    chart = Map(ax, result, moving, samples, [], new=stars)
    plane(ax, chart.extent(pairs), margin=0.07)
    return chart


def biplot_map(
    ax: Axes,
    result: PCAResult,
    pairs: Pairs,
    moving: bool,
    features: Wanted | None = None,
    new: object = None,
    **options: Any,
) -> Map:
    sds, in_sds, loadings, longest, stretch, note = biplot_of(result, _count(pairs), pairs[0])
    stars = None if new is None else NewSamples(ax, result, new, sds)
    samples = Samples(ax, result, in_sds, moving, **options)
    arrows = Features(ax, stretch * loadings, *_names_of(result), moving, features)
    chart = Map(ax, result, moving, samples, [arrows], [note], stars)
    extent = chart.extent(pairs)
    if result.standardized:
        _circle(ax, stretch).set_label(_("full-length arrow"))
        extent = np.vstack([extent, box(stretch)])
    # Wide enough for the names of arrows that point sideways, and for a live one to be flipped.
    across = 1.3 * stretch * longest
    if moving:
        across = max(np.abs(extent[:, 0]).max(), 1.8 * stretch * longest)
    plane(ax, np.vstack([extent, box(across, 0)]), margin=0.04 if moving else 0.05)
    return chart


def circle_map(
    ax: Axes,
    result: PCAResult,
    pairs: Pairs,
    moving: bool,
    features: Wanted | None = None,
    aside: Columns = None,
) -> Map:
    count = _count(pairs)
    tips = np.sign(result.directions[:, :count]) * np.sqrt(result.cos2[:, :count])
    layers = [Features(ax, tips, *_names_of(result), moving, features, with_rest=True)]
    if aside is not None:
        columns, names = _supplementary(result, aside)
        tips = result.correlations(columns)[:, :count]
        color = palette().supplementary
        layers.append(Features(ax, tips, names, names, moving, color=color, ls=(0, (3, 1.5))))
        layers[-1].arrows.set_label(_("supplementary", "in a chart's key"))
    _circle(ax, 1)
    plane(ax, box(1.5, 1.1), margin=0)
    ax.set(xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    return Map(ax, result, moving, None, layers, [_("Arrows: correlations with the components.")])


def _names_of(result: PCAResult) -> tuple[list[str], list[str]]:
    return result.feature_names, result.shown_features


def _count(pairs: Pairs) -> int:
    return max(map(max, pairs)) + 1


def _circle(ax: Axes, size: float) -> Line:
    line = Line(ax, FAINT, moving=False, lw=1, zorder=1)
    line.move(size * unit(CIRCLE))
    return line


def _supplementary(result: PCAResult, aside: Columns) -> tuple[Columns, list[str]]:
    """Columns that are given by name, or as a table, a DataFrame, a Series or an array."""
    names = [aside] if isinstance(aside, str) else aside
    if isinstance(names, list | tuple) and all(isinstance(name, str) for name in names):
        aside = result.rows.table_for("aside", aside).select(names)
    if np.ndim(aside) == 0:
        raise ValueError(_(t"aside is {aside!r:.60}. Give columns of numbers, or their names."))
    if isinstance(aside, Table):
        return aside, [aside.shown(name) for name in aside.columns]
    if getattr(aside, "ndim", 2) == 1 and getattr(aside, "name", None) is not None:
        return aside, [str(aside.name)]
    count = 1 if np.ndim(aside) == 1 else np.shape(aside)[-1]
    numbered = [_(t"supplementary {j}") for j in range(1, count + 1)]
    return aside, require.column_names(aside) or numbered
