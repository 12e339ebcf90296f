"""Exercises for 04_sort_and_keep."""

import numpy as np

from ... import steps
from .. import cases
from ..answers import Choice, Value, share_or_percent
from ..cases import SORTED, UNSORTED
from ..functions import Code
from ..slips import AS_ROWS, ASCENDING

EXERCISES = {
    "share_by_hand": Value(
        0.85,
        "(6 + 2.5) ÷ 10 = 85%.",
        {
            "You took the first two as they were listed. Sort them first.": 0.7,
            "That is the proportion of PC1 alone.": 0.6,
            "That is the proportion of PC2 alone. Add PC1's.": 0.25,
            "That is the proportion that is dropped.": 0.15,
            "That is the variance kept. Divide it by the total.": 8.5,
        },
        tidy=share_or_percent,
    ),
    "read_scree": Value(
        3,
        "Two components fall short of 95%, and three pass it.",
        {
            "Two components reach only 88%. Read the cumulative proportion, on the right.": 2,
            "That is the proportion kept. How many components did it take?": 97.3,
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
            "You sorted the vectors but left their values where they were. "
            "Each value has to move with its vector.": [
                lambda w, V: (w, V[:, np.argsort(-w)]),
                lambda w, V: (w, V[:, np.argsort(w)]),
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
        [(SORTED[table][1], k) for table, k in [(0, 2), (1, 1), (2, 4), (0, 3)]],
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
}
