"""Problems for 07_scaling."""

import math

import numpy as np

from ...locale import N_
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
    variance = spread * spread
    z = centred / spread
    return Puzzle(
        given={"values": values},
        question=Text(
            t"One feature has the values {listed(values)}. Standardise it: give the z-score of each value. For the variance, divide by $n − 1$."
        ),
        answer=z,
        labels=[t"z of {value}" for value in values],
        steps=[
            Step(
                t"Find the mean, and subtract it.",
                Formula(f"m = {fraction(added(values), n)} = {mean}"),
                t"The centred values are {listed(centred)}.",
            ),
            Step(
                t"Find the variance. Its square root is the standard deviation.",
                Formula(f"s^2 = {fraction(added(centred * centred), n - 1)} = {variance}"),
                Formula(f"s = {root(variance)} = {spread}"),
            ),
            Step(t"Divide each centred value by {spread}.", Formula(f"z = {vector(z)}")),
        ],
        mistakes=[
            Mistake(
                centred,
                N_("Those are only centred."),
                t"Now divide {listed(centred)} by their standard deviation.",
            ),
            Mistake(
                z / spread,
                N_("You divided by the variance."),
                t"Divide by the standard deviation, which is √{variance}.",
            ),
            Mistake(
                centred / math.sqrt(total / n),
                N_("Your variance divides by n."),
                t"Divide the sum of squares, {total}, by {n} − 1.",
            ),
            Mistake(
                values / spread,
                N_("You did not centre the values."),
                t"Subtract the mean, {mean}, before you divide.",
            ),
            Mistake(
                -z,
                N_("The signs are backwards."),
                t"A value above the mean, {mean}, has a positive z-score.",
            ),
        ],
    )


TOPICS = {
    "standardizing": Topic(
        "07",
        N_("Standardising"),
        hint=N_("Subtract the mean, then divide by the standard deviation."),
        praise=N_("These have mean 0 and variance 1."),
        draw=standardizing,
    ),
}
