"""Explorers for B_the_mathematics."""

import numpy as np

from ..live import Handle, Numbers, Scene, explorer, slider
from ..locale import _
from ..plots.geometry import CIRCLE, unit
from ..plots.marks import Line, marker
from ..plots.panels import box, heading, legend, panels, plane
from ..plots.style import DATA, INK, PC1
from ..require import Array
from .given import given_matrix


def _meeting_points(level: float, values: Array, vectors: Array) -> Array:
    """The unit vectors a v₁ + b v₂ whose variance, a²λ₁ + b²λ₂, is this level."""
    a_squared = round((level - values[1]) / (values[0] - values[1]), 9)
    if not 0 <= a_squared <= 1:
        return np.empty((0, 2))
    a, b = np.sqrt([a_squared, 1 - a_squared])
    return np.unique([(a, b), (a, -b), (-a, b), (-a, -b)], axis=0) @ vectors.T


@explorer
def touch_the_circle() -> Scene:
    """An ellipse of all the vectors v with one value of vᵀCv grows across the unit circle. It
    touches the circle, without crossing it, at the smallest and the largest eigenvalue.
    """
    C, values, vectors = given_matrix(None)
    around = unit(CIRCLE)
    variances = ((around @ C) * around).sum(axis=1)

    figure, (ax,) = panels(1, height=5)
    plane(ax, box(2, 2.45), ["a", "b"], margin=0.01)
    Line(ax, INK, moving=False, lw=1.5, label=_("unit circle")).move(around)
    curve = Line(ax, PC1, label=_("level curve"))
    radii = Line(ax, DATA, lw=1, ls=":")
    points = marker(ax, INK, size=9, label=_("on both"))
    title = heading(ax)
    legend(figure, ax)

    def update(level: float) -> Numbers:
        meeting = _meeting_points(level, values, vectors)
        curve.move(around * np.sqrt(level / variances)[:, None])
        radii.join((0, 0), meeting)
        points.move(meeting)
        title.set_text(_(t"Level {level:.1f}: {len(meeting)} points on both"))
        return {"points": meeting}

    def end_of_the_curve(level: Array) -> tuple[Array, Array]:
        x, y = np.outer(vectors[:, 1], np.sqrt(level / values[1]))
        return x, y

    return Scene(
        figure,
        update,
        Handle(ax, "level", end_of_the_curve),
        level=slider(_("Level"), 0.5, 7, 0.1, 3, "{:.1f}", still=6, play=True),
    )
