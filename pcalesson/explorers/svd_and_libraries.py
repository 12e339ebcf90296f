"""Explorers for 11_svd_and_libraries."""

from typing import Any

import numpy as np

from .. import datasets
from ..live import Handle, KeptBack, Numbers, Scene, explorer, slider_over
from ..plots.geometry import CIRCLE, angle_of, radius, rotation, unit
from ..plots.marks import Arrow, Dots, Line
from ..plots.panels import box, heading, legend, panels, plane
from ..plots.style import INK, PC1, PC2
from ..steps import covariance, eigendecompose
from .clouds import round_cloud
from .given import analysis_of, given

STAGES: dict[float, str] = {0: "U: a round cloud", 1: "US: the scores", 2: "USVᵀ: the table"}


@explorer
def stretch_and_turn(data: Any = None) -> Scene:
    """A round cloud is stretched along the two axes and then turned, until it is the table. Those
    are the three parts of the singular value decomposition.

    data: two columns, which are standardised; by default flipper length and body mass.
    """
    data = datasets.penguins().select("flipper length", "body mass") if data is None else data
    table = given(data, 2, standardize=True)
    result = analysis_of(table.result)
    spreads, angle = np.sqrt(result.eigenvalues), angle_of(result.directions[:, 0])
    ball = table.centered @ rotation(-angle) / spreads

    figure, (ax,) = panels(1, height=4.6)
    reach = max(radius(ball), radius(table.centered), 2.1 * spreads[0])
    plane(ax, box(1.3 * reach, reach), margin=0.02)
    dots, title = table.dots(ax, plain=True, alpha=0.5), heading(ax)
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
        moving = "S stretches…" if stage < 1 else "Vᵀ turns…"
        title.set_text(STAGES.get(stage, moving))
        return {"points": ball @ change}

    stops = {{0: "U", 25: "US", 50: "USVᵀ"}.get(i, f"{2 * i}%"): i / 25 for i in range(51)}
    return Scene(figure, update, stage=slider_over("Build the table", stops, still=2, play=True))


@explorer
def lose_digits() -> Scene:
    """A cloud is made thinner and thinner. The small eigenvalue loses its correct digits twice as
    fast through the covariance matrix as through the singular value decomposition.
    """
    ball = round_cloud(100, 2, seed=3)
    powers = np.arange(0, 12.5, 0.5)

    def relative_errors(power: float, angle: float) -> list[float]:
        thin = ball * [1, 10**-power] @ rotation(angle)
        by_covariance = eigendecompose(covariance(thin))[0].min()
        by_svd = np.linalg.svd(thin, compute_uv=False)[-1] ** 2 / (len(thin) - 1)
        return [abs(found / 100**-power - 1) for found in (by_covariance, by_svd)]

    # Rounding errors are a matter of luck, so average them over several tilts of the cloud.
    errors = [np.mean([relative_errors(p, a) for a in range(25, 65, 5)], axis=0) for p in powers]
    digits = -np.log10(np.clip(errors, 1e-16, 1)) + 0.0

    figure, (ax, side) = panels(1, 1.4)
    plane(ax, box(2.7), ["x", "y"], margin=0.02)
    side.set(
        xlim=(-0.5, 12.5),
        ylim=(-0.5, 16.8),
        xlabel="length ÷ thickness",
        ylabel="correct digits of λ₂",
    )
    side.set_xticks([0, 3, 6, 9, 12], ["1", "10³", "10⁶", "10⁹", "10¹²"])
    dots, title, side_title = Dots(ax), heading(ax), heading(side)
    guide = Line(side, INK, lw=1, ls=":")
    traces = [
        Line(side, INK, ls="--", marker="s", markevery=[-1], label="covariance route"),
        Line(side, PC2, marker="o", markevery=[-1], label="SVD"),
    ]
    legend(figure, side)

    def update(power: float) -> Numbers:
        i = round(2 * power)
        dots.move(ball * [1, 10**-power] @ rotation(35))
        for trace, heights in zip(traces, digits.T, strict=True):
            trace.move(np.column_stack([powers, heights])[: i + 1])
        guide.move([(power, -0.5), (power, 16.8)])
        title.set_text(f"True λ₂ = {100**-power:.0e}")
        side_title.set_text("Digits: covariance {:.0f}, SVD {:.0f}".format(*digits[i]))
        return {"by_covariance": digits[i, 0], "by_svd": digits[i, 1]}

    stops = {f"{10**power:.0e}": float(power) for power in powers}
    return Scene(
        figure,
        update,
        Handle(side, "power", lambda power: (power, 3)),
        KeptBack(*traces, side_title),
        power=slider_over("Length ÷ thickness", stops, 1.0, still=8.0, play=True),
    )
