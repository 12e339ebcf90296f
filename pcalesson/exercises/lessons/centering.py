"""Exercises for 01_centering."""

from ... import steps
from ...require import Array
from ..answers import Choice, Value
from ..cases import SQUARE, TABLES, WIDE
from ..functions import Code
from ..slips import ONE_MEAN, ROW_MEANS


def _center_in_place(X: Array) -> tuple[Array, Array]:
    mean = X.mean(axis=0)
    X -= mean
    return X, mean


EXERCISES = {
    "center_by_hand": Value(
        [[-2, -10], [-1, 10], [3, 0]],
        "Each column now adds up to 0.",
        {
            ROW_MEANS: [[-4.5, 4.5], [-14.0, 14.0], [-7.0, 7.0]],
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
            "d": "Each column is centred with its own mean, so the flippers cannot affect the bills.",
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
}
