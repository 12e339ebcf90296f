"""The exercises of lessons 01 to 06. Their questions, hints and solutions are in the notebooks."""

import numpy as np
from numpy.linalg import eig, eigh

from .. import datasets, steps
from ..analysis import pca
from ..require import Array
from . import cases
from .answers import Choice, Value, any_length, share_or_percent
from .cases import CENTERED, COVARIANCES, DIRECTIONS, SORTED, SQUARE, TABLES, UNSORTED, WIDE
from .functions import Code
from .outcomes import Function

ROW_MEANS = (
    "You averaged along each row, which mixes the features of one sample. "
    "Each feature needs its own mean, so average down each column."
)
ONE_MEAN = (
    "You used one mean for the whole table. A flipper and a bill have different typical sizes, "
    "so each column needs a mean of its own."
)
BY_N = (
    "You divided by n. Distances from the samples' own mean come out a little too small, "
    "and dividing by one fewer makes up for it."
)
NOT_DIVIDED = "Those are sums. A variance or covariance is an average, so one division is missing."
STAR = (
    "You multiplied with *, which pairs entries one by one and adds nothing up. "
    "This step needs the matrix product: each row times each column, summed."
)
AS_ROWS = (
    "You treated the eigenvectors as rows. They are the columns: "
    "the vector that belongs to the first value runs down the first column."
)
ASCENDING = "The smallest eigenvalue comes first in your result. PCA wants the largest first."
NO_MEAN = (
    "You did not add the mean back. The scores measure from the middle of the cloud, "
    "so your result has the right shape but sits at the origin."
)
NOT_CENTERED = "The data was not centred first. Scores measure from the mean, not from the origin."


def _center_in_place(X: Array) -> tuple[Array, Array]:
    mean = X.mean(axis=0)
    X -= mean
    return X, mean


