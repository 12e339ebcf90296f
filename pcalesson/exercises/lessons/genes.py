"""Exercises for 15_genes."""

import numpy as np
from numpy.typing import ArrayLike

from ...require import Array
from ..answers import Choice, Value
from ..functions import Code

MILLION = 1_000_000


def _per_million(counts: Array) -> Array:
    """With a row for each sample."""
    return np.asarray(MILLION * counts / counts.sum(axis=0)).T


def _batch_means(scores: Array, batches: Array) -> Array:
    """For each sample, the mean of its batch."""
    return np.array([scores[batches == batch].mean() for batch in batches])


def _between(scores: Array, batches: Array) -> float:
    return float((_batch_means(scores, batches) ** 2).sum() / (scores**2).sum())


def _each_batch_once(scores: Array, batches: Array) -> Array:
    return np.array([scores[batches == batch].mean() for batch in np.unique(batches)])


def _only_these_batches(scores: Array, batches: Array, numbers: ArrayLike) -> float:
    """The means of all other batches are left at 0."""
    means = _batch_means(scores, batches) * np.isin(batches, numbers)
    return float((means**2).sum() / (scores**2).sum())


def _as_two_batches(scores: Array, batches: Array) -> float:
    return _between(scores, np.sign(batches - batches.min()))


_rng = np.random.default_rng(0)
COUNTS = [
    np.array([[0.0, 7], [3, 1], [15, 1023]]),
    _rng.poisson(3, (6, 4)) * 10.0 ** _rng.integers(3, size=(6, 1)),
]
_SCORES = [
    np.array([-4.0, -2, 0, 1, 5]),
    *(z - z.mean() for z in (_rng.normal(size=n) for n in (9, 20))),
]
_BATCHES = [
    np.array([1, 1, 2, 2, 2]),
    np.array([7, 2, 4, 2, 7, 7, 2, 4, 7]),
    _rng.integers(6, size=20),
]

EXERCISES = {
    "components_of_patients": Value(
        29,
        "However many genes there are, 30 points spread in at most 29 directions.",
        {
            "Nearly. Two points spread in one direction, and three in two. In how many can 30 spread?": 30,
            "There are that many features, but far too few patients to spread in all those directions.": 12_000,
            "That takes the genes for the samples. You want one dot for each patient.": 11_999,
        },
    ),
    "prepare_counts": Code(
        lambda counts: np.log2(_per_million(counts) + 1),
        [(counts,) for counts in COUNTS],
        "The samples are rows with equal totals, and a step of 1 is about one doubling.",
        {
            "The numbers are right, but the samples are still columns.": lambda counts: (
                np.log2(_per_million(counts) + 1).T
            ),
            "You did not divide by each sample's total, so PC1 may only show which samples gave the most counts.": [
                lambda counts: np.log2(counts.T + 1),
                lambda counts: np.log2(counts + 1),
            ],
            "You divided by each gene's total. A sample is a column of counts, so add down axis 0.": lambda counts: (
                np.log2(_per_million(counts.T).T + 1)
            ),
            "You divided by the total of the whole table. Each sample needs its own, so give sum an axis.": lambda counts: (
                np.log2(MILLION * counts.T / counts.sum() + 1)
            ),
            "Your samples add up to 1, so adding 1 hides the differences. Multiply by a million first.": lambda counts: (
                np.log2(_per_million(counts) / MILLION + 1)
            ),
            "A count of 0 has no logarithm, so it came out as minus infinity. Add 1 just before you take logs.": [
                lambda counts: np.log2(_per_million(counts)),
                lambda counts: np.log2(_per_million(counts)) + 1,
            ],
            "You added 1 before you divided by the totals. Add it afterwards, so that a count of 0 is the same in every sample.": [
                lambda counts: np.log2(_per_million(counts + 1)),
                lambda counts: np.log2(MILLION * (counts + 1) / counts.sum(axis=0)).T,
            ],
            "That is another logarithm. It would give the same picture, but only np.log2 counts in doublings.": [
                lambda counts: np.log(_per_million(counts) + 1),
                lambda counts: np.log10(_per_million(counts) + 1),
            ],
            "Those are the counts per million. Now add 1, and take logs.": _per_million,
        },
    ),
    "between_batches": Code(
        _between,
        list(zip(_SCORES, _BATCHES, strict=True)),
        "Try it on any label. Near 0, its groups have much the same mean score.",
        {
            "That is the proportion within the batches. The task asks for the rest.": lambda z, b: (
                1 - _between(z, b)
            ),
            "That is a percentage. Give a proportion from 0 to 1.": lambda z, b: (
                100 * _between(z, b)
            ),
            "The fraction is upside down. The sum of squares of the batch means goes on top.": lambda z, b: (
                1 / _between(z, b)
            ),
            "Your result is always 0. Did you take the mean of all the scores in place of each batch's own, or add up before squaring?": lambda z, b: (
                0.0
            ),
            "Square the numbers before you add them up. A variance is made of squares.": [
                lambda z, b: abs(_batch_means(z, b)).sum() / abs(z).sum(),
                lambda z, b: _batch_means(z, b).sum() / z.sum(),
                lambda z, b: _batch_means(z, b).sum() ** 2 / z.sum() ** 2,
            ],
            "That compares standard deviations. Square it, to compare variances.": lambda z, b: (
                _between(z, b) ** 0.5
            ),
            "That works for two batches, but there may be more, with any numbers. Loop over np.unique(batches).": [
                lambda z, b: _only_these_batches(z, b, [1, 2]),
                lambda z, b: _only_these_batches(z, b, np.unique(b)[:2]),
                lambda z, b: _between(z, b == 1),
                _as_two_batches,
            ],
            "Only one batch counts. Is your return line inside the loop, or is the line that fills in the means outside it?": [
                lambda z, b: _only_these_batches(z, b, b.min()),
                lambda z, b: _only_these_batches(z, b, b.max()),
            ],
            "You counted each batch's mean once. It has to count once for each of its samples.": [
                lambda z, b: (_each_batch_once(z, b) ** 2).sum() / (z**2).sum(),
                lambda z, b: (_each_batch_once(z, b) ** 2).mean() / (z**2).mean(),
                lambda z, b: _each_batch_once(z, b).var() / z.var(),
            ],
            "That is the sum of squares between the batches. Divide it by that of the scores.": lambda z, b: (
                (_batch_means(z, b) ** 2).sum()
            ),
        },
    ),
    "plan_the_batches": Choice(
        "d",
        {
            "a": "Then day and illness are fully confounded, and any difference could be either.",
            "b": "Each day's mean would hold the effect of the illness too, so you would subtract the effect that you want to measure.",
            "c": "That component would hold the illness as well as the day, and you would drop both.",
            "d": "The day may still shift the samples, but it shifts the ill and the healthy alike.",
        },
    ),
    "large_eigenvalue": Choice(
        "b",
        {
            "a": "That would be a fair reading with many samples. With 20, only 19 components hold a total of 5000.",
            "b": "The 19 eigenvalues average 5000 ÷ 19 = 263 for any such table. Run a parallel analysis before you believe it.",
            "c": "The samples limit how many eigenvalues there are, not how large. They add up to 5000.",
        },
    ),
}
