"""Problems for 17_scikit_learn."""

import numpy as np

from ...locale import N_
from ..dice import Dice
from ..ingredients import axes_3d
from ..notation import added, number, products, vector
from ..puzzle import Mistake, Puzzle, Step, Topic
from ..text import Formula, Listing, Text


def scikit_learn(dice: Dice) -> Puzzle | None:
    axes = axes_3d(dice)
    mean = np.array(dice.several(3, 5, 9))
    centred = np.array(dice.several(3, -4, 4))
    i = dice.between(0, 1)
    name = f"PC{i + 1}"
    if not centred.all():
        return None
    sample = mean + centred
    components = axes / 100
    v = components[i]
    score = int(centred @ axes[i]) / 100
    rows = ("[" + " ".join(f"{x:5.2f}" for x in row) + "]" for row in components)
    printed = [
        ">>> print(model.mean_)",
        "[" + " ".join(f"{x}." for x in mean) + "]",
        ">>> print(model.components_)",
        "[" + "\n ".join(rows) + "]",
    ]
    return Puzzle(
        given={"mean_": mean, "components_": components, "sample": sample, "component": i + 1},
        question=Text(
            t"`model` is a fitted `PCA` from scikit-learn. What score on {name} does `model.transform` give the sample ${vector(sample)}$?",
            Listing("\n".join(printed)),
        ),
        answer=score,
        steps=[
            Step(t"In `components_`, each direction is a row. So {name} is ${vector(v)}$."),
            Step(
                t"`transform` first subtracts `mean_`.",
                Formula(f"{vector(sample)} − {vector(mean)} = {vector(centred)}"),
            ),
            Step(
                t"Then it takes the dot product with the direction.",
                Formula(products(centred, v)),
                Formula(f"= {added(centred * v)} = {number(score)}"),
            ),
        ],
        mistakes=[
            Mistake(
                centred @ axes[:, i] / 100,
                N_("You read a column, but in components_ each direction is a row."),
                t"{name} is {vector(v)}.",
            ),
            Mistake(
                sample @ axes[i] / 100,
                N_("You did not centre the sample."),
                t"Subtract mean_, which is {vector(mean)}, first.",
            ),
            Mistake(
                centred @ axes[i + 1] / 100,
                N_("You used the row of the next component."),
                t"{name} is components_[{i}], since Python counts from 0.",
            ),
            Mistake(
                -score,
                N_("The sign is backwards."),
                t"Subtract the mean from the sample, which gives {vector(centred)}.",
            ),
        ],
    )


TOPICS = {
    "scikit_learn": Topic(
        "17",
        N_("Reading scikit-learn's PCA"),
        hint=N_(
            "Subtract mean_ from the sample. Then take the dot product with the component's row of components_."
        ),
        praise=N_("In scikit-learn, the directions are rows."),
        draw=scikit_learn,
    ),
}
