"""Explorers for 03_eigenvectors."""

import numpy as np
from numpy.typing import ArrayLike

from ..live import Control, Handle, KeptBack, Numbers, Scene, explorer, slider, slider_over
from ..locale import _
from ..plots.geometry import CIRCLE, angle_between, angle_of, polar, radius, unit
from ..plots.label import Label
from ..plots.marks import Arrow, Dots, Line, Patch, marker, mean_marker
from ..plots.panels import blank_figure, box, heading, legend, matrix, number, panels, plane
from ..plots.style import DATA, ERROR, FAINT, GROUP_COLORS, INK, PC1, PC2
from ..require import Array
from ..steps import center, covariance, eigendecompose, project, sort_eigenpairs
from .given import given, given_matrix

HALF_TURN = np.arange(181)
BIRDS = {"A": (197, 42), "B": (199, 44), "C": (200, 44), "D": (201, 46), "E": (203, 44)}
LOW, HIGH = (195, 40), (205, 48)


def _half_turn_through(vectors: Array) -> Array:
    """Whole degrees, of which the nearest to each of these rows is put exactly on it."""
    angles = HALF_TURN.astype(float)
    for vector in vectors:
        angles[round(angle_of(vector))] = angle_of(vector)
    return angles


def _stops(angles: Array) -> dict[str, float]:
    return {f"{round(angle, 1):g}°": float(angle) for angle in angles}


@explorer
def turn_a_line(data: ArrayLike | None = None) -> Scene:
    """A line turns through a centred cloud, and each point drops onto it. As the variance along
    the line rises, the squared error falls by the same amount.

    data: two columns.
    """
    table = given(data, 2)
    points = table.centered
    names = np.array(table.row_names)
    C = covariance(points)
    reach = radius(points)
    total = C.diagonal().sum()
    curve = ((unit(HALF_TURN) @ C) * unit(HALF_TURN)).sum(axis=1)

    figure, (ax, side) = panels(1, 1.1, height=4.2)
    plane(ax, box(reach), [_(t"{name}, centred") for name in table.axis_names], margin=0.01)
    table.dots(ax, points, plain=True, size=4)
    drops = Line(ax, ERROR, lw=0.5, alpha=0.6)
    line = Line(ax, INK, lw=1)
    feet = marker(ax, PC1, size=4)
    side.set(
        xlim=(-4, 184), ylim=(0, 1.08 * total), xticks=range(0, 181, 45), xlabel=_("angle (°)")
    )
    for heights, color in (curve, PC1), (total - curve, ERROR):
        side.plot(HALF_TURN, heights, color=color, lw=1, alpha=0.3)
    traces = [
        Line(side, PC1, marker="o", markevery=[-1], label=_("variance along the line")),
        Line(side, ERROR, ls="--", marker="s", markevery=[-1], label=_("squared error")),
    ]
    side.axhline(total, color=INK, lw=1, ls=":", label=_("their sum"))
    title = heading(side)
    legend(figure, side)

    def update(angle: int) -> Numbers:
        scores = points @ unit(angle)
        landed = np.outer(scores, unit(angle))
        variance = scores.var(ddof=1)
        error = ((points - landed) ** 2).sum() / (len(points) - 1)
        line.through((0, 0), unit(angle))
        drops.join(points, landed)
        feet.show_samples(landed, names)
        for trace, heights in zip(traces, [curve, total - curve], strict=True):
            trace.move(np.column_stack([HALF_TURN, heights])[: angle + 1])
        kept, lost = number(variance, total / 10), number(error, total / 10)
        title.set_text(_(t"variance {kept}     error {lost}"))
        return {"variance": variance, "error": error}

    best = int(curve.argmax())
    return Scene(
        figure,
        update,
        Handle(ax, "angle", lambda angle: polar(0.9 * reach, angle)),
        Handle(ax, "angle", lambda angle: polar(-0.9 * reach, angle)),
        KeptBack(*side.lines),
        angle=slider(_("Angle of the line"), 0, 180, 1, 60, "{}°", still=best, play=True),
    )


