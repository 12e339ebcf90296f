"""Exercises for A_vectors_and_matrices."""

import numpy as np

from ..answers import Value
from ..cases import SQUARE, TABLES
from ..functions import Code
from ..slips import STAR

EXERCISES = {
    "shadow_by_hand": Value(
        10,
        "The point lands at (6, 8), which is 10 from the origin.",
        {
            "That is the dot product with the arrow itself, which is 5 long. Make it a unit vector first.": 50,
            "You divided by the arrow's squared length. Its length is the square root of that.": 2,
            "Those are the two products. Add them up.": [1.2, 8.8],
            "That is the spot where it lands. How far is that from the origin?": [6, 8],
            "That is the length of the point's own arrow. Its projection is shorter.": 125**0.5,
            "The entries are swapped: 0.6 goes with the first entry of the point.": 8.2,
        },
    ),
    "product_by_hand": Value(
        [[7, 4], [19, 8]],
        "Each entry is one row times one column.",
        {
            "You multiplied entry by entry, as * does. Each entry of a matrix product is a whole dot product.": [
                [5, 0],
                [3, 8],
            ],
            "That is the product in the other order. Take rows from the first matrix, and columns from the second.": [
                [5, 10],
                [7, 10],
            ],
            "You took rows from both matrices. From the second, take columns.": [[5, 5], [15, 11]],
            "The numbers are right, but two have changed places. Row 1 with column 2 goes in row 1.": [
                [7, 19],
                [4, 8],
            ],
        },
    ),
    "shape_of_a_product": Value(
        [4, 4],
        "There is one dot product for each pair of columns, however many rows there are.",
        {
            "That is the shape of X @ X.T, with the transpose second.": [100, 100],
            "That is the shape of X.T, before it is multiplied.": [4, 100],
            "That is the shape of X itself.": [100, 4],
        },
    ),
    "shadows": Code(
        lambda points, arrow: points @ arrow / np.linalg.norm(arrow),
        [(X - 2, X[1] * (-1) ** np.arange(X.shape[1])) for X in TABLES],
        "With centred samples for the points, those are scores.",
        {
            "Your projections grow with the arrow's length. Divide the arrow by its length first.": lambda P, a: (
                P @ a
            ),
            "len counts a vector's entries. Its length as an arrow is np.linalg.norm(arrow).": lambda P, a: (
                P @ a / len(a)
            ),
            "You divided by the squared length. The length is its square root.": lambda P, a: (
                P @ a / (a @ a)
            ),
            "A projection behind the origin has a negative position. Keep the sign.": lambda P, a: (
                abs(P @ a) / np.linalg.norm(a)
            ),
            STAR: [lambda P, a: P * a / np.linalg.norm(a), lambda P, a: P * a],
            "You multiplied the arrow with the columns. Each point is a row, so the table goes first.": lambda P, a: (
                a @ P / np.linalg.norm(a)
            ),
        },
        probes=[(SQUARE, SQUARE[0])],
    ),
}
