"""Exercises for 14_prediction."""

import numpy as np
from numpy.typing import NDArray

from ...core.analysis import pca
from ...require import Array
from ..answers import Choice, Value
from ..cases import DIRECTIONS, TABLES
from ..functions import Code
from ..outcomes import Function

type Picked = NDArray[np.bool_ | np.intp]  # some rows, as a mask or by number


def _folds(n: int) -> NDArray[np.bool_]:
    """Row i marks the rows of fold i."""
    return np.asarray(np.arange(n) % 5 == np.arange(5)[:, None])


def _misses(X: Array, y: Array, k: int, fitted: Picked, held: Picked) -> Array:
    """The errors on the rows `held`, of a model that is fitted to the rows `fitted`."""
    result = pca(X[fitted], k)
    mean = y[fitted].mean()
    slopes = np.linalg.lstsq(result.scores, y[fitted] - mean)[0]
    return np.asarray(mean + result.transform(X[held]) @ slopes - y[held])


def _by_fold(X: Array, y: Array, k: int) -> list[Array]:
    return [_misses(X, y, k, ~held, held) for held in _folds(len(X))]


def _rmse(*misses: Array) -> float:
    return float(np.sqrt(np.mean(np.concatenate(misses) ** 2)))


def _validated(X: Array, target: Array, k: int) -> float:
    return _rmse(*_by_fold(X, target, k))


def _one_fold(fold: int) -> list[Function]:
    """The error of that fold alone, or with every other row's guess left at 0."""

    def alone(X: Array, y: Array, k: int) -> float:
        return _rmse(_by_fold(X, y, k)[fold])

    def among_zeros(X: Array, y: Array, k: int) -> float:
        return _rmse(_by_fold(X, y, k)[fold], y[~_folds(len(X))[fold]])

    return [alone, among_zeros]


def _fitted_to_all(X: Array, y: Array, k: int) -> float:
    every = np.arange(len(X))
    return _rmse(_misses(X, y, k, every, every))


def _pca_before_the_split(X: Array, y: Array, k: int) -> float:
    return _validated(pca(X, k).scores, y, k)


def _in_blocks(X: Array, y: Array, k: int) -> float:
    fold = np.sort(np.arange(len(X)) % 5)
    return _rmse(*(_misses(X, y, k, fold != i, fold == i) for i in range(5)))


def _each_folds_error(X: Array, y: Array, k: int) -> list[float]:
    return [_rmse(misses) for misses in _by_fold(X, y, k)]


def _a_fold_skipped(fold: int) -> Function:
    def skipped(X: Array, y: Array, k: int) -> float:
        misses = _by_fold(X, y, k)
        misses[fold] = y[_folds(len(X))[fold]]
        return _rmse(*misses)

    return skipped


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
        _validated,
        _WITH_TARGETS,
        "Every row was predicted by a model that had never seen it.",
        {
            "You fit on all the rows, so each fold is predicted by a model that has seen it. That is the training error.": _fitted_to_all,
            "Your PCA is fitted before the split, so it has seen every fold. Let predict fit it afresh for each fold.": _pca_before_the_split,
            "Only the first fold was predicted. Is your return line inside the loop, or does held always pick fold 0?": _one_fold(
                0
            ),
            "Only the last fold counts. Make guesses once, before the loop, and fill in each fold inside the loop.": _one_fold(
                4
            ),
            "The same fold is predicted every time. Compare fold with the loop's own variable, and not with a fixed number.": [
                *_one_fold(1),
                *_one_fold(2),
                *_one_fold(3),
            ],
            "One fold was never predicted. The folds are numbered 0 to 4, as range(5) counts.": [
                _a_fold_skipped(0),
                _a_fold_skipped(4),
            ],
            "You have an error for each fold. Collect the guesses of all five, and return one RMSE.": _each_folds_error,
            "You averaged five RMSEs. That is also done, but the task asks for one RMSE of all the guesses together.": lambda X, y, k: (
                np.mean(_each_folds_error(X, y, k))
            ),
            "That is the mean of the squares. Its square root is in the target's own unit.": lambda X, y, k: (
                _validated(X, y, k) ** 2
            ),
            "You cut the table into five blocks. That is also done, but the task deals the rows out like cards, with % 5.": _in_blocks,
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
            "Those are the right rows, but you took one mean of all their numbers. Each column needs its own, so give mean an axis.": lambda train, test, W: (
                (test - train.mean()) @ W
            ),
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
            "Two components hold most of the variance, but a proportion of variance says nothing about the target.": 2,
            "Four components hold nearly all of the variance, but a proportion of variance says nothing about the target.": 4,
            "That is the lowest cross-validation error. Which k gives it?": 3.6,
        },
    ),
    "spot_the_leak": Choice(
        "d",
        {
            "a": "That is overfitting. The test was fair, and it found the fault.",
            "b": "That is the right way: what was learned from the training rows is applied to the test rows.",
            "c": "Cross-validation uses only the training rows, so the test rows are still new to the model.",
            "d": "The test rows helped to choose the genes. Among thousands, some fit by luck, so the test can look good even on pure noise.",
        },
    ),
}
