"""Explorers for 15_genes."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import datasets
from ..charts.colors import Color, colors
from ..charts.maps import scores_map
from ..charts.scenes import component_count, pair_control, pairs_among
from ..core.analysis import pca
from ..core.result import PCAResult
from ..live import KeptBack, Numbers, Scene, explorer, slider_over
from ..locale import _
from ..plots.label import Label
from ..plots.marks import marker, row_names
from ..plots.names import fitted
from ..plots.panels import box, heading, legend, named_bars, panels, plane
from ..plots.style import DATA, GROUP_COLORS, GROUP_MARKERS, TEST, TRAINING
from ..require import Array
from .given import analysis_of


def _explained(scores: Array, groups: NDArray[np.str_ | np.bool_]) -> Array:
    """The proportion of each column's variance that lies between the groups' means."""
    between = sum(
        np.sum(groups == name) * scores[groups == name].mean(axis=0) ** 2
        for name in np.unique(groups)
    )
    return between / (scores**2).sum(axis=0)


@explorer
def color_two_ways(
    data: ArrayLike | PCAResult | None = None, first: Color = "tissue", second: Color = "batch"
) -> Scene:
    """The same scores twice, coloured by two different labels. Each heading says how much of the
    variance along the two components lies between that label's groups.

    data: a result, or a table, which is standardised; by default the bladder samples.
    first, second: each a column's name, or one label for each sample.
    """
    result = analysis_of(pca(datasets.bladder(), 3) if data is None else data)
    colorings = [colors(result, label) for label in (first, second)]
    labels = [coloring.groups for coloring in colorings if coloring.groups is not None]
    names = fitted([coloring.title or _("label") for coloring in colorings], 12)
    if len(labels) < 2 or any(len(set(groups)) > 5 for groups in labels):
        raise ValueError(_("Each of the two labels must put the samples into at most 5 groups."))
    count = component_count(result, 3)
    pairs = pairs_among(count)
    proportions = [_explained(result.scores[:, :count], groups) for groups in labels]

    figure, axes = panels(1, 1, height=4.6)
    charts = [
        scores_map(ax, result, pairs, moving=True, color=label, label=False)
        for ax, label in zip(axes, (first, second), strict=True)
    ]
    first_dots, second_dots = (chart.samples.dots if chart.samples else [] for chart in charts)
    for i, dots in enumerate(second_dots, len(first_dots)):  # no look means two things
        dots.set(color=GROUP_COLORS[i], marker=GROUP_MARKERS[i])
    titles = [heading(ax) for ax in axes]
    for ax, marks in zip(axes, (first_dots, second_dots), strict=True):
        ax.set_ylim(bottom=ax.get_ylim()[0] - 0.2 * np.ptp(ax.get_ylim()))
        tight = {
            "columnspacing": 0.4,
            "handletextpad": 0,
            "handlelength": 1.4,
            "borderaxespad": 0,
        }
        ax.legend(handles=marks, loc="lower left", ncols=3, fontsize=10, **tight)

    def update(pair: tuple[int, int] = (0, 1)) -> Numbers:
        for chart, title, name, proportion in zip(charts, titles, names, proportions, strict=True):
            chart.show(pair)
            across, up = (f"PC{i + 1}" for i in pair)
            of_across, of_up = proportion[[*pair]]
            title.set_text(_(t"{name}: {of_across:.0%} of {across}, {of_up:.0%} of {up}"))
        return {"first": proportions[0], "second": proportions[1]}

    if len(pairs) == 1:
        return Scene(figure, update)
    answer = KeptBack(titles[1], *second_dots)
    return Scene(figure, update, answer, **pair_control(pairs))


@explorer
def confound_the_design() -> Scene:
    """Made-up samples fall into two clusters, one for each day in the laboratory. Illness changes
    nothing, but the more ill samples are run on the second day, the more PC1 seems to show it.
    """
    rng = np.random.default_rng(0)
    day = np.repeat([0, 1], 20)
    X = rng.normal(size=(40, 200)) + np.outer(day, rng.normal(size=200))
    result = pca(X, 2)
    scores = result.scores * [np.sign(result.scores[-1, 0]), 1]

    figure, (ax,) = panels(1, height=4.2)
    plane(ax, np.vstack([scores, box(13, 8)]), [_("PC1 score"), _("PC2 score")], margin=0.03)
    for rows, name in (day == 0, _("Monday")), (day == 1, _("Tuesday")):
        Label(ax, scores[rows, 0].mean(), 0.96 * ax.get_ylim()[1], name, DATA)
    healthy = marker(ax, GROUP_COLORS[1], "o", 7, label=_("healthy"))
    ill = marker(ax, GROUP_COLORS[0], "^", 8, label=_("ill"))
    title = heading(ax)
    legend(figure, ax)

    def update(moved: int) -> Numbers:
        is_ill = np.concatenate([np.arange(20) >= moved, np.arange(20) < moved])
        for dots, rows in (healthy, ~is_ill), (ill, is_ill):
            dots.show_samples(scores[rows], row_names(40)[rows])
        proportion = _explained(scores, is_ill)[0]
        title.set_text(_(t"Illness seems to explain {proportion:.0%} of PC1"))
        return {"share": proportion, "is_ill": is_ill, "scores": scores}

    stops = {_(t"{count} of 20"): count for count in range(10, 21)}
    ill_on_tuesday = slider_over(_("Ill run on Tuesday"), stops, still=20, play=True)
    return Scene(figure, update, moved=ill_on_tuesday)


@explorer
def pure_noise() -> Scene:
    """PCA is run on 57 rows of pure noise, with more and more features. Their scores spread ever
    wider, while fresh rows of the same noise stay near the middle.
    """
    sizes = [2, 3, 5, 10, 20, 30, 57, 100, 150, 200, 300, 500, 700, 1000, 1400, 2026]
    noise = np.random.default_rng(0).normal(size=(2 * 57, sizes[-1]))

    figure, (ax, side) = panels(1.3, 1, height=4.2)
    plane(ax, box(23), [_("PC1 score"), _("PC2 score")], margin=0.01)
    analysed = marker(ax, TRAINING, "o", 5, alpha=0.8, label=_("analysed rows"))
    fresh = marker(ax, TEST, "^", 5, alpha=0.8, label=_("fresh rows"))
    title = heading(ax)
    bars = named_bars(side, [_("analysed"), _("fresh")], [TRAINING, TEST], 50, "{:.1f}".format)
    side.set_ylabel(_("variance along PC1"))
    legend(figure, ax)

    def update(features: int) -> Numbers:
        result = pca(noise[:57, :features], 2)
        scores = result.transform(noise[:, :features])
        variances = scores[:, 0].reshape(2, 57).var(axis=1, ddof=1)
        analysed.move(scores[:57])
        fresh.move(scores[57:])
        bars(variances)
        title.set_text(_(t"57 rows, {features} features"))
        return {"analysed": variances[0], "fresh": variances[1]}

    return Scene(
        figure,
        update,
        features=slider_over(_("Features", "how many"), sizes, still=2026, play=True),
    )
