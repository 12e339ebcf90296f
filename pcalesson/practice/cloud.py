"""A drawn cloud, and four covariance matrices to choose from."""

import math

import numpy as np

from ..exercises.answers import Choice
from ..locale import N_
from ..require import Array
from . import pictures
from .dice import Dice
from .notation import matrix, number
from .puzzle import Puzzle, Step
from .text import Table, Text

DOTS = 60
LETTERS = "abcd"
READ_CLOUD = N_("The diagonal tells the spread along each axis, and the covariance tells the tilt.")
WRONG_SIGN = N_("The covariance has the wrong sign. Does the cloud rise to the right, or fall?")
SWAPPED = N_("The variances are swapped. The top left entry is the variance of x.")
BOTH_WRONG = N_(
    "Neither the variances nor the covariance fit. Look at the spread, then at the tilt."
)


def read_cloud(dice: Dice) -> Puzzle | None:
    wide = dice.between(16, 25)
    narrow = dice.between(3, 6)
    a, d = dice.shuffled([wide, narrow])
    b = dice.between(5, 10) * dice.sign()
    is_plainly_tilted = 45 * a * d < 100 * b * b < 80 * a * d
    if not is_plainly_tilted:
        return None
    points = _cloud_with(dice, a, b, d)
    if abs(points).max() > pictures.REACH:
        return None
    spread = (
        t"The cloud spreads further along x than along y."
        if a > d
        else t"The cloud spreads further along y than along x."
    )
    tilt = t"It rises to the right." if b > 0 else t"It falls to the right."
    variances = t"So the variance of x, at the top left, is {a} and not {d}."
    sign = t"So the covariance is {number(b)} and not {number(-b)}."
    options = dice.shuffled(
        [
            ([[a, b], [b, d]], ""),
            ([[a, -b], [-b, d]], WRONG_SIGN),
            ([[d, b], [b, a]], SWAPPED),
            ([[d, -b], [-b, a]], BOTH_WRONG),
        ]
    )
    why = {letter: fault for letter, (_, fault) in zip(LETTERS, options, strict=True)}
    right = next(letter for letter in why if not why[letter])
    matrices = {letter: np.array(C) for letter, (C, _) in zip(LETTERS, options, strict=True)}
    return Puzzle(
        given={"X": points, "options": matrices},
        question=Text(
            t"Which of these is the covariance matrix of the cloud?",
            pictures.cloud(points.tolist(), t"{spread} {tilt}"),
            Table(LETTERS, [[f"${matrix(C)}$" for C in matrices.values()]]),
        ),
        answer=right,
        choice=Choice(right, why | {right: READ_CLOUD}),
        steps=[
            Step(t"{spread} {variances}"),
            Step(t"{tilt} {sign}", t"That is matrix **{right}**."),
        ],
    )


def _cloud_with(dice: Dice, a: int, b: int, d: int) -> Array:
    """Dots whose covariance matrix is [[a, b], [b, d]], but for rounding."""
    first, other = ([float(sum(dice.several(2, 0, 999))) for _ in range(DOTS)] for _ in range(2))
    first = _z_scores(first)
    overlap = math.fsum(u * v for u, v in zip(first, other, strict=True)) / (DOTS - 1)
    second = _z_scores([v - overlap * u for u, v in zip(first, other, strict=True)])
    x = math.sqrt(a) * np.array(first)
    y = b / a * x + math.sqrt(d - b * b / a) * np.array(second)
    return np.column_stack([x, y]).round(2)


def _z_scores(values: list[float]) -> list[float]:
    """With fsum, whose last digit is the same on every machine."""
    mean = math.fsum(values) / len(values)
    centred = [value - mean for value in values]
    spread = math.sqrt(math.fsum(value * value for value in centred) / (len(values) - 1))
    return [value / spread for value in centred]
