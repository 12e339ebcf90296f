"""Exercises for 02_covariance."""

import numpy as np

from ... import steps
from ..answers import Choice, Value
from ..cases import CENTERED, SQUARE, TABLES, WIDE
from ..functions import Code
from ..slips import BY_N, NOT_DIVIDED, STAR

EXERCISES = {
    "read_rectangles": Value(
        -1,
        "The areas add up to −19 over 20 points, and −19 ÷ 19 = −1.",
        {
            "That is the correlation. The covariance is in the matrix, off the diagonal.": -0.5,
            BY_N: -0.95,
            "That is the sum of the areas, before it is divided by n − 1.": -19,
            "Check the sign: most of the area lies at the upper left and lower right.": 1,
            "That is the covariance where the slider starts. Move it to −0.50.": 1.2,
            "That is the variance of x, on the diagonal.": 4,
        },
    ),
    "covariance_by_hand": Value(
        [[7, 5], [5, 100]],
        "The variances are on the diagonal, and the covariance appears twice.",
        {
            BY_N: [[14 / 3, 10 / 3], [10 / 3, 200 / 3]],
            NOT_DIVIDED: [[14, 10], [10, 200]],
            "You divided by 4, as for the five penguins. This table has only three rows.": [
                [3.5, 2.5],
                [2.5, 50],
            ],
            "The variances are right. In the covariance, one product is negative and has to "
            "count against the others.": [[7, 15], [15, 100]],
        },
    ),
    "covariance": Code(
        steps.covariance,
        [(centered,) for centered in [*CENTERED, WIDE - WIDE.mean(axis=0)]],
        "That is step 2.",
        {
            BY_N: lambda X: X.T @ X / len(X),
            NOT_DIVIDED: lambda X: X.T @ X,
            "Your matrix has a row and a column for each sample. It should compare features, "
            "so it needs one for each column of the data.": [
                lambda X: X @ X.T / (len(X) - 1),
                lambda X: X @ X.T / len(X),
                lambda X: np.cov(X),
            ],
            STAR: [lambda X: X.T * X / (len(X) - 1), lambda X: X * X / (len(X) - 1)],
            "You counted columns. n is the number of samples, which are the rows.": lambda X: (
                X.T @ X / (X.shape[1] - 1)
            ),
            "Python divides before it subtracts, so you divided by n and then took 1 from every "
            "entry. Brackets decide the order.": lambda X: X.T @ X / len(X) - 1,
        },
        probes=[(SQUARE - SQUARE.mean(axis=0),)],
    ),
    "zero_covariance": Choice(
        "b",
        {
            "a": "On the parabola, x fixes y exactly and the covariance is still zero.",
            "b": "Zero covariance excludes a straight-line trend, and nothing else.",
            "c": "A constant feature does give zero, but so did the circle, where both features vary.",
            "d": "The means play no part: centring removes them before anything is multiplied.",
        },
    ),
    "np_cov_bug": Code(
        lambda X: np.cov(X, rowvar=False),
        [(X,) for X in TABLES],
        "np.cov takes each row for a feature unless you tell it otherwise.",
        {BY_N: lambda X: np.cov(X.T, bias=True)},
        bug=(lambda X: np.cov(X), "Four samples of three features give a 4 × 4 matrix."),
    ),
}
