"""Exercises for 19_rankings."""

import numpy as np

from ..answers import Choice, Value
from ..cases import CENTERED, DIRECTIONS, SORTED, TABLES
from ..functions import Code

_SCORES_AND_EIGENVALUES = [
    (X @ W, values[: W.shape[1]])
    for X, W, (values, _) in zip(CENTERED, DIRECTIONS, SORTED, strict=True)
]

EXERCISES = {
    "composite_by_hand": Value(
        [1, 2],
        "A flip that changes nothing about the data has doubled this town's score.",
        {
            "You divided by the total of all five eigenvalues. Divide by the total of the two that are kept.": [
                0.8,
                1.6,
            ],
            "The weights must add up to 1. Divide each eigenvalue by the sum of the two.": [4, 8],
            "That is the plain mean of the two scores. Weight them by their eigenvalues.": [0, 2],
            "You flipped both components. Only the score on PC2 changes its sign.": [1, -1],
            "Give the score as computed first, and then the one with PC2 flipped.": [2, 1],
        },
    ),
    "composite": Code(
        lambda scores, eigenvalues: scores @ eigenvalues / eigenvalues.sum(),
        _SCORES_AND_EIGENVALUES,
        "One number for each sample: a weighted mean of its scores.",
        {
            "The weights must add up to 1. Divide the eigenvalues by their sum.": lambda Z, values: (
                Z @ values
            ),
            "Each score has its weight, but nothing is added up. Use the matrix product.": lambda Z, values: (
                Z * values / values.sum()
            ),
            "That is the plain mean of the scores. Weight them by their eigenvalues.": lambda Z, values: (
                Z.mean(axis=1)
            ),
            "You divided by the number of components. Divide by the sum of the eigenvalues.": lambda Z, values: (
                Z @ values / len(values)
            ),
            "You always take two eigenvalues. Here there are k of them, and all are needed.": [
                lambda Z, values: Z @ values[:2] / values[:2].sum(),
                lambda Z, values: Z[:, :2] @ values[:2] / values[:2].sum(),
            ],
        },
    ),
    "ranks_bug": Code(
        lambda scores: np.argsort(np.argsort(-scores)) + 1,
        [(np.array([0.5, -1.0, 2.0]),), *((X[:, 1],) for X in TABLES[1:])],
        "The first argsort says who is in each place, and the second in which place each one is.",
        {
            "The lowest score has rank 1 in your result. Keep the minus sign.": lambda s: (
                np.argsort(np.argsort(s)) + 1
            ),
            "Your ranks start at 0. The best should be 1.": lambda s: np.argsort(np.argsort(-s)),
        },
        bug=(
            lambda scores: np.argsort(-scores) + 1,
            "The scores 0.5, −1 and 2 should have the ranks 2, 3 and 1.",
        ),
    ),
    "score_from_spss": Value(
        3,
        "SPSS's saved scores have variance 1. Ours have the eigenvalue as their variance.",
        {
            "You multiplied by the eigenvalue, which is a variance. A score needs the standard deviation.": 6,
            "You divided. SPSS has done that already, so multiply to undo it.": 0.75,
            "That is SPSS's score, which is in standard deviations.": 1.5,
        },
    ),
    "report_a_rank": Choice(
        "a",
        {
            "a": "It gives the method, and shows how much the rank depends on it.",
            "b": "The formula is fixed, but the signs, k and the scaling were all chosen, and each moves the ranks.",
            "c": "Spending is not quality of life: prices differ, and spending on health may mean illness.",
            "d": "That proportion is the variance that two components hold. It is not the chance that a rank is right.",
        },
    ),
}
