"""Exercises for 07_scaling."""

from ..answers import Choice, Value, share_or_percent
from ..cases import SQUARE, TABLES, centered
from ..functions import Code
from ..slips import ONE_MEAN, ROW_MEANS

EXERCISES = {
    "change_of_unit": Value(
        400,
        "Every distance from the mean is 10 times as large, so every square is 100 times as large.",
        {
            "The values grow 10 times, but a variance is made of squares.": 40,
            "The things are the same size, but the numbers are not, and PCA sees only numbers.": 4,
            "Millimetres are smaller than centimetres, so the numbers get larger.": 0.04,
        },
    ),
    "standardize": Code(
        lambda X: centered(X) / X.std(axis=0, ddof=1),
        [(X,) for X in TABLES],
        "Every column now has mean 0 and variance 1.",
        {
            "Your standard deviation divides by n, which is what NumPy does unless told otherwise. "
            "The ddof option says how many fewer to divide by.": lambda X: (
                centered(X) / X.std(axis=0)
            ),
            "You divided by the variance, which is in squared units. To cancel the unit, "
            "divide by something in the feature's own unit.": [
                lambda X: centered(X) / X.var(axis=0, ddof=1),
                lambda X: centered(X) / X.var(axis=0),
            ],
            "Python divides before it subtracts, so only the mean was divided. Brackets decide the order.": lambda X: (
                X - X.mean(axis=0) / X.std(axis=0, ddof=1)
            ),
            ONE_MEAN: [
                lambda X: (X - X.mean()) / X.std(ddof=1),
                lambda X: (X - X.mean()) / X.std(),
            ],
            "The spreads are right, but the columns are not centred.": lambda X: (
                X / X.std(axis=0, ddof=1)
            ),
            "You divided the whole table by one number, which leaves the wide features as dominant "
            "as before. Each column needs its own.": [
                lambda X: centered(X) / X.std(ddof=1),
                lambda X: centered(X) / X.std(),
            ],
            ROW_MEANS: lambda X: (X - X.mean(axis=1)) / X.std(axis=1, ddof=1),
        },
        probes=[(SQUARE,)],
    ),
    "standardized_share": Value(
        0.25,
        "Twelve features of variance 1 make a total of 12, and 3 ÷ 12 = 25%.",
        {
            "That is the eigenvalue itself. What is the total variance of 12 standardised features?": 3,
            "That is the proportion of one feature. PC1 holds as much as three of them.": 1 / 12,
        },
        tidy=share_or_percent,
    ),
    "when_to_standardize": Choice(
        "b",
        {
            "a": "Years, euros and kilograms cannot be compared. Unscaled, PC1 would be almost all income.",
            "b": "The unit is the same and the sizes mean something. Standardising would magnify the "
            "noise in the pixels that hardly change.",
            "c": "Both are lengths, but the numbers in metres are tiny beside those in millimetres. "
            "And even in one unit, height would count for far more than the finger.",
        },
    ),
}
