"""What a result remembers of its samples: their names and groups, and how to find them again."""

from collections import Counter
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import require
from ..require import Array
from ..tables.table import Table
from . import pairing

type Columns = Any  # a value or a row for each sample: a list, an array, a table, or pandas' own


class Rows:
    """The n samples of a table, a DataFrame or an array. Nothing is worked out until wanted."""

    def __init__(self, data: object, n: int) -> None:
        self.n = n
        self.table = data if isinstance(data, Table) else None
        self.index = pairing.index_of(data)

    @cached_property
    def names(self) -> list[str]:
        """One for each sample. A row with no name is called by its number."""
        if self.table is not None:
            return self.table.row_names
        keys = range(self.n) if self.index is None else self.index
        return [f"row {key}" if isinstance(key, int) else str(key) for key in keys]

    @property
    def have_names(self) -> bool:
        """Whether the names are more than the rows' numbers."""
        if self.table is not None:
            return self.table.named_by is not None
        return self.index is not None and self.index.dtype.kind not in "iu"

    @property
    def groups(self) -> NDArray[np.str_] | None:
        return None if self.table is None else self.table.groups

    def shown(self, name: str) -> str:
        """A feature, group or sample as a figure calls it: see Table.shown."""
        return name if self.table is None else self.table.shown(name)

    def table_for(self, option: str, given: object) -> Table:
        """The table in which an option looks up a column by its name."""
        if self.table is None:
            raise ValueError(
                f"{option}={given!r} names a column, but only a data set or a table from "
                "read_table keeps its other columns. Give one value for each sample instead."
            )
        return self.table

    def matched(self, columns: Columns) -> Array:
        """Further columns of numbers (n × m), with their rows in the samples' order."""
        values = require.numbers(columns, "the columns")
        values = require.table(values[:, None] if values.ndim == 1 else values, "the columns")
        return values[self.places_in(columns, "the columns")]

    def places_in(self, other: Columns, what: str) -> NDArray[np.intp]:
        """Each sample's row in `other`: by name if both have names, and otherwise by position."""
        ours = self.index if self.table is None else self.table
        theirs = other if isinstance(other, Table) else pairing.index_of(other)
        keys = pairing.shared_keys(ours, theirs)
        if keys and keys.ours != keys.theirs:
            return self._look_up(keys, what)
        if len(other) != self.n:
            raise ValueError(
                f"Expected one row of {what} for each of the {self.n} samples, "
                f"but there are {len(other)}."
            )
        return np.arange(self.n)

    def _look_up(self, keys: pairing.Keys, what: str) -> NDArray[np.intp]:
        counts = Counter(keys.theirs)
        for name, key in zip(self.names, keys.ours, strict=True):
            if counts[key] != 1 or key == "":
                fault = "is there more than once" if counts[key] > 1 else "is missing, or has a gap"
                raise ValueError(
                    f"The rows of {what} cannot be matched with the samples: "
                    f"{key if keys.are_names and key else name} {fault}. "
                    "Give every sample one value, or pass a plain array to match by position."
                )
        place = {key: i for i, key in enumerate(keys.theirs)}
        return np.array([place[key] for key in keys.ours])
