"""Figures, their panels, and the fittings that many of them share."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.legend import Legend
from numpy.typing import ArrayLike

from ..locale import _
from ..require import Array
from .label import Label
from .marks import Bars
from .style import DATA, DPI, FAINT, HEIGHT, WIDTH

ROOM_FOR_A_HEADING = "room-for-a-heading"  # the id of the blank title behind one that changes
SIDE_BY_SIDE = "side-by-side"  # the id of panels that share a row even on a narrow screen


def blank_figure(height: float = HEIGHT) -> Figure:
    """A figure that pyplot knows nothing about."""
    figure = Figure((WIDTH, height), dpi=DPI, layout="constrained")
    FigureCanvasAgg(figure)
    return figure


def panels(*widths: float, height: float = HEIGHT) -> tuple[Figure, list[Axes]]:
    """A figure with a row of panels of the given relative widths."""
    figure = blank_figure(height)
    return figure, list(figure.subplots(1, len(widths), width_ratios=widths, squeeze=False)[0])


def plane(
    ax: Axes, points: ArrayLike, names: Sequence[str] = ("", ""), margin: float = 0.06
) -> None:
    """Axes of equal aspect that hold all of `points`, with faint lines through the origin."""
    points = np.asarray(points)
    low, high = points.min(axis=0), points.max(axis=0)
    size = np.max(high - low)
    half = np.maximum((high - low) / 2, size / 8) + margin * size
    (left, bottom), (right, top) = (low + high) / 2 - half, (low + high) / 2 + half
    ax.set(xlim=(left, right), ylim=(bottom, top), xlabel=names[0], ylabel=names[1], aspect="equal")
    ax.locator_params(nbins=6)
    if half[0] < half[1] / 2:
        ax.locator_params("x", nbins=2)
    ax.axhline(0, color=FAINT, lw=1, zorder=0)
    ax.axvline(0, color=FAINT, lw=1, zorder=0)


def square_inches(ax: Axes) -> float:
    """The area that a panel is given, before a layout engine or equal scales adjust it."""
    cell = ax.get_subplotspec()
    figure: Any = ax.figure
    place = cell.get_position(figure) if cell else ax.get_position(original=True)
    return float(place.width * place.height * figure.bbox.size.prod() / figure.dpi**2)


def box(across: float, up: float | None = None) -> Array:
    """Two opposite corners of a box around the origin, for `plane`."""
    return np.outer([-1.0, 1.0], [across, across if up is None else up])


def heading(ax: Axes, **look: Any) -> Label:
    """A title that can change, and that a screen reader then says."""
    ax.set_title(" ", gid=ROOM_FOR_A_HEADING)
    return Label(ax, 0.5, 1.0, size=12, lift=14, spoken="", transform=ax.transAxes, **look)


def labelled_marks(ax: Axes) -> list[Artist]:
    marks: list[Artist] = [*ax.lines, *ax.patches]
    return [m for m in marks if not re.fullmatch(r"|_child\d+|_nolegend_", str(m.get_label()))]


def legend(figure: Figure, *axes: Axes, more: Sequence[Artist] = ()) -> None:
    """One row below the panels, naming `more` and each labelled mark of `axes` once."""
    marks = [*more, *(mark for ax in axes for mark in labelled_marks(ax))]
    if named := {str(mark.get_label()): mark for mark in marks}:
        columns = min(len(named), 5)
        below: Any = "outside lower center"  # stays English
        key = figure.legend(named.values(), named, loc=below, ncols=columns)
        enlarge_marks(key)


def enlarge_marks(key: Legend) -> None:
    for line in key.get_lines():
        line.set(markersize=max(7, line.get_markersize()), alpha=1)


def number(value: float, scale: float = 1) -> str:
    """`value` with a true minus sign, and enough decimals for numbers about as large as `scale`."""
    value = value if abs(value) > 1e-9 * scale else 0.0
    decimals = int(np.ceil(np.log10(50 / scale)))
    text = f"{value:z.{max(decimals, 0)}f}" if -6 < decimals < 7 else f"{value:z.2e}"
    return text.replace("-", "−")


def named_bars(
    ax: Axes, names: Sequence[str], colors: Sequence[str], top: float, write: Callable[[float], str]
) -> Callable[[Iterable[float]], None]:
    """A few bars with their values above them. Returns the function that sets their heights."""
    ax.set(xlim=(-0.6, len(names) - 0.4), ylim=(0, 1.12 * top))
    ax.set_xticks(range(len(names)), names)
    parts = [
        (Bars(ax, color), Label(ax, lift=9, spoken=name))
        for name, color in zip(names, colors, strict=True)
    ]

    def show(heights: Iterable[float]) -> None:
        for i, ((bar, label), height) in enumerate(zip(parts, heights, strict=True)):
            bar.show([i], [height])
            label.move((i, height), write(height))

    return show


def matrix(
    ax: Axes, names: Sequence[str], scale: float, small: bool = False
) -> Callable[[Array], None]:
    """A 2 × 2 covariance matrix. Returns the function that fills it."""
    ax.set(xlim=(-0.5, 1.5), ylim=(1.5, -0.5), aspect="equal")
    ax.set_xticks([0, 1], names, size=11)
    ax.set_yticks([0, 1], names, size=11, rotation=90, va="center")
    ax.tick_params(length=0)
    ax.spines[:].set_visible(True)
    ax.axhline(0.5, color=FAINT, lw=1)
    ax.axvline(0.5, color=FAINT, lw=1)
    cells = {(i, j): Label(ax, j, i, size=12) for i, j in np.ndindex(2, 2)}
    for i, name in enumerate(names):
        cells[i, i].spoken = _(t"variance {name}")
    cells[0, 1].spoken = _("covariance")
    if not small:
        for (i, j), label in cells.items():
            label.set(y=i - 0.08, size=18)
            kind = _("variance") if i == j else _("covariance")
            ax.text(j, i + 0.25, kind, ha="center", color=DATA)

    def show(C: Array) -> None:
        for place, label in cells.items():
            label.set_text(number(float(C[place]), scale))

    return show
