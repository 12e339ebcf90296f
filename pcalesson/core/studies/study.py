"""One analysis of one file: what was chosen, and the numbers that follow from it."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from ...tables.loading import Load
from ...tables.table import STILL_MEASUREMENTS, Table
from ..analysis import pca
from ..plotting import rank
from ..report import Report

MOST_COMPONENTS = 10  # on a page, on the slider that picks a pair, and among the flips


class Chosen(NamedTuple):
    group: str  # "" for none
    standardize: bool
    log_plus: int | None  # what is added before logs are taken; None for no logs


class Study:
    """Every component is computed here, from every row, so that a change of k costs nothing.

    left_out: the name of each sample that was taken out, by its number in the file.
    selected: the table without those. table: what the PCA is given, which is that or its logs.
    rank: how many components have any variance. flips: the numbers of those that are flipped.
    aside: the supplementary variables: measurements not in use, unless `patchy` or `level`.
    """

    def __init__(
        self, load: Load, table: Table, chosen: Chosen, flips: list[int], unwanted: Collection[int]
    ) -> None:
        self.load = load
        self.group, standardize, self.log_plus = chosen
        samples = zip(table.row_numbers, table.row_names, strict=True) if unwanted else ()
        self.left_out = {number: name for number, name in samples if number in unwanted}
        self.selected = table.without(self.left_out.values()) if self.left_out else table
        self.table = self.selected if self.log_plus is None else self.selected.log(self.log_plus)
        self.result = pca(self.table, standardize=standardize)
        self.rank = rank(self.result)
        self.flips = [number for number in flips if number <= self.rank]
        for number in self.flips:
            self.result = self.result.flip(number)
        is_constant = np.ptp(self.table.values, axis=0) == 0
        self.constant = [self.table.columns[j] for j in np.flatnonzero(is_constant)]
        self._sort_the_other_columns()
        self._reports: dict[tuple[int, bool], Report] = {}

    @property
    def color(self) -> str | Table | bool:
        """For the charts. A feature colours the dots as it was measured, and not by its logs."""
        if self.log_plus is not None and self.group in self.table.columns:
            return self.selected.select(self.group)
        return self.group or False

    def report(self, k: int, is_rotated: bool) -> Report:
        """The last one is kept, so that what was shown is saved without being worked out again."""
        if (k, is_rotated) not in self._reports:
            kept = self.result.keep(k)
            report = (kept.rotate() if is_rotated else kept).report(self.aside or None)
            for earlier in self._reports.values():
                report.adequacy = earlier.adequacy  # it does not depend on k
            self._reports = {(k, is_rotated): report}
        return self._reports[k, is_rotated]

    def _sort_the_other_columns(self) -> None:
        self.aside: list[str] = []
        self.patchy: list[str] = []
        self.level: list[str] = []
        for name in self.table.numeric_columns:
            reason = self.table.set_aside.get(name)
            if reason not in STILL_MEASUREMENTS or name == self.table.named_by:
                continue
            values = self.table.column(name)
            if np.isnan(values).any():
                self.patchy.append(name)
            elif values.min() == values.max():
                self.level.append(name)
            else:
                self.aside.append(name)
