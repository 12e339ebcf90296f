"""What a result remembers of its samples: their names and groups, and how to find them again."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import require
from ..require import Array
from ..tables.table import Table


class Rows:
    """The n samples of a table, a DataFrame or an array. Nothing is worked out until wanted."""

    def __init__(self, data: Any, n: int) -> None:
        self.n = n
        self.table = data if isinstance(data, Table) else None
        self._keys = _keys(data)

    @cached_property
    def names(self) -> list[str]:
        """One for each sample. A row with no name is called by its number."""
        if self.table is not None:
            return self.table.row_names
        keys = range(self.n) if self._keys is None else self._keys
        return [f"row {key}" if isinstance(key, int) else str(key) for key in keys]

    @property
    def have_names(self) -> bool:
        """Whether the names are more than the rows' numbers."""
        if self.table is not None:
            return self.table.named_by is not None
        return self._keys is not None and self._keys.dtype.kind not in "iu"

    @property
    def groups(self) -> NDArray[np.str_] | None:
        return None if self.table is None else self.table.groups

    def matched(self, columns: Any) -> Array:
        """Further columns of numbers (n × m), with their rows in the samples' order."""
        values = require.numbers(columns, "the columns")
        values = require.table(values[:, None] if values.ndim == 1 else values, "the columns")
        return values[self.places_in(columns, "the columns")]

    def places_in(self, other: Any, what: str) -> NDArray[np.intp]:
        """Each sample's row in `other`: by name if they share names, and otherwise by position."""
        ours, theirs = self._keys, _keys(other)
        alike = ours is not None and isinstance(other, Table) == (self.table is not None)
        if alike and theirs is not None and list(ours) != list(theirs):
            place = {key: i for i, key in enumerate(theirs)}
            missing = [i for i, key in enumerate(ours) if key not in place]
            if not missing and len(place) == len(theirs):
                return np.array([place[key] for key in ours])
            if len(missing) < self.n:
                fault = f"{self.names[missing[0]]} is missing" if missing else "names repeat"
                raise ValueError(
                    f"The rows of {what} cannot be matched with the samples: {fault}. "
                    "Give every sample one value, or pass a plain array to match by position."
                )
        if len(other) != self.n:
            raise ValueError(
                f"Expected one row of {what} for each of the {self.n} samples, "
                f"but there are {len(other)}."
            )
        return np.arange(self.n)


def _keys(data: Any) -> Any:
    """What tells the rows apart: their numbers in the file, or pandas' index."""
    if isinstance(data, Table):
        return data.row_numbers
    return data.index if hasattr(data, "iloc") else None
