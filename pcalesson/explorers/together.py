"""Explorers for 06_all_together."""

from itertools import combinations
from typing import Any

import numpy as np

from ..datasets import bare
from ..live import Numbers, Scene, explorer, slider, slider_over
from ..plots.fast import Label
from ..plots.marks import Dots
from ..plots.panels import box, heading, legend, panels, plane
from ..plots.space import Cloud, Space
from ..require import Array
from .common import sample, turn_slider


@explorer
def best_two_columns(data: Any = None) -> Scene:
    """On the left, each pair of standardised features in turn. On the right, the scores on PC1
    and PC2, which keep more of the variance than any pair does.

    data: two or more columns, which are standardised.
    """
    table = sample(data, standardize=True)
    points, scores = table.centered, table.result.scores[:, :2]
    shares = points.var(axis=0) / points.var(axis=0).sum()
    pairs = list(combinations(range(min(len(shares), 13)), 2))
    frame = box(*np.maximum(np.abs(scores).max(axis=0), np.abs(points).max()))

    figure, (ax, side) = panels(1, 1, height=4.2)
    plane(ax, frame, ["first feature, standardised", "second feature, standardised"], margin=0.05)
    plane(side, frame, ["PC1 score", "PC2 score"], margin=0.05)
    dots, title = Dots(ax, groups=table.groups), heading(ax)
    across = Label(ax, 1, 0.04, ha="right", transform=ax.transAxes)
    up = Label(ax, 0.02, 0.96, ha="left", transform=ax.transAxes)
    Dots(side, scores, table.groups)
    side.set_title(f"Two components keep {table.result.explained_ratio[:2].sum():.0%}")
    legend(figure, side)

    def update(pair: int) -> Numbers:
        chosen = list(pairs[pair])
        dots.move(points[:, chosen])
        across.set_text(f"{bare(table.names[chosen[0]])} →")
        up.set_text(f"↑ {bare(table.names[chosen[1]])}")
        title.set_text(f"Two features keep {shares[chosen].sum():.0%}")
        return {"points": points[:, chosen], "kept": shares[chosen].sum()}

    stops = {f"{i + 1} of {len(pairs)}": i for i in range(len(pairs))}
    return Scene(figure, update, pair=slider_over("Pair of features", stops))


@explorer
def scores_in_3d(data: Any = None) -> Scene:
    """The scores on the first three components, as a 3D cloud to walk around and look down on.

    data: three or more columns, which are standardised.
    """
    table = sample(data, standardize=True)
    if table.result.k < 3:
        raise ValueError("This explorer needs at least 3 columns, but the data has fewer.")
    names = [f"PC{i + 1} ({share:.0%})" for i, share in enumerate(table.result.explained_ratio[:3])]
    return walk_around(table.result.scores[:, :3], names, table.groups)


def walk_around(scores: Array, names: list[str], groups: Any) -> Scene:
    """Three columns of scores in a room. The workbench shows this scene too."""
    figure, (ax,) = panels(1, height=4.4)
    half = np.abs(scores).max(axis=0)
    space = Space(ax, half.clip(half.max() / 4), names, max_tilt=36)
    cloud = Cloud(space, groups)
    legend(figure, ax)

    def update(turn: float, tilt: float) -> Numbers:
        space.look(turn, tilt)
        cloud.move(scores)
        return {"points": scores, "on_screen": space.flat(scores)}

    return Scene(figure, update, turn=turn_slider(), tilt=slider("Look down", 6, 36, 3, 21, "{}°"))
