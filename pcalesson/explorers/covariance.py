"""Explorers for 02_covariance."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from numpy.typing import ArrayLike

from ..live import Handle, KeptBack, Numbers, Scene, buttons, explorer, percent_slider, slider
from ..locale import N_, _
from ..plots.geometry import unit
from ..plots.marks import Line, marker, mean_marker, row_names
from ..plots.panels import box, heading, legend, matrix, named_bars, number, panels, plane
from ..plots.style import DATA, FAINT, INK, NEGATIVE, POSITIVE
from ..require import Array
from ..steps import covariance
from .clouds import correlated, round_cloud
from .given import given


def _rectangles(ax: Axes) -> Callable[[Array], None]:
    """Each centred point with its rectangle to the origin, coloured by the sign of x × y."""
    sides = []
    for sign, color, shape, name in [
        (1, POSITIVE, "o", _("x × y is positive")),
        (-1, NEGATIVE, "s", _("x × y is negative")),
    ]:
        area = PolyCollection([], fc=(color, 0.1), ec=(color, 0.5), lw=0.7, animated=True)
        ax.add_collection(area, autolim=False)
        sides.append((sign, area, marker(ax, color, shape, 6, label=name)))

    def show(points: Array) -> None:
        for sign, area, dots in sides:
            rows = np.where(points.prod(axis=1) < 0, -1, 1) == sign
            corners = points[rows, None, :] * [[0, 0], [1, 0], [1, 1], [0, 1]]
            area.set_verts(list(corners))
            dots.show_samples(points[rows], row_names(len(points))[rows])

    return show


@explorer
def signed_rectangles() -> Scene:
    """Each centred point spans a rectangle with the origin. Rectangles at the upper right and
    lower left count as positive, the others as negative; the covariance matrix adds them up.
    """
    cloud = round_cloud(20, 2, seed=4)
    rightmost = cloud[:, 0].max()

    figure, (ax, side) = panels(1.9, 1)
    plane(
        ax,
        box(2.1 * np.abs(cloud[:, 0]).max(), 2.6),
        [_("x, centred"), _("y, centred")],
        margin=0.01,
    )
    rectangles = _rectangles(ax)
    title = heading(ax)
    fill = matrix(side, "xy", 1)
    side.set_title(_("Covariance matrix"))
    trend = Line(ax, DATA, lw=1, ls=":")  # ties the ring to the cloud
    legend(figure, ax)

    def update(correlation: float) -> Numbers:
        points = correlated(cloud, correlation) * [2, 1]
        C = covariance(points)
        rectangles(points)
        trend.through((0, 0), np.array([2, correlation]))
        fill(C)
        total = number(points.prod(axis=1).sum(), 10)
        title.set_text(_(t"The {len(points)} signed areas add up to {total}"))
        return {"points": points, "C": C}

    return Scene(
        figure,
        update,
        Handle(ax, "correlation", lambda r: (2 * rightmost, r * rightmost)),
        correlation=slider(_("Correlation"), -1, 1, 0.05, 0.6, "{:z.2f}"),
    )


@explorer
def zero_covariance() -> Scene:
    """A shapeless cloud becomes a parabola or a circle. Its positive and negative rectangles
    always cancel, so the covariance stays zero however clear the pattern is.
    """
    x = np.linspace(0.1, 2, 14)
    halves = {
        N_("Parabola", "a pattern"): np.column_stack([x, x * x * 0.85]),
        N_("Circle", "a pattern"): 1.9 * unit(np.linspace(-84, 84, 14)),
    }
    blob = 0.9 * round_cloud(14, 2, seed=2)
    blob[:, 0] = np.abs(blob[:, 0])

    figure, (ax, side) = panels(1.5, 1)
    plane(ax, box(2.6, 2.2), [_("x, centred"), _("y, centred")], margin=0.02)
    rectangles = _rectangles(ax)
    title = heading(ax)
    bars = named_bars(
        side,
        [_("positive", "area"), _("negative", "area")],
        [POSITIVE, NEGATIVE],
        17,
        "{:.1f}".format,
    )
    side.set_title(_("Total area of the rectangles"))
    legend(figure, ax)

    def update(pattern: float, shape: str) -> Numbers:
        half = (1 - pattern) * blob + pattern * halves[shape]
        points = np.vstack([half, half * [-1, 1]])
        points -= points.mean(axis=0)
        areas = points.prod(axis=1)
        C = covariance(points)
        rectangles(points)
        bars([areas[areas > 0].sum(), -areas[areas < 0].sum()])
        value = number(C[0, 1])
        title.set_text(_(t"covariance = {value}"))
        return {"points": points, "C": C}

    shape = buttons(_("Shape", "of a pattern"), {_(name, "a pattern"): name for name in halves})
    return Scene(figure, update, pattern=percent_slider(_("Pattern")), shape=shape)


@explorer
def n_minus_one(data: ArrayLike | None = None) -> Scene:
    """Small surveys of the samples, each with its own mean. Averaged over many surveys, dividing by
    n gives too small a variance and dividing by n − 1 gives the right one.

    data: two columns, of which the first that varies is surveyed.
    """
    table = given(data, 2)
    column = int(np.flatnonzero(table.centered.any(axis=0))[0])
    values = table.X[:, column]
    picks = np.random.default_rng(1).choice(len(values), size=(30, 40_000))
    draws = values[picks]
    names = np.array(table.row_names)
    if table.groups is not None:
        pairs = zip(names, table.groups, strict=True)
        names = np.array([_(t"{name}: {group}") for name, group in pairs])
    sizes = np.arange(1, 31)
    centered = draws - values.mean()
    own_mean = centered.cumsum(axis=0) ** 2 / sizes[:, None]  # what a survey's own mean takes off
    squares = ((centered**2).cumsum(axis=0) - own_mean).mean(axis=1)
    rows = np.arange(1, 7)

    figure, (ax, side) = panels(1.4, 1)
    edge = 0.07 * np.ptp(values)
    ax.set(xlim=(values.min() - edge, values.max() + edge), ylim=(6.6, 0.4))
    ax.set(xlabel=table.axis_names[column], ylabel=_("survey"))
    ax.locator_params("x", nbins=5)
    ax.set_title(_("Six of the surveys"))
    ax.axvline(values.mean(), color=INK, lw=1, ls="--", label=_("mean of all the rows"))
    Line(ax, FAINT, moving=False, lw=1, zorder=0).join(
        *(np.c_[0 * rows + end, rows] for end in ax.get_xlim())
    )
    dots = marker(ax, DATA, size=7, alpha=0.7, zorder=3)
    means = mean_marker(ax)
    means.set_label(_("the survey's own mean"))
    bars = named_bars(
        side, [_("divide by n"), _("divide by n − 1")], [FAINT, DATA], 105, "{:.0f}%".format
    )
    side.set(title=_("Average over 40,000 surveys"), ylabel=_("% of the true variance"))
    legend(figure, ax)

    def update(n: int) -> Numbers:
        places = np.column_stack([draws[:n, :6].ravel(), np.tile(rows, n)])
        dots.show_samples(places, names[picks[:n, :6].ravel()])
        means.move(np.column_stack([draws[:n, :6].mean(axis=0), rows]))
        by_n, by_n_minus_1 = squares[n - 1] / np.array([n, n - 1]) / values.var()
        bars([100 * by_n, 100 * by_n_minus_1])
        return {"by_n": by_n, "by_n_minus_1": by_n_minus_1}

    answer = KeptBack(*side.patches, *side.texts)
    return Scene(figure, update, answer, n=slider(_("Samples in a survey, n"), 2, 30, play=True))
