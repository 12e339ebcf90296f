"""Explorers that no lesson shows, but that learners' earlier copies call."""

import numpy as np

from ..live import Handle, KeptBack, Numbers, Scene, explorer, slider_over
from ..locale import _
from ..plots.geometry import rotation
from ..plots.marks import Dots, Line
from ..plots.panels import box, heading, legend, panels, plane
from ..plots.style import INK, PC2
from ..steps import covariance, eigendecompose
from .clouds import round_cloud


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
        xlabel=_("length ÷ thickness"),
        ylabel=_("correct digits of λ₂"),
    )
    side.set_xticks([0, 3, 6, 9, 12], ["1", "10³", "10⁶", "10⁹", "10¹²"])
    dots = Dots(ax)
    title = heading(ax)
    side_title = heading(side)
    guide = Line(side, INK, lw=1, ls=":")
    traces = [
        Line(side, INK, ls="--", marker="s", markevery=[-1], label=_("covariance method")),
        Line(side, PC2, marker="o", markevery=[-1], label="SVD"),
    ]
    legend(figure, side)

    def update(power: float) -> Numbers:
        i = round(2 * power)
        dots.move(ball * [1, 10**-power] @ rotation(35))
        for trace, heights in zip(traces, digits.T, strict=True):
            trace.move(np.column_stack([powers, heights])[: i + 1])
        guide.move([(power, -0.5), (power, 16.8)])
        true = 100**-power
        title.set_text(_(t"True λ₂ = {true:.0e}"))
        by_covariance, by_svd = digits[i]
        side_title.set_text(_(t"Digits: covariance {by_covariance:.0f}, SVD {by_svd:.0f}"))
        return {"by_covariance": by_covariance, "by_svd": by_svd}

    stops = {f"{10**power:.0e}": float(power) for power in powers}
    return Scene(
        figure,
        update,
        Handle(side, "power", lambda power: (power, 3)),
        KeptBack(*traces, side_title),
        power=slider_over(_("Length ÷ thickness"), stops, 1.0, still=8.0, play=True),
    )
