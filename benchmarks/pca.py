"""pca(X, k) against scikit-learn's default PCA(k).fit_transform(X), and against bare NumPy."""

from functools import partial
from statistics import geometric_mean

import numpy as np
from sklearn.decomposition import PCA

from pcalesson import pca
from pcalesson.require import Array

from .timing import side_by_side

SIZES = [
    (150, 4, 2),
    (342, 13, 3),
    (1797, 64, 10),
    (300, 784, 10),
    (400, 4096, 10),
    (10_000, 784, 10),
    (100_000, 50, 10),
    (1_000_000, 12, 3),
]


def bare_numpy(X: Array, k: int) -> Array:
    """The same centring, and no checks."""
    centered = X - X.mean(axis=0)
    C = centered.T @ centered / (len(X) - 1)
    _, vectors = np.linalg.eigh(C)
    directions = vectors[:, ::-1][:, :k]
    return centered @ directions


def main() -> None:
    rng = np.random.default_rng(0)
    ratios = []
    print(f"{'table':>15}{'k':>4}{'pca()':>13}{'scikit-learn':>20}{'bare NumPy':>20}")
    for n, d, k in SIZES:
        X = rng.normal(size=(n, 20)) @ rng.normal(size=(20, d)) + rng.normal(5, 1, size=(n, d))
        rivals = [partial(bare_numpy, X, k)] if n >= d else []
        ours, *bare = side_by_side(partial(pca, X, k), *rivals, rounds=41)
        # Afterwards, and not in turns: NumPy's and SciPy's idle threads slow each other down.
        (library,) = side_by_side(partial(PCA(k).fit_transform, X), rounds=41)
        ratios.append(library / ours)
        others = "".join(f"{time * 1e3:10.2f} ms {time / ours:5.2f}x" for time in (library, *bare))
        print(f"{n:7} x {d:<5}{k:4}{ours * 1e3:10.2f} ms{others}")
    print(f"scikit-learn: geometric mean {geometric_mean(ratios):.2f}x, least {min(ratios):.2f}x")
