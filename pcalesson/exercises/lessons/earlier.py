"""Exercises that no lesson sets any more. Learners' older copies call them, with the old questions."""

import re

import numpy as np

from ... import datasets
from ...core.analysis import pca
from ...require import Array
from ..answers import Choice, Value, share_or_percent
from ..drawings import Axes, Drawing, bars_in, gives_number, has_percent_sign
from ..functions import Code
from .genes import COUNTS

# What a learner's label of each axis may say.
COMPONENT = re.compile(r"pc|[ck]ompo|dim|成分|成份", re.IGNORECASE)
PROPORTION = re.compile(r"[%％]|varian|share|proportion|percent|ratio|方差|贡献|比", re.IGNORECASE)
SOMETHING_ELSE = re.compile(r"cumul|running|累", re.IGNORECASE)


def _fault_in_bars(places: Array, heights: Array, ticks: dict[float, str]) -> str | None:
    result = pca(datasets.decathlon(), standardize=True)
    proportions = result.explained_ratio

    def are(amounts: Array) -> bool:
        return any(np.allclose(heights / unit, amounts, atol=0.005) for unit in (1, 100))

    if len(heights) == 0:
        return "The plot has no bars yet. Draw them with ax.bar(places, heights)."
    if len(heights) != len(proportions):
        return "Draw one bar for each of the ten components, kept or not."
    if are(result.eigenvalues):
        return "Those are the eigenvalues. A proportion is an eigenvalue divided by their total."
    if are(proportions.cumsum()):
        return "Those are the cumulative proportions. Each bar should show one component alone."
    if not are(proportions):
        return "The heights are not the components' proportions, from the largest to the smallest."
    if not np.isclose(places[0], 1) and not gives_number(ticks.get(round(places[0]), ""), 1):
        return "The first bar should stand at 1. Components count from 1, although Python counts from 0."
    return None


def _fault_in_labels(across: str, up: str) -> str | None:
    if not across.strip() or not up.strip():
        return "The bars are right. Now name both axes."
    if PROPORTION.search(across) and not PROPORTION.search(up):
        return (
            "The axes' names look swapped. The components run across, and their proportions run up."
        )
    if not COMPONENT.search(across) or has_percent_sign(across):
        return 'The axis across counts the components. Call it "component" or "PC".'
    if not PROPORTION.search(up) or SOMETHING_ELSE.search(up):
        return 'The axis up shows what each component holds. Call it "proportion of variance", or give it a "%".'
    return None


def _fault_in_scree(ax: Axes) -> str | None:
    places, heights = bars_in(ax).T
    ticks = {tick.get_position()[0]: tick.get_text() for tick in ax.get_xticklabels()}
    if fault := _fault_in_bars(places, heights, ticks):
        return fault
    if fault := _fault_in_labels(ax.get_xlabel(), ax.get_ylabel()):
        return fault
    if has_percent_sign(ax.get_ylabel()) and heights[0] < 1:
        return "The axis says %, but the heights run from 0 to 1. Multiply them by 100."
    return None


EXERCISES = {
    "weather_and_schooling": Value(
        0.714,
        "That is PC1's proportion. It would be over half even with the frost column shuffled, so to answer the question, look at frost's loading.",
        {
            "That is frost by itself. Days and percentages are different units.": 0.980,
            "Ohio's −999 is still in the table, as if it were a number of days.": 0.566,
            "You have the two columns on schooling. One more describes the weather.": 0.829,
            "You left out the graduates, who are a measure of schooling too.": 0.835,
            "You left out illiteracy, which is a measure of schooling too.": 0.684,
            "That is the lesson's analysis of living conditions. Choose the columns afresh.": 0.640,
            "That is PC1 and PC2 together. In the workbench, set k to 1.": 0.925,
        },
        tidy=share_or_percent,
        within=0.06,
    ),
    "draw_scree": Drawing(_fault_in_scree, "The plot shows the steep drop after PC1."),
    "name_the_fault": Choice(
        "b",
        {
            "a": "That is overfitting. The test was fair, and it found the fault.",
            "b": "The test rows helped to choose the genes. Among thousands, some fit by luck, so the test can look fine even on pure noise.",
            "c": "That is the right way: what was learned from the training rows is applied to the test rows.",
            "d": "Nothing leaked. The direction of most variance just has little to do with the target.",
        },
    ),
    "get_ready": Code(
        lambda counts: np.log2(counts.T + 1),
        [(counts,) for counts in COUNTS],
        "The samples are rows, in doublings. With real counts, first divide each sample by its total, or PC1 may only show which samples gave the most counts.",
        {
            "The logs are right, but the samples are still columns.": lambda counts: np.log2(
                counts + 1
            ),
            "A count of 0 has no logarithm, so it came out as minus infinity. Add 1 before you take logs.": [
                lambda counts: np.log2(counts.T),
                lambda counts: np.log2(counts),
            ],
            "You added 1 after the logarithm, which is too late for a count of 0.": lambda counts: (
                np.log2(counts.T) + 1
            ),
            "That is another logarithm. It would give the same picture, but only np.log2 counts in doublings.": [
                lambda counts: np.log(counts.T + 1),
                lambda counts: np.log10(counts.T + 1),
            ],
            "The table is transposed. Now take logs.": [
                lambda counts: counts.T,
                lambda counts: counts.T + 1,
            ],
        },
    ),
    "which_odd_row": Choice(
        "b",
        {
            "a": "That person is far along PC1 and close to it: a large score distance, and a small residual.",
            "b": "The two features cancel in the score, and together they break the usual pattern.",
            "c": "That is the other end of PC1: a large score distance, and a small residual.",
            "d": "That person is at the mean, where both distances are small.",
        },
    ),
}
