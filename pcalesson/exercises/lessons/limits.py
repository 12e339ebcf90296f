"""Exercises for 10_limits."""

import numpy as np

from ...require import Array
from ..answers import Choice, Value
from ..cases import SQUARE, TABLES
from ..functions import Code
from ..slips import BY_N, NOT_DIVIDED


def _with_gaps(X: Array, rows: list[int], columns: list[int]) -> Array:
    X = X.copy()
    X[rows, columns] = np.nan
    return X


_GAPPY = [
    _with_gaps(TABLES[0], rows=[0, 2], columns=[1, 0]),
    _with_gaps(TABLES[1], rows=[1, 1, 3, 3, 3, 3, 6], columns=[0, 2, 0, 1, 2, 3, 3]),
    _with_gaps(TABLES[2], rows=[2, 3, 5, 8, 10], columns=[4, 3, 2, 1, 0]),
    np.array([[2.0, 0], [0, 0], [2, 0], [-1, 1]]),  # zeros and repeated rows are not gaps
]


EXERCISES = {
    "outlier_by_hand": Value(
        110 / 3,
        "One value took the variance from 1 to more than 36.",
        {
            BY_N: 110 / 4,
            NOT_DIVIDED: 110,
            "The outlier moves the mean too. Measure from the new mean.": 146 / 3,
        },
    ),
    "complete_rows": Code(
        lambda X: X[~np.isnan(X).any(axis=1)],
        [(X,) for X in _GAPPY],
        "Always count what you dropped, and ask why those rows had gaps.",
        {
            "You kept the rows that have gaps. Keep the others.": lambda X: X[
                np.isnan(X).any(axis=1)
            ],
            "You dropped columns. One gap should cost one sample, not a whole feature.": lambda X: (
                X[:, ~np.isnan(X).any(axis=0)]
            ),
            "You ask whether each column has a gap. To ask it of each row, work along axis 1.": lambda X: (
                X[~np.isnan(X).any(axis=0)]
            ),
            "You ask once, for the whole table. Give any an axis, so that each row gets an answer.": lambda X: (
                X[~np.isnan(X).any()]
            ),
            "You drop a row only if all its values are missing. One gap is enough.": lambda X: X[
                ~np.isnan(X).all(axis=1)
            ],
            "You kept single cells, and the table became one long list. "
            "Decide for whole rows.": lambda X: X[~np.isnan(X)],
            "Nothing was dropped. Does your test catch a row with just one gap? "
            "(If you used == or !=, note that NaN is not equal even to itself.)": lambda X: X,
            "That is the array of True and False. Now use it to pick rows of X.": [
                lambda X: ~np.isnan(X).any(axis=1),
                lambda X: np.isnan(X).any(axis=1),
            ],
            "You filled the gaps with 0, which invents outliers. Drop those rows.": lambda X: (
                np.nan_to_num(X)
            ),
        },
        probes=[(np.where(SQUARE == 0, np.nan, SQUARE)[:, [1, 0, 2]],)],
    ),
    "small_component": Choice(
        "b",
        {
            "a": "A proportion counts variance, and says nothing of what the variance is about. "
            "Look again at the two stretched groups.",
            "b": "PCA never sees the labels, so the difference may lie in the part that was dropped.",
            "c": "That may be so, but two components cannot show it. The other directions were never looked at.",
        },
    ),
    "which_line": Choice(
        "b",
        {
            "a": "PC1 makes the orthogonal distances small. Your errors are in mass alone, straight up and down.",
            "b": "Regression makes the errors in the predicted feature small, which is what you asked for.",
            "c": "They agree only in special cases, such as points that lie exactly on a line.",
        },
    ),
}
