"""One analysis of one file: what was chosen, and the numbers that follow from it."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from ..analysis import pca
from ..table import MISSING, MOST_GROUPS, Table
from .loading import Load

MOST_DOTS = 1000
OTHER = "(other)"


class Chosen(NamedTuple):
    columns: list[str]
    group: str  # "" for none
    standardize: bool
    log_plus: int | None  # what is added before logs are taken; None for no logs


class Study:
    """Every component is computed here, from every row, so that a change of k costs nothing.

    as_read: the table as it was loaded. selected: the chosen columns of it.
    table: what the PCA is given, which is `selected` or its logs.
    rank: how many components have any variance. drawn: the rows that figures show.
    groups: the group of each drawn row, with the rarer ones merged; empty without a group.
    """

    def __init__(self, load: Load, as_read: Table, chosen: Chosen) -> None:
        self.load, self.as_read = load, as_read
        columns, self.group, standardize, self.log_plus = chosen
        self.selected = as_read if columns == as_read.columns else as_read.select(columns)
        self.table = self.selected if self.log_plus is None else self.selected.log(self.log_plus)
        self.result = pca(self.table, standardize=standardize)
        self.rank = int(np.count_nonzero(self.result.eigenvalues))
        n = len(self.table)
        self.drawn = np.sort(np.random.default_rng(0).choice(n, min(n, MOST_DOTS), replace=False))
        is_constant = np.ptp(self.table.values, axis=0) == 0
        self.constant = [columns[j] for j in np.flatnonzero(is_constant)]
        self.groups: list[str] = []
        self.group_count = 0
        if self.group:
            self._find_groups()

    def component(self, i: int) -> str:
        return f"PC{i + 1} ({self.result.explained_ratio[i]:.1%})"

    def _find_groups(self) -> None:
        labels = [cell or MISSING for cell in self.selected.label(self.group)]
        counts = Counter(labels)
        self.group_count = len(counts)
        colours = MOST_GROUPS if len(counts) <= MOST_GROUPS else MOST_GROUPS - 1
        common = dict(counts.most_common(colours))
        self.groups = [labels[i] if labels[i] in common else OTHER for i in self.drawn]
