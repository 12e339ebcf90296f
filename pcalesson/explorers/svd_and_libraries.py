"""Explorers for 11_svd_and_libraries."""

import numpy as np
from numpy.typing import ArrayLike

from ..live import KeptBack, Numbers, Scene, explorer, slider, stage_slider
from ..locale import N_, _
from ..plots.geometry import CIRCLE, angle_between, angle_of, radius, rotation, unit
from ..plots.marks import Arrow, Line
from ..plots.panels import box, heading, legend, panels, plane
from ..plots.style import DATA, INK, PC1, PC2
from .given import analysis_of, flippers_and_masses, given, given_matrix

STAGES: dict[float, str] = {
    0: N_("U: a round cloud"),
    1: N_("US: the scores"),
    2: N_("USVᵀ: the table"),
}


@explorer
def stretch_and_turn(data: ArrayLike | None = None) -> Scene:
    """A round cloud is stretched along the two axes and then turned, until it is the table. Those
    are the three parts of the singular value decomposition.

    data: two columns, which are standardised; by default flipper length and body mass.
    """
    table = given(flippers_and_masses() if data is None else data, 2, standardize=True)
    result = analysis_of(table.result)
    spreads = np.sqrt(result.eigenvalues)
    angle = angle_of(result.directions[:, 0])
    ball = table.centered @ rotation(-angle) / spreads

    figure, (ax,) = panels(1, height=4.6)
    reach = max(radius(ball), radius(table.centered), 2.1 * spreads[0])
    plane(ax, box(1.3 * reach, reach), margin=0.02)
    dots = table.dots(ax, plain=True, alpha=0.5)
    title = heading(ax)
    outline = Line(ax, INK, lw=1, ls="--")
    arrows = [Arrow(ax, PC1, label="PC1"), Arrow(ax, PC2, label="PC2")]
    legend(figure, ax)

    def update(stage: float) -> Numbers:
        stretch = 1 + min(stage, 1) * (spreads - 1)
        change = np.diag(stretch) @ rotation(max(stage - 1, 0) * angle)
        dots.move(ball @ change)
        outline.move(2 * unit(CIRCLE) @ change)
        for arrow, tip in zip(arrows, 2 * change, strict=True):
            arrow.point(tip)
        moving = _("S stretches…") if stage < 1 else _("Vᵀ turns…")
        title.set_text(_(STAGES[stage]) if stage in STAGES else moving)
        return {"points": ball @ change}

    stages = stage_slider(_("Build the table"), ["U", "US", "USVᵀ"], still=2)
    return Scene(figure, update, stage=stages)


@explorer
def repeat_multiplying(C: ArrayLike | None = None) -> Scene:
    """Arrows start in all directions. Each multiplication by C swings them towards the first
    eigenvector, and the variance along each arrow climbs to the largest eigenvalue.

    C: a 2 × 2 covariance matrix.
    """
    C, values, vectors = given_matrix(C)
    fans = [unit(np.arange(0, 360, 20) + angle_of(vectors[:, 0]) + 7)]
    for _time in range(6):
        longer = fans[-1] @ (C / values[0])
        fans.append(longer / np.linalg.norm(longer, axis=1, keepdims=True))
    variances = np.array([((fan @ C) * fan).sum(axis=1) for fan in fans])

    figure, (ax, side) = panels(1, 1.1)
    plane(ax, box(1.05))
    for vector, value, color in zip(vectors.T, values, (PC1, PC2), strict=True):
        name = _(t"eigenvector with λ = {value:z.3g}")
        Line(ax, color, lw=1.5, ls="--", label=name).through((0, 0), vector)
        side.axhline(value, color=color, lw=1.5, ls="--")
    eigenvectors = [*side.lines, *ax.lines[-2:]]
    side.set(xlim=(-0.2, 6.2), ylim=(0, 1.1 * values[0]), xlabel=_("multiplications"))
    side.set_title(_("Variance along each arrow"))
    arrows = Arrow(ax, DATA, lw=1.5)
    traces = Line(side, DATA, lw=1, marker="o", ms=4)
    title = heading(ax)
    legend(figure, ax)

    def update(times: int) -> Numbers:
        arrows.point(fans[times])
        heights = np.vstack([variances[: times + 1, :9], np.full(9, np.nan)]).T
        traces.move(np.stack(np.broadcast_arrays(np.arange(times + 2), heights), axis=-1))
        furthest = angle_between(fans[times], vectors[:, 0]).max()
        title.set_text(_(t"All within {furthest:.1f}° of the orange line"))
        return {"arrows": fans[times], "variances": variances[times], "furthest": furthest}

    return Scene(
        figure,
        update,
        KeptBack(*eigenvectors, title),
        times=slider(_("Times multiplied by C"), 0, 6, still=4, play=True),
    )
