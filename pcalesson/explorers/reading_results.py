"""Explorers for 08_reading_results."""

from functools import cache

import numpy as np
from matplotlib.patches import Patch
from numpy.typing import ArrayLike

from .. import datasets
from ..charts.maps import biplot_map
from ..charts.scenes import PHONE_SPACING, component_count, live_map
from ..charts.variances import TRIES, Scree, shuffles
from ..core.analysis import pca
from ..core.result import PCAResult
from ..live import Control, Handle, KeptBack, Numbers, Scene, buttons, explorer, slider, slider_over
from ..locale import _
from ..plots.geometry import aligned, angle_between, polar, rotation, unit
from ..plots.marks import Bars, Dots, Line, marker
from ..plots.names import feature_labels
from ..plots.panels import box, heading, legend, panels, plane
from ..plots.style import DATA, ERROR, FAINT, INK, PC1
from ..require import Array
from .clouds import round_cloud
from .given import analysis_of, given, require_at_most

RESAMPLES = 100


@explorer
def biplot(data: ArrayLike | PCAResult | None = None) -> Scene:
    """Samples are dots and features are arrows, on two chosen components. An arrow's reach along
    an axis is that feature's correlation with the component, stretched to be easier to see.

    data: a result, or two or more columns, which are standardised.
    """
    result = analysis_of(data)
    figure, chart, pair_slider = live_map(biplot_map, result, most=6, label=False)
    chart.names.spacing = PHONE_SPACING

    def update(sign: int, pair: tuple[int, int] = (0, 1)) -> Numbers:
        chart.show(pair, sign)
        return {"loadings": result.loadings[:, pair] * [sign, 1]}

    sign: Control[int] = buttons(_("Sign across"), {_("As computed"): 1, _("Flipped"): -1})
    answer = KeptBack(chart.features[0].arrows, chart.names, *chart.names.labels)
    return Scene(figure, update, answer, **pair_slider, sign=sign)


@explorer
def resample() -> Scene:
    """PC1 is computed again for forty resamples of one cloud. The lines agree while the two
    eigenvalues are far apart, and fan out in all directions as the eigenvalues draw level.
    """
    balls = {n: round_cloud(n, 2, seed=3) for n in (20, 50, 100, 200, 400)}
    picks = {n: np.random.default_rng(0).integers(n, size=(40, n)) for n in balls}

    figure, (ax,) = panels(1, height=4.2)
    plane(ax, box(3.4, 2.8), ["x", "y"], margin=0.01)
    dots = Dots(ax, size=5)
    title = heading(ax)
    lines = Line(ax, PC1, lw=0.8, alpha=0.6, zorder=4, label=_("PC1 of one resample"))
    legend(figure, ax)

    def update(ratio: float, n: int) -> Numbers:
        points = balls[n] * [1, np.sqrt(ratio)] @ rotation(20)
        drawn = points[picks[n]]
        drawn -= drawn.mean(axis=1, keepdims=True)
        firsts = np.linalg.eigh(drawn.transpose(0, 2, 1) @ drawn).eigenvectors[:, :, -1]
        wobble = angle_between(firsts, unit(20)).mean()
        dots.move(points)
        lines.join(-2.8 * firsts, 2.8 * firsts)
        title.set_text(_(t"On average, a line strays {wobble:.0f}°"))
        return {"points": points, "wobble": wobble}

    return Scene(
        figure,
        update,
        Handle(ax, "ratio", lambda ratio: polar(2.6 * np.sqrt(ratio), 110)),
        KeptBack(lines, title),
        ratio=slider("λ₂ ÷ λ₁", 0.04, 1, 0.02, 0.1, "{:.2f}", still=0.9, play=True),
        n=slider_over(_("Rows in the table"), list(balls), 100),
    )


