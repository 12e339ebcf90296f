"""One analysis of one file: what was chosen, and the numbers that follow from it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..analysis import pca
from ..folders import DATA
from ..tables import Table, read_table

MOST_DOTS = 1000
MOST_GROUPS = 10  # the drawing kit has this many colours
MISSING, OTHER = "(missing)", "(other)"


@dataclass(frozen=True)
class Origin:
    """A file, and the options to read it with. An upload has content, and only a name for path."""

    path: str
    options: dict[str, Any] = field(default_factory=dict)
    content: bytes | None = field(default=None, repr=False)

    def read(self) -> Table:
        return read_table(self.path, content=self.content, **self.options)


EXAMPLE = Origin(str(DATA / "penguins.csv"))
EXAMPLE_COLUMNS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]


class Study:
    """Every component is computed here, from every row, so that a change of k costs nothing.

    as_read: the table as `origin` gives it. table: the chosen columns of it.
    rank: how many components have any variance. drawn: the rows that figures show.
    groups: the group of each drawn row, with the rarer ones merged; empty without a group.
    """

    def __init__(
        self, origin: Origin, as_read: Table, columns: list[str], group: str, standardize: bool
    ) -> None:
        self.origin, self.as_read, self.group = origin, as_read, group
        self.table = as_read if columns == as_read.columns else as_read.select(columns)
        self.result = pca(self.table, standardize=standardize)
        self.rank = int(np.count_nonzero(self.result.eigenvalues))
        n = len(self.table)
        self.drawn = np.sort(np.random.default_rng(0).choice(n, min(n, MOST_DOTS), replace=False))
        still = np.ptp(self.table.values, axis=0) == 0
        self.constant = [columns[j] for j in np.flatnonzero(still)]

        labels = [cell or MISSING for cell in self.table.label(group)] if group else []
        counts = Counter(labels)
        self.group_count = len(counts)
        own = dict(counts.most_common(MOST_GROUPS - (len(counts) > MOST_GROUPS)))
        self.groups = [labels[i] if labels[i] in own else OTHER for i in self.drawn if group]

    def component(self, i: int) -> str:
        return f"PC{i + 1} ({self.result.explained_ratio[i]:.1%})"


def likely_group(table: Table) -> str:
    """The first label column whose values repeat, and are few enough to have a colour each."""
    most = min(MOST_GROUPS, len(table) - 1)
    return next((name for name, cells in table.labels.items() if 2 <= len(set(cells)) <= most), "")
