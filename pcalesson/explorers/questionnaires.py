"""Explorers for 18_questionnaires."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from .. import datasets
from ..core.analysis import pca
from ..core.rotation import varimax_criterion
from ..live import Handle, KeptBack, Numbers, Scene, explorer, slider
from ..locale import _, shown_name
from ..plots.geometry import polar, unit
from ..plots.label import Label
from ..plots.marks import Dots, Line, marker
from ..plots.panels import heading, legend, number, panels, plane
from ..plots.style import DATA, FAINT, INK
from ..require import Array

LANGUAGE = ["paragraph", "sentences", "words"]
SPEED = ["addition", "counting", "capitals"]
TESTS = LANGUAGE + SPEED
ANGLES = range(91)


def _axes_at(angle: float) -> Array:
    """The two axes as columns, turned clockwise from PC1 and PC2."""
    return unit([-angle, 90 - angle]).T


def _loadings_table(ax: Axes) -> Callable[[Array], None]:
    """A row for each test. Returns the function that writes the loadings in."""
    ax.set(xlim=(-0.5, 1.5), ylim=(5.5, -0.5))
    ax.set_xticks([0, 1], [_(t"on\naxis {i}") for i in (1, 2)])
    ax.set_yticks(range(len(TESTS)), [*map(shown_name, TESTS)])
    ax.tick_params(length=0, labeltop=True, labelbottom=False)
    ax.spines[:].set_visible(False)
    ax.axhline(len(LANGUAGE) - 0.5, color=FAINT, lw=1)
    cells = {(i, j): Label(ax, j, i) for i, j in np.ndindex(len(TESTS), 2)}

    def show(loadings: Array) -> None:
        for place, cell in cells.items():
            cell.set_text(number(float(loadings[place])))

    return show


@explorer
def turn_the_axes() -> Scene:
    """Six tests are dots, placed by their loadings, in two bundles. Two axes turn among them. The
    varimax criterion is highest when each axis passes close to one bundle.
    """
    loadings = pca(datasets.pupils().select(TESTS), 2, standardize=True).loadings
    criteria = np.array([varimax_criterion(loadings @ _axes_at(angle)) for angle in ANGLES])

    figure, (ax, middle, side) = panels(2.3, 0.95, 1.5, height=4.2)
    plane(ax, [(-0.45, -1.1), (1.25, 1.1)], [_("loading on PC1"), _("loading on PC2")], margin=0.03)
    Line(ax, FAINT, moving=False, lw=1).join((0, 0), loadings)
    kinds = [_("language", "a kind of test"), _("speed", "a kind of test")]
    Dots(ax, loadings, np.repeat(kinds, 3), size=8, names=[*map(shown_name, TESTS)], order=kinds)
    lines = Line(ax, INK, lw=1.5)
    names = [Label(ax, text=_(t"axis {i}"), halo=True) for i in (1, 2)]
    show_loadings = _loadings_table(middle)
    side.set(xlim=(-3, 93), ylim=(0, 0.52), xticks=[0, 30, 60, 90])
    side.set(xlabel=_("angle (°)"), ylabel=_("varimax criterion"))
    curve = Line(side, DATA)
    curve.move(np.column_stack([ANGLES, criteria]))
    here = marker(side, INK)
    title = heading(side)
    legend(figure, ax)

    def update(angle: int) -> Numbers:
        axes = _axes_at(angle)
        lines.join(-0.3 * axes.T, axes.T)
        for name, axis in zip(names, axes.T, strict=True):
            name.move(axis * [1.2, 1.08])
        show_loadings(loadings @ axes)
        here.move((angle, criteria[angle]))
        title.set_text(_(t"Criterion {criteria[angle]:.3f}"))
        return {"loadings": loadings @ axes, "criterion": criteria[angle]}

    return Scene(
        figure,
        update,
        Handle(ax, "angle", lambda angle: polar(0.55, -angle)),
        KeptBack(curve),
        angle=slider(
            _("Turn the axes"), 0, 90, show="{}°", still=int(criteria.argmax()), play=True
        ),
    )
