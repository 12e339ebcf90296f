"""Exercises for 14_prediction."""

import numpy as np

from ...core.analysis import pca
from ...require import Array
from ..answers import Choice, Value
from ..cases import DIRECTIONS, TABLES
from ..functions import Code
from ..outcomes import Function
from ..slips import ONE_MEAN


def _misses(
    X: Array, y: Array, k: int, fit_on: Function = np.logical_not, deal: Function = np.array
) -> list[Array]:
    """For each fold, the errors of a model that is fitted to the rows `fit_on(held)`."""
    fold = deal(np.arange(len(X)) % 5)
    misses = []
    for held in fold == np.arange(5)[:, None]:
        rows = fit_on(held)
        result = pca(X[rows], k)
        slopes = np.linalg.lstsq(result.scores, y[rows] - y[rows].mean())[0]
        misses.append(y[rows].mean() + result.transform(X[held]) @ slopes - y[held])
    return misses


def _typical(misses: list[Array]) -> float:
    return float(np.sqrt(np.mean(np.concatenate(misses) ** 2)))


_rng = np.random.default_rng(0)
_WITH_TARGETS = [
    (_rng.normal(size=(n, d)) * range(1, d + 1) + 5, _rng.normal(1, 3, n), k)
    for n, d, k in [(11, 3, 1), (18, 4, 2), (27, 6, 4)]
]

EXERCISES = {
    "predict_by_hand": Value(
        15,
        "A negative coefficient means that a higher score predicts less fat.",
        {
            "That is how far it lies from the mean fat. Add the mean.": -3,
            "The second coefficient is negative, so that part counts against the first.": 27,
            "The coefficients are swapped: 2 goes with the score on PC1.": 17.5,
            "That uses PC1 alone. Add the part from PC2.": 21,
        },
    ),
    "cross_validate": Code(
        lambda X, target, k: _typical(_misses(X, target, k)),
        _WITH_TARGETS,
        "Every row was predicted by a model that had never seen it.",
        {
            "You fit on all the rows, so each fold is predicted by a model that has seen it. That is the training error.": lambda X, y, k: (
                _typical(_misses(X, y, k, np.ones_like))
            ),
            "You have the first fold only. Is your return line inside the loop?": lambda X, y, k: (
                _typical(_misses(X, y, k)[:1])
            ),
            "You have the last fold only. Keep each fold's guesses as you go.": lambda X, y, k: (
                _typical(_misses(X, y, k)[-1:])
            ),
            "You averaged five typical errors. That is also done, but the task asks for one typical error of all the guesses together.": lambda X, y, k: (
                np.mean([_typical([fold]) for fold in _misses(X, y, k)])
            ),
            "That is the mean of the squares. Its square root is in the target's own unit.": lambda X, y, k: (
                _typical(_misses(X, y, k)) ** 2
            ),
            "You cut the table into five blocks. That is also done, but the task deals the rows out in turn, with % 5.": lambda X, y, k: (
                _typical(_misses(X, y, k, deal=np.sort))
            ),
        },
    ),
    "test_rows_bug": Code(
        lambda train, test, directions: (test - train.mean(axis=0)) @ directions,
        [(X, 2 * X[1:] + 1, W) for X, W in zip(TABLES, DIRECTIONS, strict=True)],
        "Everything that is learned, the mean included, now comes from the training rows.",
        {
            "Now nothing is centred. The test rows do need a mean subtracted; whose?": lambda train, test, W: (
                test @ W
            ),
            ONE_MEAN: lambda train, test, W: (test - train.mean()) @ W,
            "The mean of all the rows still lets the test rows in.": lambda train, test, W: (
                (test - np.vstack([train, test]).mean(axis=0)) @ W
            ),
        },
        bug=(
            lambda train, test, W: (test - test.mean(axis=0)) @ W,
            "A single test row gets scores of 0, whatever it holds.",
        ),
    ),
    "choose_by_validation": Value(
        8,
        "The test rows took no part in the choice, so their error is a fair one to report.",
        {
            "That is best on the training rows, where more components always win.": 32,
            "That is best on the test rows. Choose by them, and they are no longer a test.": 16,
            "Two components hold most of the variance, but a share knows nothing of the target.": 2,
            "Four components hold nearly all of the variance, but a share knows nothing of the target.": 4,
            "That is the lowest cross-validation error. Which k gives it?": 3.6,
        },
    ),
    "name_the_fault": Choice(
        "b",
        {
            "a": "That is overfitting. The test was fair, and it found the fault.",
            "b": "The test rows helped to choose the genes. Among thousands, some fit by luck, so the test can look fine even on pure noise.",
            "c": "That is the right way: what was learned from the training rows is applied to the test rows.",
            "d": "Nothing leaked. The direction of most variance just has little to do with the target.",
        },
    ),
}
