"""Contributions, cos², residuals, correlations and flips."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pytest import approx

from pcalesson import datasets, pca, read_table
from tests.explorers.by_numpy import centred, standard

pytestmark = pytest.mark.filterwarnings("error")

DECATHLON = datasets.decathlon()
rng = np.random.default_rng(0)
TABLES = {
    "tall": rng.normal(size=(30, 5)) * [1, 2, 3, 4, 50] + 7,
    "wide": rng.normal(size=(6, 40)),
    "rank-short": rng.normal(size=(20, 2)) @ rng.normal(size=(2, 6)),
    "constant column": np.column_stack([rng.normal(size=(12, 3)), np.full(12, 0.1)]),
}


def test_factominers_figures():
    result = pca(DECATHLON, 3, standardize=True).flip(1)
    assert result.eigenvalues[:3] == approx([3.271905538, 1.737131023, 1.404916682])
    assert (result.columns[0], result.row_names[0]) == ("100m", "SEBRLE")
    assert result.contributions[0, 0] == approx(18.343770)
    assert result.cos2[0, 0] == approx(0.60019081)
    assert result.sample_contributions[0, 0] == approx(0.46715109)
    assert result.sample_cos2[0, 0] == approx(0.11167888)
    assert result.scores[0, 0] * np.sqrt(41 / 40) == approx(0.79162772)
    aside = result.correlations(DECATHLON.select("points", "rank"))
    assert aside[:, 0] == approx([0.95615426, -0.67051035])


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("name", TABLES)
def test_the_parts_add_up(name, standardize):
    X = TABLES[name]
    result, varies = pca(X, standardize=standardize), np.ptp(X, axis=0) > 0
    real = result.eigenvalues > 0
    assert_allclose(result.contributions.sum(axis=0), 100)
    assert_allclose(result.sample_contributions.sum(axis=0), 100 * real)
    assert_allclose(result.cos2.sum(axis=1), varies, atol=1e-9)
    assert_allclose(result.sample_cos2.sum(axis=1), 1)
    assert_allclose(result.residuals, 0, atol=1e-9)
    assert_allclose(result.correlations(X) ** 2, result.cos2, atol=1e-9)
    assert (result.score_distances**2).sum() == approx((len(X) - 1) * real.sum())


@pytest.mark.parametrize("name", TABLES)
def test_with_components_dropped(name):
    X = TABLES[name]
    result, whole = pca(X, 1), pca(X)
    assert_allclose(result.residuals, np.linalg.norm(X - result.reconstruct(), axis=1))
    assert_allclose(result.sample_cos2, result.scores**2 / (centred(X) ** 2).sum(1, keepdims=True))
    assert_allclose(result.cos2, whole.cos2[:, :1], atol=1e-12)
    assert_allclose(result.score_distances, abs(standard(result.scores[:, 0])))


def test_residuals_are_in_the_analysed_units():
    result = pca(DECATHLON, 2, standardize=True)
    misses = (DECATHLON.values - result.reconstruct()) / result.scale
    assert_allclose(result.residuals, np.linalg.norm(misses, axis=1))


def test_a_sample_at_the_mean_has_no_cos2():
    assert pca([[0.1, 0.7], [0.2, 0.5], [0.3, 0.3]], 1).sample_cos2[:, 0] == approx([1, 0, 1])


def test_a_flip_turns_one_component_and_leaves_the_original():
    result = pca(DECATHLON, 3, standardize=True)
    before, flipped = result.scores.copy(), result.flip(2)
    assert_allclose(flipped.scores, before * [1, -1, 1])
    assert_allclose(flipped.transform(DECATHLON), flipped.scores)
    assert_allclose(flipped.loadings, result.loadings * [1, -1, 1])
    assert_allclose(flipped.reconstruct(), result.reconstruct())
    assert (result.scores == before).all()
    for component, words in (0, "count from 1"), (4, "k = 3"), ("PC1", "by its number"):
        with pytest.raises((ValueError, TypeError), match=words):
            result.flip(component)


def test_correlations_take_one_column_or_many():
    result, points = pca(DECATHLON, 2), DECATHLON.column("points")
    assert_allclose(result.correlations(points), np.corrcoef(points, result.scores.T)[:1, 1:])
    with pytest.raises(ValueError, match="each of the 41 samples, but there are 40"):
        result.correlations(points[1:])
    with pytest.raises(ValueError, match="missing value"):
        result.correlations(np.where(points > 8800, np.nan, points))


def test_correlations_match_rows_by_name(tmp_path):
    frame = pd.DataFrame(TABLES["tall"], index=[f"s{i}" for i in range(30)])
    result, aside = pca(frame.iloc[2:, :4], 2), frame[4]
    expected = result.correlations(aside.to_numpy()[2:])
    assert_allclose(result.correlations(aside[::-1]), expected)
    with pytest.raises(ValueError, match="s28 is missing"):
        result.correlations(aside[:28])

    (tmp_path / "t.csv").write_text("a,b,c\n1.5,,3.1\n2.1,4,1.2\n3.3,1,5.5\n0.4,2,2.5\n7.1,9,8.4\n")
    table = read_table(tmp_path / "t.csv")
    result = pca(table.select("a", "b"))
    assert_allclose(
        result.correlations(table.select("c")), result.correlations([1.2, 5.5, 2.5, 8.4])
    )


def test_row_names():
    assert pca([[1, 2], [3, 5]]).row_names == ["row 0", "row 1"]
    assert pca(pd.DataFrame([[1, 2], [3, 5]], index=[4, 9])).row_names == ["row 4", "row 9"]
    assert pca(pd.DataFrame([[1, 2], [3, 5]], index=["a", "b"])).row_names == ["a", "b"]
