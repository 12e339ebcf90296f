"""The exercises of lessons 07 to 11. Their questions, hints and solutions are in the notebooks."""

import numpy as np
from numpy.linalg import svd

from ..analysis import pca
from ..require import Array
from . import cases
from .answers import Choice, Value, share_or_percent
from .cases import DIRECTIONS, SORTED, SQUARE, TABLES
from .functions import Code
from .the_steps import BY_N, NO_MEAN, NOT_DIVIDED, ONE_MEAN, ROW_MEANS


def _centered(X: Array) -> Array:
    return X - X.mean(axis=0)


def _with_gaps(X: Array) -> Array:
    X = X.copy()
    X[0, 1] = X[-2, 0] = np.nan
    return X


def _by_svd(
    centered: Array, divisor: float, power: int = 2, flip: bool = True
) -> tuple[Array, Array]:
    _, s, Vt = svd(centered, full_matrices=False)
    return s**power / divisor, Vt.T if flip else Vt


EXERCISES = {
    # 07_scaling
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
        lambda X: _centered(X) / X.std(axis=0, ddof=1),
        [(X,) for X in TABLES],
        "Every column now has mean 0 and variance 1.",
        {
            "Your standard deviation divides by n, which is what NumPy does unless told otherwise. "
            "The ddof option says how many fewer to divide by.": lambda X: (
                _centered(X) / X.std(axis=0)
            ),
            "You divided by the variance, which is in squared units. To cancel the unit, "
            "divide by something in the feature's own unit.": [
                lambda X: _centered(X) / X.var(axis=0, ddof=1),
                lambda X: _centered(X) / X.var(axis=0),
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
                lambda X: _centered(X) / X.std(ddof=1),
                lambda X: _centered(X) / X.std(),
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
            "That is the share of one feature. PC1 holds as much as three of them.": 1 / 12,
        },
        tidy=share_or_percent,
    ),
    "when_to_standardize": Choice(
        "b",
        {
            "a": "Years, euros and kilograms cannot be compared. Unscaled, income would take over PC1.",
            "b": "The unit is shared and the sizes mean something. Standardising would blow up the "
            "noise in the pixels that hardly change.",
            "c": "Both are lengths, but the numbers in metres are tiny beside those in millimetres. "
            "And even in one unit, height would swamp the finger.",
        },
    ),
    # 08_reading_results
    "loadings": Code(
        lambda directions, eigenvalues: directions * np.sqrt(eigenvalues),
        [(W, values[: W.shape[1]]) for W, (values, _) in zip(DIRECTIONS, SORTED, strict=True)],
        "Each direction is now as long as its component's standard deviation.",
        {
            "You always take two eigenvalues. Here there are k of them, and all are needed.": lambda W, values: (
                W * np.sqrt(values[:2])
            ),
            "You multiplied by the variance. A length needs the standard deviation.": lambda W, values: (
                W * values
            ),
            "You divided, which makes the important components short. They should be long.": lambda W, values: (
                W / np.sqrt(values)
            ),
            "The matrix product adds the components together. Here each column is only stretched.": lambda W, values: (
                W @ np.sqrt(values)
            ),
        },
        tidy=cases.either_sign,
    ),
    "read_biplot": Choice(
        "a",
        {
            "a": "The bill depth arrow points to the upper left, so that is where deep bills lie; "
            "the flipper arrow points the other way.",
            "b": "The flipper arrow points to the right. A penguin on the left has short flippers.",
            "c": "The bill depth arrow points towards this penguin, which means above average.",
            "d": "Average penguins lie near the origin. This one is far from it.",
        },
    ),
    "flipped_signs": Choice(
        "c",
        {
            "a": "Both are right. If Cv = λv, then C(−v) = λ(−v) as well.",
            "b": "The eigenvalue is a variance, and a mirror image has the same spread.",
            "c": "The direction and its scores flip together, so the rebuilt data is the same.",
            "d": "Rebuilding multiplies the scores by the direction, and the two minus signs cancel.",
        },
    ),
    "beat_chance": Value(
        2,
        "The third real eigenvalue, 1.05, is less than shuffling gives.",
        {
            "Three are above 1, but chance alone lifts some eigenvalues above 1. "
            "Compare each with its shuffled partner.": 3,
            "The second also beats its shuffled partner.": 1,
        },
    ),
    # 09_images
    "count_the_storage": Value(
        10_704,
        "10,000 scores, 640 numbers for the directions and 64 for the mean, against 64,000 pixels.",
        {
            "Those are the scores alone. Without the directions, nobody could rebuild a picture.": 10_000,
            "Nearly: the mean picture has to be stored too.": 10_640,
            "That is the size of the original table.": 64_000,
        },
    ),
    "count_components": Value(
        39,
        "Forty points span at most 39 directions once they are centred.",
        {
            "Nearly. Two points span one line, and three span a plane. What do 40 span?": 40,
            "There are that many features, but far too few samples to spread in all those directions.": 10_000,
        },
    ),
    "rebuild": Code(
        lambda X, k: pca(X, k).reconstruct(),
        cases.TABLES_AND_KS,
        "The same few lines compress a picture and remove its noise.",
        {
            NO_MEAN: lambda X, k: pca(X, k).reconstruct() - X.mean(axis=0),
            "Those are the scores. Go back from them to one number for each pixel.": lambda X, k: (
                pca(X, k).scores
            ),
            "You standardised. The task leaves the features as they are.": lambda X, k: pca(
                X, k, True
            ).reconstruct(),
            "You got the input back unchanged, so every component was kept. Was k used?": lambda X, k: (
                X
            ),
        },
    ),
    "more_noise": Choice(
        "a",
        {
            "a": "Each component lets in more noise than before, so fewer of them are worth keeping.",
            "b": "Extra components bring back extra noise. Set the noise to 2 and then 8, and watch the dip.",
            "c": "The digits are the same, but the price of each component in noise is not. Watch the dip.",
        },
    ),
    # 10_limits
    "outlier_by_hand": Value(
        110 / 3,
        "One value took the variance from 1 to more than 36.",
        {
            BY_N: 110 / 4,
            NOT_DIVIDED: 110,
            "The outlier moves the mean too. Measure from the new mean.": 146 / 3,
        },
    ),
    "complete_rows": Code(
        lambda X: X[~np.isnan(X).any(axis=1)],
        [(_with_gaps(X),) for X in TABLES],
        "Always count what you dropped, and ask why those rows had gaps.",
        {
            "You kept the rows that have gaps. Turn the test round.": lambda X: X[
                np.isnan(X).any(axis=1)
            ],
            "You dropped columns. One gap should cost one sample, not a whole feature.": lambda X: (
                X[:, ~np.isnan(X).any(axis=0)]
            ),
            "You kept single cells, and the table fell apart into one long list. "
            "Decide for whole rows.": lambda X: X[~np.isnan(X)],
            "Nothing was dropped. Does your test catch a row with just one gap? "
            "(If you used == or !=, note that NaN is not equal even to itself.)": lambda X: X,
            "That is the list of True and False. Now use it to pick rows of X.": [
                lambda X: ~np.isnan(X).any(axis=1),
                lambda X: np.isnan(X).any(axis=1),
            ],
            "You filled the gaps with 0, which invents outliers. Drop those rows.": lambda X: (
                np.nan_to_num(X)
            ),
        },
    ),
    "small_component": Choice(
        "b",
        {
            "a": "A share counts variance, and says nothing of what the variance is about. "
            "Look again at the two stretched groups.",
            "b": "PCA never sees the labels, so the difference may lie in the part that was dropped.",
            "c": "That may be so, but two components cannot show it. The other directions were never looked at.",
        },
    ),
    "which_line": Choice(
        "b",
        {
            "a": "PC1 makes the perpendicular distances small. Your errors are in mass alone, straight up and down.",
            "b": "Regression makes the errors in the predicted feature small, which is what you asked for.",
            "c": "They agree only in special cases, such as points that lie exactly on a line.",
        },
    ),
    # 11_svd_and_libraries
    "from_singular_values": Value(
        [40, 10],
        "Square each singular value, then divide by n − 1.",
        {
            BY_N: [400 / 11, 100 / 11],
            NOT_DIVIDED: [400, 100],
            "A singular value is a length, and a variance is made of squares.": [2, 1],
        },
        tidy=np.sort,
    ),
    "pca_by_svd": Code(
        lambda X: _by_svd(_centered(X), len(X) - 1),
        [(X,) for X in TABLES],
        "Steps 2, 3 and 4 in one call.",
        {
            BY_N: lambda X: _by_svd(_centered(X), len(X)),
            NOT_DIVIDED: lambda X: _by_svd(_centered(X), 1),
            "abs was only for comparing. Inside one direction, the signs of the weights matter.": lambda X: (
                tuple(map(np.abs, _by_svd(_centered(X), len(X) - 1)))
            ),
            "The SVD does not centre for you. Step 1 is still yours to do.": lambda X: _by_svd(
                X, len(X) - 1
            ),
            "Your directions are rows, as the SVD returns them. The task wants columns.": lambda X: (
                _by_svd(_centered(X), len(X) - 1, flip=False)
            ),
            "The singular values were not squared. They are lengths, and a variance is made of squares.": [
                lambda X: _by_svd(_centered(X), len(X) - 1, power=1),
                lambda X: _by_svd(_centered(X), 1, power=1),
            ],
        },
        tidy=cases.either_sign,
    ),
    "test_rows_bug": Code(
        lambda train, test, directions: (test - train.mean(axis=0)) @ directions,
        [(X, 2 * X[:2] + 1, W) for X, W in zip(TABLES, DIRECTIONS, strict=True)],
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
            lambda train, test, W: _centered(test) @ W,
            "A single test row gets scores of 0, whatever it holds.",
        ),
    ),
    "sklearn_components": Choice(
        "a",
        {
            "a": "scikit-learn keeps its directions in rows, so components_ is our directions transposed.",
            "b": "That works for result.directions. In components_, a column is one feature's weights.",
            "c": "That is the variance of PC1, a single number.",
            "d": "Those are the scores on PC1, one for each sample.",
        },
    ),
}
