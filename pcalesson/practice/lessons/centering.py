"""Problems for 01_centering."""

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
    return Puzzle(
        given={"X": X},
        question=Text("Centre this table.", samples_table(X)),
        answer=centred,
        labels=list(SAMPLES[:n]),
        steps=[
            Step("Find the mean of each column.", *mean_lines(X)),
            Step(
                f"Subtract {mean[0]} from each $x$, and {mean[1]} from each $y$.",
                samples_table(centred),
                "As a check, each column now adds up to 0.",
            ),
        ],
        mistakes=[
            Mistake(
                X - X.mean(axis=1, keepdims=True),
                "You averaged along each row, which mixes the features of one sample.",
                f"The mean of x comes from its own column: {listed(X[:, 0])}.",
            ),
            Mistake(
                X - X.mean(),
                "You used one mean for the whole table.",
                f"Each column needs its own mean, in place of {number(X.mean(), 2)}.",
            ),
            Mistake(
                -centred,
                "The signs are backwards: subtract the mean from the value.",
                f"Sample A's x becomes {X[0, 0]} − {mean[0]}.",
            ),
            Mistake(
                X - X.sum(axis=0) / (n - 1),
                "You divided by n − 1, but a mean divides by n.",
                f"There are {n} samples.",
            ),
            Mistake(
                mean,
                "Those are the means.",
                f"Now subtract {mean[0]} from each x, and {mean[1]} from each y.",
            ),
        ],
    )


TOPICS = {
    "centering": Topic(
        "01",
        "Centring",
        hint="Find each column's mean, and subtract it from every number in that column.",
        praise="Each column now adds up to 0.",
        draw=centering,
    ),
}
