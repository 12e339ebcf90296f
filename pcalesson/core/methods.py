"""What was done to a table, as facts that read as a paragraph of methods."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..steps import fix_signs
from ..tables.describe import Usage
from ..tables.shorten import some
from ..tables.table import Table
from .components import Components

type Logs = tuple[float, ...]  # for each logarithm that was taken, what was added first


@dataclass(frozen=True, kw_only=True, repr=False)
class Methods:
    """usage: what became of a table's samples and gaps; None for an array or a DataFrame.

    logs: the features that went through each series of logarithms.
    proportion: of the variance, in the k kept components. flipped: their numbers, from 1.
    """

    n: int
    d: int
    usage: Usage | None
    logs: dict[Logs, list[str]]
    standardized: bool
    constant: list[str]
    k: int
    proportion: float
    flipped: list[int]
    is_rotated: bool

    def __str__(self) -> str:
        parts = self._size(), self._gaps(), self._logs(), self._scaling(), self._components()
        return " ".join(sentence for part in parts for sentence in part)

    __repr__ = __str__

    def _size(self) -> Iterator[str]:
        if self.d == 1:
            yield f"A principal component analysis was run on {self.n:,} samples and 1 feature."
        else:
            yield (
                f"A principal component analysis was run on {self.n:,} samples "
                f"and {self.d:,} features."
            )
        if self.usage and self.usage.left_out:
            yield f"These samples were left out by choice: {some(self.usage.left_out)}."

    def _gaps(self) -> Iterator[str]:
        usage = self.usage
        if usage is None or not usage.had_gaps:
            yield "The features in use, as given, had no gaps (missing values)."
            return
        if usage.dropped:
            yield (
                "Samples with gaps (missing values) were dropped: "
                f"{usage.dropped:,} of {usage.dropped + self.n:,}."
            )
        if usage.columns:
            yield f"Features with gaps (missing values) were dropped: {some(usage.columns)}."
        if usage.zeros:
            yield f"Gaps (missing values) were filled with zero, {usage.zeros:,} in all."
        if usage.means:
            yield (
                "Gaps (missing values) were imputed with their feature's mean, "
                f"{usage.means:,} in all."
            )
        if usage.means and self.logs:
            yield "Those means were computed after the logarithms were taken."

    def _logs(self) -> Iterator[str]:
        if not self.logs:
            yield "The analysis took no logarithms."
        for logs, names in self.logs.items():
            if len(names) == self.d:
                yield f"Every feature was replaced by its natural logarithm, {_formula(logs)}."
            else:
                yield (
                    f"These features were replaced by their natural logarithms, {_formula(logs)}: "
                    f"{some(names)}."
                )

    def _scaling(self) -> Iterator[str]:
        if self.standardized:
            yield "The features were standardised, so the correlation matrix was analysed."
        else:
            yield "The features were centred but not scaled, so the covariance matrix was analysed."
        yield "Variances were computed with the divisor n − 1."
        if self.constant:
            yield f"These features were constant, and added nothing: {some(self.constant)}."

    def _components(self) -> Iterator[str]:
        if self.k == 1:
            yield f"One component was kept, which holds {self.proportion:.1%} of the variance."
        else:
            yield (
                f"The first {self.k:,} components were kept, "
                f"which hold {self.proportion:.1%} of the variance."
            )
        if self.flipped:
            names = some([f"PC{number}" for number in self.flipped])
            yield f"These were flipped, so that their largest weight is negative: {names}."
        if self.is_rotated:
            yield "The kept components were rotated by varimax, with Kaiser's normalisation."
        else:
            yield "No rotation was applied."


def methods_of(components: Components, is_rotated: bool) -> Methods:
    n, d = components.analyzed.shape
    table = components.rows.table
    names = components.feature_names
    directions = components.directions
    is_flipped = (fix_signs(directions) * directions).sum(axis=0) < 0
    is_constant = components.feature_variances == 0
    return Methods(
        n=n,
        d=d,
        usage=None if table is None else table.usage_counts(),
        logs={} if table is None else _logs_of(table),
        standardized=components.standardized,
        constant=[names[j] for j in np.flatnonzero(is_constant)],
        k=components.k,
        proportion=float(components.explained_ratio[: components.k].sum()),
        flipped=(np.flatnonzero(is_flipped) + 1).tolist(),
        is_rotated=is_rotated,
    )


def _logs_of(table: Table) -> dict[Logs, list[str]]:
    names = defaultdict(list)
    for name in table.columns:
        if logs := table.logs(name):
            names[logs].append(name)
    return dict(names)


def _formula(logs: Logs) -> str:
    """Such as ln(x + 1)."""
    formula = "x"
    for plus in logs:
        sign = "+" if plus > 0 else "−"
        formula = f"ln({formula} {sign} {abs(plus):g})" if plus else f"ln({formula})"
    return formula
