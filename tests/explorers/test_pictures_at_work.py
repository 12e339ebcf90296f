"""What each explorer of lessons 13 to 16 and of notebook A draws, against plain NumPy."""

from functools import cache

import numpy as np
from pytest import approx

from pcalesson import datasets, explorers
from pcalesson.plots.style import ASIDE, DATA, ERROR, FAINT, GROUP_COLORS, INK, PC1, TEST, TRAINING
from tests.explorers.by_numpy import (
    DIGITS,
    PENGUINS,
    SPECIES,
    centred,
    components,
    direction,
    percent,
    rebuilt,
    scores,
    spectrum,
    standard,
)
from tests.harness.drawn import Shown, assert_reads, at_every_pose, only

DECATHLON, MEATS, BLADDER = datasets.decathlon(), datasets.meats(), datasets.bladder()
ATHLETES = standard(DECATHLON.values)
FLIPPED = np.array([-1] + [1] * 9)
FAT = MEATS.column("fat")


def rms(misses):
    return np.sqrt(np.mean(misses**2))


def recipe(X, y, k):
    W = components(X)[:k].T
    return W @ np.linalg.lstsq(centred(X) @ W, centred(y))[0]


def explained(z, groups):
    """R², from a regression on one column of 0 and 1 for each group."""
    flags = (np.array(groups)[:, None] == np.unique(groups)).astype(float)
    return 100 * (flags @ np.linalg.lstsq(flags, z)[0]).var() / z.var()


@at_every_pose
def test_pick_a_sample(shown, row):
    plot, chart = shown.panels
    Z, guess = (scores(ATHLETES) * FLIPPED)[:, :2], rebuilt(ATHLETES, 2)[row]
    plot.assert_dots(Z, names=DECATHLON.row_names)
    plot.assert_at(plot.marker(INK), Z[row])
    plot.assert_components((0, 1), 10 * spectrum(ATHLETES))
    chart.assert_bars(FAINT, range(10), ATHLETES[row], flat=True)
    chart.assert_curve(chart.marker(INK), guess, range(10))
    chart.assert_segments(chart.line(ERROR), np.c_[ATHLETES[row], :10], np.c_[guess, :10])
    cosine = guess @ ATHLETES[row] / np.linalg.norm(guess) / np.linalg.norm(ATHLETES[row])
    assert_reads(plot.title, f"{DECATHLON.row_names[row]}: cos² = {{}}", cosine**2)
    assert_reads(chart.title, "Residual {}", np.linalg.norm(ATHLETES[row] - guess))
    assert chart.tick_names("y") == DECATHLON.columns


@at_every_pose
def test_correlation_circle(shown, pair):
    (plot,) = shown.panels
    Z = (scores(ATHLETES) * FLIPPED)[:, pair]
    for color, names in (INK, DECATHLON.columns), (ASIDE, ["points", "rank"]):
        tips = {name: np.corrcoef(DECATHLON.column(name), Z.T)[0, 1:] for name in names}
        plot.assert_named_arrows(plot.line(color), tips)
    plot.assert_components(pair, 10 * spectrum(ATHLETES))
    assert list(shown.legend.values()) == [ASIDE]


@cache
def meat_guesses(k):
    X = MEATS.values
    return FAT[:172].mean() + (X - X[:172].mean(axis=0)) @ recipe(X[:172], FAT[:172], k)


@at_every_pose
def test_predict_from_scores(shown, k):
    chart, plot = shown.panels
    errors = []
    for color, rows in (TRAINING, slice(172)), (TEST, slice(172, None)):
        plot.assert_curve(plot.marker(color), FAT[rows], meat_guesses(k)[rows])
        curve = [rms((meat_guesses(i) - FAT)[rows]) for i in range(1, k + 1)]
        chart.assert_curve(chart.line(color), range(1, k + 1), curve)
        errors.append(curve[-1])
    assert_reads(chart.title, "RMSE: training {}, test {}", *errors)
    assert shown.legend == {"training rows": TRAINING, "test rows": TEST}


