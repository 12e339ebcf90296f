"""Problems for 02_covariance."""

import numpy as np

from ...locale import N_
from ..cloud import READ_CLOUD, read_cloud
from ..dice import Dice
from ..ingredients import Whole, centred_table, mean_for, mean_lines, samples_table
from ..notation import added, fraction, listed, matrix, number, root
from ..puzzle import Mistake, Puzzle, Step, Topic
from ..text import Formula, Text


def covariance(dice: Dice) -> Puzzle | None:
    n = dice.between(3, 5)
    centred = centred_table(dice, n, reach=4)
    sums = centred.T @ centred
    C = sums / (n - 1)
    is_in_halves = not (2 * sums % (n - 1)).any()
    if not is_in_halves or C[0, 1] == 0:
        return None
    mean = mean_for(dice, centred)
    X = centred + mean
    mean_x, mean_y = mean
    spreads = np.sqrt(C.diagonal())
    spread_x, spread_y = (number(spread, 2) for spread in spreads)
    xs = listed(centred[:, 0])
    products = listed(centred.prod(axis=1))
    return Puzzle(
        given={"X": X},
        question=Text(
            t"Find the covariance matrix of this table. Divide by $n − 1$.", samples_table(X)
        ),
        answer=C,
        labels=["x", "y"],
        steps=covariance_steps(X, centred),
        mistakes=[
            Mistake(
                sums / n, N_("You divided by n."), t"With {n} samples, divide by {n} − 1 = {n - 1}."
            ),
            Mistake(
                sums,
                N_("Those are sums, so one division is missing."),
                t"Divide each by n − 1 = {n - 1}.",
            ),
            Mistake(
                X.T @ X / (n - 1),
                N_("You did not centre the table first."),
                t"Subtract the means, {mean_x} and {mean_y}, before you multiply.",
            ),
            Mistake(
                abs(centred).T @ abs(centred) / (n - 1),
                N_(
                    "The variances are right, but a negative product has to count against the others."
                ),
                t"The products are {products}.",
            ),
            Mistake(
                C * [[1, -1], [-1, 1]],
                N_("The variances are right, but the covariance has the wrong sign."),
                t"The products are {products}.",
            ),
            Mistake(
                C[::-1, ::-1],
                N_("The two variances are swapped."),
                t"The top left belongs to x, whose centred values are {xs}.",
            ),
            Mistake(
                [[spreads[0], C[0, 1]], [C[0, 1], spreads[1]]],
                N_("You put standard deviations on the diagonal."),
                t"It holds variances, so {spread_x} and {spread_y} need squaring.",
            ),
        ],
    )


def covariance_steps(X: Whole, centred: Whole) -> list[Step]:
    """The working from a table to its covariance matrix."""
    divisor = len(X) - 1
    x, y = centred.T
    lines = [
        Formula(
            f"C_{{{name}}} = {fraction(added(terms), divisor)} = {number(terms.sum() / divisor)}"
        )
        for name, terms in {"xx": x * x, "yy": y * y, "xy": x * y}.items()
    ]
    return [
        Step(t"Find the means, and subtract them.", *mean_lines(X), samples_table(centred)),
        Step(
            t"For each variance, add up the squares and divide by $n − 1 = {divisor}$.", *lines[:2]
        ),
        Step(
            t"For the covariance, do the same with each sample's $x$ times its $y$.",
            lines[2],
            Formula(f"C = {matrix(centred.T @ centred / divisor)}"),
        ),
    ]


def correlation(dice: Dice) -> Puzzle | None:
    s, t = dice.several(2, 2, 10)
    hundredths = 5 * dice.between(2, 19) * dice.sign()
    cov, remainder = divmod(hundredths * s * t, 100)
    if remainder:
        return None
    r = hundredths / 100
    C = np.array([[s * s, cov], [cov, t * t]])
    one_only = N_("You divided by one standard deviation only.")
    return Puzzle(
        given={"C": C},
        question=Text(
            t"Two features have this covariance matrix. What is their correlation?",
            Formula(f"C = {matrix(C)}"),
        ),
        answer=r,
        steps=[
            Step(
                t"The standard deviations are the square roots of the variances on the diagonal.",
                Formula(rf"{root(s * s)} = {s} \quad {root(t * t)} = {t}"),
            ),
            Step(
                t"Divide the covariance by both.",
                Formula(f"r = {fraction(cov, f'{s} × {t}')} = {number(r)}"),
            ),
        ],
        mistakes=[
            Mistake(
                cov,
                N_("That is the covariance."),
                t"Divide {number(cov)} by both standard deviations.",
            ),
            Mistake(
                r / (s * t),
                N_("You divided by the variances."),
                t"Take the square roots of {s * s} and {t * t} first.",
            ),
            Mistake(cov / s, one_only, t"Divide by √{t * t} as well."),
            Mistake(cov / t, one_only, t"Divide by √{s * s} as well."),
            Mistake(
                cov / (s + t),
                N_("You added the standard deviations."),
                t"Divide by their product, {s} × {t}.",
            ),
            Mistake(
                -r,
                N_("A correlation has the same sign as its covariance."),
                t"Here the covariance is {number(cov)}.",
            ),
        ],
    )


TOPICS = {
    "covariance": Topic(
        "02",
        N_("The covariance matrix"),
        hint=N_(
            "Centre the table. Add up the squares of x, the squares of y and the products of x and y, and divide each sum by n − 1."
        ),
        praise=N_("The variances are on the diagonal, and the covariance appears twice."),
        draw=covariance,
    ),
    "correlation": Topic(
        "02",
        N_("Correlation"),
        hint=N_(
            "Divide the covariance by both standard deviations. They are the square roots of the numbers on the diagonal."
        ),
        praise=N_("A correlation is a covariance with the units divided out."),
        draw=correlation,
    ),
    "read_cloud": Topic(
        "02",
        N_("Reading a cloud"),
        hint=N_(
            "The larger variance belongs to the axis along which the cloud spreads further. A cloud that rises to the right has a positive covariance."
        ),
        praise=READ_CLOUD,
        draw=read_cloud,
    ),
}
