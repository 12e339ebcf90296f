"""Explorers for 00_start_here."""

from itertools import product

import numpy as np
from matplotlib.artist import Artist
from numpy.typing import ArrayLike

from ..live import Numbers, Scene, Turn, buttons, explorer, slider
from ..locale import _
from ..plots.geometry import CIRCLE, radius, rotation, unit
from ..plots.label import Label
from ..plots.marks import Arrow, Line, group_looks, marker, mean_marker
from ..plots.panels import SIDE_BY_SIDE, heading, legend, panels, plane
from ..plots.space import Cloud, Space
from ..plots.style import DATA, ERROR, FAINT, INK, PC1, PC2
from ..require import Array
from ..steps import covariance
from .given import given


@explorer
def find_the_shadow(data: ArrayLike | None = None) -> Scene:
    """A 3D cloud of samples hangs above a floor. As it turns, its shadow keeps more or less of
    its spread; PCA's shadow, shown on request, keeps the most.

    data: three columns, which are standardised.
    """
    table = given(data, 3, standardize=True)
    points = table.centered
    result = table.result
    C = covariance(points)
    reach = radius(points)

    def turned(roll: float, tip: float) -> Array:
        return rotation(roll, (1, 2), 3) @ rotation(tip, (2, 0), 3)

    def kept(roll: float, tip: float) -> float:
        floor = turned(roll, tip)[:, :2]
        return float(np.trace(floor.T @ C @ floor) / np.trace(C))

    # Tipped past 90°, the cloud would roll against the hand, and cast no shadow that is new.
    coarse = product(range(0, 180, 12), range(-84, 90, 12))
    worst = min(coarse, key=lambda pose: round(kept(*pose), 9))
    best = result.explained_ratio[:2].sum()

    figure, (room, yours, theirs) = panels(1.3, 1, 1, height=3.7)
    room.set_title(_("The cloud, lit from above"))
    space = Space(room, [0.8 * reach, 0.8 * reach, reach])
    cloud = Cloud(space, group_looks(table.groups, order=table.order), table.row_names)
    edges = -1.05 * reach, 1.05 * reach
    for ax in yours, theirs:
        ax.set(xlim=edges, ylim=edges, aspect="equal", xticks=[], yticks=[], gid=SIDE_BY_SIDE)
        ax.set_facecolor("#f1f3f5")
        ax.spines[:].set_visible(False)
    shadow = table.dots(yours, size=4)
    answer = table.dots(theirs, size=4)
    your_title, their_title = heading(yours), heading(theirs)
    question = Label(theirs, color=FAINT, size=48)
    legend(figure, yours)

    def update(roll: float, tip: float, reveal: bool) -> Numbers:
        held = points @ turned(roll, tip)
        cloud.move(held)
        shadow.move(held[:, :2])
        part = kept(roll, tip)
        your_title.set_text(_(t"Your shadow keeps {part:.0%}"))
        answer.move(result.scores[:, :2] * (1 if reveal else np.nan))
        their_title.set_text(_(t"PCA's keeps {best:.0%}") if reveal else _("PCA's shadow"))
        question.set_text("" if reveal else "?")
        return {"shadow": held[:, :2], "kept": part, "best": best}

    return Scene(
        figure,
        update,
        Turn(room, across="tip", down="roll"),
        roll=slider(_("Roll"), 0, 180, 2, worst[0], "{}°"),
        tip=slider(_("Tip"), -90, 90, 2, worst[1], "{}°"),
        reveal=buttons(_("PCA's shadow"), {_("Hide"): False, _("Reveal"): True}, still=True),
    )


@explorer
def six_steps(data: ArrayLike | None = None) -> Scene:
    """One cloud goes through the six steps: its mean becomes the origin, an ellipse shows its
    shape, two arrows appear and are ranked, and the points drop onto the line of the longer one.

    data: two columns.
    """
    table = given(data, 2)
    mean = table.result.mean
    v1, v2 = table.result.directions.T
    spokes = 2 * table.result.loadings.T
    feet = mean + np.outer(table.result.scores[:, 0], v1)
    ellipse = mean + unit(CIRCLE) @ spokes
    kept = table.result.explained_ratio[0]
    story = {
        _("The data"): _("Two numbers for each sample"),
        _("1  Centre"): _("Make the middle of the cloud the new zero"),
        _("2  Covariance"): _("Describe the cloud's width, height and tilt"),
        _("3  Eigenvectors"): _("Find the cloud's own two axes"),
        _("4  Sort"): _("Put the axis with more spread first"),
        _("5  Keep k"): _("Keep only the first axis (k = 1)"),
        _("6  Project"): _(t"One number each, with {kept:.0%} of the spread"),
    }

    figure, (ax, side) = panels(3.2, 1)
    plane(ax, np.vstack([table.X, feet, ellipse]), table.axis_names)
    table.dots(ax, table.X, plain=True, alpha=0.45)
    axes = Line(ax, INK, lw=1)
    outline = Line(ax, INK, ls="--")
    line = Line(ax, PC1, lw=1.5)
    drops = Line(ax, ERROR, lw=0.7)
    landed = marker(ax, PC1, size=5)
    middle = mean_marker(ax)
    arrows = [Arrow(ax), Arrow(ax)]
    names = [Label(ax, weight="bold") for _arrow in arrows]
    (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
    axes.join([(left, mean[1]), (mean[0], bottom)], [(right, mean[1]), (mean[0], top)])
    outline.move(ellipse)
    line.through(mean, v1)
    drops.join(table.X, feet)
    landed.show_samples(feet, np.array(table.row_names))
    middle.move(mean)
    for i, (spoke, direction) in enumerate(zip(spokes, (v1, v2), strict=True)):
        arrows[i].point(mean + spoke, mean)
        names[i].move(mean + spoke + direction * 0.04 * (right - left), f"PC{i + 1}")
        names[i].set_color((PC1, PC2)[i])
    zero = Label(ax, size=13, ha="left", halo=True)
    zero.move(mean + np.array([0.015, -0.025]) * (right - left), _("new zero"))
    title = heading(ax)
    side.set_ylim(7, -1)
    side.set_axis_off()
    menu = [Label(side, 0, i, name, ha="left", size=13) for i, name in enumerate(story)]
    shown_in: list[list[Artist]] = [
        [],
        [axes, zero, middle],
        [middle, outline],
        [middle, outline, *arrows],
        [middle, outline, *arrows, *names],
        [middle, arrows[0], line],
        [line, drops, landed],
    ]

    def update(step: int) -> Numbers:
        for part in {part for parts in shown_in for part in parts}:
            part.set_visible(part in shown_in[step])
        for arrow, color in zip(arrows, (PC1, PC2), strict=True):
            arrow.set_color(color if step >= 4 else INK)
        for i, item in enumerate(menu):
            item.set_color(PC1 if i == step else INK if i < step else DATA)
        title.set_text(list(story.values())[step])
        return {"mean": mean, "projected": feet, "dropped": drops.get_visible()}

    return Scene(figure, update, step=slider(_("Step"), 0, 6, still=6, play=True))
