"""What each explorer of lessons 00 to 05 draws, against plain NumPy."""

import re
from itertools import product

import numpy as np
from pytest import approx

from pcalesson.explorers.clouds import round_cloud
from pcalesson.plots.style import COMPONENTS, DATA, ERROR, FAINT, INK, NEGATIVE, PC1, PC2, POSITIVE
from tests.explorers.by_numpy import (
    PAIR,
    PENGUINS,
    SPECIES,
    TRIPLE,
    centred,
    components,
    degrees_apart,
    direction,
    percent,
    rebuilt,
    scores,
    seen_from,
    spectrum,
    spokes,
    standard,
    turned,
    with_correlation,
)
from tests.harness.drawn import Shown, assert_reads, at_every_pose, group_colors, lesson_scene, only

C = np.array([[5, 2], [2, 2]])
EIGENVECTORS = np.array([[2, 1], [-1, 2]]) / np.sqrt(5)  # with the eigenvalues 6 and 1
ORIGIN = np.zeros(2)


def assert_oval(mark, mean, axes):
    """A whole ellipse whose half-axes are the rows of `axes`."""
    ways = direction(np.arange(0, 360, 15)).T
    reaches = ((mark.points - mean) @ ways).max(axis=0)
    assert reaches == approx(np.linalg.norm(axes @ ways, axis=0), abs=0.005 * abs(axes).max())


def assert_rectangles(shown, points):
    """Each point spans a rectangle with the origin, in the colour of its sign."""
    plot = shown.panels[0]
    plot.assert_samples(plot.samples, points)
    for color, sign in (POSITIVE, 1), (NEGATIVE, -1):
        dots = [point for mark in plot.find("marker", color) for point in mark.points]
        areas = plot.find("area", color)
        for (x, y), area in zip(dots, areas, strict=True):
            plot.assert_at(area, [(0, 0), (x, 0), (x, y), (0, y)])
            assert sign * x * y > -0.005
    assert shown.legend == {"x × y is positive": POSITIVE, "x × y is negative": NEGATIVE}


@at_every_pose
def test_find_the_shadow(shown, roll, tip, reveal):
    room, yours, theirs = shown.panels
    X = standard(TRIPLE)
    held = turned(turned(X, roll, 1, 2), tip, 2, 0)
    kept = 100 * held[:, :2].var(axis=0, ddof=1).sum() / 3
    room.assert_cloud(held, -30, groups=SPECIES)
    yours.assert_dots(held[:, :2], SPECIES)
    assert_reads(yours.title, "Your shadow keeps {}%", kept)
    assert 100 * shown.numbers["kept"] == approx(kept) and kept < percent(X, 2)
    assert shown.legend == group_colors(SPECIES)
    if reveal:
        theirs.assert_dots(scores(X)[:, :2], SPECIES)
        assert_reads(theirs.title, "PCA's keeps {}%", percent(X, 2))
    else:
        assert (theirs.title, theirs.texts, theirs.samples) == ("PCA's shadow", ["?"], [])


