"""Problems for 08_reading_results."""

import numpy as np

from ...locale import N_
from ..dice import Dice
from ..ingredients import FEATURES, axes_3d, falling
from ..notation import number, root, vector
from ..puzzle import Mistake, Puzzle, Step, Topic, either_sign
from ..text import Formula, Table, Text


def loadings(dice: Dice) -> Puzzle:
    axes = axes_3d(dice)
    spreads = falling(dice, 3, most=10)
    values = [spread * spread for spread in spreads]
    i = dice.between(0, 1)
    name = f"PC{i + 1}"
    directions = axes.T / 100
    v = directions[:, i]
    answer = axes[i] * spreads[i] / 100
    rows = [[feature, *row] for feature, row in zip(FEATURES, directions, strict=True)]
    return Puzzle(
        given={"directions": directions, "eigenvalues": np.array(values), "component": i + 1},
        question=Text(
            t"A PCA of three features, not standardised, gave these directions and eigenvalues. Find the loadings of {name}.",
            Table(["", "PC1", "PC2", "PC3"], [*rows, [t"eigenvalue", *values]]),
        ),
        answer=answer,
        labels=list(FEATURES),
        tidy=either_sign,
        steps=[
            Step(
                t"The standard deviation of {name} is the square root of its eigenvalue.",
                Formula(f"{root(values[i])} = {spreads[i]}"),
            ),
            Step(
                t"Multiply the column of {name} by that.",
                Formula(f"{spreads[i]} × {vector(v)}"),
                Formula(f"= {vector(answer)}"),
            ),
        ],
        mistakes=[
            Mistake(
                v,
                N_("That is the direction, which some programs also call the loadings."),
                t"Here, multiply it by √{values[i]}.",
            ),
            Mistake(
                v * values[i],
                N_("You multiplied by the variance."),
                t"Multiply by the standard deviation, which is √{values[i]}.",
            ),
            Mistake(
                v / spreads[i],
                N_("You divided by the standard deviation."),
                t"Multiply by {spreads[i]}, so that an important component gets large loadings.",
            ),
            Mistake(
                directions[i] * spreads[i],
                N_("You read a row, but a direction is a column."),
                t"{name} starts with {number(v[0])}, and runs downwards.",
            ),
        ],
    )


TOPICS = {
    "loadings": Topic(
        "08",
        N_("Loadings"),
        hint=N_("Multiply the component's direction by the square root of its eigenvalue."),
        praise=N_("Their squares add up to the eigenvalue."),
        draw=loadings,
    ),
}
