"""Exercises for 03_eigenvectors."""

import numpy as np
from numpy.linalg import eig, eigh

from ... import steps
from .. import cases
from ..answers import Choice, Value, any_length, either_end
from ..cases import COVARIANCES
from ..functions import Code
from ..slips import AS_ROWS

EXERCISES = {
    "worst_line": Value(
        105.5,
        "The worst line is a right angle away from the best one.",
        {
            "That is the angle of the largest variance, or else the smallest variance itself. "
            "Give the angle at which the curve is lowest.": 15.5,
            "That angle belongs to the five made-up penguins. Use the first figure.": 116.6,
            "That is where the two curves cross. Look for the bottom of the variance curve.": 60.5,
        },
        tidy=either_end,
        within=2.5,
    ),
    "eigenvalues_by_hand": Value(
        [11, 1],
        "They add up to 12, as the two variances do.",
        {
            "Those are the variances on the diagonal. They would be the eigenvalues only if the "
            "covariance were 0.": [2, 10],
            "Check the signs: (λ − 11) is zero when λ is plus 11. A covariance matrix has no "
            "negative eigenvalue.": [-11, -1],
        },
        tidy=np.sort,
    ),
    "eigenvector_by_hand": Value(
        [1, 3],
        "C times (1, 3) is (11, 33). Any multiple of this vector but zero is right as well.",
        {
            "The entries are swapped. Put your x and y back into −9x + 3y = 0.": [3, 1],
            "Zero solves the equation, but it points nowhere. Choose an x that is not 0.": [0, 0],
            "That is the eigenvector of the smaller eigenvalue.": [3, -1],
            "One sign is off. The covariance is positive, so the long axis rises to the right.": [
                -1,
                3,
            ],
        },
        tidy=any_length,
    ),
    "eigendecompose": Code(
        steps.eigendecompose,
        [(C,) for C in COVARIANCES],
        "That is step 3. Any order and either sign will do here.",
        {
            AS_ROWS: [
                lambda C: (eigh(C)[0], eigh(C)[1].T),
                lambda C: (eig(C)[0], eig(C)[1].T),
                lambda C: (eigh(C)[0][::-1], eigh(C)[1].T[::-1]),
            ],
            "You reordered only the values or only the vectors, so they no longer pair up.": [
                lambda C: (eig(C)[0], eig(C)[1][:, np.argsort(-eig(C)[0])]),
                lambda C: (eigh(C)[0][::-1], eigh(C)[1]),
                lambda C: (np.sort(eig(C)[0])[::-1], eig(C)[1]),
            ],
        },
        tidy=cases.any_order_either_sign,
    ),
    "why_eigenvectors": Choice(
        "d",
        {
            "a": "All the directions we tried are unit vectors. The eigenvalue is a variance, not v's length.",
            "b": "It points at one feature only if that feature has no covariance with the others.",
            "c": "After centring, the mean is the origin, and every line we tried passes through it.",
            "d": "Where Cv leans to one side of v, turning that way gains variance. At the best "
            "direction nothing is left to gain, so Cv lies along v.",
        },
    ),
}
