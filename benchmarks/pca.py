"""pca(X, k) against scikit-learn's default PCA(k).fit_transform(X)."""

from functools import partial
from statistics import geometric_mean

import numpy as np
from sklearn.decomposition import PCA

from pcalesson import pca

from .timing import side_by_side

SIZES = [
    (150, 4, 2),
    (1797, 64, 10),
    (300, 784, 10),
    (400, 4096, 10),
    (10_000, 784, 10),
    (100_000, 50, 10),
]


def main() -> None:
    rng, ratios = np.random.default_rng(0), []
    for n, d, k in SIZES:
        X = rng.normal(size=(n, 20)) @ rng.normal(size=(20, d)) + rng.normal(5, 1, size=(n, d))
        # One after the other, not in turns: NumPy's and SciPy's idle threads slow each other down.
        (ours,) = side_by_side(partial(pca, X, k), rounds=21)
        (theirs,) = side_by_side(partial(PCA(k).fit_transform, X), rounds=21)
        ratios.append(theirs / ours)
        times = f"{ours * 1e3:7.2f} ms {theirs * 1e3:7.2f} ms"
        print(f"{n:7} x {d:<5} k={k:<3} {times} {ratios[-1]:5.2f}x")
    print(f"geometric mean {geometric_mean(ratios):.2f}x, least {min(ratios):.2f}x")
