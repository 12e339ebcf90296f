"""Exercises for 13_a_whole_analysis."""

import numpy as np
from numpy.typing import NDArray

from ... import datasets
from ...core.analysis import pca
from ...core.result import PCAResult
from ...locale import Message
from ...require import Array
from ..answers import Choice, Value
from ..drawings import Axes, Drawing, dots_in, gives_number, gives_percent, same_points
from ..functions import Code
from ..mistakes import no_percentage


def _fault_in_dots(dots: Array, result: PCAResult) -> str | None:
    """scikit-learn's StandardScaler divides by n, which makes its scores slightly larger."""
    if len(dots) == 0:
        return "The plot has no dots yet. Draw them with ax.scatter(x, y)."
    n = len(result.scores)

    def are(points: Array) -> bool:
        return same_points(dots, points) or same_points(dots, points * np.sqrt(n / (n - 1)))

    if are(result.scores):
        return None
    if are(result.scores[:, ::-1]):
        return "PC2 is across and PC1 is up. Swap them."
    if are(result.scores[:2].T):
        return "You drew two rows of the scores. A component is a column, such as [:, 0]."
    if are(result.directions):
        return "Those are the directions, one dot for each event. The athletes are in the scores."
    if are(pca(datasets.decathlon(), 2).scores):
        return "Those scores come from a PCA that was not standardised."
    return "The dots are not the 41 scores on PC1 and PC2."


def _fault_in_scores(ax: Axes) -> Message | None:
    result = pca(datasets.decathlon(), 2, standardize=True)
    if fault := _fault_in_dots(dots_in(ax), result):
        return fault
    if not gives_number(ax.get_xlabel(), 1):
        return "The dots are right. Now say that the axis across is PC1."
    if not gives_number(ax.get_ylabel(), 2):
        return "The dots are right. Now say that the axis up is PC2."
    for i, label in enumerate([ax.get_xlabel(), ax.get_ylabel()]):
        proportion = result.explained_ratio[i]
        if not gives_percent(label, 100 * proportion):
            return no_percentage(i + 1, f"{proportion:.1%}")
    if ax.get_aspect() != 1:
        return "The scales are not equal yet, so PC2 looks as important as PC1."
    return None


def _cosines(X: Array, picks: NDArray[np.intp], standardize: bool = True) -> Array:
    first, *others = (pca(Y, 1, standardize).directions[:, 0] for Y in (X, *X[picks]))
    return np.array(others) @ first


def _angles(cosines: Array) -> Array:
    return np.degrees(np.arccos(cosines))


# In each, PC1 has weights of both signs and of like size, so that resamples flip it.
_rng = np.random.default_rng(3)
_RESAMPLED = [
    (
        (_rng.normal(size=(n, 1)) * (-1) ** np.arange(d) + _rng.normal(size=(n, d)))
        * range(1, d + 1),
        _rng.integers(n, size=(count, n)),
    )
    for n, d, count in [(6, 3, 3), (9, 4, 7), (14, 6, 5)]
]

EXERCISES = {
    "contribution_by_hand": Value(
        [36, 0.72],
        "It makes 36% of the component, and the component holds 72% of it.",
        {
            "The contribution is right, but give it in percent.": [0.36, 0.72],
            "The cos² is right, but give it as a proportion from 0 to 1.": [36, 72],
            "You have both numbers, but the contribution comes first.": [0.72, 36],
            "The second number is the loading. The cos² is its square.": [36, 0.6 * 2**0.5],
            "You squared the eigenvalue too. A loading has only its square root.": [36, 1.44],
            "The cos² also depends on how large the component is, so it needs the eigenvalue.": [
                36,
                0.36,
            ],
            "It is the squares of the weights that add up to 1, so square the weight first.": [
                60,
                1.2,
            ],
        },
    ),
    "draw_scores": Drawing(
        _fault_in_scores, "A reader can see how much of the table this picture shows."
    ),
    "bootstrap": Code(
        lambda X, picks: _angles(abs(_cosines(X, picks))),
        _RESAMPLED,
        "The same loop can test a proportion, a loading, or any other number that you report.",
        {
            "Some of your angles are over 90°, because a resample's PC1 came out flipped. That is the same line, so drop the sign of the cosine.": lambda X, picks: (
                _angles(_cosines(X, picks))
            ),
            "Those angles are in radians. np.degrees converts them.": lambda X, picks: np.arccos(
                abs(_cosines(X, picks))
            ),
            "Very nearly, but you rounded. Round when you print, and return every digit.": lambda X, picks: (
                _angles(abs(_cosines(X, picks))).round(1)
            ),
            "Those are the cosines. np.arccos gives the angle of each.": lambda X, picks: abs(
                _cosines(X, picks)
            ),
            "You did not standardise. Each resample needs the same analysis as the whole table.": lambda X, picks: (
                _angles(abs(_cosines(X, picks, False)))
            ),
            "That is the average. Return every angle.": lambda X, picks: _angles(
                abs(_cosines(X, picks))
            ).mean(),
            "You have only the first angle. Is your return line inside the loop?": lambda X, picks: (
                _angles(abs(_cosines(X, picks[:1])))
            ),
            "You have only the last angle. Add each one to the list inside the loop.": lambda X, picks: (
                _angles(abs(_cosines(X, picks[-1:])))
            ),
        },
    ),
    "short_arrow": Choice(
        "c",
        {
            "a": "After standardising, the pole vault has as much variance as any other event.",
            "b": "It does count. A short arrow speaks only of these two components.",
            "c": "Its cos² in this picture is low. On PC3 and PC4 its arrow is long.",
            "d": "It took part. And points, a supplementary variable, has a long arrow.",
        },
    ),
}
