"""The numbers that a PCA finds, and those that follow from them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..require import Array
from . import care
from .rows import Columns, Features, Rows

AT_THE_MEAN = 1e-20  # a squared distance this small, beside the total variance, is only rounding


@dataclass(kw_only=True, eq=False, repr=False)
class Components:
    """The principal components of a table of n samples and d features, with k of them kept.

    scores: n × k, where each sample lies along each kept direction.
    directions: d × k, one unit vector per column.
    eigenvalues, explained_ratio: the variance and the proportion of all min(n, d) components.
    mean, scale: what was subtracted from each feature, and what it was then divided by.
    analyzed: n × d, the table after that. These are the analysed units.
    columns: the features' names, if the data had any. rows: what is known of the samples.
    """

    scores: Array
    directions: Array
    eigenvalues: Array
    mean: Array
    scale: Array
    analyzed: Array
    columns: list[str] | None
    rows: Rows
    standardized: bool

    @property
    def k(self) -> int:
        return self.directions.shape[1]

    @property
    def explained_ratio(self) -> Array:
        return self.eigenvalues / self.eigenvalues.sum()

    @cached_property
    def feature_variances(self) -> Array:
        """d: each feature's variance, in the analysed units."""
        return care.variances_of(self.analyzed)

    @property
    def loadings(self) -> Array:
        """d × k: each direction times its standard deviation.

        For standardised data these are the correlations between features and scores.
        """
        return self.directions * np.sqrt(self.eigenvalues[: self.k])

    @property
    def contributions(self) -> Array:
        """d × k: the percentage of each component that comes from each feature."""
        return 100 * self.directions**2

    @property
    def cos2(self) -> Array:
        """d × k: the proportion of each feature's variance that lies along each component."""
        return ratio(self.loadings**2, self.feature_variances[:, None])

    @property
    def communalities(self) -> Array:
        """d: the proportion of each feature's variance that the kept components hold together."""
        return self.cos2.sum(axis=1)

    @property
    def standard_scores(self) -> Array:
        """n × k: the scores, scaled to variance 1."""
        return ratio(self.scores, np.sqrt(self.eigenvalues[: self.k]))

    @property
    def score_coefficients(self) -> Array:
        """d × k: the weights that make the standard scores from the analysed table."""
        return ratio(self.directions, np.sqrt(self.eigenvalues[: self.k]))

    @property
    def sample_contributions(self) -> Array:
        """n × k: the percentage of each component's variance that comes from each sample."""
        sums_of_squares = (len(self.scores) - 1) * self.eigenvalues[: self.k]
        return 100 * ratio(self.scores**2, sums_of_squares)

    @property
    def sample_cos2(self) -> Array:
        """n × k: each component's proportion of each sample's squared distance from the mean."""
        squares = (self.analyzed**2).sum(axis=1, keepdims=True)
        squares[squares < AT_THE_MEAN * self.eigenvalues.sum()] = 0
        return ratio(self.scores**2, squares)

    @property
    def residuals(self) -> Array:
        """n: each sample's distance from its reconstruction, in the analysed units."""
        return np.linalg.norm(self.analyzed - self.scores @ self.directions.T, axis=1)

    @property
    def score_distances(self) -> Array:
        """n: each sample's Mahalanobis distance from the mean, along the kept components."""
        return np.linalg.norm(self.standard_scores, axis=1)

    @property
    def features(self) -> Features:
        return Features(self.columns, len(self.mean), self.rows)

    @property
    def feature_names(self) -> list[str]:
        return self.features.names()

    @property
    def row_names(self) -> list[str]:
        return self.rows.names

    @property
    def shown_features(self) -> list[str]:
        """`feature_names` in the current language. A user's own names are never changed."""
        return self.features.shown_names()

    @property
    def shown_rows(self) -> list[str]:
        """`row_names`, likewise."""
        return self.rows.shown_names()

    def correlations(self, columns: Columns) -> Array:
        """m × k: the correlation of each of m columns (n × m) with each component's scores.

        The columns need not have taken part. If both tables name their rows, those are matched.
        """
        values = self.rows.matched(columns)
        centered = (values - values.mean(axis=0)) * (np.ptp(values, axis=0) > 0)
        covariances = centered.T @ self.scores / (len(values) - 1)
        spreads = np.outer(centered.std(axis=0, ddof=1), np.sqrt(self.eigenvalues[: self.k]))
        return ratio(covariances, spreads)


def ratio(parts: Array, wholes: Array) -> Array:
    """parts ÷ wholes, or 0 where the whole is 0."""
    return parts / np.where(wholes > 0, wholes, np.inf)
