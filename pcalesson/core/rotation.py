"""Varimax: turn the components until each has a few large loadings, and the rest near 0."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import require
from ..locale import _
from ..require import Array
from ..steps import TIE, fix_signs

SETTLED = 1e-12  # the criterion's slope, once no pair of components is worth turning further
MOST_SWEEPS = 5000
# A climb that is slow goes faster if each turn overshoots. Any factor below 2 still leads uphill.
PLAIN_SWEEPS = 8
OVERSHOOT = 1.6
# The criterion can have several peaks, so it is climbed from as many starts as are quick.
MOST_STARTS = 32
MOST_WORK = 1_000_000  # starts × d × k²


def varimax_criterion(loadings: ArrayLike) -> float:
    """What varimax makes largest: the variance of each column's squared loadings, added up.

    The loadings are d × k. Each row is first made a unit vector. The variances divide by d.
    """
    rows = unit_rows(require.table(loadings, t"the loadings"))
    return float((rows**2).var(axis=0).sum())


def unit_rows(loadings: Array) -> Array:
    """Kaiser's normalisation: every feature counts alike. One with no loadings is left out."""
    lengths = np.linalg.norm(loadings, axis=1)
    if not lengths.any():
        raise ValueError(_("The loadings are all 0, so they have no varimax criterion."))
    return loadings[lengths > 0] / lengths[lengths > 0, None]


def varimax(loadings: Array) -> Array:
    """The k × k rotation that gives `loadings @ rotation` the largest criterion that is found.

    The rotated columns come largest first, each with a positive sum.
    """
    signs = np.sign((fix_signs(loadings) * loadings).sum(axis=0))  # so a flip changes nothing
    rows = unit_rows(loadings * signs)
    peaks = climb(rows, _starts(*rows.shape))
    heights = np.array([varimax_criterion(rows @ peak) for peak in peaks])
    best = peaks[np.argmax(heights >= heights.max() - TIE)]  # of a tie, the first
    return _in_order(loadings, signs[:, None] * best)


def best_turn(z: NDArray[np.complex128]) -> tuple[Array, Array]:
    """The angle by which to turn two components, and how much the angle matters.

    Each feature's two loadings are one complex number z = x + iy. Let s be the mean square of
    z² − mean(z²). After a turn by θ, the criterion is a constant + |s| cos(4θ − angle of s) / 4.
    """
    squares = z * z
    sum_of_squares = (squares[..., None, :] @ squares[..., :, None])[..., 0, 0]
    s = sum_of_squares / z.shape[-1] - squares.mean(axis=-1) ** 2
    return np.angle(s) / 4, np.abs(s)


def climb(rows: Array, starts: Array) -> Array:
    """From each starting rotation, turn pair after pair of components until none gains by it."""
    d, k = rows.shape
    # The identity matrix is turned along with the loadings, and so becomes the rotation.
    columns = starts.mT @ np.vstack([rows, np.eye(k)]).T
    rounds = list(_rounds(k))
    peaks = np.empty_like(starts)
    climbing = np.arange(len(starts))
    for sweep in range(MOST_SWEEPS):
        stride = 1 if sweep < PLAIN_SWEEPS else OVERSHOOT
        has_moved = np.any([_turn(columns, pairs, d, stride) for pairs in rounds], axis=0)
        peaks[climbing] = columns[..., d:].mT
        if not has_moved.any():
            return peaks
        if not has_moved.all():
            climbing = climbing[has_moved]
            columns = columns[has_moved]
    raise ValueError(
        _(t"Varimax did not settle on one rotation of these {k} components. Keep fewer of them.")
    )


def _turn(columns: Array, pairs: NDArray[np.intp], d: int, stride: float) -> NDArray[np.bool_]:
    """In place, turn these pairs by their best angles. Returns which of the starts moved."""
    first, second = pairs
    z = columns[:, first].astype(complex)
    z.imag = columns[:, second]
    angles, sizes = best_turn(z[..., :d])
    is_worth_it = sizes * np.abs(angles) > SETTLED
    z *= np.exp(-1j * stride * angles * is_worth_it)[..., None]
    columns[:, first] = z.real
    columns[:, second] = z.imag
    return np.any(is_worth_it, axis=1)


def _starts(d: int, k: int) -> Array:
    """No turn at all, and then random rotations, the same each time. One pair has one peak."""
    count = 1 if k == 2 else int(np.clip(MOST_WORK // (d * k**2), 1, MOST_STARTS))
    if count == 1:
        return np.eye(k)[None]
    starts = np.linalg.qr(np.random.default_rng(0).normal(size=(count, k, k))).Q
    starts[0] = np.eye(k)
    return starts


def _rounds(k: int) -> Iterator[NDArray[np.intp]]:
    """Every pair of components, in rounds in which none comes twice, so a round is one step."""
    first, second = np.triu_indices(k, 1)
    for total in range(k):
        in_round = (first + second) % k == total
        if in_round.any():
            yield np.array([first[in_round], second[in_round]])


def _in_order(loadings: Array, rotation: Array) -> Array:
    """Where a column's sum is 0, its largest entry is made positive instead."""
    rotated = loadings @ rotation
    sums = rotated.sum(axis=0)
    is_balanced = np.abs(sums) < TIE * np.abs(rotated).sum(axis=0)
    signs = np.sign(np.where(is_balanced, (fix_signs(rotated) * rotated).sum(axis=0), sums))
    order = np.argsort(-(rotated**2).sum(axis=0), kind="stable")
    return (rotation * signs)[:, order]
