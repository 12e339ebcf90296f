"""Inputs on which exercises are tried, smallest first, and the forms in which results compare.

The tables have a mean that is not 0, three or more features, and more or fewer rows than columns.
"""

import numpy as np

from ..require import Array
from ..steps import center, covariance, eigendecompose, fix_signs, sort_eigenpairs

_rng = np.random.default_rng(0)
TABLES = [
    np.array([[1.0, 2, 0], [2, 1, 1], [3, 5, 0], [4, 3, 2]]),
    _rng.normal(size=(7, 4)) * [1, 5, 2, 3] + [10, -4, 7, 2],
    _rng.normal(size=(12, 5)) * [2, 1, 6, 3, 4] + [3, 30, -8, 1, 5],
]
WIDE = _rng.normal(size=(3, 5)) + 4
SQUARE = np.array([[1.0, 7, 2], [4, 0, 3], [7, 2, 10]])  # lets wrong shapes run without crashing

CENTERED = [center(X)[0] for X in TABLES]
COVARIANCES = [covariance(X) for X in CENTERED]
SORTED = [sort_eigenpairs(*eigendecompose(C)) for C in COVARIANCES]
# Neither rising nor falling, so that reversing is not sorting.
UNSORTED = [(np.roll(values, 1), np.roll(vectors, 1, axis=1)) for values, vectors in SORTED]
KS = [2, 1, 4]
DIRECTIONS = [vectors[:, :k] for (_, vectors), k in zip(SORTED, KS, strict=True)]
TABLES_AND_KS = list(zip(TABLES, KS, strict=True))


def centered(X: Array) -> Array:
    return X - X.mean(axis=0)


def either_sign(*parts: Array) -> tuple[Array, ...]:
    """The last part holds directions, any of which may be flipped."""
    return *parts[:-1], fix_signs(parts[-1])


def any_order_either_sign(values: Array, vectors: Array) -> tuple[Array, ...]:
    return either_sign(*sort_eigenpairs(values, vectors))


def flipped_together(scores: Array, directions: Array) -> tuple[Array, ...]:
    """A direction may be flipped if its scores are flipped too."""
    signs = np.sign((fix_signs(directions) * directions).sum(axis=0))
    return scores * signs, directions * signs