@at_every_pose
def test_six_steps(shown, step):
    plot, menu = shown.panels
    mean, feet = PAIR.mean(axis=0), rebuilt(PAIR, 1)
    plot.assert_samples(plot.find("marker", DATA), PAIR, SPECIES)
    assert [item.color for item in menu.labels] == [INK] * step + [PC1] + [DATA] * (6 - step)
    word = ["Two numbers", "new zero", "tilt", "two axes", "more spread first", "k = 1", "One num"]
    assert word[step] in plot.title
    lines = [mark for mark in plot.find("path") if mark.color != FAINT]
    assert len(lines) == [0, 1, 1, 3, 3, 2, 2][step]
    assert plot.texts == {1: ["new zero"], 4: ["PC1", "PC2"]}.get(step, [])
    if 1 <= step <= 5:
        plot.assert_at(plot.marker(INK), mean)
    if step == 1:
        assert plot.label("new zero").points[0] == approx(mean, abs=4)
        across, up = plot.line(INK).pieces
        plot.assert_curve(across, plot.ax.get_xlim(), mean[1])
        plot.assert_curve(up, mean[0], plot.ax.get_ylim())
    if 2 <= step <= 4:
        assert_oval(plot.line(INK, dashed=True), mean, spokes(PAIR))
    arrows = [mark for mark in lines if [len(piece) for piece in mark.pieces] == [2, 3]]
    assert [a.color for a in arrows] == {3: [INK, INK], 4: [PC1, PC2], 5: [PC1]}.get(step, [])
    for arrow, spoke in zip(arrows, spokes(PAIR), strict=False):
        plot.assert_arrows(arrow, mean + spoke, mean)
    if step == 4:
        for label, arrow, spoke in zip(plot.labels, arrows, spokes(PAIR), strict=True):
            assert label.color == arrow.color
            assert label.points[0] == approx(mean + spoke, abs=4)
    if step >= 5:
        line = only([mark for mark in plot.find("path", PC1) if mark not in arrows])
        plot.assert_endless(line, mean, components(PAIR)[0])
    if step == 6:
        plot.assert_segments(plot.line(ERROR), PAIR, feet)
        plot.assert_samples(plot.find("marker", PC1), feet)
        assert_reads(plot.title, "One number each, with {}% of the spread", percent(PAIR))


@at_every_pose
def test_slide_to_origin(shown, part):
    (plot,) = shown.panels
    mean = PAIR.mean(axis=0)
    plot.assert_dots(PAIR - part * mean, SPECIES, plain=True)
    plot.assert_at(plot.marker(INK), (1 - part) * mean)
    plot.assert_at(plot.line(DATA, dashed=True), [ORIGIN, mean])
    wording = "mean = ({}, {}) width {}, height {}"
    assert_reads(plot.title, wording, *(1 - part) * mean, *np.ptp(PAIR, axis=0))
    assert shown.legend == {"mean": INK}


@at_every_pose
def test_forget_to_center(shown, distance, bearing):
    (plot,) = shown.panels
    mean, true = distance * direction(bearing), components(PAIR)[0]
    X = centred(PAIR) + mean
    found = np.linalg.svd(X, full_matrices=False).Vh[0]
    plot.assert_dots(X, SPECIES, plain=True)
    origin, middle = plot.find("marker", INK)
    plot.assert_at(origin, ORIGIN)
    plot.assert_at(middle, mean)
    plot.assert_endless(plot.line(PC1), mean, true)
    plot.assert_endless(plot.line(INK, dashed=True), ORIGIN, found)
    assert_reads(plot.title, "Without centring, the line is {}° off", degrees_apart(found, true))
    assert (shown.legend["PC1"], shown.legend["“PC1” without centring"]) == (PC1, INK)
    if distance > 30:
        assert degrees_apart(found, mean) < 6


@at_every_pose
def test_signed_rectangles(shown, correlation):
    plot, matrix = shown.panels
    points = with_correlation(round_cloud(20, 2, seed=4), correlation) * [2, 1]
    assert np.corrcoef(points.T)[0, 1] == approx(correlation)
    assert_rectangles(shown, points)
    matrix.assert_matrix(np.cov(points.T))
    assert_reads(plot.title, "The 20 signed areas add up to {}", 19 * np.cov(points.T)[0, 1])


@at_every_pose
def test_zero_covariance(shown, pattern, shape):
    plot, totals = shown.panels
    points = shown.numbers["points"]
    x, y = points.T
    assert_rectangles(shown, points)
    assert [*points.mean(axis=0), np.cov(x, y)[0, 1]] == approx([0, 0, 0])
    assert plot.title == "covariance = 0.00"
    half = abs(x * y).sum() / 2
    totals.assert_named_bars("{}", {"positive": (POSITIVE, half), "negative": (NEGATIVE, half)})
    off_the_shape = np.ptp(np.hypot(x, y) if shape == "Circle" else y - 0.85 * x * x)
    assert (off_the_shape < 1e-9) == (pattern == 1)


