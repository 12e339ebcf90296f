"""Explorers for 19_rankings."""

import numpy as np

from .. import datasets
from ..core.analysis import pca
from ..live import Handle, Numbers, Scene, explorer, slider_over
from ..locale import _
from ..plots.label import Label
from ..plots.marks import Line
from ..plots.panels import heading, legend, number, panels
from ..plots.style import DATA, FAINT, INK, NEGATIVE, POSITIVE
from ..require import Array

FACTORS = np.linspace(1, -1, 21)  # by which PC2 is multiplied


def _ranks(scores: Array) -> Array:
    """The highest score has rank 1."""
    return np.argsort(np.argsort(-scores)) + 1.0


@explorer
def flip_the_ranking() -> Scene:
    """Each province's rank by the composite score is a line. As PC2 is multiplied by a number
    that goes from 1 to −1, most of the lines cross others, while the first two stay in place.
    """
    result = pca(datasets.provinces(), 2, standardize=True)
    weights = result.eigenvalues[:2] / result.eigenvalues[:2].sum()
    ranks = np.array([_ranks(result.scores @ (weights * [1, factor])) for factor in FACTORS])
    n = len(result.scores)

    figure, (ax,) = panels(1, height=6.4)
    ax.set(xlim=(1.04, -2.3), ylim=(n + 0.7, -1.6), xticks=[1, 0, -1], yticks=range(1, n + 1))
    ax.set(xlabel=_("PC2 is multiplied by"), ylabel=_("rank", "in a ranking"))
    same = Line(ax, FAINT, lw=1.5, label=_("same rank"))
    higher = Line(ax, POSITIVE, lw=1.5, label=_("higher", "rank"))
    lower = Line(ax, NEGATIVE, lw=1.5, ls="--", label=_("lower", "rank"))
    guide = Line(ax, DATA, lw=1, ls=":")
    names = [Label(ax, text=name, color=INK, size=10, ha="left") for name in result.shown_rows]
    title = heading(ax)
    legend(figure, ax)

    def update(step: int) -> Numbers:
        factor, now = FACTORS[step], ranks[step]
        gains = ranks[0] - now
        for line, chosen in (same, gains == 0), (higher, gains > 0), (lower, gains < 0):
            across = np.append(FACTORS[: step + 1], np.nan)
            down = np.vstack([ranks[: step + 1], now])[:, chosen].T
            line.move(np.stack(np.broadcast_arrays(across, down), axis=-1))
        guide.move([(factor, -0.6), (factor, n + 0.7)])
        for name, rank in zip(names, now, strict=True):
            name.move((factor - 0.03, rank))
        changed = np.count_nonzero(gains)
        title.set_text(_(t"{changed} of {n} ranks have changed"))
        return {"ranks": now}

    stops = {number(factor, 5): step for step, factor in enumerate(FACTORS)}
    return Scene(
        figure,
        update,
        Handle(ax, "step", lambda step: (FACTORS[step], -0.6)),
        step=slider_over(_("Multiply PC2 by"), stops, still=len(FACTORS) - 1, play=True),
    )
