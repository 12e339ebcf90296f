"""What a result remembers of its samples: their names and groups, and how to find them again."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import require
from ..locale import N_, Message, _, sentences
from ..require import Array, called
from ..tables.table import Table
from . import pairing

type Columns = Any  # a value or a row for each sample: a list, an array, a table, or pandas' own

THE_COLUMNS = t"the columns"
UNNAMED_ROW = N_("row {number}")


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
        return self._names_of_keys(UNNAMED_ROW)

    def shown_names(self) -> list[str]:
        """The names as a figure or a report gives them."""
        if self.table is not None:
            return [self.table.shown(name) for name in self.names]
        unnamed = _(UNNAMED_ROW)
        return self.names if unnamed == UNNAMED_ROW else self._names_of_keys(unnamed)

    def _names_of_keys(self, unnamed: str) -> list[str]:
        keys = range(self.n) if self.index is None else self.index
        return [unnamed.format(number=key) if isinstance(key, int) else str(key) for key in keys]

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
                _(
                    t"{option}={given!r} names a column, but only a data set or a table from "
                    t"read_table keeps its other columns. Give one value for each sample instead."
                )
            )
        return self.table

    def matched(self, columns: Columns) -> Array:
        """Further columns of numbers (n × m), with their rows in the samples' order."""
        values = require.numbers(columns, THE_COLUMNS)
        values = require.table(values[:, None] if values.ndim == 1 else values, THE_COLUMNS)
        return values[self.places_in(columns, THE_COLUMNS)]

    def places_in(self, other: Columns, what: Message) -> NDArray[np.intp]:
        """Each sample's row in `other`: by name if both have names, and otherwise by position."""
        ours = self.index if self.table is None else self.table
        theirs = other if isinstance(other, Table) else pairing.index_of(other)
        keys = pairing.shared_keys(ours, theirs)
        if keys and keys.ours != keys.theirs:
            return self._look_up(keys, what)
        if len(other) != self.n:
            raise ValueError(
                _(
                    t"Expected one row of {called(what)} for each of the {self.n} samples, "
                    t"but there are {len(other)}."
                )
            )
        return np.arange(self.n)

    def _look_up(self, keys: pairing.Keys, what: Message) -> NDArray[np.intp]:
        counts = Counter(keys.theirs)
        for name, key in zip(self.names, keys.ours, strict=True):
            if counts[key] != 1 or key == "":
                sample = key if keys.are_names and key else name
                raise _unmatched(what, sample, is_repeated=counts[key] > 1)
        place = {key: i for i, key in enumerate(keys.theirs)}
        return np.array([place[key] for key in keys.ours])


class Features(NamedTuple):
    """The d features of a table. columns: their names, if it gave any."""

    columns: list[str] | None
    d: int
    rows: Rows

    def names(self) -> list[str]:
        return require.feature_names(self.columns, self.d)

    def shown_names(self) -> list[str]:
        """The names as a figure or a report gives them."""
        if self.columns:
            return [self.rows.shown(name) for name in self.columns]
        unnamed = _("feature {number}")
        return [unnamed.format(number=j + 1) for j in range(self.d)]

    def shown(self, names: Iterable[str]) -> list[str]:
        """The same, for some of them."""
        as_shown = dict(zip(self.names(), self.shown_names(), strict=True))
        return [as_shown[name] for name in names]


def _unmatched(what: Message, sample: object, is_repeated: bool) -> ValueError:
    if is_repeated:
        fault = _(
            t"The rows of {called(what)} cannot be matched with the samples: "
            t"{sample} is there more than once."
        )
    else:
        fault = _(
            t"The rows of {called(what)} cannot be matched with the samples: "
            t"{sample} is missing, or has a gap."
        )
    advice = _("Give every sample one value, or pass a plain array to match by position.")
    return ValueError(sentences(fault, advice))
