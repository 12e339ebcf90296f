"""Problems for 07_scaling."""

import math

import numpy as np

from ..dice import Dice
from ..ingredients import centred_values
from ..notation import added, fraction, listed, root, vector
from ..puzzle import Mistake, Puzzle, Step, Topic
from ..text import Formula, Text


def standardizing(dice: Dice) -> Puzzle | None:
    n = dice.between(4, 5)
    centred = np.array(centred_values(dice, n, reach=8))
    total = int(centred @ centred)
    spread = math.isqrt(total // (n - 1))
    if spread not in (2, 4, 5) or total != spread * spread * (n - 1):
        return None
    mean = dice.between(10, 30)
    values = centred + mean
    z = centred / spread
    return Puzzle(
        given={"values": values},
        question=Text(
            f"One feature has the values {listed(values)}. Standardise it: give the z-score of each value. For the variance, divide by $n − 1$."
        ),
        answer=z,
        labels=[f"z of {value}" for value in values],
        steps=[
            Step(
                "Find the mean, and subtract it.",
                Formula(f"m = {fraction(added(values), n)} = {mean}"),
                f"The centred values are {listed(centred)}.",
            ),
            Step(
                "Find the variance. Its square root is the standard deviation.",
                Formula(f"s^2 = {fraction(added(centred * centred), n - 1)} = {spread * spread}"),
                Formula(f"s = {root(spread * spread)} = {spread}"),
            ),
            Step(f"Divide each centred value by {spread}.", Formula(f"z = {vector(z)}")),
        ],
        mistakes=[
            Mistake(
                centred,
                "Those are only centred.",
                f"Now divide {listed(centred)} by their standard deviation.",
            ),
            Mistake(
                z / spread,
                "You divided by the variance.",
                f"Divide by the standard deviation, which is √{spread * spread}.",
            ),
            Mistake(
                centred / math.sqrt(total / n),
                "Your variance divides by n.",
                f"Divide the sum of squares, {total}, by {n} − 1.",
            ),
            Mistake(
                values / spread,
                "You did not centre the values.",
                f"Subtract the mean, {mean}, before you divide.",
            ),
            Mistake(
                -z,
                "The signs are backwards.",
                f"A value above the mean, {mean}, has a positive z-score.",
            ),
        ],
    )


TOPICS = {
    "standardizing": Topic(
        "07",
        "Standardising",
        hint="Subtract the mean, then divide by the standard deviation.",
        praise="These have mean 0 and variance 1.",
        draw=standardizing,
    ),
}
