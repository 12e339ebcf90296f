"""Exercises for 11_svd_and_libraries."""

import numpy as np
from numpy.linalg import svd

from ...require import Array
from .. import cases
from ..answers import Choice, Value
from ..cases import TABLES, centered
from ..functions import Code
from ..slips import BY_N, NOT_DIVIDED


def _by_svd(X: Array, divisor: float, power: int = 2, flip: bool = True) -> tuple[Array, Array]:
    _, s, Vt = svd(X, full_matrices=False)
    return s**power / divisor, Vt.T if flip else Vt


EXERCISES = {
    "from_singular_values": Value(
        [40, 10],
        "Square each singular value, then divide by n − 1.",
        {
            BY_N: [400 / 11, 100 / 11],
            NOT_DIVIDED: [400, 100],
            "A singular value is a length, and a variance is made of squares.": [2, 1],
        },
        tidy=np.sort,
    ),
    "pca_by_svd": Code(
        lambda X: _by_svd(centered(X), len(X) - 1),
        [(X,) for X in TABLES],
        "Steps 2, 3 and 4 in one call.",
        {
            BY_N: lambda X: _by_svd(centered(X), len(X)),
            NOT_DIVIDED: lambda X: _by_svd(centered(X), 1),
            "Python divides before it subtracts, so you divided by n and then took 1 away. Brackets decide the order.": lambda X: (
                _by_svd(centered(X), len(X))[0] - 1,
                _by_svd(centered(X), 1)[1],
            ),
            "abs was only for comparing. Inside one direction, the signs of the weights matter.": lambda X: (
                tuple(map(np.abs, _by_svd(centered(X), len(X) - 1)))
            ),
            "The SVD does not centre for you. Step 1 is still yours to do.": lambda X: _by_svd(
                X, len(X) - 1
            ),
            "Your directions are rows, as the SVD returns them. The task wants columns.": lambda X: (
                _by_svd(centered(X), len(X) - 1, flip=False)
            ),
            "The singular values were not squared. They are lengths, and a variance is made of squares.": [
                lambda X: _by_svd(centered(X), len(X) - 1, power=1),
                lambda X: _by_svd(centered(X), 1, power=1),
            ],
        },
        tidy=cases.either_sign,
    ),
    "sklearn_components": Choice(
        "a",
        {
            "a": "scikit-learn keeps its directions in rows, so components_ is our directions transposed.",
            "b": "That works for result.directions. In components_, a column is one feature's weights.",
            "c": "That is the variance of PC1, a single number.",
            "d": "Those are the scores on PC1, one for each sample.",
        },
    ),
}
