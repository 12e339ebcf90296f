"""Exercises for 16_odd_rows_and_gaps."""

from collections.abc import Callable

import numpy as np

from ...core.analysis import pca
from ...core.result import PCAResult
from ...require import Array
from ..answers import Choice, Value
from ..cases import DIRECTIONS, TABLES
from ..functions import Code
from ..slips import NOT_CENTERED


def _missed(rows: Array, W: Array, mean: Array) -> Array:
    return (rows - mean) - (rows - mean) @ W @ W.T


def _filled(
    X: Array,
    k: int,
    rounds: int,
    standardize: bool = True,
    start: Array | float | None = None,
    keep_measured: bool = True,
    back: Callable[[PCAResult], Array] = PCAResult.reconstruct,
) -> Array:
    gaps = np.isnan(X)
    filled = np.where(gaps, np.nanmean(X, axis=0) if start is None else start, X)
    for _ in range(rounds):
        reconstruction = back(pca(filled, k, standardize))
        filled = np.where(gaps, reconstruction, X) if keep_measured else reconstruction
    return filled


def _in_z_scores(result: PCAResult) -> Array:
    return result.scores @ result.directions.T


def _not_scaled_back(result: PCAResult) -> Array:
    return _in_z_scores(result) + result.mean


def _with_gaps(X: Array) -> Array:
    """Every column has one, and they reach from the first row to the last."""
    X = X.copy()
    X[np.linspace(0, len(X) - 1, X.shape[1]).astype(int), range(X.shape[1])] = np.nan
    return X


_GAPPY = [np.vstack([TABLES[0], [[6, 4, 3], [0, 1, 1]]]), *TABLES[1:]]

EXERCISES = {
    "two_distances_by_hand": Value(
        [2, 5],
        "It lies two standard deviations along PC1, and 5 units off it.",
        {
            "You have both numbers, but the distance along PC1 comes first.": [5, 2],
            "The first number is the score. Count it in standard deviations.": [10, 5],
            "You divided the score by the variance. A standard deviation is its square root.": [
                0.4,
                5,
            ],
            "The second number is the squared residual. A distance is its square root.": [2, 25],
            "You added the two misses. They are orthogonal, so use Pythagoras.": [2, 7],
            "The second number is the distance from the mean. A residual is measured from the reconstruction.": [
                2,
                125**0.5,
            ],
        },
    ),
    "residuals": Code(
        lambda new_rows, directions, mean: np.linalg.norm(
            _missed(new_rows, directions, mean), axis=1
        ),
        [
            (2 * X[1:] + 1 / 3, W, X.mean(axis=0) + 1 / 7)
            for X, W in zip(TABLES, DIRECTIONS, strict=True)
        ],
        "A row with a much larger residual than the good rows had deserves a second look.",
        {
            NOT_CENTERED: lambda X, W, mean: np.linalg.norm(_missed(X, W, 0 * mean), axis=1),
            "You centred with the new rows' own mean. Use the one that you are given.": lambda X, W, mean: (
                np.linalg.norm(_missed(X, W, X.mean(axis=0)), axis=1)
            ),
            "You compare rows that are not centred with reconstructions that are.": lambda X, W, mean: (
                np.linalg.norm(_missed(X, W, mean) + mean, axis=1)
            ),
            "Those are the misses in each feature. Take the length of each row of them.": lambda X, W, mean: (
                _missed(X, W, mean)
            ),
            "Those are the squared distances. Take their square roots.": lambda X, W, mean: (
                _missed(X, W, mean) ** 2
            ).sum(axis=1),
            "You have one number for each feature. Each row needs its own, so work along axis 1.": lambda X, W, mean: (
                np.linalg.norm(_missed(X, W, mean), axis=0)
            ),
            "That is one number for the whole table. Each row needs its own, so give an axis.": lambda X, W, mean: (
                np.linalg.norm(_missed(X, W, mean))
            ),
            "That is the distance along the components. A residual is the distance from them.": lambda X, W, mean: (
                np.linalg.norm((X - mean) @ W, axis=1)
            ),
        },
    ),
    "fill_gaps": Code(
        lambda X, k, rounds: _filled(X, k, rounds),
        [
            (_with_gaps(X), k, rounds)
            for X, k, rounds in zip(_GAPPY, (1, 2, 3), (2, 5, 3), strict=True)
        ],
        "The guesses moved, and every measured value stayed as it was.",
        {
            "You replaced the measured values too. Copy the reconstructed ones into the gaps only.": [
                lambda X, k, rounds: _filled(X, k, rounds, keep_measured=False),
                lambda X, k, rounds: pca(_filled(X, k, rounds - 1), k, True).reconstruct(),
            ],
            "The gaps still hold the means. Do you look for the gaps again after they are filled, or reconstruct from all the components?": lambda X, k, rounds: (
                _filled(X, k, 0)
            ),
            "Only one round counted. Is your return line inside the loop, or does each round start from the same table?": lambda X, k, rounds: (
                _filled(X, k, 1)
            ),
            "You are one round out. Filling in the means is not a round.": [
                lambda X, k, rounds: _filled(X, k, rounds - 1),
                lambda X, k, rounds: _filled(X, k, rounds + 1),
            ],
            "You did not standardise, so the features with the largest numbers decide the guesses.": lambda X, k, rounds: (
                _filled(X, k, rounds, standardize=False)
            ),
            "Your function uses the same number of components, whatever k is. Pass k on to pca.": [
                lambda X, k, rounds: _filled(X, 1, rounds),
                lambda X, k, rounds: _filled(X, 2, rounds),
            ],
            "Your function takes the same number of rounds, whatever rounds is. Loop over range(rounds).": [
                lambda X, k, rounds: _filled(X, k, 6),
                lambda X, k, rounds: _filled(X, k, 20),
            ],
            "Your guesses are not in the table's own units. Multiply by the standard deviations and add the means, as reconstruct() does.": [
                lambda X, k, rounds: _filled(X, k, rounds, back=_in_z_scores),
                lambda X, k, rounds: _filled(X, k, rounds, back=_not_scaled_back),
            ],
            "You did not standardise, and k is not used. Each round needs pca(filled, k, standardize=True).": [
                lambda X, k, rounds: _filled(X, 1, rounds, standardize=False),
                lambda X, k, rounds: _filled(X, 2, rounds, standardize=False),
            ],
            "You start with one number in all the gaps. Each should start at its own column's mean.": [
                lambda X, k, rounds: _filled(X, k, rounds, start=0),
                lambda X, k, rounds: _filled(X, k, rounds, start=float(np.nanmean(X))),
            ],
        },
    ),
    "which_distance": Choice(
        "a",
        {
            "a": "Every feature fits the usual pattern, so the reconstruction is close. The person is just far along it.",
            "b": "That would be someone who breaks the pattern, such as a very tall and very light person.",
            "c": "The residual measures only what PC1 misses, and PC1 describes this person well.",
            "d": "Only someone near the mean is small in both.",
        },
    ),
    "read_tsne": Choice(
        "c",
        {
            "a": "t-SNE gives up long distances in order to keep neighbours together. Another run may move the clusters.",
            "b": "That is what PCA's first axis means. The axes of t-SNE have no such meaning.",
            "c": "It can suggest which samples belong together, but not how far apart the clusters are.",
        },
    ),
}