@explorer
def turn_a_vector(C: ArrayLike | None = None) -> Scene:
    """A unit vector v turns, and the arrow Cv follows. They lie along the same line at
    just two angles, where the variance along v is highest and lowest: the eigenvectors.

    C: a 2 × 2 covariance matrix.
    """
    C, values, vectors = given_matrix(C)
    angles = _half_turn_through(vectors.T)
    variances = ((unit(angles) @ C) * unit(angles)).sum(axis=1)
    outline = unit(CIRCLE) * 2 * np.sqrt(values.clip(0)) @ vectors.T
    reach = max(values[0], 1)

    figure, (ax, side) = panels(1.6, 1)
    plane(ax, np.vstack([unit(CIRCLE) @ C, outline, box(1)]), margin=0.07)
    Patch(ax, "#e9ecef", moving=False, zorder=-1, label=_("shape of the cloud")).move(outline)
    guide = Line(ax, DATA, lw=1, ls=":")
    product = Arrow(ax, lw=3.5)
    arrow = Arrow(ax, INK, lw=2)
    v_name, product_name = Label(ax, text="v", size=13), Label(ax, text="Cv", size=13)
    verdict = Label(ax, 0.99, 0.05, ha="right", halo=True, spoken="", transform=ax.transAxes)
    side.plot(angles, variances, color=DATA)
    side.set(xticks=range(0, 181, 45), ylim=(0, 1.1 * values[0]), xlabel=_("angle of v (°)"))
    here = marker(side, size=10)
    title = heading(ax)
    side_title = heading(side)
    legend(figure, ax)

    def update(angle: float) -> Numbers:
        v = unit(angle)
        gap = angle_between(v, C @ v)
        stretch = float(np.linalg.norm(C @ v))
        lean = unit(angle + 90) @ C @ v / values[0]
        lined_up = abs(lean) < 1e-9
        leans_on = lean > 1e-9
        color = DATA if not lined_up else PC1 if np.isclose(stretch, values[0]) else PC2
        guide.through((0, 0), v)
        arrow.point(v)
        product.point(C @ v)
        aside = unit(angle + 90) * 0.08 * reach * (-1 if leans_on else 1)
        v_name.move(0.7 * v + aside)
        product_name.move(C @ v - aside)
        here.move((angle, v @ C @ v))
        for part in product, product_name, here:
            part.set_color(color)
        entries = ", ".join(number(x, values[0] / 2) for x in C @ v)
        result = f"{number(stretch, values[0] / 2)} v" if lined_up else f"({entries})"
        title.set_text(f"v = ({number(v[0])}, {number(v[1])})     Cv = {result}")
        if lined_up:
            verdict.set_text(_("Lined up!"))
        elif leans_on:
            verdict.set_text(_(t"Cv leans {gap:.1f}° towards larger angles"))
        else:
            verdict.set_text(_(t"Cv leans {gap:.1f}° towards smaller angles"))
        variance = number(v @ C @ v, values[0] / 2)
        side_title.set_text(_(t"Variance along v: {variance}"))
        return {"Cv": C @ v, "gap": gap, "stretch": stretch}

    def ring(angle: Array) -> tuple[Array, Array]:
        """The stops beside an eigenvector stand back a little, so that a drag can land on it."""
        gaps = np.subtract.outer(angle, [angle_of(vector) for vector in vectors.T])
        room = 0.85 * min(ax.get_xlim()[1], ax.get_ylim()[1])  # at v's tip it would hide Cv
        return polar(room, angle + (2.5 * np.sign(gaps) * np.exp(-np.abs(gaps) / 10)).sum(axis=1))

    first = angles[round(angle_of(vectors[:, 0]))]
    return Scene(
        figure,
        update,
        Handle(ax, "angle", ring),
        angle=slider_over(_("Angle of v"), _stops(angles), angles[75], still=first, play=True),
    )


