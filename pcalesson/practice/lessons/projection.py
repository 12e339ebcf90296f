"""Problems for 05_projection."""

import numpy as np

from ...locale import N_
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
            t"A table has the mean ${vector(mean)}$, and its PC1 is ${vector(v)}$. What is the score of the sample ${vector(sample)}$ on PC1?"
        ),
        answer=score,
        steps=[
            Step(
                t"Centre the sample.",
                Formula(f"{vector(sample)} − {vector(mean)} = {vector(centred)}"),
            ),
            Step(
                t"Take the dot product with the direction.",
                Formula(f"{products(centred, v)} = {number(score)}"),
            ),
        ],
        mistakes=[
            Mistake(
                sample @ along / 5,
                N_("You did not centre the sample."),
                t"Subtract the mean, {vector(mean)}, first.",
            ),
            Mistake(
                -score,
                N_("The sign is backwards."),
                t"Subtract the mean from the sample, which gives {vector(centred)}.",
            ),
            Mistake(
                centred @ along[::-1] / 5,
                N_("The weights are swapped."),
                t"The first feature's weight is {number(v[0])}.",
            ),
            Mistake(
                np.sqrt(centred @ centred),
                N_("That is the straight distance from the mean."),
                t"A score measures only along the direction {vector(v)}.",
            ),
            Mistake(
                centred * v,
                N_("Those are the two products, and a score is their sum."),
                t"Work out {added(centred * v)}.",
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
            t"A table has the mean ${vector(mean)}$, and its PC1 is ${vector(v)}$. A sample's score on PC1 is ${number(score)}$. Reconstruct the sample from this one component."
        ),
        answer=sample,
        labels=["x", "y"],
        steps=[
            Step(
                t"Multiply the direction by the score.",
                Formula(f"{number(score)} × {vector(v)} = {vector(step)}"),
            ),
            Step(t"Add the mean.", Formula(f"{vector(step)} + {vector(mean)} = {vector(sample)}")),
        ],
        mistakes=[
            Mistake(
                step,
                N_("You did not add the mean back."),
                t"A score measures from the mean, which is {vector(mean)}.",
            ),
            Mistake(
                step - mean,
                N_("You subtracted the mean again."),
                t"The way back adds {vector(mean)}.",
            ),
            Mistake(
                mean - step,
                N_("You went from the mean in the wrong direction."),
                t"The step is {factor(score)} × {vector(v)}, signs included.",
            ),
            Mistake(
                mean + score,
                N_("You added the score itself to each feature."),
                t"Multiply it by the direction, {vector(v)}, first.",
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
            t"A table has the eigenvalues {listed(values)}. It is reconstructed from its first {k} components. What is the squared error? That is the sum of the squared distances from each sample to its reconstruction, divided by $n − 1$."
        ),
        answer=error,
        steps=[
            Step(t"With $k = {k}$, the eigenvalues that are dropped are {listed(dropped)}."),
            Step(
                t"The squared error is the variance that is dropped.",
                Formula(f"{added(dropped)} = {error}"),
            ),
        ],
        mistakes=[
            Mistake(
                sum(values[:k]),
                N_("That is the variance that is kept."),
                t"The error comes from the components after PC{k}.",
            ),
            Mistake(
                dropped[0],
                N_("That is the first dropped eigenvalue alone."),
                t"There are {len(dropped)} dropped components, and they all count.",
            ),
            Mistake(
                dropped[-1],
                N_("That is the last eigenvalue alone."),
                t"There are {len(dropped)} dropped components, and they all count.",
            ),
            Mistake(
                error / sum(values),
                N_("That is the proportion that is dropped."),
                t"The question asks for the amount, so do not divide by {sum(values)}.",
            ),
            Mistake(
                sum(value * value for value in dropped),
                N_("Eigenvalues are in squared units already."),
                t"Use {listed(dropped)} as they are.",
            ),
        ],
    )


TOPICS = {
    "projection": Topic(
        "05",
        N_("One sample's score"),
        hint=N_(
            "Subtract the mean from the sample. Then multiply each entry by its weight in the direction, and add."
        ),
        praise=N_("That is where the sample lies along PC1, measured from the mean."),
        draw=projection,
    ),
    "reconstruction": Topic(
        "05",
        N_("Reconstruction"),
        hint=N_("Start at the mean, and add the score times the direction."),
        praise=N_("That is the point on the line of PC1 that is nearest to the sample."),
        draw=reconstruction,
    ),
    "reconstruction_error": Topic(
        "05",
        N_("The error of a reconstruction"),
        hint=N_("Whatever variance is not kept becomes error."),
        praise=N_("The squared error is the sum of the dropped eigenvalues."),
        draw=reconstruction_error,
    ),
}
