"""What was done to a table, as facts that read as a paragraph of methods."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..locale import _, sentences
from ..steps import fix_signs
from ..tables.describe import Usage
from ..tables.shorten import some
from ..tables.table import Table
from .components import Components
from .rows import Features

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
    features: Features

    def __str__(self) -> str:
        parts = self._size(), self._gaps(), self._logs(), self._scaling(), self._components()
        return sentences(*(sentence for part in parts for sentence in part))

    __repr__ = __str__

    def _size(self) -> Iterator[str]:
        if self.d == 1:
            yield _(t"A principal component analysis was run on {self.n:,} samples and 1 feature.")
        else:
            yield (
                _(
                    t"A principal component analysis was run on {self.n:,} samples "
                    t"and {self.d:,} features."
                )
            )
        if self.usage and self.usage.left_out:
            names = some(self.usage.left_out)
            yield _(t"These samples were left out by choice: {names}.")

    def _gaps(self) -> Iterator[str]:
        usage = self.usage
        if usage is None or not usage.had_gaps:
            yield _("The features in use, as given, had no gaps (missing values).")
            return
        if usage.dropped:
            in_all = usage.dropped + self.n
            yield (
                _(
                    t"Samples with gaps (missing values) were dropped: "
                    t"{usage.dropped:,} of {in_all:,}."
                )
            )
        if usage.columns:
            names = some([self.features.rows.shown(name) for name in usage.columns])
            yield _(t"Features with gaps (missing values) were dropped: {names}.")
        if usage.zeros:
            yield _(t"Gaps (missing values) were filled with zero, {usage.zeros:,} in all.")
        if usage.means:
            yield (
                _(
                    t"Gaps (missing values) were imputed with their feature's mean, "
                    t"{usage.means:,} in all."
                )
            )
        if usage.means and self.logs:
            yield _("Those means were computed after the logarithms were taken.")

    def _logs(self) -> Iterator[str]:
        if not self.logs:
            yield _("The analysis took no logarithms.")
        for logs, columns in self.logs.items():
            formula = _formula(logs)
            if len(columns) == self.d:
                yield _(t"Every feature was replaced by its natural logarithm, {formula}.")
            else:
                names = some(self.features.shown(columns))
                yield (
                    _(
                        t"These features were replaced by their natural logarithms, {formula}: "
                        t"{names}."
                    )
                )

    def _scaling(self) -> Iterator[str]:
        if self.standardized:
            yield _("The features were standardised, so the correlation matrix was analysed.")
        else:
            yield _(
                "The features were centred but not scaled, so the covariance matrix was analysed."
            )
        yield _("Variances were computed with the divisor n − 1.")
        if self.constant:
            names = some(self.features.shown(self.constant))
            yield _(t"These features were constant, and added nothing: {names}.")

    def _components(self) -> Iterator[str]:
        if self.k == 1:
            yield _(t"One component was kept, which holds {self.proportion:.1%} of the variance.")
        else:
            yield (
                _(
                    t"The first {self.k:,} components were kept, "
                    t"which hold {self.proportion:.1%} of the variance."
                )
            )
        if self.flipped:
            names = some([f"PC{number}" for number in self.flipped])
            yield _(t"These were flipped, so that their largest weight is negative: {names}.")
        if self.is_rotated:
            yield _("The kept components were rotated by varimax, with Kaiser's normalisation.")
        else:
            yield _("No rotation was applied.")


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
        features=components.features,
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
        added = f" {sign} {abs(plus):g}" if plus else ""
        formula = f"ln({formula}{added})"
    return formula