@explorer
def resample_the_table(data: ArrayLike | PCAResult | None = None) -> Scene:
    """Bars show the weights of one component, and dots show them again for each of a hundred
    resamples of the table. A component that can be trusted keeps its dots close to its bars.

    data: a result, or a table, of 2 to 20 features; by default the penguins.
    """
    result = analysis_of(data)
    require_at_most(20, result)
    X = result.analyzed
    n, d = result.analyzed.shape
    count = component_count(result, 4)
    originals = result.directions[:, :count]
    tables = (X[rows] for rows in np.random.default_rng(0).integers(n, size=(RESAMPLES, n)))
    directions = np.array(
        [
            aligned(pca(table, count, result.standardized).directions, originals)
            for table in tables
            if np.ptp(table, axis=0).any()
        ]
    )
    strays = np.degrees(np.arccos((directions * originals).sum(axis=1).clip(-1, 1))).mean(axis=0)
    heights = np.arange(d) + np.linspace(-0.27, 0.27, len(directions))[:, None]

    figure, (ax,) = panels(1, height=2.6 + 0.2 * d)
    ax.set(xlim=(-1.03, 1.03), ylim=(d - 0.4, -0.6 - 0.12 * d), xlabel=_("weight"))
    ax.set_yticks(range(d), feature_labels(result.shown_features))
    ax.axvline(0, color=DATA, lw=1)
    bars = Bars(ax, FAINT, label=_("the whole table"))
    dots = marker(ax, INK, size=3, alpha=0.5, label=_("one resample"))
    title = heading(ax)
    legend(figure, ax)

    def update(component: int) -> Numbers:
        bars.show(range(d), originals[:, component], flat=True)
        dots.move(np.stack([directions[:, :, component], heights], axis=-1))
        name, angle = f"PC{component + 1}", strays[component]
        title.set_text(_(t"On average, {name} strays {angle:.1f}°"))
        return {"stray": strays[component]}

    stops = {f"PC{i + 1}": i for i in range(count)}
    component = slider_over(_("Component"), stops, still=1)
    return Scene(figure, update, KeptBack(dots, title), component=component)


@explorer
def shuffle_columns(data: ArrayLike | None = None) -> Scene:
    """Bars show the real eigenvalues. A line shows the eigenvalues once some columns are shuffled;
    with every column shuffled it marks how far chance alone reaches.

    data: 2 to 64 columns, which are standardised; by default the wines.
    """
    table = given(datasets.wine() if data is None else data, standardize=True)
    require_at_most(64, table.result)
    X = table.centered
    real = table.result.eigenvalues
    n, d = X.shape
    places = np.arange(1, len(real) + 1)
    both = (np.hstack([X, shuffled]) for shuffled in shuffles(X))
    covariances = np.array([wide.T @ wide / (n - 1) for wide in both])

    @cache
    def highest(columns: int) -> Array:
        """Each eigenvalue's highest in all the tries, with the first `columns` columns shuffled."""
        chosen = np.arange(d) + d * (np.arange(d) < columns)
        values = np.linalg.eigvalsh(covariances[:, chosen][:, :, chosen])
        return values.max(axis=0)[::-1][: len(real)]

    top = max(highest(columns)[0] for columns in range(d + 1))

    figure, (ax,) = panels(1)
    Scree(ax, table.result, most=d, moving=False, in_percent=False)
    ax.set_ylim(0, 1.08 * top)
    line = Line(ax, ERROR, marker="s", label=_(t"after shuffling (highest of {TRIES} tries)"))
    title = heading(ax)
    legend(figure, ax, more=[Patch(color=FAINT, label=_("real table"))])

    def update(columns: int) -> Numbers:
        values = highest(columns)
        above = int(np.cumprod(real > values + 1e-9).sum())
        line.move(np.column_stack([places, values]))
        verdict = _(t"All shuffled. Components that beat chance: {above}")
        title.set_text(verdict if columns == d else _(t"{columns} of {d} columns shuffled"))
        return {"eigenvalues": values, "above": above}

    return Scene(figure, update, columns=slider(_("Columns shuffled"), 0, d, still=d, play=True))
