"""Exercises for 13_a_whole_analysis."""

import numpy as np
from numpy.typing import NDArray

from ... import datasets
from ...core.analysis import pca
from ...require import Array
from ..answers import Choice, Value
from ..drawings import (
    Axes,
    Drawing,
    bars_in,
    dots_in,
    gives_number,
    gives_percent,
    has_percent_sign,
    same_points,
)
from ..functions import Code


def _fault_in_scores(ax: Axes) -> str | None:
    result = pca(datasets.decathlon(), 2, standardize=True)
    dots = dots_in(ax)
    if len(dots) == 0:
        return "The plot has no dots yet. Draw them with ax.scatter(x, y)."
    if not same_points(dots, result.scores):
        two_rows = result.scores[:2].T
        unscaled = pca(datasets.decathlon(), 2).scores
        mistakes = {
            "PC2 is across and PC1 is up. Swap them.": result.scores[:, ::-1],
            "You drew two rows of the scores. A component is a column, such as [:, 0].": two_rows,
            "Those are the directions, one dot for each event. The athletes are in the scores.": result.directions,
            "Those scores come from a PCA that was not standardised.": unscaled,
        }
        known = (message for message, wrong in mistakes.items() if same_points(dots, wrong))
        return next(known, "The dots are not the 41 scores on PC1 and PC2.")
    labels = {"across": ax.get_xlabel(), "up": ax.get_ylabel()}
    for i, (way, label) in enumerate(labels.items()):
        share = result.explained_ratio[i]
        if not gives_number(label, i + 1):
            return f"The dots are right. Now say that the axis {way} is PC{i + 1}."
        if not gives_percent(label, 100 * share):
            return f"The axis of PC{i + 1} should give its share of the variance in percent, which is {share:.1%}."
    if ax.get_aspect() != 1:
        return "The scales are not equal yet, so PC2 looks as important as PC1."
    return None


def _fault_in_scree(ax: Axes) -> str | None:
    result = pca(datasets.decathlon(), standardize=True)
    shares = result.explained_ratio
    places, heights = bars_in(ax).T

    def are(amounts: Array) -> bool:
        return any(np.allclose(heights / unit, amounts, atol=0.005) for unit in (1, 100))

    if len(heights) == 0:
        return "The plot has no bars yet. Draw them with ax.bar(places, heights)."
    if len(heights) != len(shares):
        return "Draw one bar for each of the ten components, kept or not."
    if are(result.eigenvalues):
        return "Those are the eigenvalues. A share is an eigenvalue divided by their total."
    if are(shares.cumsum()):
        return "Those are the running shares. Each bar should show one component alone."
    if not are(shares):
        return "The heights are not the components' shares, from the largest to the smallest."
    ticks = {tick.get_position()[0]: tick.get_text() for tick in ax.get_xticklabels()}
    if not np.isclose(places[0], 1) and not gives_number(ticks.get(round(places[0]), ""), 1):
        return "The first bar should stand at 1. Components count from 1, although Python counts from 0."
    if not ax.get_xlabel().strip() or not ax.get_ylabel().strip():
        return "The bars are right. Now name both axes."
    if has_percent_sign(ax.get_xlabel()):
        return "The axes' names look swapped. The components run across, and their shares run up."
    if has_percent_sign(ax.get_ylabel()) and heights[0] < 1:
        return "The axis says %, but the heights run from 0 to 1. Multiply them by 100."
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
            "The cos² is right, but give it as a share from 0 to 1.": [36, 72],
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
    "draw_scree": Drawing(_fault_in_scree, "The steep drop after PC1 is there for all to see."),
    "bootstrap": Code(
        lambda X, picks: _angles(abs(_cosines(X, picks))),
        _RESAMPLED,
        "The same loop can test a share, a loading, or any other number that you report.",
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
            "Those are the cosines. Turn each into an angle.": lambda X, picks: abs(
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
            "d": "It took part. And points, which was kept aside, has a long arrow.",
        },
    ),
}
