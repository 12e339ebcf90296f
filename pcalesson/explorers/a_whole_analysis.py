"""Explorers for 13_a_whole_analysis."""

import numpy as np
from numpy.typing import ArrayLike

from .. import datasets
from ..charts.maps import circle_map, scores_map
from ..charts.scenes import PHONE_SPACING, live_map
from ..core.analysis import pca
from ..core.result import PCAResult
from ..live import Handle, KeptBack, Numbers, Scene, explorer, slider_over
from ..locale import _
from ..plots.marks import Bars, Line, marker
from ..plots.names import feature_labels, fitted
from ..plots.panels import heading, legend, panels
from ..plots.style import DATA, ERROR, FAINT, INK
from .given import analysis_of, require_at_most

MOST_FEATURES = 20


def _athletes() -> PCAResult:
    return pca(datasets.decathlon(), 4, standardize=True).flip(1)


@explorer
def pick_a_sample(data: ArrayLike | PCAResult | None = None) -> Scene:
    """One sample is picked in the plot of scores. Beside it, bars show its features, and diamonds
    show their reconstruction from its two scores. The headings give its cos² and its residual.

    data: a result, or a table, of 2 to 20 features; by default the decathlon.
    """
    result = analysis_of(_athletes() if data is None else data)
    require_at_most(MOST_FEATURES, result)
    scores = result.scores[:, :2]
    places = np.arange(len(result.mean))
    reconstruction = scores @ result.directions[:, :2].T
    cos2 = result.sample_cos2[:, :2].sum(axis=1)
    residuals = result.keep(2).residuals
    reach = 1.1 * max(np.abs(result.analyzed).max(), np.abs(reconstruction).max())
    names = fitted(result.shown_rows, 18)

    figure, (ax, side) = panels(1.35, 1, height=4.4)
    scores_map(ax, result, [(0, 1)], moving=True, color=False, label=False).show((0, 1))
    picked = marker(ax, INK, size=8)
    side.set(xlim=(-reach, reach), ylim=(len(places) - 0.4, -0.6))
    side.set_xlabel(_("z-score") if result.standardized else _("centred value"))
    side.set_yticks(places, feature_labels(result.shown_features))
    side.axvline(0, color=DATA, lw=1)
    bars = Bars(side, FAINT, label=_("measured"))
    misses = Line(side, ERROR, lw=1.5, label=_("missed"))
    diamonds = marker(side, INK, "D", 6, label=_("reconstructed"))
    title = heading(ax)
    side_title = heading(side)
    legend(figure, side)

    def update(row: int) -> Numbers:
        measured = np.column_stack([result.analyzed[row], places])
        guessed = np.column_stack([reconstruction[row], places])
        picked.move(scores[row])
        bars.show(places, result.analyzed[row], flat=True)
        diamonds.move(guessed)
        misses.join(measured, guessed)
        title.set_text(_(t"{names[row]}: cos² = {cos2[row]:.2f}"))
        side_title.set_text(_(t"Residual {residuals[row]:.2f}"))
        return {"cos2": cos2[row], "residual": residuals[row]}

    stops = {names[row]: int(row) for row in np.argsort(scores[:, 0])}
    start = int(scores[:, 0].argmax())
    still = int(cos2.argmin())
    return Scene(
        figure,
        update,
        Handle(ax, "row", lambda row: tuple(scores[row].T)),
        row=slider_over(_("Sample"), stops, start, still=still),
    )


@explorer
def correlation_circle(
    data: ArrayLike | PCAResult | None = None, aside: ArrayLike | None = None
) -> Scene:
    """Each feature is an arrow, made of its correlations with two components. Any dashed arrows
    are supplementary variables, which took no part in the analysis.

    data: a result, or a table; by default the decathlon. aside: as for `charts.circle`.
    """
    if data is None:
        data = _athletes()
        aside = ["points", "rank"] if aside is None else aside
    result = analysis_of(data)
    figure, chart, pair_slider = live_map(circle_map, result, most=4, aside=aside)
    chart.ax.set_xlim(-1.75, 1.55)
    chart.names.spacing = PHONE_SPACING

    def update(pair: tuple[int, int] = (0, 1)) -> Numbers:
        chart.show(pair)
        return {"cos2": result.cos2[:, pair].sum(axis=1)}

    if aside is None or not pair_slider:
        return Scene(figure, update, **pair_slider)
    features, supplementary = chart.features
    answer = KeptBack(supplementary.arrows, *chart.names.labels[features.choice.count :])
    return Scene(figure, update, answer, **pair_slider)
