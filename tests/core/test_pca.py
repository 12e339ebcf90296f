"""pca() and the steps against hard cases, published results and scikit-learn."""

import inspect
import subprocess
import sys
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.decomposition import PCA

from pcalesson import (
    center,
    covariance,
    datasets,
    eigendecompose,
    keep_top,
    pca,
    project,
    reconstruct,
    sort_eigenpairs,
)

B = np.array([[4, 2], [-4, -2], [-1, 2], [1, -2]])


def by_steps(X):
    return sort_eigenpairs(*eigendecompose(covariance(center(X)[0])))


def correlated(rng, n, d):
    return rng.normal(size=(n, d)) @ (np.eye(d) + rng.normal(size=(d, d)) / np.sqrt(d))


@pytest.mark.parametrize(
    ("X", "eigenvalues"),
    [
        (B, [40 / 3, 10 / 3]),
        (np.tile(B, (5, 1)) + 1e9, [200 / 19, 50 / 19]),
        (np.array([[0, 200], [100, 100], [200, 0]], np.uint8), [20000, 0]),
        ([[3, 1, 4, 0, 2], [1, 4, 4, 4, 5], [5, 1, 0, 0, 4]], [14.93288286, 5.067117138, 0]),
        ([[1], [2], [6]], [7]),
        ([[1.5, 3], [2.5, 5], [3.5, 7]], [5, 0]),
    ],
)
def test_hard_eigenvalues(X, eigenvalues):
    assert_allclose(pca(X).eigenvalues, eigenvalues, rtol=1e-9)  # so a zero is exactly zero
    assert_allclose(by_steps(X)[0][: len(eigenvalues)], eigenvalues, rtol=1e-9, atol=1e-10)


def test_small_cases():
    assert_allclose(pca(B).directions[:, 0], np.array([2, 1]) / np.sqrt(5))
    assert_allclose(pca([[1], [2], [6]]).scores, [[-2], [-1], [3]])
    scores = pca([[1, 2, 0], [2, 1, 1], [3, 5, 0], [4, 3, 2]], 1).scores
    assert_allclose(scores.var(ddof=1), 3.617297023)


@pytest.mark.parametrize(("share", "k"), [(0.8, 1), (0.5, 1), (0.8001, 2), (1 - 1e-15, 2)])
def test_a_share_means_at_least(share, k):
    assert pca(B, share).k == k


@pytest.mark.parametrize("third", [[0.1, 0.1, 0.1], [0.3, 0.1 + 0.2, 0.3], [0, 0, 0]])
def test_standardising_does_not_blow_up_a_constant_column(third):
    result = pca(np.column_stack([[1, 2, 3], [2, 1, 6], third]), standardize=True)
    assert_allclose(result.eigenvalues, [1.755928946, 0.244071054, 0], rtol=1e-8)
    assert_allclose(result.reconstruct()[:, 2], third)


@pytest.mark.parametrize(("n", "d"), [(60, 3), (60, 8), (100, 25), (200, 40), (300, 100), (12, 30)])
def test_scales_from_a_rate_to_gdp(n, d):
    rng = np.random.default_rng(d)
    for _ in range(30):
        scales = 10 ** np.linspace(12, -2, d)
        X = correlated(rng, n, d) * scales
        rank = min(n - 1, d)
        expected = np.linalg.svd(X - X.mean(axis=0), compute_uv=False)[:rank] ** 2 / (n - 1)
        shuffled = X[:, rng.permutation(d)]
        result = pca(shuffled)
        assert_allclose(result.eigenvalues[:rank], expected, rtol=1e-6)
        assert_allclose(result.scores.var(axis=0, ddof=1)[:rank], expected, rtol=1e-6)
        assert_allclose(result.directions.T @ result.directions, np.eye(result.k), atol=1e-12)


@pytest.mark.parametrize("orders", [1, 2, 3, 4, 5, 7])
@pytest.mark.parametrize(("n", "d"), [(80, 6), (200, 40), (12, 30)])
def test_no_spread_of_scales_falls_between_the_routes(n, d, orders):
    rng = np.random.default_rng(orders)
    for _ in range(10):
        X = correlated(rng, n, d) * np.logspace(orders, 0, d)
        rank = min(n - 1, d)
        expected = np.linalg.svd(X - X.mean(axis=0), compute_uv=False)[:rank] ** 2 / (n - 1)
        assert_allclose(pca(X[:, rng.permutation(d)]).eigenvalues[:rank], expected, rtol=1e-6)


