"""Problems for 18_questionnaires."""

import numpy as np

from ...exercises.answers import share_or_percent
from ...locale import N_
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
    feature = ITEMS[i]
    row = loadings[i]
    answer = int(tenths[i] @ tenths[i]) / 100
    rows = [[item, *pair] for item, pair in zip(ITEMS, loadings, strict=True)]
    return Puzzle(
        given={"loadings": loadings, "feature": i + 1},
        question=Text(
            t"Four standardised features have these loadings on the two components that are kept. What is the communality of {feature}?",
            Table(["", "PC1", "PC2"], rows),
        ),
        answer=answer,
        tidy=share_or_percent,
        steps=[
            Step(
                t"A communality belongs to one feature, so take the row of {feature}: {listed(row)}."
            ),
            Step(
                t"Square its loadings, and add them up.",
                Formula(f"{squares(row)} = {added(row * row)} = {number(answer)}"),
            ),
        ],
        mistakes=[
            Mistake(
                tenths[i].sum() / 10,
                N_("You added the loadings without squaring them."),
                t"Square {listed(row)} first.",
            ),
            Mistake(
                row[0] * row[0],
                N_("That is the part in PC1 alone."),
                t"Add the square of {number(row[1])}.",
            ),
            Mistake(
                1 - answer,
                N_("That is the part of its variance that is not kept."),
                t"The communality is the sum of the squares of {listed(row)}.",
            ),
            Mistake(
                np.sqrt(answer),
                N_("That is the length of the feature's arrow."),
                t"The communality is the sum of the squares of {listed(row)}, with no square root.",
            ),
        ],
    )


def spss(dice: Dice) -> Puzzle:
    tenths = _loadings_in_tenths(dice)
    i = dice.between(0, 1)
    loadings = tenths / 10
    component = i + 1
    column = loadings[:, i]
    hundredths = int(tenths[:, i] @ tenths[:, i])
    value = hundredths / 100
    answer = hundredths / 4
    rows = [
        [item, *(f"{x:.3f}".replace("0.", ".") for x in pair)]
        for item, pair in zip(ITEMS, loadings, strict=True)
    ]
    return Puzzle(
        given={"loadings": loadings, "component": component},
        question=Text(
            t"SPSS extracted two components from the correlation matrix of four features, and printed this **Component Matrix**. What does it give as the **% of Variance** of component {component}?",
            Table(["", t"Component 1", t"Component 2"], rows),
        ),
        answer=answer,
        tidy=share_or_percent,
        steps=[
            Step(
                t"The Component Matrix holds loadings. The squares of a column add up to its eigenvalue.",
                Formula(f"λ_{component} = {added(column * column)} = {number(value)}"),
            ),
            Step(
                t"Each standardised feature has variance 1, so the total variance is 4.",
                Formula(rf"{fraction(value, 4)} = {number(answer)}\%"),
            ),
        ],
        mistakes=[
            Mistake(
                value,
                N_("That is the eigenvalue."),
                t"Divide {number(value)} by the total variance of the four features.",
            ),
            Mistake(
                100 * value,
                N_("You did not divide by the total variance."),
                t"The eigenvalue is {number(value)}, and each of the four features has variance 1.",
            ),
            Mistake(
                hundredths / (tenths * tenths).sum(),
                N_("You divided by the variance of the two extracted components."),
                t"The total is that of all four features, and each has variance 1.",
            ),
            Mistake(
                abs(tenths[:, i]).sum() / 40,
                N_("You did not square the loadings."),
                t"Square {listed(column)} first.",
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
        N_("Communality"),
        hint=N_("Square the loadings in the feature's row, and add them up."),
        praise=N_(
            "That is the proportion of this feature's variance that the two components keep."
        ),
        draw=communality,
    ),
    "spss": Topic(
        "18",
        N_("Reading SPSS's tables"),
        hint=N_(
            "The squares of a column of loadings add up to its eigenvalue. The total variance is the number of features."
        ),
        praise=N_("SPSS prints that in its table called Total Variance Explained."),
        draw=spss,
    ),
}
