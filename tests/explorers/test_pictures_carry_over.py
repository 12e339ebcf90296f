"""What each explorer of lessons 17 to 20 and B draws, worked out another way."""

from functools import cache

import numpy as np
from pytest import approx
from scipy.stats import rankdata
from sklearn.datasets import load_digits, load_wine
from sklearn.decomposition import PCA
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from pcalesson import datasets
from pcalesson.plots.style import DATA, FAINT, INK, NEGATIVE, PC1, POSITIVE
from tests.explorers.by_numpy import components, direction, scores, spectrum, standard
from tests.harness.drawn import assert_reads, at_every_pose


@cache
def accuracy(load, k, scaled):
    X, y = load(return_X_y=True)
    X, _, y, _ = train_test_split(X, y, stratify=y, random_state=0)
    steps = [StandardScaler()] * scaled + [PCA(k), KNeighborsClassifier()]
    return 100 * cross_val_score(make_pipeline(*steps), X, y).mean()


@at_every_pose
def test_accuracy_against_k(shown, k):
    assert [panel.title for panel in shown.panels] == ["Wines", "Digits"]
    for panel, load in zip(shown.panels, [load_wine, load_digits], strict=True):
        for color, scaled in (POSITIVE, True), (DATA, False):
            expected = accuracy(load, int(k), scaled)
            panel.assert_at(panel.marker(color), (k, expected))
            (reading,) = panel.find("text", color)
            assert_reads(reading.text, "{}%", expected)
    assert shown.legend == {"standardised": POSITIVE, "as measured": DATA}


@at_every_pose
def test_turn_the_axes(shown, angle):
    plot, table, chart = shown.panels
    pupils = datasets.pupils()
    Z, names = standard(pupils.values[:, 3:]), pupils.columns[3:]
    loadings = components(Z)[:2].T * np.sqrt(spectrum(Z)[:2])
    plot.assert_dots(loadings, ["language"] * 3 + ["speed"] * 3, names)
    axes = np.array([direction(-angle), direction(90 - angle)])
    plot.assert_segments(plot.line(INK), -0.3 * axes, axes)
    turned = (loadings[:, 0] + 1j * loadings[:, 1]) * np.exp(1j * np.radians(angle))
    assert table.tick_names("y") == names and len(table.labels) == 12
    for label in table.labels:
        column, row = label.points[0].round().astype(int)
        assert_reads(label.text, "{}", [turned.real, turned.imag][column][row])
    criterion = 2 * np.var(np.cos(np.angle(turned)) ** 2)
    assert_reads(chart.title, "Criterion {}", criterion)
    chart.assert_at(chart.marker(INK), (angle, criterion))


@at_every_pose
def test_flip_the_ranking(shown, step):
    (plot,) = shown.panels
    provinces, factor = datasets.provinces(), 1 - step / 10
    Z = standard(provinces.values)
    first, second = (scores(Z) * spectrum(Z)).T[:2]
    before, now = rankdata(-first - second), rankdata(-first - factor * second)
    assert [plot.label(name).points[0, 1] for name in provinces.row_names] == approx(now, abs=0.02)
    assert plot.title == f"{(now != before).sum()} of 31 ranks have changed"
    for color, chosen in (FAINT, now == before), (POSITIVE, now < before), (NEGATIVE, now > before):
        lines = [piece for mark in plot.find("path", color) for piece in mark.pieces]
        if step:
            assert [line[0, 1] for line in lines] == approx(before[chosen], abs=0.02)
            assert [line[-1, 1] for line in lines] == approx(now[chosen], abs=0.02)


@at_every_pose
def test_touch_the_circle(shown, level):
    (plot,) = shown.panels

    def variance(points):
        a, b = points.T
        return 5 * a * a + 4 * a * b + 2 * b * b

    assert variance(plot.line(PC1).points) == approx(level, abs=0.02)
    assert np.hypot(*plot.line(INK).points.T) == approx(1, abs=0.002)
    count = 2 if level in (1, 6) else 4 if 1 < level < 6 else 0
    assert plot.title == f"Level {level:.1f}: {count} points on both"
    if count:
        points = plot.marker(INK).points
        assert len(np.unique(points, axis=0)) == count
        assert variance(points) == approx(level, abs=0.02)
        assert np.hypot(*points.T) == approx(1, abs=0.002)