@pytest.mark.parametrize("gap", [1e-3, 1e-5, 1e-7, 1e-9])
def test_a_near_copy_of_a_column_keeps_its_small_component(gap):
    a, b = np.random.default_rng(0).normal(size=(2, 50))
    X = np.column_stack([a, a + gap * b])
    expected = np.linalg.svd(X - X.mean(axis=0), compute_uv=False) ** 2 / 49
    assert_allclose(pca(X).eigenvalues, expected, rtol=1e-6)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("offset", [0, 1e3, 1e9])
@pytest.mark.parametrize("n", [20, 20_000])
def test_a_total_of_other_columns_adds_no_component(n, offset, standardize):
    X = np.random.default_rng(0).normal(size=(n, 3)) + offset
    result = pca(np.column_stack([X, X.sum(axis=1)]), standardize=standardize)
    assert np.count_nonzero(result.eigenvalues) == 3


def test_the_only_component_is_never_taken_for_rounding():
    X = np.full((1000, 2), 1e16)
    X[0] += 200
    assert_allclose(pca(X).explained_ratio, [1, 0])


def test_step_3_is_numpys_eigh():
    assert "np.linalg.eigh(C)" in inspect.getsource(eigendecompose)
    C = np.cov(correlated(np.random.default_rng(0), 20, 6).T)
    assert_array_equal(np.abs(eigendecompose(C)[1]), np.abs(np.linalg.eigh(C)[1]))


NEARLY_ONE = np.float32([1, 1 - 2**-24, 1, 1])


class ArrowLike:
    """What pca uses of a pyarrow.Table, whose .columns are values and not names."""

    schema = None

    def __init__(self, **columns):
        self.names, self.columns = list(columns), list(columns.values())

    @property
    def column_names(self):
        return self.names

    def __array__(self, dtype=None, copy=None):
        return np.column_stack(self.columns)


@pytest.mark.parametrize(
    "X",
    [
        np.column_stack([B, NEARLY_ONE]).astype(np.float32),
        list(np.column_stack([B, NEARLY_ONE]).astype(np.float32)),
        pd.DataFrame(B).assign(c=NEARLY_ONE),
        pd.DataFrame(B).assign(c=pd.array(NEARLY_ONE, "Float32")),
        ArrowLike(a=B[:, 0], b=B[:, 1], c=NEARLY_ONE),
    ],
)
def test_float32_rounding_is_not_a_feature(X):
    expected = [*pca(B, standardize=True).eigenvalues, 0]
    assert_allclose(pca(X, standardize=True).eigenvalues, expected)


def test_small_real_differences_are_a_feature():
    precise = pd.DataFrame(B.astype(np.float32)).assign(c=NEARLY_ONE.astype(float))
    assert_allclose(pca(precise, standardize=True).eigenvalues.sum(), 3)
    assert_allclose(pca(np.float32(B + 1e6), standardize=True).eigenvalues.sum(), 2)
    assert_allclose(pca(np.float32(B + 1e7)).eigenvalues, [40 / 3, 10 / 3])


def test_an_arrow_table_keeps_its_names():
    result = pca(ArrowLike(a=B[:, 0], b=B[:, 1]))
    assert result.columns == ["a", "b"]
    assert_allclose(result.transform(ArrowLike(b=B[:, 1], a=B[:, 0])), pca(B).scores)


def test_percentages_that_total_100_are_a_constant_column():
    parts = np.random.default_rng(0).random((300, 10))
    total = (100 * parts / parts.sum(axis=1, keepdims=True)).sum(axis=1)
    assert pca(np.column_stack([parts[:, :2], total]), standardize=True).eigenvalues[-1] == 0


def test_a_repeated_column_adds_no_component_at_wild_scales():
    X = np.random.default_rng(0).normal(size=(200, 30)) * np.logspace(-4, 4, 30)
    assert np.count_nonzero(pca(np.column_stack([X, X[:, -1]])).eigenvalues) == 30


def test_smith_2002():
    x = [2.5, 0.5, 2.2, 1.9, 3.1, 2.3, 2.0, 1.0, 1.5, 1.1]
    y = [2.4, 0.7, 2.9, 2.2, 3.0, 2.7, 1.6, 1.1, 1.6, 0.9]
    result = pca(np.column_stack([x, y]))
    assert_allclose(result.eigenvalues, [1.28402771, 0.0490833989], rtol=1e-8)
    assert_allclose(result.directions[:, 0], [0.677873399, 0.735178656], rtol=1e-8)