@at_every_pose
def test_n_minus_one(shown, n):
    surveys, averages = shown.panels
    flippers = PENGUINS[:, 2]
    picks = np.random.default_rng(1).choice(len(flippers), size=(30, 40_000))[:n]
    birds, dots = picks[:, :6].ravel(), surveys.marker(DATA)
    surveys.assert_curve(dots, flippers[birds], np.tile(range(1, 7), n))
    assert dots.samples == [f"row {bird}: {SPECIES[bird]}" for bird in birds]
    surveys.assert_curve(surveys.marker(INK), flippers[picks[:, :6]].mean(axis=0), range(1, 7))
    surveys.assert_curve(surveys.line(INK), flippers.mean(), surveys.ax.get_ylim())
    by_n, by_less = (flippers[picks].var(axis=0, ddof=d).mean() / flippers.var() for d in (0, 1))
    assert (by_n, by_less) == approx((1 - 1 / n, 1), abs=0.005)
    bars = {"divide by n": (FAINT, 100 * by_n), "divide by n − 1": (DATA, 100 * by_less)}
    averages.assert_named_bars("{}%", bars)


@at_every_pose
def test_turn_a_line(shown, angle):
    plot, chart = shown.panels
    points, along, angles = centred(PAIR), direction(angle), np.arange(181)
    feet = np.outer(points @ along, along)
    variances = (PAIR @ direction(angles).T).var(axis=0, ddof=1)
    errors = (PAIR @ direction(angles + 90).T).var(axis=0, ddof=1)
    assert_reads(chart.title, "variance {} error {}", variances[angle], errors[angle])
    plot.assert_endless(plot.line(INK), ORIGIN, along)
    plot.assert_samples(plot.find("marker", DATA), points, SPECIES)
    plot.assert_samples(plot.find("marker", PC1), feet)
    plot.assert_segments(plot.line(ERROR), points, feet)
    for color, heights in (PC1, variances), (ERROR, errors):
        whole, so_far = chart.find("path", color)
        chart.assert_curve(whole, angles, heights)
        chart.assert_curve(so_far, angles[: angle + 1], heights[: angle + 1])
        chart.assert_at(chart.marker(color), (angle, heights[angle]))
    chart.assert_level(chart.line(INK), spectrum(PAIR).sum())
    legend = {"their sum": INK, "variance along the line": PC1, "squared error": ERROR}
    assert shown.legend == legend


@at_every_pose
def test_turn_a_vector(shown, angle):
    plot, chart = shown.panels
    v = direction(angle)
    product, (first, second) = C @ v, degrees_apart(EIGENVECTORS, v) < 1e-4
    color = PC1 if first else PC2 if second else DATA
    plot.assert_arrows(plot.line(INK), v)
    plot.assert_arrows(plot.line(color, dashed=False), product)
    plot.assert_endless(plot.line(DATA, dashed=True), ORIGIN, v)
    assert_oval(only(plot.find("area")), ORIGIN, 2 * np.sqrt([[6], [1]]) * EIGENVECTORS)
    assert plot.label("v").points[0] == approx(v, abs=0.8)
    assert plot.label("Cv").points[0] == approx(product, abs=0.8)
    assert plot.label("Cv").color == color
    if first or second:
        assert_reads(plot.title, "v = ({}, {}) Cv = {} v", *v, 6 if first else 1)
        assert plot.texts[-1] == "Lined up!"
    else:
        assert_reads(plot.title, "v = ({}, {}) Cv = ({}, {})", *v, *product)
        way = "larger" if np.linalg.det([v, product]) > 0 else "smaller"
        wording = f"Cv leans {{}}° towards {way} angles"
        assert_reads(plot.texts[-1], wording, degrees_apart(v, product))
    assert_reads(chart.title, "Variance along v: {}", v @ product)
    chart.assert_at(chart.marker(color), (angle, v @ product))
    angles, heights = chart.line(DATA).points.T
    assert heights == approx([u @ C @ u for u in direction(angles)], abs=0.01)


def test_the_vector_can_stop_on_the_second_eigenvector_too():
    scene = lesson_scene("turn_a_vector")
    angle = scene.controls["angle"].options["116.6°"]
    shown = Shown(scene, angle=angle)
    test_turn_a_vector.check(shown, angle)
    assert "Lined up!" in shown.panels[0].texts


