"""KMO and Bartlett's test."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.stats import chi2

from pcalesson import adequacy, datasets, pca
from pcalesson.core.adequacy import Obstacle, chance_above

pytestmark = pytest.mark.filterwarnings("error")

X = np.random.default_rng(0).normal(size=(30, 4)) + np.arange(30)[:, None] / 10
DESIGN = [[1, 1, 3], [1, -1, 1], [-1, 1, 3], [-1, -1, 1], [1, 0, 5], [-1, 0, 5]]


def named(*columns):
    return pd.DataFrame(np.column_stack(columns)).rename(columns=lambda j: "abcdef"[j])


def test_the_figures_that_psych_prints():
    pupils = adequacy(datasets.pupils())
    assert pupils.kmo == pytest.approx(0.7522444, abs=5e-8)
    assert (pupils.chi_square, pupils.df) == (pytest.approx(904.0993, abs=5e-5), 36)
    provinces = adequacy(datasets.provinces())
    assert provinces.kmo == pytest.approx(0.880121, abs=5e-7)
    assert (provinces.chi_square, provinces.df) == (pytest.approx(238.4982, abs=5e-5), 28)
    assert provinces.p_value == pytest.approx(2.884e-35, rel=2e-4, abs=0)


def test_kmo_from_partial_correlations_found_by_regression():
    partial = np.zeros((4, 4))
    for i, j in zip(*np.triu_indices(4, 1), strict=True):
        others = np.column_stack([np.ones(30), np.delete(X, [i, j], axis=1)])
        left = X[:, [i, j]] - others @ np.linalg.lstsq(others, X[:, [i, j]])[0]
        partial[i, j] = partial[j, i] = np.corrcoef(left.T)[0, 1]
    r2 = (np.corrcoef(X.T) ** 2).sum(axis=0) - 1
    assert_allclose(adequacy(X).feature_kmo, r2 / (r2 + (partial**2).sum(axis=0)))
    assert adequacy(X[:, :2]).kmo == pytest.approx(0.5)


def test_units_make_no_difference_and_the_table_is_not_changed():
    table = X * [1e-9, 1, -1e9, 3] + [0, 2007, 0, 0]
    before = table.copy()
    assert_allclose(adequacy(table).feature_kmo, adequacy(X).feature_kmo)
    assert np.array_equal(table, before)


@pytest.mark.parametrize("df", [1, 2, 3, 6, 15, 28, 4950, 44_551])
def test_the_p_value_is_scipys(df):
    for p in 1e-250, 1e-12, 0.05, 0.5, 0.999:
        assert chance_above(chi2.isf(p, df), df) == pytest.approx(p, rel=1e-8, abs=0)
    assert (chance_above(0, df), chance_above(1e9, df)) == (1, 0)


@pytest.mark.parametrize(
    ("table", "obstacle", "words"),
    [
        (X[:, :1], Obstacle.ONE_FEATURE, "two features or more"),
        (X[:4], Obstacle.FEW_SAMPLES, "4 samples and 4 features"),
        (named(X, np.full(30, 0.1)), Obstacle.CONSTANT, "leave out 'e'"),
        (named(X, X[:, 1]), Obstacle.SINGULAR, "singular: some of 'b', 'e' are"),
        (named(X, 1e4 + X[:, 0] - X[:, 2]), Obstacle.SINGULAR, "some of 'a', 'c', 'e' are"),
        (named(DESIGN), Obstacle.UNCORRELATED, "no other: leave out 'a'\\."),
    ],
)
@pytest.mark.parametrize("standardize", [True, False])
def test_what_has_no_answer_is_refused_and_the_report_says_why(table, obstacle, words, standardize):
    with pytest.raises(ValueError, match=words) as refusal:
        adequacy(table)
    report = pca(table, standardize=standardize).report()
    assert report.adequacy.obstacle is obstacle
    assert str(refusal.value) in repr(report)
    assert "adequacy" not in report.names
    with pytest.raises(ValueError, match=words):
        report.table("feature_kmo")


def test_hours_awake_and_asleep_make_the_mammals_singular():
    mammals = datasets.mammals().select("sleep_h", "awake_h", "body_kg")
    exact = named(mammals.column("sleep_h"), 24 - mammals.column("sleep_h"), mammals.values[:, 2])
    with pytest.raises(ValueError, match="some of 'a', 'b' are"):
        adequacy(exact)


def test_a_nearly_singular_table_has_an_answer():
    assert 0.9 < adequacy(datasets.meats()).kmo < 1


def test_gaps_are_refused_as_by_pca():
    with pytest.raises(ValueError, match="missing value"):
        adequacy([[1, 2], [np.nan, 3], [4, 4]])


def test_it_displays_names_as_text():
    found = adequacy(named(X).rename(columns={"a": "<b>$a"}))
    assert f"KMO is {found.kmo:.3f}." in repr(found)
    assert "<b>$a" in repr(found)
    assert "&lt;b&gt;<span>$</span>a" in found._repr_html_()