def test_a_target_may_be_named():
    by_name = Shown(explorers.predict_from_scores(MEATS, "water").scene, k=9)
    by_values = Shown(explorers.predict_from_scores(MEATS, MEATS.column("water")).scene, k=9)
    assert by_name.numbers == by_values.numbers
    assert by_name.panels[1].ax.get_xlabel() == "water, measured"


def test_a_named_feature_does_not_help_to_predict_itself():
    by_name = explorers.predict_from_scores(datasets.penguins(), "body mass")
    by_values = explorers.predict_from_scores(PENGUINS[:, :3], PENGUINS[:, 3])
    assert by_name.controls["k"].values == by_values.controls["k"].values
    assert by_name.numbers(k=3) == approx(by_values.numbers(k=3))


@at_every_pose
def test_wild_coefficients(shown, k):
    plot, chart = shown.panels
    both = [recipe(MEATS.values[i:172:2], FAT[i:172:2], k) for i in (0, 1)]
    largest = np.abs(both).max()
    for color, one in zip((GROUP_COLORS[1], GROUP_COLORS[3]), both, strict=True):
        plot.assert_curve(plot.line(color), range(1, 101), one / largest)
    chart.assert_at(chart.line(INK).points[-1], (k, largest))
    assert_reads(chart.title, "Largest: {}", largest)


@at_every_pose
def test_training_and_test(shown, rows, k, table):
    (chart,) = shown.panels
    rng = np.random.default_rng(0)
    X = {"Digits": rng.permutation(DIGITS), "Pure noise": rng.normal(size=DIGITS.shape)}[table]
    training, test = X[:rows], X[1000:] - X[:rows].mean(axis=0)
    seen = percent(training, k)
    unseen = 100 * ((test @ components(training)[:k].T) ** 2).sum() / (test**2).sum()
    assert 0 < unseen < seen + 1
    bars = {"training rows": (TRAINING, seen), "797 unseen rows": (TEST, unseen)}
    chart.assert_named_bars("{}%", bars)
    assert chart.title == f"Fitted to {rows} pictures, with k = {k}"


@at_every_pose
def test_color_two_ways(shown, pair):
    Z = scores(BLADDER.values)
    for panel, label in zip(shown.panels, ("tissue", "batch"), strict=True):
        groups = BLADDER.label(label)
        panel.assert_samples(panel.samples, Z[:, pair], groups, BLADDER.row_names)
        assert all(mark.color == shown.legend[mark.entry["group"]] for mark in panel.samples)
        wording = f"{label}: {{}}% of PC{pair[0] + 1}, {{}}% of PC{pair[1] + 1}"
        assert_reads(panel.title, wording, *(explained(Z[:, i], groups) for i in pair))
        panel.assert_components(pair, 100 * Z.var(axis=0) / Z.var(axis=0).sum())
    assert len(set(shown.legend.values())) == 8


@at_every_pose
def test_confound_the_design(shown, moved):
    (plot,) = shown.panels
    healthy, ill = (plot.marker(shown.legend[name]).points for name in ("healthy", "ill"))
    assert len(ill) == len(healthy) == 20
    assert (ill[:, 0] > 0).sum() == moved == (healthy[:, 0] < 0).sum()
    assert plot.label("Monday").points[0, 0] < 0 < plot.label("Tuesday").points[0, 0]
    share = explained(shown.numbers["scores"][:, 0], shown.numbers["is_ill"])
    assert_reads(plot.title, "Illness seems to explain {}% of PC1", share)
    plot.assert_at(ill, shown.numbers["scores"][shown.numbers["is_ill"]])


