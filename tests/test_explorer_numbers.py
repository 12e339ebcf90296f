"""The numbers behind each picture, at the ends of every control, against plain NumPy."""

import numpy as np
import pytest
from pytest import approx
from test_live import corners

from pcalesson import datasets, explorers

PENGUINS = datasets.penguins().values
PAIR = PENGUINS[:, [2, 0]]
C = np.array([[5, 2], [2, 2]])


def spectrum(X):
    return np.linalg.eigvalsh(np.cov(X.T))[::-1]


def share(X, k=1):
    return spectrum(X)[:k].sum() / spectrum(X).sum()


def first_direction(X):
    return np.linalg.svd(X - X.mean(axis=0), full_matrices=False).Vh[0]


def standard(X):
    return (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)


def direction(degrees):
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def rebuilt(X, k):
    U, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return U[:, :k] * s[:k] @ Vt[:k] + X.mean(axis=0)


class Checks:
    """One function per explorer, given its numbers and the control values."""

    def find_the_shadow(got, **_):
        assert got["kept"] == approx(got["shadow"].var(axis=0, ddof=1).sum() / 3)
        assert got["kept"] < got["best"] == approx(share(standard(PENGUINS[:, :3]), 2))

    def six_steps(got, step):
        assert got["projected"] == approx(rebuilt(PAIR, 1))
        assert got["dropped"] == (step == 6)

    def slide_to_origin(got, part):
        assert got["mean"] == approx((1 - part) * PAIR.mean(axis=0), abs=1e-9)
        assert got["size"] == approx(np.ptp(PAIR, axis=0))

    def forget_to_center(got, distance, bearing):
        target = direction(bearing) if distance else first_direction(PAIR)
        assert abs(got["found"] @ target) == approx(1, abs=1e-3)

    def signed_rectangles(got, correlation):
        assert got["C"] == approx(np.cov(got["points"].T))
        assert np.corrcoef(got["points"].T)[0, 1] == approx(correlation)

    def zero_covariance(got, pattern, shape):
        x, y = got["points"].T
        assert got["C"][0, 1] == approx(0) == np.cov(x, y)[0, 1]
        if pattern:
            assert np.ptp(np.hypot(x, y) if shape == "Ring" else y - 0.85 * x * x) == approx(0)

    def n_minus_one(got, n):
        assert (got["by_n"], got["by_n_minus_1"]) == approx((1 - 1 / n, 1), abs=0.005)

    def turn_a_line(got, angle):
        assert got["variance"] == approx((PAIR @ direction(angle)).var(ddof=1))
        assert got["error"] == approx((PAIR @ direction(angle + 90)).var(ddof=1))

    def turn_a_vector(got, angle):
        assert got["Cv"] == approx(C @ direction(angle))
        assert got["gap"] == approx(np.degrees(np.arctan(2 / 5)))

    def repeat_multiplying(got, times):
        assert np.linalg.norm(got["arrows"], axis=1) == approx(1)
        assert (got["variances"] == approx(6, abs=1e-3)) == (times == 6)

    def choose_k(got, k):
        assert got["kept"] == approx(share(standard(PENGUINS), k))

    def ball_to_cigar(got, squeeze, turn):
        assert got["eigenvalues"] == approx(spectrum(got["points"]))
        assert got["k"] == 3 - squeeze

    def rotate_axes(got, part):
        assert got["C"] == approx(np.diag(spectrum(PAIR)) if part else np.cov(PAIR.T), abs=1e-9)

    def flatten(got, press, turn):
        assert got["error"] == approx(spectrum(standard(PENGUINS[:, :3]))[3 - int(press) :].sum())

    def best_two_columns(got, pair):
        assert got["points"] == approx(standard(PENGUINS)[:, [2, 3] if pair else [0, 1]])
        assert got["kept"] == approx(0.5)

    def scores_in_3d(got, turn, tilt):
        first, second, third = spectrum(standard(PENGUINS))[:3]
        up = direction(tilt) ** 2 @ [third, second]
        assert got["on_screen"].var(axis=0, ddof=1) == approx([first, up])

    def change_the_unit(got, grams, standardize):
        X = standard(PENGUINS) if standardize else PENGUINS / [1, 1, 1, grams]
        assert got["share"] == approx(share(X))
        assert abs(got["pc1"] @ first_direction(X)) == approx(1)

    def even_out_the_scales(got, part):
        X = standard(datasets.wine().values) if part else datasets.wine().values
        assert got["share"] == approx(share(X))
        assert got["feature_shares"] == approx(X.var(axis=0) / X.var(axis=0).sum())

    def biplot(got, **_):
        assert got["loadings"] == approx(np.corrcoef(PENGUINS.T, got["points"].T)[:4, 4:])

    def resample(got, ratio, n):
        first, second = spectrum(got["points"])
        assert second / first == approx(ratio)
        assert got["wobble"] > 30 if ratio == 1 else got["wobble"] < 15 / np.sqrt(n)

    def shuffle_columns(got, columns):
        real = spectrum(standard(datasets.wine().values))
        if columns:
            assert 1.4 < got["eigenvalues"][0] < 1.8 and got["above"] == 3
        else:
            assert got["eigenvalues"] == approx(real)

    def compress_pictures(got, k):
        X = datasets.digits().values
        assert got["rebuilt"] == approx(rebuilt(X, k)[:8], abs=1e-6)
        assert got["kept"] == approx(share(X, k))

    def mix_a_picture(got, pc1, pc2, pc3):
        X = datasets.clothes().values
        change = got["mixture"] - X.mean(axis=0)
        variances = np.linalg.svd(X - X.mean(axis=0), compute_uv=False)[:3] ** 2 / 299
        assert change @ change == approx(np.square([pc1, pc2, pc3]) @ variances)

    def compress_photograph(got, k):
        np.testing.assert_allclose(got["rebuilt"], rebuilt(datasets.photograph(), k), atol=0.01)
        assert got["stored"] == 1024 * k + 512

    def denoise(got, k, noise):
        clean = datasets.digits().values
        noisy = clean + noise * np.random.default_rng(0).normal(size=clean.shape)
        assert got["error"] == approx(np.sqrt(((rebuilt(noisy, k) - clean) ** 2).mean()), abs=1e-5)

    def drag_an_outlier(got, distance):
        agreement = abs(first_direction(got["points"]) @ first_direction(got["points"][:-1]))
        assert np.cos(np.radians(got["swing"])) == approx(agreement)
        assert (got["swing"] > 60) == (distance > 0)

    def bend_the_data(got, bend):
        assert got["share"] == approx(share(got["points"]))
        assert (got["scores"].argmax() < 105) == (bend > 0)  # the top score is short of the end

    def hidden_groups(got, stretch):
        a, b = got["scores"].reshape(2, -1)
        assert (a.min() > b.max()) == (stretch < 1)
        assert got["share"] == approx(share(got["points"]))

    def pc1_or_regression(got, correlation, errors):
        assert got["regression_slope"] == approx(np.polyfit(*got["points"].T, 1)[0])
        assert (got["pc1_slope"], got["regression_slope"]) == approx((1, correlation))

    def lose_digits(got, power):
        assert got["by_covariance"] == approx(max(0, 16 - 2 * power), abs=1.5)
        assert got["by_svd"] == approx(16 - power, abs=2)

    def training_and_test(got, rows, k):
        X = np.random.default_rng(0).permutation(datasets.digits().values)
        assert got["training"] == approx(share(X[:rows], k))
        assert 0 < got["test"] < got["training"] + 0.01


@pytest.mark.parametrize("name", explorers.__all__)
def test_numbers(name):
    explorer = getattr(explorers, name)()
    for pose in corners(explorer.scene):
        getattr(Checks, name)(explorer.numbers(**pose), **pose)
