"""Exercises for 18_questionnaires."""

import numpy as np

from ..answers import Choice, Value, share_or_percent
from ..cases import DIRECTIONS, SORTED
from ..functions import Code

_LOADINGS = [
    W * np.sqrt(values[: W.shape[1]]) for W, (values, _) in zip(DIRECTIONS, SORTED, strict=True)
]

EXERCISES = {
    "rotate_by_hand": Value(
        [0.2, 0.6],
        "The squares add up to 0.4 before and after, so the communality has not changed.",
        {
            "You turned the axes the other way. Take the dot product with each new axis as it is given.": [
                0.52,
                -0.36,
            ],
            "The two loadings are swapped. Give the one on axis 1 first.": [0.6, 0.2],
            "That is the communality. Give the two new loadings.": 0.4,
            "Keep the minus sign in axis 1.": [0.52, 0.6],
        },
    ),
    "communalities": Code(
        lambda loadings: (loadings**2).sum(axis=1),
        [(loadings,) for loadings in _LOADINGS],
        "Along a row, the squared loadings give a communality. Down a column, they give a component's variance.",
        {
            "You added down each column, which gives each component's variance. A feature is a row.": lambda L: (
                (L**2).sum(axis=0)
            ),
            "You added up the whole table. Each feature needs its own sum, along its row.": lambda L: (
                (L**2).sum()
            ),
            "Square each loading before you add.": [
                lambda L: L.sum(axis=1),
                lambda L: L.sum(axis=1) ** 2,
                lambda L: np.abs(L).sum(axis=1),
            ],
            "That is the length of each row. A communality is a variance, so take no square root.": lambda L: (
                np.linalg.norm(L, axis=1)
            ),
            "You took the mean of the squares. The components' parts add up, so take the sum.": lambda L: (
                (L**2).mean(axis=1)
            ),
            "Those are the squares. Now add them up along each row.": lambda L: L**2,
        },
    ),
    "read_spss": Value(
        0.55,
        "(2.4 + 2.0) ÷ 8 = 55%, the same as (3.1 + 1.3) ÷ 8 before the rotation.",
        {
            "That is the variance that they hold. Divide it by the total, which is the number of questions.": 4.4,
            "That is the first rotated component alone.": 0.3,
            "That is PC1 alone, before the rotation.": 3.1 / 8,
            "You counted the third component, which was not kept.": 5.3 / 8,
            "You divided by the three eigenvalues that are shown. All eight add up to 8.": 4.4
            / 5.3,
        },
        tidy=share_or_percent,
    ),
    "what_rotation_keeps": Choice(
        "d",
        {
            "a": "The loadings are what a rotation changes. They are the positions on the new axes.",
            "b": "PC1 had the most variance of any direction, so a turned axis has less. Only the total stays.",
            "c": "A pupil's scores are positions on the axes, and the axes have turned.",
            "d": "A communality is a squared distance from the origin, and turning the axes moves no dot.",
        },
    ),
    "doubt_the_output": Choice(
        "a",
        {
            "a": "With 20 questions and 60 people, shuffled tables give about eight eigenvalues over 1. So eight is no evidence.",
            "b": "Chance alone puts nearly half of the eigenvalues over 1.",
            "c": "Bartlett's test says only that some correlation is not zero. It says nothing of how many components there are.",
            "d": "Varimax gives tidy columns even for pure noise. It cannot show that a component is real.",
        },
    ),
}
