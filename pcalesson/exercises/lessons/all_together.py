"""Exercises for 06_all_together."""

import numpy as np
from numpy.linalg import eig, eigh

from ... import datasets
from ...core.analysis import pca
from ...require import Array
from ...steps import covariance
from .. import cases
from ..answers import Choice, Value
from ..cases import centered
from ..functions import Code
from ..outcomes import Function
from ..slips import AS_ROWS, ASCENDING, NOT_CENTERED


def _chain(
    pick: Function,
    solver: Function = eigh,
    for_covariance: Function = centered,
    for_scores: Function = centered,
) -> Function:
    """A whole PCA, in which `pick(values, vectors, k)` does steps 4 and 5."""

    def my_pca(X: Array, k: int) -> tuple[Array, Array]:
        directions = pick(*solver(covariance(for_covariance(X))), k).real
        return for_scores(X) @ directions, directions

    return my_pca


def _top(values: Array, vectors: Array, k: int) -> Array:
    return vectors[:, np.argsort(-values)[:k]]


def _first(values: Array, vectors: Array, k: int) -> Array:
    return vectors[:, :k]


_penguins = pca(datasets.penguins(), standardize=True)
_PCA_CASES = [
    *cases.TABLES_AND_KS,
    (_penguins.scores @ _penguins.directions.T, 2),  # the standardised penguins
    (np.array([[1.0, 9, 0], [-1, -9, 0], [1, -9, 3], [-1, 9, -3], [0, 0, 0]]) + 5, 2),
    (cases.TABLES[1], 4),  # every component
]
_PCA_MISTAKES: dict[str, Function | list[Function]] = {
    ASCENDING: _chain(_first),
    NOT_CENTERED: _chain(_top, for_scores=np.asarray),
    "The covariance was worked out from the table as it came. Step 2 needs the centred table.": [
        _chain(_top, for_covariance=np.asarray),
        _chain(_top, for_covariance=np.asarray, for_scores=np.asarray),
    ],
    AS_ROWS: [
        _chain(lambda values, vectors, k: _top(values, vectors.T, k), solver=solver)
        for solver in (eigh, eig)
    ]
    + [
        _chain(lambda values, vectors, k: vectors[np.argsort(-values)][:, :k], solver=solver)
        for solver in (eigh, eig)
    ],
}
_UNSORTED = _chain(_first, solver=eig)
_NEVER_SORTED = "The vectors were never sorted: you kept the first k that the solver returned."
_TRUE_PCA = _chain(_top)

EXERCISES = {
    "my_pca": Code(
        _TRUE_PCA,
        _PCA_CASES,
        "That is a PCA, and it just passed on the penguins. It does not use all six of your "
        "functions, so try chaining those as well.",
        {**_PCA_MISTAKES, _NEVER_SORTED: _UNSORTED},
        tidy=cases.flipped_together,
        chain=(
            ["center", "covariance", "eigendecompose", "sort_eigenpairs", "keep_top", "project"],
            "Your six functions are a PCA. One of the tables that they just passed was the penguins.",
        ),
    ),
    "sorting_bug": Code(
        _TRUE_PCA,
        _PCA_CASES,
        "Now the solver's order no longer matters. If you still call eig, change to eigh as well.",
        _PCA_MISTAKES,
        tidy=cases.flipped_together,
        bug=(_UNSORTED, "On some tables, the first direction is not the best."),
    ),
    "predict_shape": Value(
        [20, 3],
        "One row for each feature, and one column for each component kept.",
        {
            "That is the shape of the scores. The directions do not depend on how many rows there are.": [
                500,
                3,
            ],
            "In this course each direction is a column, with one entry for each feature.": [3, 20],
            "That is the shape of all the eigenvectors, before step 5.": [20, 20],
        },
    ),
    "which_features": Choice(
        "c",
        {
            "a": "Those two have the largest weights in PC1, but the other two weights are far from 0.",
            "b": "After standardising, every feature has variance 1. Besides, PCA does not pick columns.",
            "c": "PCA builds new features from the old ones. To get a score, you still measure all four.",
            "d": "Sorting reorders the components, not the features. Column order makes no difference.",
        },
    ),
}
