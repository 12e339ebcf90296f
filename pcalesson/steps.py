"""The six steps of PCA, and the way back.

A table has n rows (samples) and d columns (features). Eigenvectors are columns.
Each `require.` line checks an input and makes it a NumPy array; the other lines are the maths.
"""

import numpy as np
from numpy.typing import ArrayLike

from . import require
from .require import Array

TIE = 1e-9  # entries whose sizes differ by less than this proportion are equal but for rounding


def center(X: ArrayLike) -> tuple[Array, Array]:
    """Step 1. Subtract each column's mean: Xc = X − mean.

    X is n × d. Returns Xc (n × d) and the mean (d).
    """
    X = require.table(X)
    mean = X.mean(axis=0)
    return X - mean, mean


def covariance(centered: ArrayLike) -> Array:
    """Step 2. How each pair of features varies together: C = Xcᵀ Xc / (n − 1).

    The centred table Xc is n × d. Returns C (d × d).
    """
    centered = require.table(centered, min_rows=2)
    n = len(centered)
    return centered.T @ centered / (n - 1)


def eigendecompose(C: ArrayLike) -> tuple[Array, Array]:
    """Step 3. Find the directions that C only stretches: C v = λ v.

    C is d × d. Returns the values λ (d), not yet largest first,
    and the vectors v as columns (d × d).
    """
    C = require.symmetric(C)
    values, vectors = np.linalg.eigh(C)
    return values, fix_signs(vectors)


def sort_eigenpairs(values: ArrayLike, vectors: ArrayLike) -> tuple[Array, Array]:
    """Step 4. Largest value first, each vector moving with its value.

    Takes and returns the values (d) and the vectors as columns (d × d).
    """
    values, vectors = require.eigenpairs(values, vectors)
    order = np.argsort(values)[::-1]
    return values[order], vectors[:, order]


def keep_top(vectors: ArrayLike, k: int) -> Array:
    """Step 5. Keep the first k sorted vectors: W = [v₁ … vₖ].

    The vectors are columns (d × d). Returns the directions W (d × k).
    """
    vectors = require.table(vectors, "vectors")
    k = require.count(k, most=vectors.shape[1])
    return vectors[:, :k].copy()


def project(centered: ArrayLike, directions: ArrayLike) -> Array:
    """Step 6. Measure each sample along each direction: Z = Xc W.

    Xc is n × d and W is d × k. Returns the scores Z (n × k).
    """
    centered, directions = require.projectable(centered, directions)
    return centered @ directions


def reconstruct(scores: ArrayLike, directions: ArrayLike, mean: ArrayLike) -> Array:
    """The way back. Walk from the mean along each direction: X ≈ Z Wᵀ + mean.

    Z is n × k, W is d × k and the mean has d entries. Returns an n × d table.
    """
    scores, directions, mean = require.reconstructable(scores, directions, mean)
    return scores @ directions.T + mean


def fix_signs(vectors: Array) -> Array:
    """v and −v mark the same line. Choose the one whose largest entry is positive."""
    size = np.abs(vectors)
    largest = (size >= size.max(axis=0) * (1 - TIE)).argmax(axis=0)  # of a tie, the first
    return vectors * np.sign(vectors[largest, np.arange(len(largest))]) + 0.0  # no "-0.0"
