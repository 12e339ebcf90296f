"""Problems for 01_centering."""

from ...locale import N_
from ..dice import Dice
from ..ingredients import SAMPLES, centred_table, mean_for, mean_lines, samples_table
from ..notation import listed, number
from ..puzzle import Mistake, Puzzle, Step, Topic
from ..text import Text


def centering(dice: Dice) -> Puzzle:
    n = dice.between(3, 4)
    centred = centred_table(dice, n, reach=6)
    mean = mean_for(dice, centred)
    X = centred + mean
    mean_x, mean_y = mean
    xs = X[:, 0]
    one_mean = number(X.mean(), 2)
    return Puzzle(
        given={"X": X},
        question=Text(t"Centre this table.", samples_table(X)),
        answer=centred,
        labels=list(SAMPLES[:n]),
        steps=[
            Step(t"Find the mean of each column.", *mean_lines(X)),
            Step(
                t"Subtract {mean_x} from each $x$, and {mean_y} from each $y$.",
                samples_table(centred),
                t"As a check, each column now adds up to 0.",
            ),
        ],
        mistakes=[
            Mistake(
                X - X.mean(axis=1, keepdims=True),
                N_("You averaged along each row, which mixes the features of one sample."),
                t"The mean of x comes from its own column: {listed(xs)}.",
            ),
            Mistake(
                X - X.mean(),
                N_("You used one mean for the whole table."),
                t"Each column needs its own mean, in place of {one_mean}.",
            ),
            Mistake(
                -centred,
                N_("The signs are backwards: subtract the mean from the value."),
                t"Sample A's x becomes {xs[0]} − {mean_x}.",
            ),
            Mistake(
                X - X.sum(axis=0) / (n - 1),
                N_("You divided by n − 1, but a mean divides by n."),
                t"There are {n} samples.",
            ),
            Mistake(
                mean,
                N_("Those are the means."),
                t"Now subtract {mean_x} from each x, and {mean_y} from each y.",
            ),
        ],
    )


TOPICS = {
    "centering": Topic(
        "01",
        N_("Centring"),
        hint=N_("Find each column's mean, and subtract it from every number in that column."),
        praise=N_("Each column now adds up to 0."),
        draw=centering,
    ),
}
