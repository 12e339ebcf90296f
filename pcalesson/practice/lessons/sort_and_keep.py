"""Problems for 04_sort_and_keep."""

from itertools import accumulate

import numpy as np

from ...exercises.answers import share_or_percent
from ...locale import N_, Message
from .. import pictures
from ..dice import Dice
from ..ingredients import falling
from ..notation import added, fraction, listed, number
from ..puzzle import Mistake, Puzzle, Step, Topic
from ..text import Formula, Table, Text


def proportion(dice: Dice) -> Puzzle | None:
    total = dice.pick([20, 25, 40, 50])
    values = falling(dice, dice.between(3, 4), most=total // 4)
    values.insert(0, total - sum(values))
    if values[0] <= values[1]:
        return None
    unsorted = dice.shuffled(values)
    first, second = values[:2]
    kept = first + second
    return Puzzle(
        given={"eigenvalues": np.array(unsorted), "k": 2},
        question=Text(
            t"A covariance matrix has the eigenvalues {listed(unsorted)}. What proportion of the variance do PC1 and PC2 keep together?"
        ),
        answer=kept / total,
        tidy=share_or_percent,
        steps=[
            Step(t"Sort the eigenvalues: {listed(values)}. PC1 and PC2 have the two largest."),
            Step(
                t"Divide their sum by the total variance.",
                Formula(
                    rf"{fraction(added(values[:2]), added(values))} = {fraction(kept, total)} = {number(100 * kept / total)}\%"
                ),
            ),
        ],
        mistakes=[
            Mistake(
                sum(unsorted[:2]) / total,
                N_("You took the first two as they were listed."),
                t"Sort them first: {unsorted[0]} and {unsorted[1]} are not the two largest.",
            ),
            Mistake(
                first / total,
                N_("That is the proportion of PC1 alone."),
                t"Add PC2's eigenvalue, {second}.",
            ),
            Mistake(
                second / total,
                N_("That is the proportion of PC2 alone."),
                t"Add PC1's eigenvalue, {first}.",
            ),
            Mistake(
                1 - kept / total,
                N_("That is the proportion that is dropped."),
                t"The eigenvalues that are kept are {first} and {second}.",
            ),
            Mistake(
                kept,
                N_("That is the variance kept."),
                t"Divide {kept} by the sum of all the eigenvalues.",
            ),
        ],
    )


def choose_k(dice: Dice) -> Puzzle | None:
    values = falling(dice, dice.between(5, 6), most=14)
    target = dice.pick([60, 70, 75, 80, 85, 90])
    total = sum(values)
    kept = list(accumulate(values))
    is_a_near_thing = any(abs(100 * part - target * total) < 2 * total for part in kept)
    k = 1 + sum(100 * part < target * total for part in kept)
    if is_a_near_thing or not 1 < k < len(values):
        return None
    reached = [f"{part / total:.0%}" for part in kept]
    return Puzzle(
        given={"eigenvalues": np.array(values), "target": target / 100},
        question=Text(
            t"This scree plot shows every eigenvalue, and each is a whole number. What is the smallest number of components that keeps at least {target}% of the variance?",
            pictures.scree_plot(values),
        ),
        answer=k,
        steps=[
            Step(t"Read the bars, and add them up.", Formula(f"{added(values)} = {total}")),
            Step(
                t"Add one bar at a time, and divide by {total}.",
                Table(
                    ["k", t"variance kept", t"cumulative proportion"],
                    [[i + 1, kept[i], reached[i]] for i in range(k)],
                ),
            ),
            Step(t"The first to reach {target}% is $k = {k}$."),
        ],
        mistakes=[
            Mistake(
                k - 1,
                N_("That is too few."),
                _what_it_keeps(kept[k - 2], total),
            ),
            Mistake(
                k + 1,
                N_("That is enough, but fewer would do."),
                _what_it_keeps(kept[k], total),
            ),
        ],
    )


def _what_it_keeps(kept: int, total: int) -> Message:
    proportion = kept / total
    return t"It keeps {kept} of {total}, which is {proportion:.0%}."


TOPICS = {
    "proportion": Topic(
        "04",
        N_("The proportion of variance"),
        hint=N_("Add the two largest eigenvalues, and divide by the sum of them all."),
        praise=N_("That is the cumulative proportion at k = 2."),
        draw=proportion,
    ),
    "choose_k": Topic(
        "04",
        N_("Choosing k from a scree plot"),
        hint=N_(
            "Add up all the bars. Then add them one at a time, until you reach the target's part of that total."
        ),
        praise=N_("One component fewer would fall short of the target."),
        draw=choose_k,
    ),
}
