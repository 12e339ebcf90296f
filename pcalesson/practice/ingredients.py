"""Small whole tables and matrices, built backwards from what they should give."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .dice import Dice
from .notation import added, fraction, number
from .text import Formula, Table

type Whole = NDArray[np.int64]

SAMPLES = "ABCDE"
FEATURES = "xyz"
SLOPES = [(1, 2), (1, 3), (2, 3), (1, 4), (3, 4)]
# Its rows are orthogonal unit vectors, in hundredths.
AXES_3D = [(36, 48, 80), (48, 64, -60), (80, -60, 0)]


def centred_values(dice: Dice, n: int, reach: int) -> list[int]:
    """They add up to 0, are not all 0, and are no further from it than `reach`."""
    while True:
        values = dice.several(n - 1, -reach, reach)
        if any(values) and abs(sum(values)) <= reach:
            return [*values, -sum(values)]


def centred_table(dice: Dice, n: int, reach: int) -> Whole:
    """Two features, and no two samples alike."""
    while True:
        rows = list(
            zip(centred_values(dice, n, reach), centred_values(dice, n, reach), strict=True)
        )
        if len(set(rows)) == n:
            return np.array(rows)


def mean_for(dice: Dice, centred: Whole) -> Whole:
    """One that makes every measurement positive."""
    return np.array(dice.several(centred.shape[1], 1, 9)) - centred.min(axis=0)


def slope(dice: Dice) -> Whole:
    """A short whole vector that points to the right, along neither an axis nor a diagonal."""
    x, y = dice.shuffled(dice.pick(SLOPES))
    return np.array([x, y * dice.sign()])


def axes_2d(dice: Dice) -> Whole:
    """Two orthogonal rows of length 5, the first pointing to the right."""
    x, y = dice.shuffled([3, 4])
    y *= dice.sign()
    return np.array([[x, y], [-y, x]])


def axes_3d(dice: Dice) -> Whole:
    """Three orthogonal rows of length 100. The largest entry of each is positive."""
    signs = [dice.sign() for _ in range(3)]
    axes = np.array(dice.shuffled(AXES_3D))[:, dice.shuffled(range(3))] * signs
    return np.array([row * np.sign(max(row, key=abs)) for row in axes])


def falling(dice: Dice, count: int, most: int) -> list[int]:
    """Different whole numbers from 1 to `most`, largest first."""
    return sorted(dice.shuffled(range(1, most + 1))[:count], reverse=True)


def samples_table(values: NDArray[Any]) -> Table:
    rows = [[name, *row] for name, row in zip(SAMPLES, values, strict=False)]
    return Table([t"sample", *FEATURES[: values.shape[1]]], rows)


def mean_lines(X: Whole) -> list[Formula]:
    """The working for each feature's mean."""
    return [
        Formula(f"m_{name} = {fraction(added(column), len(X))} = {number(column.mean())}")
        for name, column in zip(FEATURES, X.T, strict=False)
    ]
