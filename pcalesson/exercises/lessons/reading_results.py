"""Exercises for 08_reading_results."""

import numpy as np

from ..answers import Choice, Value
from ..cases import DIRECTIONS, SORTED
from ..functions import Code

EXERCISES = {
    "loadings": Code(
        lambda directions, eigenvalues: directions * np.sqrt(eigenvalues),
        [(W, values[: W.shape[1]]) for W, (values, _) in zip(DIRECTIONS, SORTED, strict=True)],
        "Each direction is now as long as its component's standard deviation.",
        {
            "You always take two eigenvalues. Here there are k of them, and all are needed.": lambda W, values: (
                W * np.sqrt(values[:2])
            ),
            "You multiplied by the variance. A length needs the standard deviation.": lambda W, values: (
                W * values
            ),
            "You divided, which makes the important components short. They should be long.": lambda W, values: (
                W / np.sqrt(values)
            ),
            "The matrix product adds the components together. Here each column is only stretched.": lambda W, values: (
                W @ np.sqrt(values)
            ),
        },
    ),
    "read_biplot": Choice(
        "a",
        {
            "a": "The bill depth arrow points to the upper left, so that is where deep bills lie; "
            "the flipper arrow points the other way.",
            "b": "The flipper arrow points to the right. A penguin on the left has short flippers.",
            "c": "The bill depth arrow points towards this penguin, which means above average.",
            "d": "Average penguins lie near the origin. This one is far from it.",
        },
    ),
    "flipped_signs": Choice(
        "c",
        {
            "a": "Both are right. If Cv = λv, then C(−v) = λ(−v) as well.",
            "b": "The eigenvalue is a variance, and a mirror image has the same spread.",
            "c": "The direction and its scores flip together, so the reconstruction is the same.",
            "d": "Reconstructing multiplies the scores by the direction, and the two minus signs cancel.",
        },
    ),
    "beat_chance": Value(
        2,
        "The third real eigenvalue, 1.05, is less than shuffling gives.",
        {
            "Three are above 1, but chance alone lifts some eigenvalues above 1. "
            "Compare each with its shuffled value.": 3,
            "The second also exceeds its shuffled value.": 1,
        },
    ),
}