@at_every_pose
def test_repeat_multiplying(shown, times):
    plot, chart = shown.panels
    first = turned(direction(np.arange(7, 360, 20)), np.degrees(np.arctan(1 / 2)))
    fans = np.array([first @ np.linalg.matrix_power(C, t) for t in range(times + 1)])
    fans /= np.linalg.norm(fans, axis=2, keepdims=True)
    variances = np.einsum("tai,ij,taj->at", fans, C, fans)
    plot.assert_arrows(plot.line(DATA), fans[-1])
    steps = np.tile(range(times + 1), 9)  # opposite arrows share a trace
    chart.assert_curve(chart.marker(DATA), steps, variances[:9].ravel())
    for color, vector, value in zip((PC1, PC2), EIGENVECTORS, (6, 1), strict=True):
        plot.assert_endless(plot.line(color), ORIGIN, vector)
        chart.assert_level(chart.line(color), value)
        assert shown.legend[f"eigenvector with λ = {value}"] == color
    furthest = degrees_apart(fans[-1], EIGENVECTORS[0]).max()
    assert_reads(plot.title, "All within {}° of the orange line", furthest)
    assert (variances[:, -1] == approx(6, abs=1e-3)) == (times > 4)


@at_every_pose
def test_move_the_points(shown, **places):
    plot, matrix, side = shown.panels
    X = np.array([(places[f"x_{letter}"], places[f"y_{letter}"]) for letter in "ABCDE"])
    mean, names = X.mean(axis=0), [f"penguin {letter}" for letter in "ABCDE"]
    for panel, points in (plot, X), (side, scores(X)):
        panel.assert_dots(points, names=names)
        panel.assert_at([panel.label(letter).points for letter in "ABCDE"], points)
    plot.assert_at(plot.marker(INK), mean)
    assert_oval(plot.line(INK, dashed=True), mean, spokes(X))
    for color, spoke in zip((PC1, PC2), spokes(X), strict=True):
        plot.assert_arrows(plot.line(color), mean + spoke, mean)
    matrix.assert_matrix(np.cov(X.T))
    assert_reads(plot.title, "mean = ({}, {}) λ₁ = {}, λ₂ = {}", *mean, *spectrum(X))
    assert shown.legend == {"mean": INK, "shape": INK, "PC1": PC1, "PC2": PC2}


@at_every_pose
def test_add_up_the_pulls(shown, angle):
    plot, chart = shown.panels
    v, C = direction(angle), np.array([[5, 2], [2, 2]])
    penguins = {"A": (-3, -2), "B": (-1, 0), "D": (1, 2), "E": (3, 0)}
    plot.assert_arrows(plot.line(INK, dashed=False), v)
    tail = np.zeros(2)
    for label, (letter, point) in zip(plot.labels, penguins.items(), strict=True):
        assert_reads(label.text, f"{letter}: {{}}", v @ point)
        color = only([m for m in plot.find("marker") if abs(m.points - point).max() < 0.01]).color
        tip = tail + (v @ point) * np.array(point) / 4
        if abs(tip - tail).max() > 0.05:
            chart.assert_arrows(chart.line(color), tip, tail)
        tail = tip
    chart.assert_arrows(chart.line(DATA), C @ v)
    assert_reads(chart.title, "The pulls add up to ({}, {})", *C @ v)


@at_every_pose
def test_choose_k(shown, k):
    scree, total = shown.panels
    shares, places = 25 * spectrum(standard(PENGUINS)), np.arange(1, 5)
    running = shares.cumsum()
    kept = running[k - 1]
    scree.assert_bars(DATA, places[:k], shares[:k])
    scree.assert_bars(FAINT, places[k:], shares[k:])
    scree.assert_curve(scree.line(INK), k + 0.5, [0, shares[0]])
    total.assert_curve(total.marker(FAINT), places, running)
    total.assert_curve(total.marker(DATA), places[:k], running[:k])
    total.assert_at(total.line(INK), [(total.ax.get_xlim()[0], kept), (k, kept), (k, 0)])
    assert_reads(scree.title, f"PC{k} adds {{}}%", shares[k - 1])
    assert_reads(total.title, "{}% kept, {}% dropped", kept, 100 - kept)
    assert shown.legend == {"kept": DATA, "dropped": FAINT}


