"""Explorers for 16_odd_rows_and_gaps."""

import numpy as np
from numpy.typing import ArrayLike

from ..core.analysis import pca
from ..live import Handle, Numbers, Scene, explorer, slider
from ..locale import _
from ..plots.marks import Line, marker
from ..plots.names import feature_labels
from ..plots.panels import box, heading, legend, number, panels, plane
from ..plots.style import DATA, ERROR, FAINT, GROUP_COLORS, INK, PC1
from ..require import Array
from .given import flippers_and_masses, given

REACH = 3.5  # of the dragged sample, in standard deviations
ROUNDS = 6


@explorer
def two_distances(data: ArrayLike | None = None) -> Scene:
    """A star can be put anywhere near a standardised cloud. Beside it, every sample is placed by
    its distance along PC1 and its distance from PC1: the two ways of being odd.

    data: two columns, which are standardised; by default flipper length and body mass.
    """
    table = given(flippers_and_masses() if data is None else data, 2, standardize=True)
    points = table.centered
    first, second = table.result.directions.T
    spread = np.sqrt(table.result.eigenvalues[0])

    def distances(points: Array) -> Array:
        return np.abs(np.stack([points @ first / spread, points @ second], axis=-1))

    figure, (ax, side) = panels(1, 1, height=4.5)
    names = [_(t"{name}, standardised") for name in feature_labels(table.names)]
    plane(ax, box(max(REACH, np.abs(points).max())), names, margin=0.04)
    corners = REACH * np.array([[1, 1], [1, -1]])
    right, top = 1.06 * distances(np.vstack([points, corners])).max(axis=0)
    side.set(xlim=(-0.04 * right, right), ylim=(-0.04 * top, top))
    side.set(xlabel=_("Mahalanobis distance (along PC1)"), ylabel=_("residual (from PC1)"))
    table.dots(ax, points, plain=True, alpha=0.4)
    table.dots(side, distances(points), plain=True, alpha=0.4)
    Line(ax, PC1, moving=False, lw=1).through((0, 0), first)
    along = Line(ax, PC1, lw=4, label=_("along PC1"))
    miss = Line(ax, ERROR, lw=3, label=_("residual"))
    stars = [marker(panel, INK, "*", 14, zorder=7) for panel in (ax, side)]
    ax.set_title(_("The cloud, and PC1"))
    title = heading(side)
    legend(figure, ax)

    def update(across: float, up: float) -> Numbers:
        star = np.array([across, up])
        foot = (star @ first) * first
        far, off = distances(star)
        along.move([(0, 0), foot])
        miss.move([foot, star])
        for mark, place in zip(stars, (star, (far, off)), strict=True):
            mark.show_samples(np.array([place]), np.array([_("the star")]))
        title.set_text(_(t"Mahalanobis {far:.1f}, residual {off:.1f}"))
        return {"score_distance": far, "residual": off}

    return Scene(
        figure,
        update,
        Handle(ax, ["across", "up"], lambda across, up: (across, up)),
        across=slider(_("Star, across"), -REACH, REACH, 0.1, 0.5, "{:.1f}", still=1.5),
        up=slider(_("Star, up"), -REACH, REACH, 0.1, 0.5, "{:.1f}", still=-1.5),
    )


@explorer
def fill_the_gaps(data: ArrayLike | None = None) -> Scene:
    """The last feature is hidden in every fifth row, and imputed with its mean. Round by round,
    PCA makes new guesses. A line joins each guess to the truth, and a curve gives their RMSE.

    data: two or more columns, which are standardised. The last two are drawn.
    """
    table = given(data, standardize=True)
    X = table.X
    names = np.array(table.row_names)
    hidden = np.arange(len(X)) % 5 == 0
    if np.ptp(X[~hidden, -1]) == 0:
        raise ValueError(_("The last column has to vary, since that is where the gaps are made."))
    filled = X.copy()
    filled[hidden, -1] = X[~hidden, -1].mean()
    guesses = []
    for _round in range(ROUNDS + 1):
        guesses.append(filled[hidden, -2:])
        filled[hidden, -1] = pca(filled, 1, standardize=True).reconstruct()[hidden, -1]
    truth = X[hidden, -2:]
    errors = np.sqrt(((guesses - truth)[:, :, 1] ** 2).mean(axis=1))
    top = errors.max() or 1

    figure, (ax, side) = panels(1.7, 1, height=4.2)
    ax.update_datalim(np.vstack([X[:, -2:], *guesses]))
    ax.autoscale_view()
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    ax.set(xlabel=table.axis_names[-2], ylabel=table.axis_names[-1])
    ax.locator_params(nbins=5)
    known = marker(ax, FAINT, size=4.5, moving=False, zorder=1, label=_("known"))
    known.show_samples(X[~hidden, -2:], names[~hidden])
    dots = marker(ax, GROUP_COLORS[4], "D", 5, label=_("guess"))
    misses = Line(ax, ERROR, lw=1, label=_("from the guess to the truth"))
    side.set(xlim=(-0.5, ROUNDS + 0.5), ylim=(0, 1.1 * top), xticks=range(0, ROUNDS + 1, 2))
    side.set(xlabel=_("rounds"), ylabel=_("RMSE", "on an axis"))
    trace = Line(side, DATA, marker="o", ms=4)
    title = heading(ax)
    side_title = heading(side)
    guide = Line(side, INK, lw=1, ls=":")
    legend(figure, ax)

    def update(rounds: int) -> Numbers:
        dots.show_samples(guesses[rounds], names[hidden])
        misses.join(guesses[rounds], truth)
        trace.move(np.column_stack([np.arange(ROUNDS + 1), errors])[: rounds + 1])
        guide.move([(rounds, 0), (rounds, top)])
        title.set_text(_(t"After round {rounds}") if rounds else _("Imputed with the mean"))
        error = number(errors[rounds], top)
        side_title.set_text(_(t"RMSE: {error}"))
        return {"error": errors[rounds]}

    return Scene(
        figure,
        update,
        Handle(side, "rounds", lambda rounds: (rounds, 0.15 * top)),
        rounds=slider(_("Rounds"), 0, ROUNDS, still=ROUNDS, play=True),
    )
