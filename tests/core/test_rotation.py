"""Varimax, and the result that it gives."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pcalesson import datasets, pca
from pcalesson.core import rotation
from pcalesson.core.rotation import climb, unit_rows, varimax, varimax_criterion

pytestmark = pytest.mark.filterwarnings("error")

PUPILS = pca(datasets.pupils(), 3, standardize=True)


def turn(degrees):
    angle = np.radians(degrees)
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def random_table(seed, d):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(60, d)) @ rng.normal(size=(d, d))


def test_the_figures_that_psych_prints():
    rotated = PUPILS.rotate()
    assert_allclose(PUPILS.eigenvalues[:3], [3.2163445, 1.6387159, 1.3651602], atol=5e-8)
    assert_allclose(rotated.variances, [2.499931, 1.872369, 1.847921], atol=5e-7)
    assert_allclose(rotated.loadings[0], [0.32111, 0.67311, 0.17486], atol=5e-6)
    assert_allclose(rotated.scores[0], [-0.11243, -0.33979, -0.14584], atol=5e-6)
    assert PUPILS.communalities[0] == rotated.communalities[0] == pytest.approx(0.58676, abs=5e-6)


def test_the_criterion_by_hand():
    assert varimax_criterion([[3, 0], [0, 0.1]]) == pytest.approx(0.5)
    assert varimax_criterion([[3, 0], [0, 0], [0, 0.1]]) == pytest.approx(0.5)
    assert varimax_criterion([[1, 1], [2, -2]]) == pytest.approx(0)
    with pytest.raises(ValueError, match="all 0"):
        varimax_criterion([[0, 0]])


@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("table", [datasets.wine().values, random_table(0, 80)])
def test_what_a_rotation_keeps(table, standardize):
    result = pca(table, 4, standardize)
    rotated = result.rotate()
    assert_allclose(rotated.rotation.T @ rotated.rotation, np.eye(4), atol=1e-12)
    assert_allclose(np.cov(rotated.scores.T), np.eye(4), atol=1e-8)
    assert_allclose(result.analyzed @ rotated.score_coefficients, rotated.scores, atol=1e-8)
    reconstruction = result.scores @ result.directions.T
    assert_allclose(rotated.scores @ rotated.loadings.T, reconstruction, atol=1e-8)
    variances = result.analyzed.var(axis=0, ddof=1)
    assert_allclose(rotated.communalities, reconstruction.var(axis=0, ddof=1) / variances)
    assert rotated.explained_ratio.sum() == pytest.approx(result.explained_ratio[:4].sum())
    assert (np.diff(rotated.variances) < 0).all()
    assert (rotated.loadings.sum(axis=0) > 0).all()
    assert_allclose(result.flip(2).rotate().loadings, rotated.loadings, atol=1e-12)


def test_two_standardised_features_start_at_the_lowest_point_and_still_turn():
    result = pca(datasets.penguins().values[:, 2:], standardize=True)
    assert varimax_criterion(result.loadings) == pytest.approx(0)
    assert_allclose(np.abs(result.rotate().rotation), np.sqrt(0.5))


@pytest.mark.parametrize("seed", range(5))
def test_no_angle_does_better_for_two_components(seed):
    loadings = pca(random_table(seed, 5), 2).loadings
    best = max(varimax_criterion(loadings @ turn(angle)) for angle in range(90))
    assert best <= varimax_criterion(loadings @ varimax(loadings)) < best + 1e-3


def test_symmetric_bundles_are_found():
    simple = np.repeat(np.eye(4), 2, axis=0)
    loadings = simple @ np.kron(turn(45), turn(45))
    assert varimax_criterion(loadings) == pytest.approx(0)
    assert varimax_criterion(loadings @ varimax(loadings)) == pytest.approx(0.75)


def test_where_every_angle_is_as_good_nothing_turns():
    loadings = np.array([turn(angle)[0] for angle in (0, 60, 120)])
    assert_allclose(np.sort(np.abs(varimax(loadings)), axis=None), [0, 0, 1, 1])


def test_a_lower_peak_is_not_taken_for_the_best():
    loadings = pca(random_table(111, 9), 4, standardize=True).loadings
    (nearest,) = climb(unit_rows(loadings), np.eye(4)[None])
    lower = varimax_criterion(loadings @ nearest)
    assert varimax_criterion(loadings @ varimax(loadings)) > lower + 1e-3


def test_a_column_that_sums_to_0_has_its_largest_loading_positive():
    loadings = np.array([[-1.0, 0], [1, 0], [0, -0.5]])
    assert_allclose(loadings @ varimax(loadings), -loadings)


def test_a_constant_feature_has_no_say():
    table = np.column_stack([np.full(301, 0.1), datasets.pupils().values])
    rotated = pca(table, 3, standardize=True).rotate()
    assert_allclose(rotated.loadings[1:], PUPILS.rotate().loadings, atol=1e-9)
    assert rotated.communalities[0] == 0


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (PUPILS.keep(1), "keeps one"),
        (pca([[1, 2], [2, 4], [4, 8]]), "only PC1 has any variance"),
        (pca(random_table(0, 5)[:4]), r"PC4 has an eigenvalue of 0.*keep\(3\)"),
    ],
)
def test_what_cannot_be_rotated(result, words):
    with pytest.raises(ValueError, match=words):
        result.rotate()


def test_an_unfinished_rotation_is_not_returned(monkeypatch):
    monkeypatch.setattr(rotation, "MOST_SWEEPS", 2)
    with pytest.raises(ValueError, match="did not settle"):
        PUPILS.rotate()


def test_it_displays_variances_and_named_loadings():
    lines = [line.split() for line in repr(PUPILS.rotate()).splitlines()]
    assert ["RC2", "1.872", "20.8%", "48.6%"] in lines
    assert ["visual", "0.321", "0.673", "0.175"] in lines
