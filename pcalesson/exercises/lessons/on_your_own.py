"""Exercises for 20_on_your_own."""

import numpy as np

from ...core.result import PCAResult
from ...require import Array
from ..analyses import Analysis
from ..answers import Choice, Value, share_or_percent
from ..feedback import Feedback, right, wrong

KINDS = "brain", "body", "awake", "rem", "cycle", "sleep"  # a name's kind is the first that it has
MASSES = {"brain", "body"}
FEWEST_ROWS = 25
MOST_SKEW = 1.5  # the masses have 2 or more, and their logarithms under 1
MOST_ALIKE = 0.2  # no measured value is as common as this in its column

ONE_SKEWED = "One mass is a logarithm, but the other is not. A few very heavy mammals still hold most of that one's variance."
NO_NAMES = "I cannot tell which columns you used. Give pca a table or a DataFrame whose column names still have sleep, rem, cycle, awake, brain or body in them."
ONE_SIDED = (
    "The question is about sleep and size together, so it needs at least one column of each."
)
SLEEP_TWICE = "awake_h is 24 minus sleep_h. Using both counts one measurement twice, and makes PC1 look stronger than it is."
FEW_ROWS = "Fewer than 25 mammals are left, which is too few. Which choice cost you the others?"
FILLED = "Many gaps were filled with one number, so very different mammals now look alike. Drop those rows, or leave that column out."
SKEWED = "A few very heavy mammals hold most of the variance of mass, and all the small ones look alike. On what scale is a mouse as far from a rat as a goat is from a cow?"
UNSCALED = (
    "The columns are in different units, and you did not standardise. So the units decide PC1."
)
SOUND = "Those choices can be defended. Give your reason for each in the write-up, and say how many mammals took part."
SOUND_BUT_SMALL = "Those choices can be defended, but more than half of the mammals were dropped for gaps. Say so, and check whether the answer holds with fewer columns."
SOUND_BUT_UNSCALED = "Logarithms with no standardising can be defended. Mass varies by far larger factors than sleep, so PC1 is mostly size. Say so, and look at how sleep goes with it."


def _kind(name: str) -> str | None:
    return next((kind for kind in KINDS if kind in name.lower()), None)


def _is_filled(column: Array) -> bool:
    return bool(np.unique_counts(column).counts.max() > MOST_ALIKE * len(column))


def _is_skewed(centered: Array) -> bool:
    return bool((centered**3).mean() > MOST_SKEW * centered.std() ** 3)


def _is_all_logs(result: PCAResult) -> bool:
    """Were the times logged too? Then sleep is about 2 or 3, and not about 10."""
    means = dict(zip(map(_kind, result.feature_names), result.mean, strict=True))
    return bool(means.get("sleep", means.get("awake", np.inf)) < 5)


def _review(result: PCAResult) -> Feedback:
    """Judged by what the table is like, so that any way of making it will do."""
    kinds = [_kind(name) for name in result.feature_names]
    columns = result.analyzed.T
    masses = [column for kind, column in zip(kinds, columns, strict=True) if kind in MASSES]
    if not any(kinds):
        return wrong(NO_NAMES)
    if not masses or set(kinds) <= MASSES:
        return wrong(ONE_SIDED)
    if {"sleep", "awake"} <= set(kinds):
        return wrong(SLEEP_TWICE)
    if len(result.scores) < FEWEST_ROWS:
        return wrong(FEW_ROWS)
    if any(map(_is_filled, columns)):
        return wrong(FILLED)
    if any(map(_is_skewed, masses)):
        return wrong(SKEWED if all(map(_is_skewed, masses)) else ONE_SKEWED)
    spreads = columns.std(axis=1)
    if not np.allclose(spreads, spreads[0]):
        return right(SOUND_BUT_UNSCALED) if _is_all_logs(result) else wrong(UNSCALED)
    return right(SOUND if len(result.scores) > 83 / 2 else SOUND_BUT_SMALL)


EXERCISES = {
    "mammal_analysis": Analysis(_review),
    "two_features_by_hand": Value(
        0.785,
        "The eigenvalues are 1 + 0.57 and 1 − 0.57. With two features PC1 holds at least half, whatever the data.",
        {
            "That is the proportion of PC2. The larger eigenvalue is above 1, whatever the sign of the correlation.": 0.215,
            "That is the eigenvalue. Divide it by the total variance.": 1.57,
            "That is the correlation. Find the eigenvalues of the correlation matrix first.": 0.57,
            "That is the squared correlation, which belongs to a regression. Find the eigenvalues of the correlation matrix.": 0.57
            ** 2,
        },
        tidy=share_or_percent,
    ),
    "mammal_conclusion": Choice(
        "a",
        {
            "a": "It says what goes with what, in which mammals, and claims no cause.",
            "b": "A correlation shows no cause. Diet, for one, goes with both size and sleep.",
            "c": "The rows are species. They say nothing about differences within one species.",
            "d": "The proportion is of the variance of all the columns, and not of sleep. Nor is PC1 size alone.",
        },
    ),
    "mammal_doubt": Choice(
        "d",
        {
            "a": "All the components together hold 100% of any table, so that shows nothing.",
            "b": "A larger proportion is not a better analysis. A second copy of a column would raise it too.",
            "c": "Removing the rows that disagree makes any pattern stronger, real or not.",
            "d": "Sleep and body mass are known for all 83, so the dropped mammals can test the conclusion.",
        },
    ),
}
