"""What pca() adds to the six steps: care over rounding, wide tables and wild scales."""

import numpy as np
from numpy.typing import NDArray

from .. import require
from ..locale import _
from ..require import Array
from ..steps import covariance, eigendecompose, fix_signs, keep_top, sort_eigenpairs

type Mask = NDArray[np.bool_]

# A look at about this many rows shows that most columns vary, with no pass over all the rows.
GLIMPSE = 32
# Rounding changes a number by up to this proportion of itself.
EPSILON = float(np.finfo(float).eps)
# A column is constant if its range is this proportion of its size, as a total's may be.
CONSTANT = 32 * EPSILON
# The same for float32, in its own roundings. It has few digits, so fewer can be given up.
ROUNDINGS_IN_SHORT_FLOATS = 4
# Step 3 checks C by squaring it, and a square above 1e308 overflows.
LARGEST_VARIANCE = 1e140
# Below this, a number no longer has all 16 digits.
SMALLEST_VARIANCE = float(np.finfo(float).tiny)
# eigh errs by EPSILON times the largest eigenvalue, so one this much smaller has only six digits.
SMALL_EIGENVALUE = 1e-9
# What the SVD can make of a true zero, relative to the spread of the features in its direction.
SVD_NOISE = 64 * EPSILON
# What the rounding of the data itself can make of one, relative to those features' means.
DATA_NOISE = 4 * EPSILON
# A singular value below this proportion of the largest has only nine good digits, so it is redone.
SMALL_SINGULAR_VALUE = 1e-7
# A proportion of exactly 0.8 may be computed as 0.7999999999999999, and must count as reached.
PROPORTION_ROUNDING = 1e-12


def zero_constant_columns(X: object, centered: Array, mean: Array, standardize: bool) -> Mask:
    """In place, set to 0 each column whose range is only rounding. Returns which others vary."""
    tolerance: Array | float = CONSTANT
    if standardize:  # only this can blow up the input's own rounding into a whole feature
        tolerance = np.maximum(CONSTANT, ROUNDINGS_IN_SHORT_FLOATS * require.precision(X))
    rounding = tolerance * np.abs(mean)

    glimpse = centered[:: 1 + len(centered) // GLIMPSE]
    varies = (np.abs(glimpse - glimpse[0]) > rounding).any(axis=0)
    if varies.all():
        return varies
    doubtful = ~varies
    varies[doubtful] = np.ptp(centered[:, doubtful], axis=0) > rounding[doubtful]
    if not varies.any():
        raise ValueError(
            _("The data has no variance: all its rows are the same. PCA needs samples that differ.")
        )
    centered[:, ~varies] = 0
    return varies


def standardize(centered: Array, varies: Mask) -> Array:
    """In place, divide each column that varies by its standard deviation. Returns the divisors."""
    variances = workable(variances_of(centered), varies)
    scale = np.where(varies, np.sqrt(variances), 1.0)
    centered /= scale
    return scale


def variances_of(centered: Array) -> Array:
    return np.einsum("ij,ij->j", centered, centered) / (len(centered) - 1)


def workable(variances: Array, varies: Mask) -> Array:
    """The variances, if none is too large or too small to keep its digits."""
    if not variances.max() <= LARGEST_VARIANCE:
        raise ValueError(
            _(
                t"The values in column {variances.argmax()} (counting from 0) are too large to "
                t"work with. Use a larger unit."
            )
        )
    lost = varies & (variances < SMALLEST_VARIANCE)
    if lost.any():
        raise ValueError(
            _(
                t"The values in column {lost.argmax()} (counting from 0) are too small to square. "
                t"Use a smaller unit."
            )
        )
    return variances


def by_samples(centered: Array, k: float | None) -> tuple[Array, Array]:
    """Steps 2 to 4 for a wide table, whose d × d covariance matrix may not fit in memory.

    Each eigenvector u of the n × n matrix Xc Xcᵀ gives a direction Xcᵀ u. Only k are worked out.
    """
    n, d = centered.shape
    values, mixes = sort_eigenpairs(*eigendecompose(covariance(centered.T)))
    values *= (d - 1) / (n - 1)
    directions = centered.T @ keep_top(mixes, how_many(k, values))
    # QR makes each direction a unit vector, and supplies orthogonal ones past the rank.
    return values, fix_signs(np.linalg.qr(directions).Q)


def refined(
    values: Array, vectors: Array, centered: Array, variances: Array, mean: Array
) -> tuple[Array, Array]:
    """The sorted eigenpairs, redone by SVD if the small ones have drowned in rounding.

    That happens with wild scales, and when a feature is almost a linear combination of others.
    """
    # n centred samples span at most n − 1 directions, and a constant feature adds none.
    rank = min(len(centered) - 1, int(np.count_nonzero(variances)))
    if values[rank - 1] < SMALL_EIGENVALUE * values[0]:
        values, vectors = _by_svd(centered, variances, mean)
    values[rank:] = 0
    return values, vectors


def _by_svd(centered: Array, variances: Array, mean: Array) -> tuple[Array, Array]:
    """Steps 2 to 4 without squaring the data: slower, but small components keep their digits."""
    n, d = centered.shape
    widest_first = np.argsort(-variances)  # the order in which the SVD rounds least
    # R has at most d rows, and the same singular values and directions as the table.
    R = np.asarray(np.linalg.qr(centered[:, widest_first], mode="r"))
    lengths, vectors = _careful_svd(R)
    spreads = lengths / np.sqrt(n - 1)
    vectors = vectors[np.argsort(widest_first)]

    noise = SVD_NOISE * np.sqrt(d * variances) + DATA_NOISE * np.abs(mean) * (variances > 0)
    spreads[(spreads <= noise @ np.abs(vectors)) & (spreads < spreads[0])] = 0  # never PC1
    return sort_eigenpairs(spreads**2, fix_signs(vectors))


def _careful_svd(table: Array) -> tuple[Array, Array]:
    """The singular values and directions, with the small ones worked out a second time."""
    U, lengths, Vt = np.linalg.svd(table, full_matrices=False)
    small = lengths < SMALL_SINGULAR_VALUE * lengths[0]
    if not small.any():
        return lengths, Vt.T
    large, minor = Vt[~small].T, Vt[small].T
    # Rounding tilts each minor direction towards the large ones. Measure that, and turn it back.
    tilt = U[:, ~small].T @ (table @ minor) / lengths[~small, None]
    large, minor = large + minor @ tilt.T, minor - large @ tilt
    _left, lengths[small], turn = np.linalg.svd(table @ minor, full_matrices=False)
    return lengths, np.hstack([large, minor @ turn.T])


def how_many(k: float | None, values: Array) -> int:
    """The number of components that k asks for: all, a count, or enough to reach a proportion."""
    if k is None:
        return len(values)
    if k >= 1:
        return int(k)
    cumulative = np.cumsum(values)
    return int(np.searchsorted(cumulative / cumulative[-1], k - PROPORTION_ROUNDING)) + 1
