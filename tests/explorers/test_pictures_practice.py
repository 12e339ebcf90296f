"""What each explorer of lessons 06 to 11 draws, against plain NumPy."""

from functools import cache
from itertools import combinations

import numpy as np
from pytest import approx

from pcalesson import datasets
from pcalesson.charts.variances import shuffles
from pcalesson.explorers.clouds import round_cloud
from pcalesson.plots.style import DATA, ERROR, FAINT, GROUP_COLORS, INK, PC1, PC2
from tests.explorers.by_numpy import (
    DIGITS,
    FEATURES,
    PAIR,
    PENGUINS,
    SPECIES,
    WINE,
    centred,
    components,
    degrees_apart,
    direction,
    percent,
    rebuilt,
    scores,
    seen_from,
    spectrum,
    standard,
    turned,
    with_correlation,
)
from tests.harness.drawn import assert_reads, at_every_pose, group_colors, only

ORIGIN = np.zeros(2)


def strip(digits):
    """Digits side by side, each with a blank column after it."""
    return np.hstack([np.pad(digit.reshape(8, 8), [(0, 0), (0, 1)]) for digit in digits])


def assert_zoomed_scores(shown, X, groups):
    """The first two scores, with the signs of the standardised ones, just filling their panel."""
    panel, points = shown.panels[1], scores(X)[:, :2]
    points *= np.sign((points * scores(standard(X))[:, :2]).sum(axis=0))
    panel.assert_dots(points / abs(points / [1, 0.9]).max(), groups)
    assert_reads(panel.title, "PC1 holds {}%", percent(X))
    assert shown.legend == group_colors(groups)


@cache
def pictures(name):
    """A table of pixels, with its components and scores."""
    X = datasets.photograph() if name == "photograph" else datasets.clothes().values
    return X, components(X), scores(X)


@cache
def noisy_digits(noise):
    """The noisy digits, and how far from the clean ones they are when rebuilt with each k."""
    noisy = DIGITS + noise * np.random.default_rng(0).normal(size=DIGITS.shape)
    Z, W = scores(noisy), components(noisy)
    misses, errors = noisy.mean(axis=0) - DIGITS, []
    for z, w in zip(Z.T, W, strict=True):
        misses += np.outer(z, w)
        errors.append(np.sqrt((misses**2).mean()))
    return noisy, errors


@at_every_pose
def test_best_two_columns(shown, pair):
    features, best = shown.panels
    X, (across, up) = standard(PENGUINS), list(combinations(range(4), 2))[pair]
    features.assert_dots(X[:, [across, up]], SPECIES)
    assert features.texts == [f"{FEATURES[across]} →", f"↑ {FEATURES[up]}"]
    assert [label.places[0].round().tolist() for label in features.labels] == [[1, 0], [0, 1]]
    R, pair = np.corrcoef(X.T), [across, up]
    share = 25 * np.trace(R[:, pair] @ np.linalg.solve(R[pair][:, pair], R[pair]))
    assert_reads(features.title, "These two features reconstruct {}%", share)
    best.assert_dots(scores(X)[:, :2], SPECIES)
    assert_reads(best.title, "Two components reconstruct {}%", percent(X, 2))
    assert shown.legend == group_colors(SPECIES)


@at_every_pose
def test_scores_in_3d(shown, turn, tilt):
    (room,) = shown.panels
    X = standard(PENGUINS)
    room.assert_cloud(scores(X)[:, :3], turn, tilt, SPECIES)
    assert shown.legend == group_colors(SPECIES)
    for i, label in enumerate(room.labels):
        assert_reads(label.text, f"PC{i + 1} ({{}}%)", 25 * spectrum(X)[i])
    # A floor axis is named at the middle of an edge that runs along it.
    half = abs(scores(X)[:, :3]).max(axis=0)
    middles = seen_from([(0, half[1], 0), (half[0], 0, 0)], turn, tilt)
    assert [abs(label.points[0, 0]) for label in room.labels[:2]] == approx(
        abs(middles[:, 0]), abs=0.01
    )


@at_every_pose
def test_change_the_unit(shown, grams, standardize):
    weights = shown.panels[0]
    X = standard(PENGUINS) if standardize else PENGUINS / [1, 1, 1, grams]
    weights.assert_bars(PC1, range(4), components(X)[0], flat=True)
    assert weights.tick_names("y") == FEATURES
    assert_zoomed_scores(shown, X, SPECIES)


