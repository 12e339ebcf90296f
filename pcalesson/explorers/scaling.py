"""Explorers for 07_scaling."""

from collections.abc import Callable
from math import ceil

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from .. import datasets
from ..core.analysis import pca
from ..core.result import PCAResult
from ..live import Numbers, Scene, buttons, explorer, percent_slider, slider_over
from ..locale import _
from ..plots.geometry import aligned
from ..plots.marks import Bars
from ..plots.names import feature_labels
from ..plots.panels import box, heading, legend, panels, plane
from ..plots.style import DATA, PC1
from .given import Given, given


def _feature_rows(ax: Axes, names: list[str]) -> None:
    """A row for each feature. Of many, only as many are named as there is room for."""
    named = range(0, len(names), ceil(len(names) / 16))
    ax.set_yticks(named, feature_labels([names[i] for i in named]))
    ax.set_ylim(len(names) - 0.4, -0.6)


def _score_panel(ax: Axes, table: Given) -> Callable[[PCAResult], None]:
    """The first two scores, zoomed to fit, with signs matched to the standardised analysis."""
    plane(ax, box(1, 0.9), [_("PC1 score (zoomed to fit)"), _("PC2 score")], margin=0.03)
    ax.set(xticks=[], yticks=[])
    dots = table.dots(ax)
    title = heading(ax)

    def show(result: PCAResult) -> None:
        scores = aligned(result.scores, table.result.scores[:, :2])
        dots.move(scores / np.abs(scores / [1, 0.9]).max())
        held = result.explained_ratio[0]
        title.set_text(_(t"PC1 holds {held:.2%}"))

    return show


@explorer
def change_the_unit(data: ArrayLike | None = None) -> Scene:
    """The last feature is written in ever smaller units, and bars show each feature's weight in
    PC1. The last one's weight grows, unless the features are standardised.

    data: two or more columns. The unit of the last is changed, by up to a thousand times.
    """
    table = given(data, standardize=True)
    sizes = 700, 500, 300, 200, 150, 120, 100, 85, 70, 60, 50, 40, 30, 25, 20, 15, 10, 5, 2, 1
    feature = feature_labels(table.names)[-1]
    label = _(t"Unit of {feature}")
    units = {f"× {size}": size for size in (1000, *sizes)}
    if table.result.feature_names[-1].endswith("(g)"):
        units = {"1 kg": 1000} | {f"{size} g": size for size in sizes}
    is_last = np.arange(len(table.names)) == len(table.names) - 1

    figure, (ax, side) = panels(1, 1.1)
    _feature_rows(ax, table.names)
    ax.set(xlim=(-0.75, 1.05), xlabel=_("weight in PC1"), title=_("What PC1 is made of"))
    ax.axvline(0, color=DATA, lw=1)
    bars = Bars(ax, PC1)
    show_scores = _score_panel(side, table)
    legend(figure, side)

    def update(grams: int, standardize: bool) -> Numbers:
        result = pca(table.X / np.where(is_last, grams, 1), 2, standardize)
        bars.show(range(len(is_last)), result.directions[:, 0], flat=True)
        show_scores(result)
        return {"pc1": result.directions[:, 0], "share": result.explained_ratio[0]}

    return Scene(
        figure,
        update,
        grams=slider_over(label, units, still=1, play=True),
        standardize=buttons(_("Features"), {_("As measured"): False, _("Standardised"): True}),
    )


@explorer
def even_out_the_scales(data: ArrayLike | None = None) -> Scene:
    """Bars show each feature's proportion of the total variance. As the features are standardised
    the bars become equal, and the plot of scores comes to depend on them all.

    data: two or more columns; by default the wines.
    """
    table = given(datasets.wine() if data is None else data, standardize=True)

    figure, (ax, side) = panels(1, 1.2, height=4.2)
    _feature_rows(ax, table.names)
    ax.set(
        xlim=(0, 100),
        xlabel=_("proportion of variance (%)", "not a component's"),
        title=_("Where the variance is"),
    )
    bars = Bars(ax, DATA)
    show_scores = _score_panel(side, table)
    legend(figure, side)

    def update(part: float) -> Numbers:
        X = table.X / table.result.scale**part
        shares = X.var(axis=0) / X.var(axis=0).sum()
        result = pca(X, 2)
        bars.show(range(len(shares)), 100 * shares, flat=True)
        show_scores(result)
        return {"feature_shares": shares, "share": result.explained_ratio[0]}

    return Scene(figure, update, part=percent_slider(_("Standardised", "how far")))
