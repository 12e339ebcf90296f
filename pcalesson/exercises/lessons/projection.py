"""Exercises for 05_projection."""

from ... import steps
from ..answers import Value
from ..cases import CENTERED, DIRECTIONS, SORTED, SQUARE, TABLES
from ..functions import Code
from ..slips import AS_ROWS, NO_MEAN, NOT_CENTERED, STAR

EXERCISES = {
    "score_by_hand": Value(
        6,
        "The sample lies 6 units from the mean, measured along the direction.",
        {
            NOT_CENTERED: 28,
            "Those are the two products. A score is their sum.": [1.2, 4.8],
            "That is the straight distance from the mean. A score measures only along the direction.": 40
            ** 0.5,
            "The sign is backwards. Subtract the mean from the sample.": -6,
            "The weights are swapped: 0.6 goes with the first feature.": 5.2,
        },
    ),
    "project": Code(
        steps.project,
        list(zip(CENTERED, DIRECTIONS, strict=True)),
        "That is step 6, the last one.",
        {
            STAR: lambda X, W: X * W,
            AS_ROWS: lambda X, W: X @ W.T,
            "The numbers are right, but your samples are columns. Keep one row for each sample.": lambda X, W: (
                (X @ W).T
            ),
            "You projected, and then reconstructed. Stop at the scores: k numbers for each sample.": lambda X, W: (
                X @ W @ W.T
            ),
        },
        probes=[(SQUARE, SORTED[0][1])],
    ),
    "reconstruct": Code(
        steps.reconstruct,
        [
            ((X - X.mean(axis=0)) @ W, W, X.mean(axis=0))
            for X, W in zip(TABLES, DIRECTIONS, strict=True)
        ],
        "You can now go from features to scores and back.",
        {
            NO_MEAN: lambda Z, W, mean: Z @ W.T,
            "You subtracted the mean again. A reconstruction has to undo step 1.": lambda Z, W, mean: (
                Z @ W.T - mean
            ),
            "The directions need to be transposed. You have k scores and want d features, so "
            "the matrix on the right needs k rows and d columns.": lambda Z, W, mean: Z @ W + mean,
            STAR: lambda Z, W, mean: Z * W.T + mean,
        },
        probes=[(SQUARE, SORTED[0][1], SQUARE[0])],
    ),
    "predict_error": Value(
        3,
        "The squared error is the sum of the dropped eigenvalues, 2 + 1.",
        {
            "That is the variance that is kept. The error is what is dropped.": 13,
            "Two components are dropped, and both count.": 2,
            "That is the last eigenvalue alone. With k = 2, the third is dropped as well.": 1,
            "That is the proportion that is dropped. The question asks for the amount.": 3 / 16,
            "Eigenvalues are in squared units already. Do not square them again.": 5,
        },
    ),
}