@at_every_pose
def test_even_out_the_scales(shown, part):
    shares = shown.panels[0]
    X = WINE.values / WINE.values.std(axis=0, ddof=1) ** part
    shares.assert_bars(DATA, range(13), 100 * X.var(axis=0) / X.var(axis=0).sum(), flat=True)
    assert [name[:9] for name in shares.tick_names("y")] == [name[:9] for name in WINE.columns]
    assert_zoomed_scores(shown, X, WINE.groups)


@at_every_pose
def test_biplot(shown, pair, sign):
    (plot,) = shown.panels
    X = standard(PENGUINS)
    points = standard(scores(X))[:, pair] * [sign, 1]
    tips = 3 * np.corrcoef(PENGUINS.T, points.T)[:4, 4:]
    plot.assert_dots(points, SPECIES)
    plot.assert_named_arrows(plot.line(INK), dict(zip(FEATURES, tips, strict=True)))
    circle = only([mark for mark in plot.find("path", FAINT) if len(mark.points) > 2])
    assert np.hypot(*circle.points.T) == approx(3, abs=0.01)
    plot.assert_components(pair, 25 * spectrum(X))


@at_every_pose
def test_resample(shown, ratio, n):
    (plot,) = shown.panels
    points = turned(round_cloud(n, 2, seed=3) * [1, np.sqrt(ratio)], 20)
    assert spectrum(points) == approx([1, ratio])
    plot.assert_dots(points)
    picks = np.random.default_rng(0).integers(n, size=(40, n))
    firsts = np.array([components(points[rows])[0] for rows in picks])
    for (one_end, other_end), first in zip(plot.line(PC1).pieces, firsts, strict=True):
        plot.assert_at(-one_end, other_end)
        assert degrees_apart(other_end, first) < 0.1
    wobble = degrees_apart(firsts, direction(20)).mean()
    assert_reads(plot.title, "On average, a line strays {}°", wobble)
    assert wobble > 30 or ratio < 1
    assert wobble < 15 / np.sqrt(n) or ratio > 0.04


@at_every_pose
def test_shuffle_columns(shown, columns):
    (chart,) = shown.panels
    X, places = standard(WINE.values), range(1, 14)
    tries = [np.c_[shuffled[:, :columns], X[:, columns:]] for shuffled in shuffles(X)]
    highest = np.max([spectrum(table) for table in tries], axis=0)
    chart.assert_bars(FAINT, places, spectrum(X))
    chart.assert_curve(chart.marker(ERROR), places, highest)
    if columns == 13:
        assert chart.title == "All shuffled. Components that beat chance: 3"
        assert 1.4 < highest[0] < 1.8 and np.argmax(spectrum(X) < highest) == 3
    else:
        assert chart.title == f"{columns} of 13 columns shuffled"


@at_every_pose
def test_compress_pictures(shown, k):
    above, below = shown.panels
    above.assert_picture(strip(DIGITS[:8]), black=16, white=0)
    below.assert_picture(strip(rebuilt(DIGITS, k)[:8]), black=16, white=0)
    assert above.title == "Originals: 64 numbers each"
    wording = f"Reconstructed from k = {k}: {{}}% of the variance"
    assert_reads(below.title, wording, percent(DIGITS, k))


@at_every_pose
def test_mix_a_picture(shown, pc1, pc2, pc3):
    mean, *parts, mixture = shown.panels
    X, W, Z = pictures("clothes")
    amounts = [pc1, pc2, pc3] * Z[:, :3].std(axis=0, ddof=1)
    mean.assert_picture(X.mean(axis=0).reshape(28, 28), black=255, white=0)
    mixture.assert_picture((X.mean(axis=0) + amounts @ W[:3]).reshape(28, 28), black=255, white=0)
    for i, (part, amount) in enumerate(zip(parts, amounts, strict=True)):
        assert_reads(part.title, f"{'−' if amount < 0 else '+'} {{}} × PC{i + 1}", abs(amount))
        pixels = only(part.find("image")).pixels
        rows, columns = (((np.arange(28) + 0.5) * n / 28).astype(int) for n in pixels.shape[:2])
        red, green = pixels[np.ix_(rows, columns)].reshape(784, -1).T[:2]
        strong = abs(W[i]) > 0.1 * abs(W[i]).max()
        assert np.array_equal((green > red)[strong], (W[i] > 0)[strong])


