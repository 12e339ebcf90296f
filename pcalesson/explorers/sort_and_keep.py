"""Explorers for 04_sort_and_keep."""

import numpy as np
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from ..charts.scenes import turn_slider
from ..charts.variances import Scree, bar_keys
from ..core.analysis import pca
from ..core.plotting import MOST_BARS
from ..live import Handle, KeptBack, Numbers, Scene, Turn, explorer, slider, stage_slider
from ..locale import _
from ..plots.geometry import rotation
from ..plots.marks import Arrow, Line
from ..plots.panels import heading, legend, named_bars, panels
from ..plots.space import Cloud, Space
from ..plots.style import COMPONENTS, DATA, FAINT, INK
from .clouds import round_cloud
from .given import given


@explorer
def choose_k(data: ArrayLike | None = None, standardize: bool = True) -> Scene:
    """A scree plot shows each component's proportion of the variance, with the first k bars marked
    as kept. Beside it, the cumulative proportion climbs towards 100%.

    data: two or more columns.
    """
    result = given(data, standardize=standardize).result
    shares = 100 * result.explained_ratio
    places = np.arange(1, len(shares) + 1)
    running = np.cumsum(shares)

    figure, (ax, side) = panels(1, 1)
    scree = Scree(ax, result, MOST_BARS, moving=True)
    side.set(xlim=(0.4, len(shares) + 0.8), xlabel=_("components kept, k"))
    side.set(ylim=(0, 105), ylabel=_("cumulative proportion (%)"))
    side.xaxis.set_major_locator(MaxNLocator(integer=True))
    cut = Line(ax, INK, lw=1, ls=":")
    (curve,) = side.plot(places, running, color=FAINT, marker="o", ms=4)
    trace = Line(side, DATA, marker="o", ms=6)
    guide = Line(side, INK, lw=1, ls=":")
    title, side_title = heading(ax), heading(side)
    legend(figure, more=bar_keys())

    def update(k: int) -> Numbers:
        scree.keep(k)
        cut.move([(scree.edge(k), 0), (scree.edge(k), shares[0])])
        trace.move(np.column_stack([places, running])[:k])
        guide.move([(0.4, running[k - 1]), (k, running[k - 1]), (k, 0)])
        added, kept, dropped = shares[k - 1], running[k - 1], 100 - running[k - 1]
        title.set_text(_(t"PC{k} adds {added:.1f}%"))
        side_title.set_text(_(t"{kept:.1f}% kept, {dropped:z.1f}% dropped"))
        return {"kept": running[k - 1] / 100}

    return Scene(
        figure,
        update,
        Handle(ax, "k", lambda k: (scree.edge(k), 0.6 * shares[0])),
        KeptBack(*scree.bars[1:], curve),
        k=slider(_("Components kept, k"), 1, len(shares), still=2),
    )


@explorer
def ball_to_cigar() -> Scene:
    """A 3D cloud is squeezed from a ball to a pancake to a cigar. Beside it, three equal
    eigenvalues become two large ones, and then one.
    """
    ball = round_cloud(300, 3, seed=0)
    axes = rotation(-5, (1, 2), 3) @ rotation(20, (0, 2), 3)

    figure, (ax, side) = panels(1.5, 1)
    space = Space(ax, 2.6)
    cloud = Cloud(space)
    arrows = [Arrow(ax, color) for color in COMPONENTS]
    bars = named_bars(side, ["PC1", "PC2", "PC3"], COMPONENTS, 1, "{:.2f}".format)
    side.set_ylabel(_("eigenvalue"))
    title = heading(side)

    def update(squeeze: float, turn: float) -> Numbers:
        widths = np.array(
            [1, np.interp(squeeze, [1, 2], [1, 0.15]), np.interp(squeeze, [0, 1], [1, 0.1])]
        )
        points = ball * widths @ axes
        result = pca(points, k=0.95)
        space.look(turn)
        cloud.move(points)
        for arrow, tip in zip(arrows, 2.5 * widths[:, None] * axes, strict=True):
            arrow.point(space.flat(tip))
        bars(result.eigenvalues)
        title.set_text(_(t"Axes needed for 95%: {result.k}"))
        return {"points": points, "eigenvalues": result.eigenvalues, "k": result.k}

    return Scene(
        figure,
        update,
        Turn(ax, "turn"),
        squeeze=stage_slider(_("Squeeze"), [_("ball"), _("pancake"), _("cigar")], still=1),
        turn=turn_slider(60),
    )
