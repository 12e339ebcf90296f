"""Explorers for 06_all_together."""

from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from ..charts.scenes import walk_around
from ..live import KeptBack, Numbers, Scene, explorer, slider_over
from ..locale import _
from ..plots.label import Label
from ..plots.names import feature_labels
from ..plots.panels import box, heading, legend, panels, plane
from .given import given


@explorer
def best_two_columns(data: ArrayLike | None = None) -> Scene:
    """On the left, each pair of standardised features. On the right, the scores on PC1
    and PC2, from which more of the table can be reconstructed than from any pair.

    data: two or more columns, which are standardised.
    """
    table = given(data, standardize=True)
    points = table.centered
    scores = table.result.scores[:, :2]
    names = feature_labels(table.names[:13])
    pairs = list(combinations(range(len(names)), 2))
    frame = box(*np.maximum(np.abs(scores).max(axis=0), np.abs(points).max()))

    figure, (ax, side) = panels(1, 1, height=4.2)
    plane(
        ax,
        frame,
        [_("first feature, standardised"), _("second feature, standardised")],
        margin=0.05,
    )
    plane(side, frame, [_("PC1 score"), _("PC2 score")], margin=0.05)
    dots = table.dots(ax)
    title = heading(ax)
    across = Label(ax, 1, 0.04, ha="right", transform=ax.transAxes)
    up = Label(ax, 0.02, 0.96, ha="left", transform=ax.transAxes)
    table.dots(side, scores)
    side_title = heading(side)
    best = table.result.explained_ratio[:2].sum()
    side_title.set_text(_(t"Two components reconstruct {best:.0%}"))
    legend(figure, side)

    def update(pair: int = 0) -> Numbers:
        chosen = list(pairs[pair])
        dots.move(points[:, chosen])
        across.set_text(f"{names[chosen[0]]} →")
        up.set_text(f"↑ {names[chosen[1]]}")
        rebuilt = points[:, chosen] @ np.linalg.lstsq(points[:, chosen], points)[0]
        share = (rebuilt**2).sum() / (points**2).sum()
        title.set_text(_(t"These two features reconstruct {share:.0%}"))
        return {"points": points[:, chosen], "rebuilt": share}

    stops = {_(t"{n} of {len(pairs)}"): n - 1 for n in range(1, len(pairs) + 1)}
    if len(pairs) == 1:
        return Scene(figure, update)
    answer = KeptBack(side_title, title)
    return Scene(figure, update, answer, pair=slider_over(_("Pair of features"), stops))


@explorer
def scores_in_3d(data: ArrayLike | None = None) -> Scene:
    """The scores on the first three components, as a 3D cloud to walk around and look down on.

    data: three or more columns, which are standardised.
    """
    table = given(data, standardize=True)
    if table.result.k < 3:
        raise ValueError(_("This explorer needs at least 3 columns, but the data has fewer."))
    return walk_around(table.result, shadow_first=True)
