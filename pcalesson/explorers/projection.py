"""Explorers for 05_projection."""

import numpy as np
from numpy.typing import ArrayLike

from ..charts.scenes import turn_slider
from ..live import Handle, KeptBack, Numbers, Scene, Turn, explorer, percent_slider, stage_slider
from ..locale import _
from ..plots.geometry import polar, radius, rotation
from ..plots.marks import Arrow, Bars, Line, Patch, group_looks
from ..plots.names import feature_labels
from ..plots.panels import box, heading, legend, matrix, number, panels, plane
from ..plots.space import SQUARE, Cloud, Space
from ..plots.style import ERROR, INK, PC1, PC2
from ..steps import covariance
from .given import given


@explorer
def rotate_axes(data: ArrayLike | None = None) -> Scene:
    """A centred cloud turns until PC1 lies flat and PC2 stands upright. Its covariance falls to
    zero and its two variances become the eigenvalues, while their total stays the same.

    data: two columns.
    """
    table = given(data, 2)
    points = table.centered
    result = table.result
    full_turn = np.degrees(np.arctan2(*result.directions[::-1, 0]))
    total = result.eigenvalues.sum()
    reach = max(radius(points), 2 * np.sqrt(total))
    marks = np.vstack([points, 2 * result.loadings.T])
    tall = max(np.abs(marks @ rotation(-a))[:, 1].max() for a in np.linspace(0, full_turn, 9))

    figure, (ax, side) = panels(1.9, 1)
    plane(ax, box(reach, max(tall, 0.6 * reach)), [_("across"), _("up")], margin=0.02)
    dots = table.dots(ax, plain=True, alpha=0.5)
    arrows = [Arrow(ax, PC1, label="PC1"), Arrow(ax, PC2, label="PC2")]
    fill = matrix(side, [_("across"), _("up")], total / 10)
    title = heading(ax)
    side_title = heading(side)
    legend(figure, ax)

    def update(part: float) -> Numbers:
        turn = rotation(-part * full_turn)
        C = covariance(points @ turn)
        dots.move(points @ turn)
        for arrow, tip in zip(arrows, 2 * result.loadings.T @ turn, strict=True):
            arrow.point(tip)
        fill(C)
        ends = {0: _("The centred measurements"), 1: _("The scores on PC1 and PC2")}
        angle = abs(part * full_turn)
        title.set_text(ends[round(part)] if part in ends else _(t"Turned by {angle:.1f}°"))
        trace = number(C.diagonal().sum(), total / 10)
        side_title.set_text(_(t"Total variance {trace}"))
        return {"points": points @ turn, "C": C}

    length = 2 * np.sqrt(result.eigenvalues[0])
    pc1_tip = Handle(ax, "part", lambda part: polar(length, (1 - part) * full_turn))
    return Scene(figure, update, pc1_tip, part=percent_slider(_("Turn to the new axes")))


@explorer
def flatten(data: ArrayLike | None = None) -> Scene:
    """A 3D cloud is pressed onto the plane of PC1 and PC2, then onto the line of PC1. The squared
    error rises to the third eigenvalue, then to the second and third together.

    data: three columns, which are standardised.
    """
    table = given(data, 3, standardize=True)
    points = table.centered
    scores = table.result.scores
    W = table.result.directions
    second, third = table.result.eigenvalues[1:]
    extent = np.abs(scores).max(axis=0)

    # Start near enough to edge-on to see the flattening, and far enough off to see PC1's length.
    edge_on = 180 - 3 * round((np.degrees(np.arctan2(W[1, 2], W[0, 2])) + 222) / 3) % 360

    figure, (ax, side) = panels(2.5, 1, height=4.4)
    space = Space(ax, np.abs(points).max(axis=0).clip(1), feature_labels(table.names))
    sheet = Patch(ax, PC2, alpha=0.12, zorder=2.2, label=_("plane of PC1 and PC2"))
    line = Line(ax, PC1, zorder=6, label=_("line of PC1"))
    moves = Line(ax, ERROR, lw=0.5, alpha=0.6, zorder=2.5, label=_("how far each point moved"))
    cloud = Cloud(space, group_looks(table.groups, plain=True, order=table.order), table.row_names)
    side.set(xlim=(-0.6, 1.7), ylim=(0, 1.12 * max(second + third, 0.3)), xticks=[])
    for level, name, lowest in [(third, "λ₃", 0), (second + third, "λ₂ + λ₃", third + 0.03)]:
        side.axhline(level, color=INK, lw=1, ls="--")
        up = max(level, lowest) + 0.015  # the names stay apart even where the levels meet
        side.text(1.7, up, f"{name} = {level:.2f}", ha="right", va="bottom", size=10)
    levels = KeptBack(*side.lines, *side.texts)
    bar = Bars(side, ERROR)
    title = heading(side)
    legend(figure, ax)

    def update(press: float, turn: float) -> Numbers:
        pressed = scores * np.clip([1, 2 - press, 1 - press], 0, 1) @ W.T
        error = ((points - pressed) ** 2).sum() / (len(points) - 1)
        space.look(turn)
        sheet.move(space.flat(0.7 * SQUARE * extent[:2] @ W[:, :2].T))
        line.move(space.flat(np.outer([-extent[0], extent[0]], W[:, 0])))
        moves.join(space.flat(points), space.flat(pressed))
        cloud.move(pressed)
        bar.show([-0.2], [error], width=0.6)
        title.set_text(_(t"Squared error {error:.2f}"))
        return {"points": pressed, "error": error}

    return Scene(
        figure,
        update,
        Turn(ax, "turn"),
        levels,
        press=stage_slider(_("Flatten"), ["k = 3", "k = 2", "k = 1"], still=1),
        turn=turn_slider(edge_on),
    )
