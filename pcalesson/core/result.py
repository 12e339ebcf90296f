"""What pca() returns."""

from dataclasses import replace
from numbers import Integral
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from .. import steps
from ..locale import _
from ..require import Array
from . import summary
from .components import Components
from .new_rows import in_columns, require_same_logs
from .rows import Columns

# Each is imported by the method that needs it, which keeps `import pcalesson` quick.
if TYPE_CHECKING:
    from .frames import DataFrame
    from .report import Report
    from .rotated import RotatedResult


class PCAResult(Components):
    """The principal components of a table, and what can be done with them.

    Its numbers, such as scores, directions, eigenvalues and loadings, are those of `Components`.
    """

    def flip(self, component: int) -> PCAResult:
        """A new result with one component pointing the other way. flip(1) flips PC1."""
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
            raise TypeError(_(t"Name a component by its number, such as 1, not by {component!r}."))
        if component < 1:
            raise ValueError(_(t"There is no PC{component}: components count from 1."))
        if component > self.k:
            raise ValueError(
                _(
                    t"PC{component} was not kept: this result has k = {self.k}, of the "
                    t"{len(self.eigenvalues)} that pca could keep."
                )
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
        """The table reconstructed from the kept scores (or the given ones), in its own units."""
        scores = self.scores if scores is None else scores
        return steps.reconstruct(scores, self.directions * self.scale[:, None], self.mean)

    def rotate(self) -> RotatedResult:
        """The kept components, turned by varimax so that each loads on few features."""
        from .rotated import RotatedResult

        return RotatedResult(self)

    def frame(self, name: str) -> DataFrame:
        """One of the arrays, such as "loadings" or "scores", as a DataFrame with names."""
        from .frames import COMPONENTS, frame

        return frame(self, name, COMPONENTS, self)

    def report(self, supplementary: Columns | None = None) -> Report:
        """A paragraph of methods, and the tables that SPSS and R give.

        supplementary: further columns, or their names, to correlate with the components.
        """
        from .report import Report

        return Report(self, None, supplementary)

    def __repr__(self) -> str:
        return summary.as_text(self._title(), self._usage(), self.eigenvalues, self.k)

    def _repr_html_(self) -> str:
        return summary.as_html(self._title(), self._usage(), self.eigenvalues, self.k)

    def _usage(self) -> str:
        return "" if self.rows.table is None else self.rows.table.usage()

    def _title(self) -> str:
        n, d = self.analyzed.shape
        table = self.rows.table
        is_logged = bool(table and all(map(table.logs, table.columns)))
        k = self.k
        count = len(self.eigenvalues)
        kept = _(t"{k} of {count} components kept")
        if is_logged and self.standardized:
            return _(t"PCA of {n} samples × {d} features, as logarithms, standardised: {kept}")
        if is_logged:
            return _(t"PCA of {n} samples × {d} features, as logarithms: {kept}")
        if self.standardized:
            return _(t"PCA of {n} samples × {d} features, standardised: {kept}")
        return _(t"PCA of {n} samples × {d} features: {kept}")
