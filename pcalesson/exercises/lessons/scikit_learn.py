"""Exercises for 17_scikit_learn."""

from ...core.analysis import pca
from ...require import Array
from .. import cases
from ..answers import Choice, Value
from ..cases import KS, TABLES
from ..functions import Code

_SPLITS = [(X, 0.7 * X[::-1] ** 2 / X.std() - 1, k) for X, k in zip(TABLES, KS, strict=True)]


def _scaled(X: Array, like: Array) -> Array:
    """As by a StandardScaler that was fitted to `like`. It divides by n."""
    return (X - like.mean(axis=0)) / like.std(axis=0)


def _scores(fitted: Array, new: Array, k: int) -> Array:
    """Of the new rows, from a scaler and a PCA that were both fitted to the other table."""
    return pca(_scaled(fitted, fitted), k).transform(_scaled(new, fitted))


def _with_two_scalers(train: Array, test: Array, k: int) -> Array:
    return pca(_scaled(train, train), k).transform(_scaled(test, test))


EXERCISES = {
    "transform_by_hand": Value(
        [2.2, -0.4],
        "The z-scores are (2, 1), and each row of components_ makes one score.",
        {
            "You took the columns of components_. In scikit-learn, each direction is a row.": [
                1,
                2,
            ],
            "You centred, but did not divide by scale_.": [6.2, 1.6],
            "Those are the z-scores. Now take their dot product with each direction.": [2, 1],
            "You left out the scaler. The PCA was fitted to z-scores, so it needs z-scores.": [
                26.2,
                11.6,
            ],
        },
    ),
    "scores_by_scikit_learn": Code(
        lambda train, test, k: _scores(train, test, k),
        _SPLITS,
        "Both steps learn from the training rows, and only transform the test rows.",
        {
            "You fitted both steps to the test rows. Fit them to train, and only transform test.": lambda train, test, k: (
                _scores(test, test, k)
            ),
            "The scaler was fitted again to the test rows. Use transform for them, not fit_transform.": _with_two_scalers,
            "The PCA was fitted again to the test rows. Use transform for them, not fit_transform.": lambda train, test, k: (
                pca(_scaled(test, train), k).scores
            ),
            "Those are the scores of the training rows. Transform test.": lambda train, test, k: (
                _scores(train, train, k)
            ),
            "There is no scaler. scikit-learn's PCA centres, but does not standardise.": lambda train, test, k: (
                pca(train, k).transform(test)
            ),
            "The test rows went to the PCA as measured. They must pass through the scaler first.": lambda train, test, k: (
                pca(_scaled(train, train), k).transform(test)
            ),
            "Every component was kept. Give k to PCA.": lambda train, test, k: _scores(
                train, test, train.shape[1]
            ),
        },
        tidy=cases.either_sign,
    ),
    "digits_missed": Value(
        22,
        "Eight numbers in place of 64 are enough to read 95% of the 450 test pictures.",
        {
            "Either you used a scaler, or you counted among the training pictures.": 41,
            "You fitted to the test pictures, which is leakage. Fit to the training pictures.": 21,
            "You fitted to all the pictures, which is leakage. Fit to the training pictures.": 14,
            "The 8 is for PCA. Leave the classifier with its five neighbours.": 30,
            "That is with all 64 pixels. Put PCA, with 8 components, before the classifier.": 9,
            "That is how many are right. Count the others.": 450 - 22,
            "That is the accuracy. Count the pictures for which predict and the label differ.": 0.95,
        },
    ),
    "which_accuracy": Choice(
        "d",
        {
            "a": "The model has seen those rows: each is even one of its own five neighbours.",
            "b": "That k was chosen for having the highest of many such figures, so its figure tends to be too high.",
            "c": "Choosing k by the test rows makes them part of the fitting, which is leakage.",
            "d": "The test rows took no part in the fitting, nor in choosing k.",
        },
    ),
}
