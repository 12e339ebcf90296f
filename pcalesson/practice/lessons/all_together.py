"""Problems for 06_all_together."""

import numpy as np

from ...locale import N_
from ..dice import Dice
from ..ingredients import SAMPLES, mean_for, samples_table
from ..notation import number, products, vector
from ..puzzle import Mistake, Puzzle, Step, Topic, either_sign
from ..text import Formula, Text
from .covariance import covariance_steps
from .eigenvectors import eigenvalue_steps, eigenvector_steps

# Small centred tables with a whole covariance matrix, whose PC1 is (3, 4)/5.
TABLES = [
    [(-6, -5), (0, -5), (0, 4), (2, 3), (4, 3)],
    [(-6, -3), (0, -4), (0, -3), (2, 5), (4, 5)],
    [(-6, -5), (0, -4), (2, 1), (2, 3), (2, 5)],
    [(-5, -6), (-3, 2), (1, -4), (3, 4), (4, 4)],
    [(-5, -4), (-3, -4), (1, 6), (3, -2), (4, 4)],
    [(-5, -6), (-1, -2), (-1, 2), (3, 6), (4, 0)],
    [(-5, -6), (-1, -2), (0, 0), (1, 6), (5, 2)],
    [(-5, -6), (-1, 0), (0, 0), (3, 0), (3, 6)],
    [(-5, -4), (-1, -4), (0, 0), (3, 2), (3, 6)],
    [(-5, -6), (-1, 0), (1, -2), (1, 4), (4, 4)],
    [(-4, -4), (-3, -4), (1, 2), (3, 0), (3, 6)],
    [(-4, -5), (-2, -3), (0, 0), (2, 5), (4, 3)],
]


def scores(dice: Dice) -> Puzzle:
    order = dice.shuffled(range(2))
    signs = np.array([dice.sign(), dice.sign()])
    centred = np.array(dice.shuffled(dice.pick(TABLES)))[:, order] * signs
    along = np.array([3, 4])[order] * signs * signs[0]
    across = along[::-1] * [-1, 1]
    mean = mean_for(dice, centred)
    X = centred + mean
    C = centred.T @ centred // (len(X) - 1)
    large = int(along @ C @ along) // 25
    small = int(C.trace()) - large
    v = along / 5
    answer = centred @ along / 5
    lines = [
        Formula(f"z_{name} = {products(row, v)} = {number(score)}")
        for name, row, score in zip(SAMPLES, centred, answer, strict=True)
    ]
    return Puzzle(
        given={"X": X},
        question=Text(
            t"Do a whole PCA of this table, without standardising, and give each sample's score on PC1. Either sign of PC1 is right.",
            samples_table(X),
        ),
        answer=answer,
        labels=list(SAMPLES),
        tidy=either_sign,
        steps=[
            *covariance_steps(X, centred),
            *eigenvalue_steps(C, large, small),
            *eigenvector_steps(C, large, along),
            Step(
                t"Each score is the dot product of a centred sample with $v_1$.",
                *lines,
                t"With $−v_1$, every score has the opposite sign.",
                marks=2,
            ),
        ],
        mistakes=[
            Mistake(
                X @ along / 5,
                N_("PC1 is right, but you projected the table without centring it."),
                t"Subtract the mean, {vector(mean)}, first.",
            ),
            Mistake(
                centred @ across / 5,
                N_("Those are the scores on PC2."),
                t"You used the eigenvalue {small}, and PC1 belongs to {large}.",
            ),
            Mistake(
                centred @ along,
                N_("Your direction is not a unit vector."),
                t"Divide {vector(along)} by its length.",
            ),
            Mistake(
                centred @ along[::-1] / 5,
                N_("The two weights of PC1 are swapped."),
                t"Test your direction: C times it should be {large} times it.",
            ),
            Mistake(
                centred @ (along * [1, -1]) / 5,
                N_("One weight of PC1 has the wrong sign."),
                t"Test your direction: C times it should be {large} times it.",
            ),
            Mistake(
                v,
                N_("That is PC1 itself."),
                t"Now take the dot product of each centred sample with {vector(v)}.",
            ),
        ],
    )


TOPICS = {
    "scores": Topic(
        "06",
        N_("A whole PCA"),
        hint=N_(
            "Centre, and find the covariance matrix, its larger eigenvalue and that one's unit eigenvector. Then take each centred sample's dot product with it."
        ),
        praise=N_("You have done all six steps by hand."),
        draw=scores,
    ),
}
