"""Problems for 18_questionnaires."""

import numpy as np

from ...exercises.answers import share_or_percent
from ..dice import Dice
from ..ingredients import Whole
from ..notation import added, fraction, listed, number, squares
from ..puzzle import Mistake, Puzzle, Step, Topic
from ..text import Formula, Table, Text

ITEMS = ["Q1", "Q2", "Q3", "Q4"]


def communality(dice: Dice) -> Puzzle:
    tenths = _loadings_in_tenths(dice)
    i = dice.between(0, 3)
    loadings = tenths / 10
    row = loadings[i]
    answer = int(tenths[i] @ tenths[i]) / 100
    rows = [[item, *pair] for item, pair in zip(ITEMS, loadings, strict=True)]
    return Puzzle(
        given={"loadings": loadings, "feature": i + 1},
        question=Text(
            f"Four standardised features have these loadings on the two components that are kept. What is the communality of {ITEMS[i]}?",
            Table(["", "PC1", "PC2"], rows),
        ),
        answer=answer,
        tidy=share_or_percent,
        steps=[
            Step(
                f"A communality belongs to one feature, so take the row of {ITEMS[i]}: {listed(row)}."
            ),
            Step(
                "Square its loadings, and add them up.",
                Formula(f"{squares(row)} = {added(row * row)} = {number(answer)}"),
            ),
        ],
        mistakes=[
            Mistake(
                tenths[i].sum() / 10,
                "You added the loadings without squaring them.",
                f"Square {listed(row)} first.",
            ),
            Mistake(
                row[0] * row[0],
                "That is the part in PC1 alone.",
                f"Add the square of {number(row[1])}.",
            ),
            Mistake(
                1 - answer,
                "That is the part of its variance that is not kept.",
                f"The communality is the sum of the squares of {listed(row)}.",
            ),
            Mistake(
                np.sqrt(answer),
                "That is the length of the feature's arrow.",
                f"The communality is the sum of the squares of {listed(row)}, with no square root.",
            ),
        ],
    )


def spss(dice: Dice) -> Puzzle:
    tenths = _loadings_in_tenths(dice)
    i = dice.between(0, 1)
    loadings = tenths / 10
    column = loadings[:, i]
    hundredths = int(tenths[:, i] @ tenths[:, i])
    value = hundredths / 100
    answer = hundredths / 4
    rows = [
        [item, *(f"{x:.3f}".replace("0.", ".") for x in pair)]
        for item, pair in zip(ITEMS, loadings, strict=True)
    ]
    return Puzzle(
        given={"loadings": loadings, "component": i + 1},
        question=Text(
            f"SPSS extracted two components from the correlation matrix of four features, and printed this **Component Matrix**. What does it give as the **% of Variance** of component {i + 1}?",
            Table(["", "Component 1", "Component 2"], rows),
        ),
        answer=answer,
        tidy=share_or_percent,
        steps=[
            Step(
                "The Component Matrix holds loadings. The squares of a column add up to its eigenvalue.",
                Formula(f"λ_{i + 1} = {added(column * column)} = {number(value)}"),
            ),
            Step(
                "Each standardised feature has variance 1, so the total variance is 4.",
                Formula(rf"{fraction(value, 4)} = {number(answer)}\%"),
            ),
        ],
        mistakes=[
            Mistake(
                value,
                "That is the eigenvalue.",
                f"Divide {number(value)} by the total variance of the four features.",
            ),
            Mistake(
                100 * value,
                "You did not divide by the total variance.",
                f"The eigenvalue is {number(value)}, and each of the four features has variance 1.",
            ),
            Mistake(
                hundredths / (tenths * tenths).sum(),
                "You divided by the variance of the two extracted components.",
                "The total is that of all four features, and each has variance 1.",
            ),
            Mistake(
                abs(tenths[:, i]).sum() / 40,
                "You did not square the loadings.",
                f"Square {listed(column)} first.",
            ),
        ],
    )


def _loadings_in_tenths(dice: Dice) -> Whole:
    """The first two columns of loadings of some real correlation matrix.

    The rows are (a, ±b) and (c, ±e). The other two components then lie along (c, c, −a, −a) and
    (e, −e, −b, b), and must make up each feature's variance of 1 with smaller eigenvalues.
    """
    while True:
        a, c = dice.several(2, 5, 9)
        b, e = dice.several(2, 2, 7)
        determinant = c * c * b * b - e * e * a * a
        if determinant == 0:
            continue
        left_over = 100 - a * a - b * b
        other_left_over = 100 - c * c - e * e
        first = 2 * (a * a + c * c)
        second = 2 * (b * b + e * e)
        third = first * (left_over * b * b - other_left_over * e * e) / determinant
        fourth = second * (other_left_over * c * c - left_over * a * a) / determinant
        if first > second > max(third, fourth) and min(third, fourth) > 0:
            return np.array(dice.shuffled([(a, b), (a, -b), (c, e), (c, -e)]))


TOPICS = {
    "communality": Topic(
        "18",
        "Communality",
        hint="Square the loadings in the feature's row, and add them up.",
        praise="That is the proportion of this feature's variance that the two components keep.",
        draw=communality,
    ),
    "spss": Topic(
        "18",
        "Reading SPSS's tables",
        hint="The squares of a column of loadings add up to its eigenvalue. The total variance is the number of features.",
        praise="SPSS prints that in its table called Total Variance Explained.",
        draw=spss,
    ),
}