@at_every_pose
def test_compress_photograph(shown, k):
    original, copy = shown.panels
    X, W, Z = pictures("photograph")
    stored = 512 * k + 512 * k + 512
    original.assert_picture(X, black=0, white=255)
    copy.assert_picture(Z[:, :k] @ W[:k] + X.mean(axis=0), black=0, white=255)
    assert original.title == "Original: 262,144 numbers"
    assert_reads(copy.title, f"k = {k}: {{}} numbers ({{}}%)", stored, 100 * stored / 512**2)


@at_every_pose
def test_denoise(shown, k, noise):
    strips = {panel.axis_names[1]: panel for panel in shown.panels}
    chart = strips["RMSE in a pixel"]
    noisy, errors = noisy_digits(noise)
    for name, X in ("clean", DIGITS), ("noisy", noisy), ("from k", rebuilt(noisy, k)):
        strips[name].assert_picture(strip(X[:5]), black=16, white=0)
    untouched, error = np.sqrt(((noisy - DIGITS) ** 2).mean()), errors[k - 1]
    chart.assert_curve(chart.line(ERROR), range(1, 65), errors)
    chart.assert_at(chart.marker(ERROR), (k, error))
    level, guide = chart.find("path", INK)
    chart.assert_level(level, untouched)
    chart.assert_curve(guide, k, [0, error])
    assert_reads(chart.title, "RMSE: noisy {}, now {}", untouched, error)
    assert shown.legend == {"from k scores": ERROR, "noisy": INK}


@at_every_pose
def test_drag_an_outlier(shown, up, across):
    plot, chart = shown.panels
    rows = np.linspace(0, 341, 20).astype(int)
    others, X = PAIR[rows], np.vstack([PAIR[rows], (across, up)])
    names = [f"row {row}" for row in rows]
    plot.assert_samples(plot.find("marker", DATA), others, SPECIES[rows], names)
    plot.assert_samples(plot.find("marker", INK), X[-1:], names=["the outlier"])
    plot.assert_endless(plot.line(DATA, dashed=True), others.mean(axis=0), components(others)[0])
    plot.assert_endless(plot.line(PC1), X.mean(axis=0), components(X)[0])
    swing = degrees_apart(components(X)[0], components(others)[0])
    assert_reads(plot.title, "One point in 21 turns PC1 by {}°", swing)
    share = 100 * (centred(X)[-1] ** 2).sum() / (centred(X) ** 2).sum()
    chart.assert_named_bars("{}%", {"outlier": (INK, share), "other 20": (DATA, 100 - share)})
    assert shown.legend == {"PC1 without the outlier": DATA, "PC1": PC1, "outlier": INK}


@at_every_pose
def test_bend_the_data(shown, bend):
    plot, chart = shown.panels
    along, thirds = np.linspace(-1, 1, 120), np.repeat(["1st third", "2nd third", "3rd third"], 40)
    radius = 2 / np.radians(bend or 1e-6)  # an arc of length 2
    arc = radius * np.column_stack([np.sin(along / radius), 1 - np.cos(along / radius)])
    points = centred(arc) + 0.012 * round_cloud(120, 2, seed=1)
    first = scores(points)[:, 0]
    plot.assert_dots(points, thirds)
    plot.assert_endless(plot.line(PC1), ORIGIN, components(points)[0])
    chart.assert_dots(np.column_stack([along, first]), thirds)
    assert_reads(plot.title, "PC1 holds {}%", percent(points))
    assert (first.argmax() < 105) == (bend > 250)  # the top score is short of the string's end


@at_every_pose
def test_hidden_groups(shown, stretch):
    plot, chart = shown.panels
    points, groups = shown.numbers["points"], np.repeat(["group A", "group B"], 80)
    assert points[:80].mean(axis=0) == approx([0, 1]) == -points[80:].mean(axis=0)
    assert points[:80].std(axis=0, ddof=1) == approx([stretch, 0.25])
    plot.assert_dots(points, groups)
    plot.assert_endless(plot.line(PC1), ORIGIN, components(points)[0])
    assert_reads(plot.title, "PC1 holds {}%", percent(points))
    a, b = scores(points)[:, 0].reshape(2, -1)
    assert (a.min() > b.max()) == (stretch < 1)
    for color, own, way in (GROUP_COLORS[0], a, 1), (GROUP_COLORS[1], b, -1):
        counts = np.histogram(own, 34, (-8.5, 8.5))[0]
        assert counts.sum() == 80
        chart.assert_bars(color, np.arange(-8.25, 8.5, 0.5), way * counts)
    assert chart.tick_names("y") == ["group B", "group A"]