@at_every_pose
def test_ball_to_cigar(shown, squeeze, turn):
    room, chart = shown.panels
    points = shown.numbers["points"]
    values = spectrum(points)
    room.assert_cloud(points, turn)
    bars = {f"PC{i + 1}": (COMPONENTS[i], values[i]) for i in range(3)}
    chart.assert_named_bars("{}", bars)
    needed = 1 + sum(percent(points, k) < 95 for k in (1, 2))
    assert chart.title == f"Axes needed for 95%: {needed}"
    assert needed == 3 - squeeze or squeeze not in (0, 1, 2)
    axes = turned(turned(np.eye(3), -5, 1, 2), 20, 0, 2)
    assert axes @ np.cov(points.T) == approx(values[:, None] * axes)
    for color, axis, value in zip(COMPONENTS, axes, values, strict=True):
        room.assert_arrows(room.line(color), seen_from(2.5 * np.sqrt(value) * axis, turn)[:2])


@at_every_pose
def test_rotate_axes(shown, part):
    plot, matrix = shown.panels
    angle = part * degrees_apart(components(PAIR)[0], direction(0))
    points = turned(centred(PAIR), -angle)
    plot.assert_dots(points, SPECIES, plain=True)
    for color, tip in zip((PC1, PC2), turned(spokes(PAIR), -angle), strict=True):
        plot.assert_arrows(plot.line(color), tip)
    matrix.assert_matrix(np.diag(spectrum(PAIR)) if part == 1 else np.cov(points.T))
    assert_reads(matrix.title, "Total variance {}", spectrum(PAIR).sum())
    if 0 < part < 1:
        assert_reads(plot.title, "Turned by {}°", angle)
    else:
        assert plot.title == ("The scores on PC1 and PC2" if part else "The centred measurements")
    assert shown.legend == {"PC1": PC1, "PC2": PC2}


@at_every_pose
def test_flatten(shown, press, turn):
    room, chart = shown.panels
    X = standard(TRIPLE)
    values, whole, part = spectrum(X), int(min(press, 1)), press - int(min(press, 1))
    pressed = (1 - part) * rebuilt(X, 3 - whole) + part * rebuilt(X, 2 - whole)
    error = values[3 - whole :].sum() + part**2 * values[2 - whole]
    room.assert_cloud(pressed, turn, groups=SPECIES)
    room.assert_segments(room.line(ERROR), *(seen_from(P, turn)[:, :2] for P in (X, pressed)))
    reaches = seen_from(abs(scores(X)).max(axis=0)[:, None] * components(X), turn)[:2, :2]
    room.assert_at(room.line(PC1), [-reaches[0], reaches[0]])
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    room.assert_at(only(room.find("area", PC2)), 0.7 * corners @ reaches)
    assert room.texts == ["flipper length", "bill length", "bill depth"]
    chart.assert_bars(ERROR, [-0.2], [error])
    assert_reads(chart.title, "Squared error {}", error)
    levels = {"λ₃ = {}": values[2], "λ₂ + λ₃ = {}": values[1:].sum()}
    for line, label, (wording, level) in zip(
        chart.find("path", INK), chart.labels, levels.items(), strict=True
    ):
        chart.assert_level(line, level)
        assert_reads(label.text, wording, level)
        assert label.points[0, 1] == approx(level, abs=0.03)


def test_the_written_dot_product_adds_up_at_every_position():
    scene = lesson_scene("cast_a_shadow")
    (ax,) = scene.figure.axes
    for angle, x, y in product(*(control.values for control in scene.controls.values())):
        if x >= 0:  # the other half mirrors this one
            scene.set_controls(angle=angle, x=x, y=y)
            written = re.findall(r"-?[\d.]+", ax.texts[0].get_text().replace("−", "-"))
            a, b, c, d, result = map(float, written)
            assert abs(a * b + c * d - result) < 0.00501, written
