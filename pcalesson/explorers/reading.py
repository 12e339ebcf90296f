"""Explorers for 08_reading_results."""

from functools import cache
from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator

from .. import datasets
from ..live import Handle, KeptBack, Numbers, Scene, buttons, explorer, slider, slider_over
from ..plots.biplot import Biplot
from ..plots.marks import Bars, Dots, Line
from ..plots.names import feature_labels
from ..plots.panels import box, heading, legend, pair_title, panels, plane
from ..plots.style import FAINT, INK, PC1
from ..require import Array
from .common import CIRCLE, angle_between, pair_sliders, polar, rotation, round_cloud, sample, unit


@explorer
def biplot(data: Any = None) -> Scene:
    """Samples are dots and features are arrows, on two chosen components. An arrow's reach along
    an axis is that feature's correlation with the component, drawn three times as long.

    data: two or more columns, which are standardised. The first 13 get arrows.
    """
    table = sample(data, standardize=True)
    result = table.result
    count = min(int(np.count_nonzero(result.eigenvalues)), 6)
    if count < 2:
        raise ValueError("A biplot needs two components, but this data varies along one line only.")
    scores = result.scores[:, :count] / np.sqrt(result.eigenvalues[:count])

    figure, (ax,) = panels(1, height=5.6)
    reach, names = max(np.abs(scores).max(), 3), feature_labels(table.names[:13])
    plot = Biplot(ax, reach, names, table.groups, table.row_names)
    Line(ax, FAINT, moving=False, lw=1, label="full-length arrow").move(3 * unit(CIRCLE))
    title = heading(ax)
    legend(figure, ax)

    def update(sign: int, up: int = 1, across: int = 0) -> Numbers:
        pair = [across, up]
        points, loadings = scores[:, pair] * [sign, 1], result.loadings[:, pair] * [sign, 1]
        plot.move(points, 3 * loadings[:13])
        title.set_text(pair_title(result.explained_ratio, across, up))
        return {"points": points, "loadings": loadings}

    sign = buttons("Sign across", {"As computed": 1, "Flipped": -1})
    answer = KeptBack(plot.arrows, plot.ties, *plot.labels)
    return Scene(figure, update, answer, **pair_sliders(count), sign=sign)


@explorer
def resample() -> Scene:
    """PC1 is computed again for forty resamples of one cloud. The lines agree while the two
    eigenvalues are far apart, and fan out in all directions as the eigenvalues draw level.
    """
    balls = {n: round_cloud(n, 2, seed=3) for n in (20, 50, 100, 200, 400)}
    picks = {n: np.random.default_rng(0).integers(n, size=(40, n)) for n in balls}

    figure, (ax,) = panels(1, height=4.2)
    plane(ax, box(3.4, 2.8), ["x", "y"], margin=0.01)
    dots, title = Dots(ax, size=5), heading(ax)
    lines = Line(ax, PC1, lw=0.8, alpha=0.6, zorder=4, label="PC1 of one resample")
    legend(figure, ax)

    def update(ratio: float, n: int) -> Numbers:
        points = balls[n] * [1, np.sqrt(ratio)] @ rotation(20)
        drawn = points[picks[n]]
        drawn -= drawn.mean(axis=1, keepdims=True)
        firsts = np.linalg.eigh(drawn.transpose(0, 2, 1) @ drawn).eigenvectors[:, :, -1]
        wobble = angle_between(firsts, unit(20)).mean()
        dots.move(points)
        lines.join(-2.8 * firsts, 2.8 * firsts)
        title.set_text(f"On average, a line strays {wobble:.0f}°")
        return {"points": points, "wobble": wobble}

    return Scene(
        figure,
        update,
        Handle(ax, "ratio", lambda ratio: polar(2.6 * np.sqrt(ratio), 110)),
        KeptBack(lines, title),
        ratio=slider("λ₂ ÷ λ₁", 0.04, 1, 0.02, 0.1, "{:.2f}", still=0.9, play=True),
        n=slider_over("Rows in the table", list(balls), 100),
    )


@explorer
def shuffle_columns(data: Any = None) -> Scene:
    """Bars show the real eigenvalues. A line shows the eigenvalues once some columns are shuffled;
    with every column shuffled it marks how far chance alone reaches.

    data: 2 to 64 columns, which are standardised; by default the wines.
    """
    table = sample(datasets.wine() if data is None else data, standardize=True)
    X, real = table.centered, table.result.eigenvalues
    (n, d), places = X.shape, np.arange(1, len(real) + 1)
    if d > 64:
        raise ValueError(f"This explorer takes at most 64 columns, but the data has {d}.")
    rng = np.random.default_rng(0)
    both = [np.hstack([X, rng.permuted(X, axis=0)]) for _ in range(20)]  # real, then shuffled
    covariances = np.array([wide.T @ wide / (n - 1) for wide in both])

    @cache
    def highest(columns: int) -> Array:
        """Each eigenvalue's highest in the 20 tries, with the first `columns` columns shuffled."""
        chosen = np.arange(d) + d * (np.arange(d) < columns)
        values = np.linalg.eigvalsh(covariances[:, chosen][:, :, chosen])
        return values.max(axis=0)[::-1][: len(real)]

    top = max(highest(columns)[0] for columns in range(d + 1))

    figure, (ax,) = panels(1)
    ax.set(
        xlim=(0.4, len(real) + 0.6),
        ylim=(0, 1.08 * top),
        xlabel="component",
        ylabel="eigenvalue",
    )
    ax.xaxis.set_major_locator(MaxNLocator(15, integer=True))
    Bars(ax, FAINT, moving=False, label="real table").stand(places, real)
    line = Line(ax, INK, marker="o", label="after shuffling (highest of 20 tries)")
    title = heading(ax)
    legend(figure, ax)

    def update(columns: int) -> Numbers:
        values = highest(columns)
        above = int(np.cumprod(real > values + 1e-9).sum())
        line.move(np.column_stack([places, values]))
        verdict = f"All shuffled. Components that beat chance: {above}"
        title.set_text(verdict if columns == d else f"{columns} of {d} columns shuffled")
        return {"eigenvalues": values, "above": above}

    return Scene(figure, update, columns=slider("Columns shuffled", 0, d, still=d, play=True))
