"""Explorers for 10_limits."""

import numpy as np
from numpy.typing import ArrayLike

from ..core.analysis import pca
from ..live import Control, Handle, KeptBack, Numbers, Scene, buttons, explorer, slider, slider_over
from ..locale import _
from ..plots.geometry import angle_between
from ..plots.marks import Bars, Dots, Line, marker
from ..plots.panels import box, heading, legend, named_bars, number, panels, plane
from ..plots.style import DATA, ERROR, GROUP_COLORS, INK, PC1
from ..require import Array
from .clouds import correlated, round_cloud
from .given import given


@explorer
def drag_an_outlier(data: ArrayLike | None = None) -> Scene:
    """One extra point can be put anywhere near a cloud of at most twenty. As it moves out across
    the cloud's length, PC1 holds still at first, then turns to point at it.

    data: two columns, of which evenly spaced rows are used.
    """
    table = given(data, 2)
    rows = np.unique(np.linspace(0, len(table.X) - 1, 20).astype(int))
    points = table.X[rows]
    if not np.ptp(points, axis=0).any():
        raise ValueError(
            _(
                t"This explorer draws {len(rows)} evenly spaced rows, and those are all the same. "
                t"Pass up to 20 rows that differ."
            )
        )
    before = pca(points)
    # From this far out, one point has a little more variance than all the others have along PC1.
    far = 1.15 * np.sqrt(len(points) * before.eigenvalues[0])
    furthest = before.mean + far * before.directions @ [0.2, 0.98]
    room = np.vstack([points, before.mean + box(0.42 * far, 0.1 * far), furthest])
    step = float(f"{far / 70:.1g}")
    if np.abs(room).max() > 1e13 * step:
        raise ValueError(
            _(
                "The values differ too little for their size to be put on a slider. "
                "Subtract the mean first, as in X - X.mean(axis=0)."
            )
        )

    figure, (ax, side) = panels(1.9, 1, height=5.6)
    plane(ax, room, table.axis_names, margin=0.05)
    groups = None if table.groups is None else table.groups[rows]
    Dots(ax, points, groups, 6, [table.row_names[i] for i in rows], plain=True, order=table.order)
    ghost = Line(ax, DATA, moving=False, lw=1.5, ls="--", label=_("PC1 without the outlier"))
    ghost.through(before.mean, before.directions[:, 0])
    line = Line(ax, PC1, label="PC1")
    outlier = marker(ax, INK, "*", 14, label=_("outlier"))
    names = [_("outlier"), _(t"other {len(points)}")]
    bars = named_bars(side, names, [INK, DATA], 100, "{:.0f}%".format)
    side.set_ylabel(_("proportion of variance (%)", "not a component's"))
    title = heading(ax)
    legend(figure, ax)

    def update(up: float, across: float) -> Numbers:
        X = np.vstack([points, (across, up)])
        result = pca(X)
        swing = angle_between(result.directions[:, 0], before.directions[:, 0])
        squares = ((X - result.mean) ** 2).sum(axis=1)
        share = squares[-1] / squares.sum()
        outlier.show_samples(X[-1:], np.array([_("the outlier")]))
        line.through(result.mean, result.directions[:, 0])
        bars([100 * share, 100 * (1 - share)])
        title.set_text(_(t"One point in {len(X)} turns PC1 by {swing:.0f}°"))
        return {"points": X, "swing": swing, "share": share}

    def coordinate(axis: int, label: str) -> Control:
        low, high, start, still = (
            round(place[axis] / step)
            for place in (room.min(axis=0), room.max(axis=0), before.mean, furthest)
        )
        stops = {f"{i * step:.15g}".replace("-", "−"): i * step for i in range(low, high + 1)}
        return slider_over(label, stops, start * step, still=still * step)

    return Scene(
        figure,
        update,
        Handle(ax, ["across", "up"], lambda across, up: (across, up)),
        up=coordinate(1, _("Outlier, up")),
        across=coordinate(0, _("Outlier, across")),
    )