def test_pearson_1901():
    x = [0, 0.9, 1.8, 2.6, 3.3, 4.4, 5.2, 6.1, 6.5, 7.4]
    y = [5.9, 5.4, 4.4, 4.6, 3.5, 3.7, 2.8, 2.8, 2.4, 1.5]
    result = pca(np.column_stack([x, y]))
    slope = result.directions[1, 0] / result.directions[0, 0]
    assert_allclose([result.mean @ [-slope, 1], slope], [5.7840437745, -0.5455611975], rtol=1e-9)
    C = covariance(center(np.column_stack([x, y]))[0])
    assert_allclose(C[0, 1] / C[0, 0], -0.539577275)


def test_iris_as_scikit_learn_and_r_print_it():
    running = pca(datasets.iris()).explained_ratio.cumsum()
    assert_allclose(running[:3], [0.92461872, 0.97768521, 0.99478782], atol=1e-8)
    deviations = np.sqrt(pca(datasets.iris(), standardize=True).eigenvalues)
    assert_allclose(deviations, [1.7083611, 0.9560494, 0.3830886, 0.1439265], atol=1e-7)


def test_penguins_as_in_the_palmerpenguins_vignette():
    pc1 = pca(datasets.penguins(), standardize=True).directions[:, 0]
    assert_allclose(pc1, [0.4552503, -0.4003347, 0.5760133, 0.5483502], atol=1e-7)


def test_wine_as_in_coghlan():
    deviations = np.sqrt(pca(datasets.wine(), standardize=True).eigenvalues[:5])
    assert_allclose(deviations, [2.1692972, 1.5801816, 1.2025273, 0.9586313, 0.9237035], atol=1e-7)


def test_digits_as_scikit_learn_prints_them():
    digits = datasets.digits()
    assert_allclose(
        pca(digits).explained_ratio[:3], [0.14890594, 0.13618771, 0.11794594], atol=1e-8
    )
    assert (pca(digits, 0.8).k, pca(digits, 0.95).k) == (13, 29)
    assert np.count_nonzero(pca(digits).eigenvalues) == 61


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_agrees_with_the_full_svd(seed, standardize):
    rng = np.random.default_rng(seed)
    n, d = rng.integers(3, 50, size=2)
    k = int(rng.integers(1, min(n - 1, d) + 1))
    X = correlated(rng, n, d) * rng.uniform(0.5, 20, d) + rng.normal(0, 100, d)
    scale = X.std(axis=0, ddof=1) if standardize else 1
    model, before = PCA(k, svd_solver="full").fit(X / scale), X.copy()
    result, new = pca(X, k, standardize), rng.normal(size=(3, d))
    assert_array_equal(X, before)
    assert_allclose(result.eigenvalues[:k], model.explained_variance_, rtol=1e-6)
    assert_allclose(result.explained_ratio[:k], model.explained_variance_ratio_, rtol=1e-6)
    assert_allclose(result.directions, model.components_.T, atol=1e-6)
    assert_allclose(result.scores, model.transform(X / scale), atol=1e-6)
    assert_allclose(result.transform(new), model.transform(new / scale), atol=1e-4)
    assert_allclose(result.reconstruct(), model.inverse_transform(result.scores) * scale, atol=1e-6)


@pytest.mark.parametrize("rank", [1, 3, 9])
def test_wide_tables_match_the_covariance_route_even_when_the_rank_is_short(rank):
    rng = np.random.default_rng(rank)
    X = rng.normal(size=(10, rank)) @ rng.normal(size=(rank, 40)) + 7
    result, (values, vectors) = pca(X), by_steps(X)
    assert np.count_nonzero(result.eigenvalues) == rank
    assert_allclose(result.eigenvalues, values[:10], atol=1e-10)
    assert_allclose(result.directions[:, :rank], vectors[:, :rank], atol=1e-9)
    assert_allclose(result.directions.T @ result.directions, np.eye(10), atol=1e-12)
    assert_allclose(result.reconstruct(), X)