@explorer
def add_up_the_pulls() -> Scene:
    """Each of five points pulls along its own arrow, multiplied by its score along v. Laid end to
    end, the pulls add up to Cv, which leans towards the side with more variance.
    """
    # The fifth, C, is at the mean, and never pulls.
    points = np.array([[-3.0, -2], [-1, 0], [1, 2], [3, 0]])
    letters = "ABDE"

    figure, (ax, side) = panels(1, 1.45, height=4)
    plane(ax, box(4.5, 4.4), [_("x, centred"), _("y, centred")], margin=0)
    plane(side, [(-5.2, -2.3), (5.6, 3.3)], margin=0.02)
    ax.set_title(_("Scores along v"))
    guides = [Line(panel, INK, lw=1.2, ls=":") for panel in (ax, side)]
    guides[0].set_label(_("line of v"))
    drops = Line(ax, FAINT, lw=1)
    arrow = Arrow(ax, INK, lw=2)
    marker(ax, DATA, size=9, moving=False).move((0, 0))
    scores = []
    pulls = []
    pull_names = []
    for (x, y), letter, color in zip(points, letters, GROUP_COLORS, strict=False):
        marker(ax, color, size=9, moving=False).move((x, y))
        scores.append(Label(ax, x, y, halo=True, lift=-14 if y <= 0 else 14))
        pulls.append(Arrow(side, color, head=0.05))
        pull_names.append(Label(side, text=letter, color=color, weight="bold", halo=True))
    total = Arrow(side, DATA, head=0.05, lw=1.5, label="Cv")
    title = heading(side)
    legend(figure, ax, side)

    def update(angle: float) -> Numbers:
        v = unit(angle)
        along = points @ v
        steps = along[:, None] * points / 4
        ends = steps.cumsum(axis=0)
        for guide in guides:
            guide.through((0, 0), v)
        arrow.point(v)
        drops.join(points, np.outer(along, v))
        for i, letter in enumerate(letters):
            scores[i].set_text(f"{letter}: {number(along[i], 5)}")
            pulls[i].point(ends[i], ends[i] - steps[i])
            length = np.hypot(*steps[i])
            beside = 0.35 * np.array([-steps[i, 1], steps[i, 0]]) / max(length, 1e-9)
            pull_names[i].move(ends[i] - steps[i] / 2 + beside, letter if length > 0.5 else "")
        total.point(ends[-1])
        across, up = map(number, ends[-1])
        title.set_text(_(t"The pulls add up to ({across}, {up})"))
        return {"sum": ends[-1]}

    angles = _half_turn_through(np.array([[2.0, 1]]))
    return Scene(
        figure,
        update,
        Handle(ax, "angle", lambda angle: polar(4.1, angle)),
        KeptBack(*pulls, *pull_names, total, title),
        angle=slider_over(_("Angle of v"), _stops(angles), 90.0, still=0.0, play=True),
    )


@explorer
def move_the_points() -> Scene:
    """Five made-up penguins can each be dragged anywhere. Their mean, covariance matrix, oval,
    eigenvectors and scores all follow.
    """
    figure = blank_figure(4.6)
    axes = figure.subplot_mosaic("pm;ps", width_ratios=[1.35, 1], height_ratios=[0.75, 1])
    ax, side = axes["p"], axes["s"]
    room = [LOW, (HIGH[0], HIGH[1] + 0.4)]  # for the letter above a penguin at the very top
    plane(ax, room, [_("x: flipper length (mm)"), _("y: bill length (mm)")], margin=0.05)
    plane(side, box(10.3, 5), [_("along PC1"), _("along PC2")], margin=0.03)
    side.set_title(_("Scores", "a panel's title"))
    fill = matrix(axes["m"], "xy", 1, small=True)
    axes["m"].set_title(_("Covariance matrix"))
    names = [_(t"penguin {letter}") for letter in BIRDS]
    dots, score_dots = (Dots(panel, size=7, names=names, alpha=1) for panel in (ax, side))
    letters = [Label(ax, text=letter, halo=True, lift=17) for letter in BIRDS]
    score_letters = [Label(side, text=letter, size=10, halo=True, lift=10) for letter in BIRDS]
    middle = mean_marker(ax, zorder=2)
    oval = Line(ax, INK, lw=1, ls="--", label=_("shape", "of a cloud"))
    arrows = [Arrow(ax, PC1, label="PC1", zorder=1), Arrow(ax, PC2, label="PC2", zorder=1)]
    title = heading(ax)
    legend(figure, ax)

    def update(**places: float) -> Numbers:
        X = np.array([(places[f"x_{letter}"], places[f"y_{letter}"]) for letter in BIRDS])
        centered, mean = center(X)
        C = covariance(centered)
        values, vectors = sort_eigenpairs(*eigendecompose(C))
        scores = project(centered, vectors)

        spokes = 2 * np.sqrt(values.clip(0))[:, None] * vectors.T
        dots.move(X)
        middle.move(mean)
        oval.move(mean + unit(CIRCLE) @ spokes)
        for arrow, spoke in zip(arrows, spokes, strict=True):
            arrow.point(mean + spoke, mean)
        fill(C)
        score_dots.move(scores)
        for i, letter in enumerate(letters):
            letter.move(X[i])
            score_letters[i].move(scores[i])
        eigenvalues = "λ₁ = {:z.2f}, λ₂ = {:z.2f}".format(*values)
        x, y = mean
        title.set_text(_(t"mean = ({x:.1f}, {y:.1f})     {eigenvalues}"))
        return {"mean": mean, "C": C, "eigenvalues": values, "scores": scores}

    controls: dict[str, Control] = {}
    for letter, start in BIRDS.items():
        for i, axis in enumerate("xy"):
            control = slider(_(t"{axis} of {letter}"), LOW[i], HIGH[i], 0.2, start[i])
            controls[f"{axis}_{letter}"] = control.hidden()
    knobs = [Handle(ax, [f"x_{letter}", f"y_{letter}"], lambda x, y: (x, y)) for letter in BIRDS]
    return Scene(figure, update, *knobs, **controls)
