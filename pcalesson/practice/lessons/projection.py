"""Problems for 05_projection."""

import numpy as np

from ..dice import Dice
from ..ingredients import axes_2d, falling
from ..notation import added, factor, listed, number, products, vector
from ..puzzle import Mistake, Puzzle, Step, Topic
from ..text import Formula, Text


def projection(dice: Dice) -> Puzzle | None:
    along = axes_2d(dice)[0]
    mean = np.array(dice.several(2, 8, 20))
    centred = np.array(dice.several(2, -7, 7))
    if not centred.all():
        return None
    sample = mean + centred
    v = along / 5
    score = int(centred @ along) / 5
    return Puzzle(
        given={"sample": sample, "mean": mean, "direction": v},
        question=Text(
            f"A table has the mean ${vector(mean)}$, and its PC1 is ${vector(v)}$. What is the score of the sample ${vector(sample)}$ on PC1?"
        ),
        answer=score,
        steps=[
            Step(
                "Centre the sample.",
                Formula(f"{vector(sample)} − {vector(mean)} = {vector(centred)}"),
            ),
            Step(
                "Take the dot product with the direction.",
                Formula(f"{products(centred, v)} = {number(score)}"),
            ),
        ],
        mistakes=[
            Mistake(
                sample @ along / 5,
                "You did not centre the sample.",
                f"Subtract the mean, {vector(mean)}, first.",
            ),
            Mistake(
                -score,
                "The sign is backwards.",
                f"Subtract the mean from the sample, which gives {vector(centred)}.",
            ),
            Mistake(
                centred @ along[::-1] / 5,
                "The weights are swapped.",
                f"The first feature's weight is {number(v[0])}.",
            ),
            Mistake(
                np.sqrt(centred @ centred),
                "That is the straight distance from the mean.",
                f"A score measures only along the direction {vector(v)}.",
            ),
            Mistake(
                centred * v,
                "Those are the two products, and a score is their sum.",
                f"Work out {added(centred * v)}.",
            ),
        ],
    )


def reconstruction(dice: Dice) -> Puzzle:
    along = axes_2d(dice)[0]
    mean = np.array(dice.several(2, 9, 20))
    score = dice.between(2, 10) * dice.sign()
    v = along / 5
    step = score * along / 5
    sample = (5 * mean + score * along) / 5
    return Puzzle(
        given={"score": score, "mean": mean, "direction": v},
        question=Text(
            f"A table has the mean ${vector(mean)}$, and its PC1 is ${vector(v)}$. A sample's score on PC1 is ${number(score)}$. Reconstruct the sample from this one component."
        ),
        answer=sample,
        labels=["x", "y"],
        steps=[
            Step(
                "Multiply the direction by the score.",
                Formula(f"{number(score)} × {vector(v)} = {vector(step)}"),
            ),
            Step("Add the mean.", Formula(f"{vector(step)} + {vector(mean)} = {vector(sample)}")),
        ],
        mistakes=[
            Mistake(
                step,
                "You did not add the mean back.",
                f"A score measures from the mean, which is {vector(mean)}.",
            ),
            Mistake(
                step - mean, "You subtracted the mean again.", f"The way back adds {vector(mean)}."
            ),
            Mistake(
                mean - step,
                "You went from the mean in the wrong direction.",
                f"The step is {factor(score)} × {vector(v)}, signs included.",
            ),
            Mistake(
                mean + score,
                "You added the score itself to each feature.",
                f"Multiply it by the direction, {vector(v)}, first.",
            ),
        ],
    )


def reconstruction_error(dice: Dice) -> Puzzle:
    values = falling(dice, 5, most=20)
    k = dice.between(2, 3)
    dropped = values[k:]
    error = sum(dropped)
    return Puzzle(
        given={"eigenvalues": np.array(values), "k": k},
        question=Text(
            f"A table has the eigenvalues {listed(values)}. It is reconstructed from its first {k} components. What is the squared error? That is the sum of the squared distances from each sample to its reconstruction, divided by $n − 1$."
        ),
        answer=error,
        steps=[
            Step(f"With $k = {k}$, the eigenvalues that are dropped are {listed(dropped)}."),
            Step(
                "The squared error is the variance that is dropped.",
                Formula(f"{added(dropped)} = {error}"),
            ),
        ],
        mistakes=[
            Mistake(
                sum(values[:k]),
                "That is the variance that is kept.",
                f"The error comes from the components after PC{k}.",
            ),
            Mistake(
                dropped[0],
                "That is the first dropped eigenvalue alone.",
                f"There are {len(dropped)} dropped components, and they all count.",
            ),
            Mistake(
                dropped[-1],
                "That is the last eigenvalue alone.",
                f"There are {len(dropped)} dropped components, and they all count.",
            ),
            Mistake(
                error / sum(values),
                "That is the proportion that is dropped.",
                f"The question asks for the amount, so do not divide by {sum(values)}.",
            ),
            Mistake(
                sum(value * value for value in dropped),
                "Eigenvalues are in squared units already.",
                f"Use {listed(dropped)} as they are.",
            ),
        ],
    )


TOPICS = {
    "projection": Topic(
        "05",
        "One sample's score",
        hint="Subtract the mean from the sample. Then multiply each entry by its weight in the direction, and add.",
        praise="That is where the sample lies along PC1, measured from the mean.",
        draw=projection,
    ),
    "reconstruction": Topic(
        "05",
        "Reconstruction",
        hint="Start at the mean, and add the score times the direction.",
        praise="That is the point on the line of PC1 that is nearest to the sample.",
        draw=reconstruction,
    ),
    "reconstruction_error": Topic(
        "05",
        "The error of a reconstruction",
        hint="Whatever variance is not kept becomes error.",
        praise="The squared error is the sum of the dropped eigenvalues.",
        draw=reconstruction_error,
    ),
}