@at_every_pose
def test_pure_noise(shown, features):
    plot, chart = shown.panels
    own, fresh = np.split(np.random.default_rng(0).normal(size=(114, 2026))[:, :features], 2)
    old, new = ((X - own.mean(axis=0)) @ components(own)[:2].T for X in (own, fresh))
    plot.assert_at(plot.marker(TRAINING), old)
    plot.assert_at(plot.marker(TEST), new)
    bars = {"analysed": (TRAINING, old[:, 0].var(ddof=1)), "fresh": (TEST, new[:, 0].var(ddof=1))}
    chart.assert_named_bars("{}", bars)


@at_every_pose
def test_two_distances(shown, across, up):
    plot, chart = shown.panels
    X = standard(PENGUINS[:, 2:])

    def distances(x, y):
        return np.c_[abs(x + y) / np.sqrt(2 * spectrum(X)[0]), abs(x - y) / np.sqrt(2)]

    plot.assert_samples(plot.find("marker", DATA), X, SPECIES)
    chart.assert_samples(chart.find("marker", DATA), distances(*X.T), SPECIES)
    plot.assert_at(plot.marker(INK), (across, up))
    chart.assert_at(chart.marker(INK), distances(across, up))
    foot = [(across + up) / 2] * 2
    plot.assert_at(plot.line(ERROR), [foot, (across, up)])
    plot.assert_at(plot.find("path", PC1)[-1], [(0, 0), foot])
    assert_reads(chart.title, "Mahalanobis {}, residual {}", *distances(across, up)[0])


@at_every_pose
def test_fill_the_gaps(shown, rounds):
    plot, chart = shown.panels
    X, errors = PENGUINS.copy(), []
    X[::5, 3] = np.delete(PENGUINS[:, 3], np.s_[::5]).mean()
    for done in range(rounds + 1):
        if done:
            X[::5, 3] = X[:, 3].mean() + X[:, 3].std(ddof=1) * rebuilt(standard(X), 1)[::5, 3]
        errors.append(rms(X[::5, 3] - PENGUINS[::5, 3]))
    plot.assert_at(plot.marker(shown.legend["guess"]), X[::5, 2:])
    plot.assert_segments(plot.line(ERROR), X[::5, 2:], PENGUINS[::5, 2:])
    chart.assert_curve(chart.marker(DATA), range(rounds + 1), errors)
    assert_reads(chart.title, "RMSE: {}", errors[-1])


@at_every_pose
def test_cast_a_shadow(shown, angle, x, y):
    (plot,) = shown.panels
    v = direction(angle)
    reach = np.hypot(x, y) * np.cos(np.arctan2(y, x) - np.radians(angle))  # with no dot product
    plot.assert_arrows(plot.line(INK), v)
    plot.assert_at(plot.marker(INK), (x, y))
    plot.assert_at(plot.line(PC1), [(0, 0), reach * v])
    plot.assert_at(plot.line(DATA, dashed=True), [(x, y), reach * v])
    assert_reads(only(plot.texts), "{}", reach)
    plain = plot.title.replace("(", "").replace(")", "").replace("≈", "=").replace("≈", "=")
    assert_reads(plain, "p · v = {} × {} + {} × {} = {}", x, v[0], y, v[1], reach)


@at_every_pose
def test_row_times_column(shown, place):
    (plot,) = shown.panels
    numbers = [label for label in plot.labels if label.text.isdigit()]
    lit = [area.points for area in plot.find("area") if "stroke" not in area.entry]
    row, column, (entry,) = (
        [
            int(n.text)
            for n in numbers
            if (abs(n.points - box.mean(0)) < np.ptp(box, axis=0) / 2).all()
        ]
        for box in lit
    )
    A, B = np.array([[1, 2, 0], [3, 1, 2]]), np.array([[2, 1], [0, 4], [5, 3]])
    assert (row, column, entry) == (A[place[0]].tolist(), B[:, place[1]].tolist(), (A @ B)[place])
    assert_reads(plot.title, "{} × {} + {} × {} + {} × {} = {}", *np.c_[row, column].flat, entry)
