"""Explorers for 01_centering."""

import numpy as np
from numpy.typing import ArrayLike

from ..live import Handle, Numbers, Scene, explorer, percent_slider, slider, slider_over
from ..locale import _
from ..plots.geometry import angle_between, polar, radius, unit
from ..plots.marks import Line, marker, mean_marker
from ..plots.panels import heading, legend, number, panels, plane
from ..plots.style import DATA, INK, PC1
from ..steps import covariance, eigendecompose
from .given import given


@explorer
def slide_to_origin(data: ArrayLike | None = None) -> Scene:
    """A cloud slides to the origin as more of its mean is subtracted. Its shape never changes.

    data: two columns.
    """
    table = given(data, 2)
    X = table.X
    mean = table.result.mean

    figure, (ax,) = panels(1)
    plane(ax, np.vstack([X, table.centered]), table.axis_names, margin=0.02)
    Line(ax, DATA, moving=False, lw=1, ls=":").move([0 * mean, mean])
    dots = table.dots(ax, plain=True, size=3.5)
    middle = mean_marker(ax)
    title = heading(ax)
    legend(figure, ax)

    def update(part: float) -> Numbers:
        moved = X - part * mean
        now = moved.mean(axis=0)
        size = np.ptp(moved, axis=0)
        dots.move(moved)
        middle.move(now)
        x, y, width, height = (number(value, size.max() / 2) for value in [*now, *size])
        title.set_text(_(t"mean = ({x}, {y})        width {width}, height {height}"))
        return {"mean": now, "size": size}

    carry = Handle(ax, "part", lambda part: ((1 - part) * mean[0], (1 - part) * mean[1]))
    return Scene(figure, update, carry, part=percent_slider(_("Mean subtracted")))


@explorer
def forget_to_center(data: ArrayLike | None = None) -> Scene:
    """A cloud moves away from the origin. Its true PC1 keeps running along the cloud, while the
    line found without centring swings round to point at the mean.

    data: two columns.
    """
    table = given(data, 2)
    cloud = table.centered
    true = table.result.directions[:, 0]
    step = float(f"{radius(cloud) / 30:.1g}")
    distances = step * np.arange(round(1.1 * radius(cloud) / step) + 1)
    far = distances[-1]

    figure, (ax,) = panels(1, height=4.3)
    corners = [cloud.min(axis=0) - [far, 0], cloud.max(axis=0) + far]
    plane(ax, corners, table.axis_names, margin=0.01)
    dots = table.dots(ax, plain=True, size=3.5, alpha=0.5)
    middle = mean_marker(ax)
    title = heading(ax)
    marker(ax, INK, "+", 12, mew=1.5, moving=False, label=_("origin")).move((0, 0))
    right = Line(ax, PC1, zorder=4, label="PC1")
    wrong = Line(ax, INK, ls="--", zorder=5, label=_("“PC1” without centring"))
    legend(figure, ax)

    def update(distance: float, bearing: float) -> Numbers:
        mean = distance * unit(bearing)
        values, vectors = eigendecompose(covariance(cloud + mean))  # step 1 skipped
        found = vectors[:, values.argmax()]
        dots.move(cloud + mean)
        middle.move(mean)
        right.through(mean, true)
        wrong.through((0, 0), found)
        off = angle_between(found, true)
        title.set_text(_(t"Without centring, the line is {off:.0f}° off"))
        return {"mean": mean, "found": found, "off": off}

    return Scene(
        figure,
        update,
        Handle(ax, ["bearing", "distance"], lambda bearing, far: polar(far, bearing)),
        distance=slider_over(
            _("Distance from origin"), {f"{d:g}": d for d in distances}, still=far, play=True
        ),
        bearing=slider(_("Direction of move"), 0, 180, 3, 120, "{}°"),
    )
