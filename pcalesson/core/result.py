"""What pca() returns."""

from dataclasses import dataclass, replace
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from .. import steps
from ..require import Array
from . import care, summary
from .new_rows import in_columns, require_same_logs
from .rows import Columns, Rows

AT_THE_MEAN = 1e-20  # a squared distance that is this share of the total variance is only rounding


@dataclass(kw_only=True, eq=False, repr=False)
class PCAResult:
    """The principal components of a table of n samples and d features, with k of them kept.

    scores: n × k, where each sample lies along each kept direction.
    directions: d × k, one unit-length direction per column.
    eigenvalues, explained_ratio: the variance and the share of all min(n, d) components.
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
        """d × k: the share of each feature's variance that lies along each component."""
        return _ratio(self.loadings**2, care.variances_of(self.analyzed)[:, None])

    @property
    def sample_contributions(self) -> Array:
        """n × k: the percentage of each component's variance that comes from each sample."""
        sums_of_squares = (len(self.scores) - 1) * self.eigenvalues[: self.k]
        return 100 * _ratio(self.scores**2, sums_of_squares)

    @property
    def sample_cos2(self) -> Array:
        """n × k: the share of each sample's squared distance from the mean along each component."""
        squares = (self.analyzed**2).sum(axis=1, keepdims=True)
        squares[squares < AT_THE_MEAN * self.eigenvalues.sum()] = 0
        return _ratio(self.scores**2, squares)

    @property
    def residuals(self) -> Array:
        """n: each sample's distance from its reconstruction, in the analysed units."""
        return np.linalg.norm(self.analyzed - self.scores @ self.directions.T, axis=1)

    @property
    def score_distances(self) -> Array:
        """n: each sample's distance from the mean along the kept components, in their sds."""
        return np.sqrt(_ratio(self.scores**2, self.eigenvalues[: self.k]).sum(axis=1))

    @property
    def feature_names(self) -> list[str]:
        return self.columns or [f"feature {j + 1}" for j in range(len(self.mean))]

    @property
    def row_names(self) -> list[str]:
        return self.rows.names

    def correlations(self, columns: Columns) -> Array:
        """m × k: the correlation of each of m columns (n × m) with each component's scores.

        The columns need not have taken part. If both tables name their rows, those are matched.
        """
        values = self.rows.matched(columns)
        centered = (values - values.mean(axis=0)) * (np.ptp(values, axis=0) > 0)
        covariances = centered.T @ self.scores / (len(values) - 1)
        spreads = np.outer(centered.std(axis=0, ddof=1), np.sqrt(self.eigenvalues[: self.k]))
        return _ratio(covariances, spreads)

    def flip(self, component: int) -> PCAResult:
        """A new result with one component pointing the other way. flip(1) turns PC1 round."""
        signs = np.ones(self.k)
        signs[self.column_of(component)] = -1
        return replace(self, scores=self.scores * signs, directions=self.directions * signs)

    def keep(self, k: int) -> PCAResult:
        """A new result with only the first k components. Nothing is computed again."""
        end = self.column_of(k) + 1
        return replace(self, scores=self.scores[:, :end], directions=self.directions[:, :end])

    def column_of(self, component: int) -> int:
        """Where a kept component is among the scores and directions: PC1 is in column 0."""
        if isinstance(component, bool) or not isinstance(component, Integral):
            raise TypeError(f"Name a component by its number, such as 1, not by {component!r}.")
        if component < 1:
            raise ValueError(f"There is no PC{component}: components count from 1.")
        if component > self.k:
            raise ValueError(
                f"PC{component} was not kept: this result has k = {self.k}, of the "
                f"{len(self.eigenvalues)} that pca could keep."
            )
        return int(component) - 1

    def transform(self, new_rows: ArrayLike) -> Array:
        """Scores for new samples, using the mean, scale and directions already found.

        If both tables name their columns, the columns are matched by name. If the analysed table
        came from `table.log()`, the new rows must have had the same logarithms taken.
        """
        values = in_columns(new_rows, self.columns, len(self.mean))
        if self.rows.table is not None:
            require_same_logs(new_rows, values, self.rows.table)
        return steps.project((values - self.mean) / self.scale, self.directions)

    def reconstruct(self, scores: ArrayLike | None = None) -> Array:
        """The table rebuilt from the kept scores (or from the given ones), in its own units."""
        scores = self.scores if scores is None else scores
        return steps.reconstruct(scores, self.directions * self.scale[:, None], self.mean)

    def __repr__(self) -> str:
        return summary.as_text(self._title(), self._usage(), self.eigenvalues, self.k)

    def _repr_html_(self) -> str:
        return summary.as_html(self._title(), self._usage(), self.eigenvalues, self.k)

    def _usage(self) -> str:
        return "" if self.rows.table is None else self.rows.table.usage()

    def _title(self) -> str:
        n, d = self.analyzed.shape
        table = self.rows.table
        logs = ", as logarithms" if table and all(map(table.logs, table.columns)) else ""
        scaling = ", standardised" if self.standardized else ""
        kept = f"{self.k} of {len(self.eigenvalues)} components kept"
        return f"PCA of {n} samples × {d} features{logs}{scaling}: {kept}"


def _ratio(parts: Array, wholes: Array) -> Array:
    """parts ÷ wholes, or 0 where there is nothing to share out."""
    return parts / np.where(wholes > 0, wholes, np.inf)