@explorer
def bend_the_data() -> Scene:
    """A straight string of points is bent into a horseshoe. Its PC1 scores first list the points
    in their order along the string, then fold over so that distant points have the same score.
    """
    along = np.linspace(-1, 1, 120)
    jitter = 0.012 * round_cloud(120, 2, seed=1)
    order = [_("1st third"), _("2nd third"), _("3rd third")]
    thirds = np.repeat(order, 40)

    figure, (ax, side) = panels(1.4, 1)
    plane(ax, box(1, 0.6), ["x", "y"], margin=0.03)
    side.set(
        xlim=(-1.08, 1.08),
        ylim=(-1.08, 1.08),
        xlabel=_("position along the string"),
        ylabel=_("PC1 score"),
    )
    side.set_title(_("Score against position"))
    dots = Dots(ax, groups=thirds, order=order, size=5)
    scores = Dots(side, groups=thirds, order=order, size=5)
    line = Line(ax, PC1, lw=1.5, label="PC1")
    title = heading(ax)
    legend(figure, ax)

    def string(bend: float) -> Array:
        turned = np.radians(bend) / 2 * along  # sinc keeps the string's length, even when straight
        x = along * np.sinc(turned / np.pi)
        y = along * np.sin(turned / 2) * np.sinc(turned / 2 / np.pi)
        return np.column_stack([x - x.mean(), y - y.mean()])

    def its_end(bends: Array) -> tuple[Array, Array]:
        x, y = np.transpose([string(bend)[-1] for bend in bends])
        return x, y

    def update(bend: float) -> Numbers:
        points = string(bend) + jitter
        result = pca(points, 1)
        dots.move(points)
        line.through((0, 0), result.directions[:, 0])
        scores.move(np.column_stack([along, result.scores]))
        held = result.explained_ratio[0]
        title.set_text(_(t"PC1 holds {held:.0%}"))
        return {"points": points, "scores": result.scores[:, 0], "share": held}

    return Scene(
        figure,
        update,
        Handle(ax, "bend", its_end),
        bend=slider(_("Bend"), 0, 320, 5, show="{}°", still=300, play=True),
    )


@explorer
def hidden_groups() -> Scene:
    """Two groups lie one above the other and are stretched sideways. Once the stretch outgrows the
    distance between them, PC1 turns sideways too, and the groups' PC1 scores fall on top of each
    other.
    """
    band = round_cloud(80, 2, seed=5)
    base = np.vstack([band * [1, 0.25] + [0, 1], band[::-1] * [-1, 0.25] - [0, 1]])
    order = [_("group A"), _("group B")]
    groups = np.repeat(order, 80)
    edges = np.linspace(-8.5, 8.5, 35)

    figure, (ax, side) = panels(1.6, 1, height=3.6)
    plane(ax, box(8.2, 3.8), ["x", "y"], margin=0.02)
    side.set(xlim=(-8.5, 8.5), ylim=(-50, 50), xticks=[-5, 0, 5], xlabel=_("PC1 score"))
    side.set_title(_("How many have each score"))
    side.set_yticks([-25, 25], order[::-1], rotation=90, va="center")
    side.axhline(0, color=DATA, lw=1)
    dots = Dots(ax, groups=groups, order=order)
    line = Line(ax, PC1, label="PC1")
    title = heading(ax)
    piles = [Bars(side, color) for color in GROUP_COLORS[:2]]
    legend(figure, ax)

    def update(stretch: float) -> Numbers:
        points = base * [stretch, 1]
        result = pca(points, 1)
        dots.move(points)
        line.through((0, 0), result.directions[:, 0])
        for pile, scores, way in zip(piles, result.scores.reshape(2, -1), (1, -1), strict=True):
            pile.show(edges[:-1] + 0.25, way * np.histogram(scores, edges)[0], width=0.45)
        held = result.explained_ratio[0]
        title.set_text(_(t"PC1 holds {held:.0%}"))
        return {"points": points, "scores": result.scores[:, 0], "share": held}

    return Scene(
        figure,
        update,
        Handle(ax, "stretch", lambda stretch: (stretch * band[:, 0].max(), 1)),
        stretch=slider(_("Sideways stretch"), 0.3, 3, 0.05, show="{:.2f}", still=3, play=True),
    )


@explorer
def pc1_or_regression() -> Scene:
    """PC1 and the regression line through the same cloud. They agree when the correlation is 1;
    as it weakens the regression line flattens, while PC1 stays on the cloud's long axis.
    """
    cloud = round_cloud(40, 2, seed=7)

    figure, (ax,) = panels(1, height=4.4)
    plane(ax, box(3.2, 2.7), ["x", "y"], margin=0.02)
    dots = Dots(ax, size=6)
    misses = Line(ax, ERROR, lw=1, label=_("errors"))
    title = heading(ax)
    first = Line(ax, PC1, label="PC1")
    fitted = Line(ax, INK, ls="--", label=_("regression of y on x"))
    legend(figure, ax)

    def update(correlation: float, of_pc1: bool) -> Numbers:
        points = correlated(cloud, correlation)
        x, y = points.T
        result = pca(points, 1)
        slope = x @ y / (x @ x)
        run, rise = result.directions[:, 0]
        dots.move(points)
        first.through((0, 0), result.directions[:, 0])
        fitted.through((0, 0), np.array([1, slope]))
        misses.join(points, result.reconstruct() if of_pc1 else np.outer(x, [1, slope]))
        pc1, regression = number(rise / run), number(slope)
        title.set_text(_(t"Slopes: PC1 {pc1}, regression {regression}"))
        return {"points": points, "pc1_slope": rise / run, "regression_slope": slope}

    return Scene(
        figure,
        update,
        KeptBack(fitted, title),
        correlation=slider(_("Correlation"), 0.1, 1, 0.02, 0.8, "{:.2f}", still=0.6),
        of_pc1=buttons(_("Show errors of"), {"PC1": True, _("Regression"): False}),
    )
