"""Explorers for 06_all_together."""

from itertools import combinations
from typing import Any

import numpy as np

from ..live import KeptBack, Numbers, Scene, Turn, explorer, slider, slider_over
from ..plots.label import Label
from ..plots.names import feature_labels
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
    names = feature_labels(table.names[:13])
    pairs = list(combinations(range(len(names)), 2))
    frame = box(*np.maximum(np.abs(scores).max(axis=0), np.abs(points).max()))

    figure, (ax, side) = panels(1, 1, height=4.2)
    plane(ax, frame, ["first feature, standardised", "second feature, standardised"], margin=0.05)
    plane(side, frame, ["PC1 score", "PC2 score"], margin=0.05)
    dots, title = table.dots(ax), heading(ax)
    across = Label(ax, 1, 0.04, ha="right", transform=ax.transAxes)
    up = Label(ax, 0.02, 0.96, ha="left", transform=ax.transAxes)
    table.dots(side, scores)
    side_title = heading(side)
    side_title.set_text(f"Two components keep {table.result.explained_ratio[:2].sum():.0%}")
    legend(figure, side)

    def update(pair: int = 0) -> Numbers:
        chosen = list(pairs[pair])
        dots.move(points[:, chosen])
        across.set_text(f"{names[chosen[0]]} →")
        up.set_text(f"↑ {names[chosen[1]]}")
        title.set_text(f"Two features keep {shares[chosen].sum():.0%}")
        return {"points": points[:, chosen], "kept": shares[chosen].sum()}

    stops = {f"{i + 1} of {len(pairs)}": i for i in range(len(pairs))}
    if len(pairs) == 1:
        return Scene(figure, update)
    answer = KeptBack(side_title, title)
    return Scene(figure, update, answer, pair=slider_over("Pair of features", stops))


@explorer
def scores_in_3d(data: Any = None) -> Scene:
    """The scores on the first three components, as a 3D cloud to walk around and look down on.

    data: three or more columns, which are standardised.
    """
    table = sample(data, standardize=True)
    if table.result.k < 3:
        raise ValueError("This explorer needs at least 3 columns, but the data has fewer.")
    names = [f"PC{i + 1} ({share:.0%})" for i, share in enumerate(table.result.explained_ratio[:3])]
    scores = table.result.scores[:, :3]
    return walk_around(scores, names, table.groups, table.row_names, shadow_first=True)


def walk_around(
    scores: Array, names: list[str], groups: Any, row_names: list[str], shadow_first: bool = False
) -> Scene:
    """Three columns of scores in a room. The workbench shows this scene too.

    shadow_first: open with the floor's shadow alone, which hides the third column.
    """
    figure, (ax,) = panels(1, height=4.4)
    half = np.abs(scores).max(axis=0)
    space = Space(ax, half.clip(half.max() / 4), names, max_tilt=42)
    cloud = Cloud(space, groups, row_names)
    legend(figure, ax)

    def update(turn: float, tilt: float) -> Numbers:
        space.look(turn, tilt)
        cloud.move(scores)
        return {"points": scores, "on_screen": space.flat(scores)}

    return Scene(
        figure,
        update,
        Turn(ax, across="turn", down="tilt"),
        KeptBack(*(dots for _, _, dots in cloud.parts if shadow_first)),
        turn=turn_slider(),
        tilt=slider("Look down", 0, 42, 3, 21, "{}°", still=9),
    )