@at_every_pose
def test_pc1_or_regression(shown, correlation, of_pc1):
    (plot,) = shown.panels
    points = with_correlation(round_cloud(40, 2, seed=7), correlation)
    slope, (run, rise) = np.polyfit(*points.T, 1)[0], components(points)[0]
    assert (rise / run, slope) == approx((1, correlation))
    plot.assert_dots(points)
    plot.assert_endless(plot.line(PC1), ORIGIN, (run, rise))
    plot.assert_endless(plot.line(INK, dashed=True), ORIGIN, (1, slope))
    feet = rebuilt(points, 1) if of_pc1 else np.outer(points[:, 0], [1, slope])
    plot.assert_segments(plot.line(ERROR), points, feet)
    assert_reads(plot.title, "Slopes: PC1 {}, regression {}", 1, slope)
    assert shown.legend == {"errors": ERROR, "PC1": PC1, "regression of y on x": INK}


@at_every_pose
def test_lose_digits(shown, power):
    """Rounding errors differ between machines, so the digits are compared with their theory."""
    plot, chart = shown.panels
    points = turned(round_cloud(100, 2, seed=3) * [1, 10**-power], 35)
    plot.assert_dots(points)
    assert_reads(plot.title, "True λ₂ = {}", 100**-power)
    traces = chart.find("path", INK)[1], chart.line(PC2)
    for trace, lost, slack in zip(traces, (2, 1), (1.5, 2), strict=True):
        powers, digits = trace.points.T
        assert powers == approx(np.arange(0, power + 0.1, 0.5), abs=0.01)
        assert digits == approx((16 - lost * powers).clip(0), abs=slack)
        chart.assert_at(chart.marker(trace.color), trace.points[-1])
    digits = shown.numbers["by_covariance"], shown.numbers["by_svd"]
    chart.assert_curve([trace.points[-1] for trace in traces], power, digits)
    assert_reads(chart.title, "Digits: covariance {}, SVD {}", *digits)
    chart.assert_curve(chart.find("path", INK)[0], power, chart.ax.get_ylim())
    assert chart.tick_names("x") == ["1", "10³", "10⁶", "10⁹", "10¹²"]
    assert chart.ax.get_xticks().tolist() == [0, 3, 6, 9, 12]
    assert shown.legend == {"covariance method": INK, "SVD": PC2}


@at_every_pose
def test_resample_the_table(shown, component):
    (chart,) = shown.panels
    whole = components(standard(PENGUINS))[component]
    picks = np.random.default_rng(0).integers(342, size=(100, 342))
    again = np.array([components(standard(PENGUINS[rows]))[component] for rows in picks])
    again *= np.sign(again @ whole)[:, None]
    chart.assert_bars(FAINT, range(4), whole, flat=True)
    weights, heights = chart.marker(INK).points.T
    assert weights == approx(again.ravel(), abs=0.001)
    assert heights.round().tolist() == [0, 1, 2, 3] * 100
    wording = f"On average, PC{component + 1} strays {{}}°"
    assert_reads(chart.title, wording, degrees_apart(again, whole).mean())
    assert chart.tick_names("y") == FEATURES


@at_every_pose
def test_stretch_and_turn(shown, stage):
    (plot,) = shown.panels
    X = standard(PENGUINS[:, 2:])
    Z = turned(X, -45)  # the scores, since both features have the same variance
    spreads = Z.std(axis=0, ddof=1)
    stretch, turn = 1 + min(stage, 1) * (spreads - 1), 45 * max(stage - 1, 0)
    points = turned(Z / spreads * stretch, turn)
    plot.assert_dots(points, SPECIES, plain=True)
    for color, tip in zip((PC1, PC2), np.diag(2 * stretch), strict=True):
        plot.assert_arrows(plot.line(color), turned(tip, turn))
    if stage == 0:
        assert np.cov(points.T) == approx(np.eye(2)) and plot.title == "U: a round cloud"
    if stage == 2:
        assert points == approx(X) and plot.title == "USVᵀ: the table"
