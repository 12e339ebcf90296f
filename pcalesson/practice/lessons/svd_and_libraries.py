"""Problems for 11_svd_and_libraries."""

import numpy as np

from ...exercises.answers import share_or_percent
from ...locale import N_
from ..dice import Dice
from ..ingredients import FEATURES, axes_3d, falling
from ..notation import added, equals, fraction, listed
from ..puzzle import Mistake, Puzzle, Step, Topic
from ..text import Formula, Listing, Text


def prcomp(dice: Dice) -> Puzzle:
    spreads = falling(dice, 3, most=9)
    rotation = axes_3d(dice).T / 100
    i = dice.between(0, 1)
    name = f"PC{i + 1}"
    values = [spread * spread for spread in spreads]
    total = sum(values)
    answer = values[i] / total
    printed = [
        "> prcomp(X)",
        "Standard deviations (1, .., p=3):",
        f"[1] {' '.join(map(str, spreads))}",
        "",
        "Rotation (n x k) = (3 x 3):",
        "    PC1   PC2   PC3",
        *(
            name + "".join(f"{x:6.2f}" for x in row)
            for name, row in zip(FEATURES, rotation, strict=True)
        ),
    ]
    return Puzzle(
        given={"sdev": np.array(spreads), "rotation": rotation, "component": i + 1},
        question=Text(
            t"R printed this. What proportion of the variance does {name} hold? Two decimals are enough.",
            Listing("\n".join(printed)),
        ),
        answer=answer,
        tidy=share_or_percent,
        steps=[
            Step(
                t"`prcomp` prints standard deviations. Their squares are the eigenvalues: {listed(values)}."
            ),
            Step(
                t"Divide the eigenvalue of {name} by the total. The rotation is not needed.",
                Formula(
                    f"{fraction(values[i], added(values))} = {fraction(values[i], total)} {equals(answer)}"
                ),
            ),
        ],
        mistakes=[
            Mistake(
                spreads[i] / sum(spreads),
                N_("You took the standard deviations for eigenvalues."),
                t"Square {listed(spreads)} first.",
            ),
            Mistake(
                values[i],
                N_("That is the eigenvalue."),
                t"Divide {values[i]} by the sum of all three.",
            ),
            Mistake(
                sum(values[:2]) / total,
                N_("That is the cumulative proportion of PC1 and PC2."),
                t"The question asks for {name} alone.",
            ),
        ],
    )


TOPICS = {
    "prcomp": Topic(
        "11",
        N_("Reading R's prcomp"),
        hint=N_("An eigenvalue is a variance, which is the square of a standard deviation."),
        praise=N_("The squares of the standard deviations are the eigenvalues."),
        draw=prcomp,
    ),
}