def test_a_very_wide_table_needs_little_memory():
    X = np.random.default_rng(0).normal(size=(100, 50_000))
    tracemalloc.start()
    result = pca(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 400e6
    assert_allclose(result.scores.var(axis=0, ddof=1), result.eigenvalues, atol=1e-8)


def test_columns_are_matched_by_name():
    frame = pd.DataFrame(datasets.iris().values, columns=list("abcd"))
    result = pca(frame, 2)
    assert_allclose(result.transform(frame[list("dbca")].assign(note="text")), result.scores)
    with pytest.raises(ValueError, match=r"lack the columns \['d'\]"):
        result.transform(frame[list("abc")])
    with pytest.raises(ValueError, match="have 3 columns"):
        result.transform(frame.to_numpy()[:, :3])


@pytest.mark.parametrize(
    ("X", "words"),
    [
        ([[1, 2], [3, np.nan]], "missing value .* row 1, column 1"),
        ([[1, None], [3, 4]], "missing value .* row 0, column 1"),
        (np.ma.masked_equal([[1, 2], [3, -9]], -9), "missing value .* row 1, column 1"),
        (list(np.ma.masked_equal([[1, 2], [3, -9]], -9)), "missing value .* row 1, column 1"),
        (sparse.csr_array(B), r"sparse matrix.*\.toarray\(\)"),
        (sparse.coo_matrix(B), r"sparse matrix.*\.toarray\(\)"),
        (ArrowLike(a=[1, 2], day=np.array([1, 2], "datetime64[D]")), "dates .* column 1"),
        (pd.DataFrame({"a": [1, 2], "b": pd.array([1, None])}), "missing value .* column 'b'"),
        ([[1, 2], [-np.inf, 4]], "infinity in row 1, column 0"),
        ([[1, 2], [3, "four"]], "text 'four' in row 1, column 1"),
        (pd.DataFrame({"a": [1, 2], "who": ["x", "y"]}), "text 'x' in row 0, column 'who'"),
        ([[1, 2], [3, 4j]], "complex number .* row 1, column 1"),
        (np.array([[1], [2]], "datetime64[D]"), "dates"),
        ([[1, 2], [3]], "row 0 has 2 and row 1 has 1"),
        ([[1, 2]], "at least 2 rows"),
        ([1, 2, 6], "rows and columns"),
        (np.ones((2, 2, 2)), "Flatten"),
        ([], "no numbers"),
        ("data.csv", "read_table"),
        ([[0.1, 5]] * 3, "no variance"),
        ([[1e200, 1], [0, 2]], "too large"),
        ([[1e200, 1, 2], [0, 2, 3]], "too large"),
        ([[1.7e308, 1], [1.7e308, 2], [0, 1]], "too large"),
        ([[np.inf, 1], [-np.inf, 2]], "infinity"),
        ([[1e-200, 1], [0, 2]], "too small"),
        ([[1e-160, 1], [0, 2]], "too small"),
        ([[1, 1e100], [0, 2]], "column 1 .* too large"),
    ],
)
@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.filterwarnings("error")
def test_bad_data_is_named(X, words, standardize):
    with pytest.raises((ValueError, TypeError), match=words):
        pca(X, standardize=standardize)


@pytest.mark.parametrize("k", [0, -1, 3, 1.0, 1.5, 0.0, np.nan, True, "2"])
def test_bad_k_is_named(k):
    with pytest.raises((ValueError, TypeError), match=r"^k "):
        pca(B, k)


@pytest.mark.parametrize(
    ("step", "arguments", "words"),
    [
        (center, ([1, 2, 3],), "rows and columns"),
        (covariance, ([[1, 2]],), "at least 2 rows"),
        (covariance, (center(B),), "differ in length"),
        (eigendecompose, (B,), "square"),
        (eigendecompose, ([[1, 2], [3, 4]],), "symmetric"),
        (sort_eigenpairs, (np.eye(2), [1, 2]), "values first"),
        (sort_eigenpairs, ([1, 2, 3], np.eye(2)), "one value for each column"),
        (keep_top, (np.eye(2), 3), "from 1 to 2"),
        (keep_top, (np.eye(2), 0.5), "whole number"),
        (project, (B, [[1, 0]]), "needs 2 rows"),
        (reconstruct, (B, [[1], [0]], [0, 0]), "same k"),
        (reconstruct, (B, np.eye(2), [0]), "one mean for each"),
    ],
)
def test_steps_name_a_wrong_shape(step, arguments, words):
    with pytest.raises((ValueError, TypeError), match=words):
        step(*arguments)


def test_the_result_shows_itself_briefly():
    assert "80.0%" in repr(pca(B)) and "<td>13.33</td>" in pca(B)._repr_html_()
    text = repr(pca(datasets.digits(), 29))
    assert "PC29" in text and len(text.splitlines()) < 15


def test_import_is_light():
    heavy = "{'matplotlib', 'ipywidgets', 'pandas', 'IPython'}"
    code = f"import sys, pcalesson; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("standardize", ["no", "False", 0.5, None, [False]])
def test_standardize_is_true_or_false(standardize):
    with pytest.raises(TypeError, match="standardize"):
        pca(B, standardize=standardize)


@pytest.mark.parametrize("standardize", [False, True])
def test_a_column_that_varies_in_one_row_of_many_is_kept(standardize):
    X = np.zeros((1000, 2))
    X[:, 0] = np.arange(1000) % 7
    X[501, 1] = 3
    expected = np.linalg.eigvalsh(np.corrcoef(X.T) if standardize else np.cov(X.T))[::-1]
    assert_allclose(pca(X, standardize=standardize).eigenvalues, expected)
