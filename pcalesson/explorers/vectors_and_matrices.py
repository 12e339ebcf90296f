"""Explorers for A_vectors_and_matrices."""

import numpy as np
from numpy.typing import NDArray

from ..live import Handle, Numbers, Scene, explorer, slider, slider_over
from ..locale import _
from ..plots.geometry import polar, unit
from ..plots.label import Label
from ..plots.marks import Arrow, Line, Patch, marker
from ..plots.panels import box, heading, legend, number, panels, plane
from ..plots.style import DATA, INK, PC1
from ..require import Array

LEFT = np.array([[1, 2, 0], [3, 1, 2]])
RIGHT = np.array([[2, 1], [0, 4], [5, 3]])
ROW = "#fbe3b0"
COLUMN = "#c5e2f6"
ENTRY = "#bfe6d9"


def _factor(value: float, decimals: int) -> str:
    """In brackets if it is negative."""
    text = f"{abs(value):.{decimals}f}"
    return f"(−{text})" if round(value, decimals) < 0 else text


def _written_sum(p: Array, v: Array) -> str:
    """The working of p · v, with enough decimals of v for it to give the result that is written."""
    result = round(p @ v, 2)
    decimals = 2 if np.allclose(v, v.round(2)) else 3
    while abs(p @ v.round(decimals) - result) > 0.005 + 1e-9:
        decimals += 1
    terms = [f"{_factor(a, 1)} × {_factor(b, decimals)}" for a, b in zip(p, v, strict=True)]
    equals = "=" if np.isclose(p @ v.round(decimals), result) else "≈"
    return f"{' + '.join(terms)} {equals} {number(result)}"  # stays English


@explorer
def cast_a_shadow() -> Scene:
    """A point is projected on the line of a unit vector. The projection's position on that line
    is always the dot product of the point with the vector.
    """
    figure, (ax,) = panels(1, height=5)
    plane(ax, box(6.4, 5.2), ["x", "y"], margin=0)
    line = Line(ax, DATA, lw=1)
    ticks = marker(ax, DATA, size=4, label=_("steps of 1"))
    shadow = Line(ax, PC1, lw=6, alpha=0.5, solid_capstyle="butt", label=_("projection"))
    drop = Line(ax, DATA, lw=1.2, ls=":")
    arrow = Arrow(ax, INK, label=_("unit vector v"))
    point = marker(ax, INK, size=9, label=_("point p"))
    title = heading(ax)
    reading = Label(ax, color=PC1, halo=True, weight="bold")
    legend(figure, ax)

    def update(angle: float, x: float, y: float) -> Numbers:
        p = np.array([x, y])
        v = unit(angle)
        foot = (p @ v) * v
        aside = unit(angle + 90)
        line.through((0, 0), v)
        ticks.move(np.outer(np.arange(-5, 6), v))
        shadow.move([(0, 0), foot])
        drop.move([p, foot])
        arrow.point(v)
        point.move(p)
        reading.move(foot - (0.7 if p @ aside >= 0 else -0.7) * aside, number(round(p @ v, 2)))
        title.set_text(f"p · v = {_written_sum(p, v)}")
        return {"dot": p @ v}

    slant = float(np.degrees(np.arctan2(3, 4)))  # of the direction (0.8, 0.6)
    stops = {f"{a}°": a for a in range(0, 37, 5)} | {"37°": slant}
    stops |= {f"{a}°": a for a in range(40, 360, 5)}
    return Scene(
        figure,
        update,
        Handle(ax, "angle", lambda angle: polar(4.9, angle)),
        Handle(ax, ["x", "y"], lambda x, y: (x, y)),
        angle=slider_over(_("Angle of v"), stops, slant),
        x=slider(_("x of p"), -3.5, 3.5, 0.5, 3, "{:.1f}"),
        y=slider(_("y of p"), -3.5, 3.5, 0.5, 1, "{:.1f}"),
    )


@explorer
def row_times_column() -> Scene:
    """Two matrices and their product. One entry of the product is lit up, with the row of the
    first matrix and the column of the second whose dot product it is.
    """
    product = LEFT @ RIGHT
    corners = np.array([[0, 0.5], [4, 0], [7, 0.5]])  # the middle of each one's top left entry

    figure, (ax,) = panels(1, height=3.2)
    ax.set(xlim=(-0.8, 8.8), ylim=(2.7, -0.7), aspect="equal")
    ax.set_axis_off()

    def outline(corner: Array, rows: int, columns: int) -> Array:
        return (
            corner - 0.45 + np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * [columns - 0.1, rows - 0.1]
        )

    def write(corner: Array, matrix: NDArray[np.int_]) -> list[Label]:
        Patch(ax, "none", moving=False, lw=1.2, ec=DATA).move(outline(corner, *matrix.shape))
        x, y = corner
        return [Label(ax, x + j, y + i, str(n), size=15) for (i, j), n in np.ndenumerate(matrix)]

    answers = [*map(write, corners, (LEFT, RIGHT, product), strict=True)][-1]
    for x, sign in (3, "×"), (6, "="):
        Label(ax, x, 1, sign, size=15)
    row, column, entry = (Patch(ax, color) for color in (ROW, COLUMN, ENTRY))
    title = heading(ax)

    def update(place: tuple[int, int]) -> Numbers:
        i, j = place
        row.move(outline(np.add(corners[0], (0, i)), 1, 3))
        column.move(outline(np.add(corners[1], (j, 0)), 3, 1))
        entry.move(outline(np.add(corners[2], (j, i)), 1, 1))
        terms = " + ".join(f"{a} × {b}" for a, b in zip(LEFT[i], RIGHT[:, j], strict=True))
        for (later, number_there), answer in zip(np.ndenumerate(product), answers, strict=True):
            answer.set_text("?" if later > place else str(number_there))
        title.set_text(f"{terms} = {product[i, j]}")
        return {"entry": product[i, j]}

    stops = {_(t"row {i}, column {j}"): (i - 1, j - 1) for i in (1, 2) for j in (1, 2)}
    return Scene(figure, update, place=slider_over(_("Entry"), stops, still=(0, 1), play=True))