def _chain(pick: Function, centre: bool = True, solver: Function = eigh) -> Function:
    """A whole PCA, in which `pick(values, vectors, k)` does steps 4 and 5."""

    def my_pca(X: Array, k: int) -> tuple[Array, Array]:
        directions = pick(*solver(np.cov(X.T)), k).real
        return (X - centre * X.mean(axis=0)) @ directions, directions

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
]
_PCA_MISTAKES: dict[str, Function | list[Function]] = {
    ASCENDING: _chain(_first),
    NOT_CENTERED: _chain(_top, centre=False),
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
    # 01_centering
    "center_by_hand": Value(
        [[-2, -10], [-1, 10], [3, 0]],
        "Each column now adds up to 0.",
        {
            ROW_MEANS: [[-4.5, 4.5], [-14, 14], [-7, 7]],
            ONE_MEAN: [[-10.5, -1.5], [-9.5, 18.5], [-5.5, 8.5]],
            "The signs are backwards. A value below its mean should come out negative.": [
                [2, 10],
                [1, -10],
                [-3, 0],
            ],
            "That is the table as it was given. Subtract each column's mean from it.": [
                [1, 10],
                [2, 30],
                [6, 20],
            ],
            "Those are the means. Now subtract them from every row.": [3, 20],
        },
    ),
    "center": Code(
        steps.center,
        [(X,) for X in [*TABLES, WIDE]],
        "That is step 1. Keep your function: lesson 06 chains all six.",
        {
            ROW_MEANS: [
                lambda X: (X - X.mean(axis=1), X.mean(axis=1)),
                lambda X: (X - X.mean(axis=1, keepdims=True), X.mean(axis=1)),
            ],
            ONE_MEAN: lambda X: (X - X.mean(), X.mean()),
            "The subtraction is backwards. A value below its mean should come out negative.": lambda X: (
                X.mean(axis=0) - X,
                X.mean(axis=0),
            ),
            "The mean is right, but the table comes back as it went in.": lambda X: (
                X,
                X.mean(axis=0),
            ),
        },
        probes=[(SQUARE,)],
    ),
    "faulty_ruler": Choice(
        "c",
        {
            "a": "The raw lengths do grow by 5. What happens to their mean, which is then subtracted?",
            "b": "Centring subtracts the new mean, which also grew by 5. Does anything remain to subtract?",
            "c": "The values and their mean both grow by 5, so every difference stays as it was.",
            "d": "Each column is centred with its own mean, so the bills never hear about the flippers.",
        },
    ),
    "center_bug": Code(
        steps.center,
        [(X,) for X in TABLES],
        "The result is the same as before, and now the caller keeps their data.",
        bug=(
            _center_in_place,
            "What it returns is right, but the array that it is given ends up centred too.",
        ),
    ),
    # 02_covariance
    "read_rectangles": Value(
        -1,
        "The areas add up to −19 over 20 points, and −19 ÷ 19 = −1.",
        {
            "That is the correlation. The covariance is in the matrix, off the diagonal.": -0.5,
            "That is the sum of the areas, before it is divided by n − 1.": -19,
            "Mind the sign: most of the area lies at the upper left and lower right.": 1,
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
            "b": "Zero covariance rules out a straight-line trend, and nothing else.",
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
    # 03_eigenvectors
    "worst_line": Value(
        105.5,
        "The worst line is a right angle away from the best one.",
        {
            "That is the angle of the largest variance, or else the smallest variance itself. "
            "Give the angle at which the curve is lowest.": 15.5,
            "That angle belongs to the five made-up penguins. Use the first figure.": 116.6,
            "That is where the two curves cross. Look for the bottom of the variance curve.": 60.5,
        },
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
            "You reordered the values but not their vectors, so they no longer pair up.": [
                lambda C: (eigh(C)[0][::-1], eigh(C)[1]),
                lambda C: (np.sort(eig(C)[0])[::-1], eig(C)[1]),
            ],
        },
        tidy=cases.any_order_either_sign,
    ),
    "why_eigenvectors": Choice(
        "d",
        {
            "a": "All the directions we tried have length 1. The eigenvalue is a variance, not v's length.",
            "b": "It points at one feature only if that feature has no covariance with the others.",
            "c": "After centring, the mean is the origin, and every line we tried passes through it.",
            "d": "Where Cv leans to one side of v, turning that way gains variance. At the best "
            "direction nothing is left to gain, so Cv lies along v.",
        },
    ),
    # 04_sort_and_keep
    "share_by_hand": Value(
        0.85,
        "(6 + 2.5) ÷ 10 = 85%.",
        {
            "You took the first two as they were listed. Sort them first.": 0.7,
            "That is the share of PC1 alone.": 0.6,
            "That is the share of PC2 alone. Add PC1's.": 0.25,
            "That is the share that is dropped.": 0.15,
            "That is the variance kept. Divide it by the total.": 8.5,
        },
        tidy=share_or_percent,
    ),
    "read_scree": Value(
        3,
        "Two components fall short of 95%, and three pass it.",
        {
            "Two components reach only 88%. Read the running share, on the right.": 2,
            "That is the share kept. How many components did it take?": 97.3,
            "Four is enough, but it is not the fewest that is enough.": 4,
        },
    ),
    "sort_eigenpairs": Code(
        steps.sort_eigenpairs,
        [*UNSORTED, (SORTED[1][0][::-1], SORTED[1][1][:, ::-1])],
        "That is step 4.",
        {
            ASCENDING: lambda w, V: (np.sort(w), V[:, np.argsort(w)]),
            "You sorted the values but left their vectors where they were. "
            "Each vector has to move with its value.": [
                lambda w, V: (np.sort(w)[::-1], V),
                lambda w, V: (np.sort(w), V),
            ],
            AS_ROWS: [
                lambda w, V: (np.sort(w)[::-1], V[np.argsort(-w)]),
                lambda w, V: (np.sort(w), V[np.argsort(w)]),
            ],
            "You reversed the order. That sorts only what was smallest first already, "
            "and the values may come in any order.": lambda w, V: (w[::-1], V[:, ::-1]),
        },
        tidy=cases.either_sign,
    ),
    "keep_top": Code(
        steps.keep_top,
        [(vectors, k) for (_, vectors), k in zip(SORTED, cases.KS, strict=True)],
        "That is step 5.",
        {
            "You kept rows instead of columns. A row is one feature's part in every direction; "
            "a direction is a column.": [lambda V, k: V[:k], lambda V, k: V[:k].T],
            "You kept the last columns. After sorting, the best ones come first.": [
                lambda V, k: V[:, -k:],
                lambda V, k: V[:, k:],
            ],
            "You always keep two columns. Use k.": lambda V, k: V[:, :2],
            "You picked one column. The task needs all of the first k.": [
                lambda V, k: V[:, k],
                lambda V, k: V[:, k - 1],
            ],
            "You are one column out. A slice stops just before its end, and counting starts at 0.": [
                lambda V, k: V[:, : k + 1],
                lambda V, k: V[:, : k - 1],
            ],
        },
        tidy=cases.either_sign,
    ),
    "name_the_shape": Choice(
        "b",
        {
            "a": "A ball is about equally wide in all directions, so its three eigenvalues are alike.",
            "b": "Two wide directions and one thin one: k = 2 loses almost nothing.",
            "c": "A cigar has just one large eigenvalue. Here the second is nearly as large as the first.",
        },
    ),
    # 05_projection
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
            "You went there and back again. Stop at the scores: k numbers for each sample.": lambda X, W: (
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
            "You subtracted the mean again. The way back has to undo step 1.": lambda Z, W, mean: (
                Z @ W.T - mean
            ),
            "The directions face the wrong way round. You have k scores and want d features, so "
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
            "That is the share that is dropped. The question asks for the amount.": 3 / 16,
            "Eigenvalues are in squared units already. Do not square them again.": 5,
        },
    ),
    # 06_all_together
    "my_pca": Code(
        _TRUE_PCA,
        _PCA_CASES,
        "Your six functions are a PCA. One of the tables that they just passed was the penguins.",
        {**_PCA_MISTAKES, _NEVER_SORTED: _UNSORTED},
        tidy=cases.flipped_together,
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
