"""What pca() returns."""

from typing import Any

import numpy as np

from . import require, steps
from .require import Array


class PCAResult:
    """The principal components of a table of n samples and d features, with k of them kept.

    scores: n × k, where each sample lies along each kept direction.
    directions: d × k, one unit-length direction per column.
    eigenvalues, explained_ratio: the variance and the share of all min(n, d) components.
    mean, scale: what was subtracted from each feature, and what it was then divided by.
    columns: the features' names, if the data had any.
    """

    def __init__(
        self,
        *,
        scores: Array,
        directions: Array,
        eigenvalues: Array,
        mean: Array,
        scale: Array,
        columns: list[str] | None,
        standardized: bool,
    ) -> None:
        self.scores = scores
        self.directions = directions
        self.eigenvalues = eigenvalues
        self.explained_ratio: Array = eigenvalues / eigenvalues.sum()
        self.mean = mean
        self.scale = scale
        self.columns = columns
        self.standardized = standardized
        self.k = directions.shape[1]

    @property
    def loadings(self) -> Array:
        """d × k: each direction times its standard deviation.

        For standardised data these are the correlations between features and scores.
        """
        return self.directions * np.sqrt(self.eigenvalues[: self.k])

    def transform(self, new_rows: Any) -> Array:
        """Scores for new samples, using the mean, scale and directions already found.

        If both tables name their columns, the columns are matched by name.
        """
        rows = require.table(self._matched(new_rows), "the new rows")
        if rows.shape[1] != len(self.mean):
            raise ValueError(
                f"The new rows have {rows.shape[1]} columns, but the PCA was computed on "
                f"{len(self.mean)}. Give the same features, in the same order."
            )
        return steps.project((rows - self.mean) / self.scale, self.directions)

    def reconstruct(self, scores: Any = None) -> Array:
        """The table rebuilt from the kept scores (or from the given ones), in its own units."""
        scores = self.scores if scores is None else scores
        return steps.reconstruct(scores, self.directions * self.scale[:, None], self.mean)

    def _matched(self, rows: Any) -> Any:
        names = require.column_names(rows)
        if names is None or self.columns is None or names == self.columns:
            return rows
        position = {name: i for i, name in enumerate(names)}
        if missing := [name for name in self.columns if name not in position]:
            raise ValueError(
                f"The new rows lack the columns {missing}. "
                "Add them, or pass a plain array to match columns by position."
            )
        if len(position) < len(names) or len(set(self.columns)) < len(self.columns):
            raise ValueError("Columns cannot be matched when names repeat. Rename them.")
        order = [position[name] for name in self.columns]
        if hasattr(rows, "iloc"):  # a DataFrame's other columns may hold anything
            return rows.iloc[:, order]
        return np.asarray(rows)[:, order]

    def _summary(self) -> tuple[str, list[list[str]]]:
        title = (
            f"PCA of {len(self.scores)} samples × {len(self.mean)} features"
            f"{', standardised' if self.standardized else ''}: "
            f"{self.k} of {len(self.eigenvalues)} components kept"
        )
        shown = sorted({*range(min(len(self.eigenvalues), 8)), self.k - 1})
        running = np.cumsum(self.explained_ratio)
        rows = [["component", "variance", "share", "running share", "kept"]]
        for i in shown:
            if i and i - 1 not in shown:
                rows.append(["…"] * 5)
            variance = f"{float(f'{self.eigenvalues[i]:.4g}'):g}"
            shares = f"{self.explained_ratio[i]:.1%}", f"{running[i]:.1%}"
            rows.append([f"PC{i + 1}", variance, *shares, "yes" if i < self.k else "no"])
        if shown[-1] < len(self.eigenvalues) - 1:
            rows.append(["…"] * 5)
        return title, rows

    def __repr__(self) -> str:
        title, rows = self._summary()
        return "\n".join([title, *("".join(f"{cell:>15}" for cell in row) for row in rows)])

    def _repr_html_(self) -> str:
        title, (header, *rows) = self._summary()
        head = "".join(f"<th>{cell}</th>" for cell in header)
        body = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
        return f"<p>{title}</p><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
