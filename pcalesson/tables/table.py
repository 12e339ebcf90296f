"""The one kind of table, for the course's data sets and for a learner's own file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..require import Array
from . import describe
from .shorten import some

MISSING = "(missing)"  # the group of a sample whose label is empty
MOST_GROUPS = 10  # the drawing kit has this many colours


class Reason(StrEnum):
    """Why a column is set aside. Code compares the members, and displays show their words."""

    NOT_CHOSEN = "not chosen"
    TEXT = "text or dates"
    DATES = "dates"
    EMPTY = "empty"
    MOSTLY_EMPTY = "mostly empty"
    MIXED = "a mix of numbers and words"
    LEADING_ZEROS = "codes with leading zeros"
    LONG_CODES = "long codes"
    ROW_NAMES = "row names"
    COUNTER = "only counts the rows"
    NAMED_IDENTIFIER = "an identifier, by its name"
    SERIAL = "an identifier, by its numbers"
    OUTCOMES = "outcomes"

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True)
class Column:
    name: str
    numbers: Array | None  # one for each row, with NaN for gaps; None for a column of text
    text: NDArray[Any] | None = None  # the cells as written, where the numbers do not tell that
    reason: Reason | None = None  # why it is not used unless asked for; None for a measurement
    strays: Sequence[int] = ()  # the places of the words among its numbers
    logs: tuple[float, ...] = ()  # for each logarithm that was taken, what was added first

    def cells(self, rows: NDArray[np.intp]) -> list[str]:
        if self.text is not None:
            return [as_text(cell) for cell in self.text[rows]]
        assert self.numbers is not None
        return [as_text(number) for number in self.numbers[rows].tolist()]


@dataclass(frozen=True)
class Source:
    """Every row and column there is, which all selections of them share."""

    name: str
    columns: list[Column]
    row_numbers: NDArray[np.intp]
    place: str = "row {}"  # what a sample with no name is called
    notes: list[str] = field(default_factory=list)


class Table:
    """Numbers with names, ready for pca(table). docs/tables.md lists the attributes."""

    def __init__(self, source: Source, columns: Iterable[str] | None = None) -> None:
        self._source = source
        self.name = source.name
        self.notes = source.notes
        self._by_name = {column.name: column for column in source.columns}
        numeric = {c.name: c.numbers for c in source.columns if c.numbers is not None}
        self.numeric_columns = list(numeric)
        self.columns = self._choose(columns)
        in_use = set(self.columns)
        unused = [column for column in source.columns if column.name not in in_use]
        self.set_aside = {column.name: column.reason or Reason.NOT_CHOSEN for column in unused}

        values = np.array([numeric[name] for name in self.columns]).T
        missing = np.isnan(values)
        self._kept = np.flatnonzero(~missing.any(axis=1))
        if is_whole := len(self._kept) == len(values):
            self.gaps: dict[str, int] = {}
        else:
            counts = zip(self.columns, missing.sum(axis=0).tolist(), strict=True)
            self.gaps = {name: count for name, count in counts if count}
        self.values: Array = values if is_whole else values.T[:, self._kept].T
        self.row_numbers: list[int] = source.row_numbers[self._kept].tolist()
        self.dropped_rows: list[int] = np.delete(source.row_numbers, self._kept).tolist()
        if not self.row_numbers:
            raise ValueError(
                f"No row has a number in every column in use. {describe.gaps(self.gaps)} "
                "Leave some of those out with columns=[...]."
            )

    def select(self, *names: str | Iterable[str], columns: Iterable[str] = ()) -> Table:
        """Only these columns, with every row that is complete in them.

        Write select("a", "b") or select(["a", "b"]). A name's unit may be left off.
        """
        lists = [[one] if isinstance(one, str) else one for one in (*names, columns)]
        return Table(self._source, [name for one in lists for name in one])

    def log(self, plus: float = 0) -> Table:
        """The natural logarithms of the columns in use, after adding `plus` to each number."""
        in_use = set(self.columns)
        columns = [self._logged(c, plus) if c.name in in_use else c for c in self._source.columns]
        return Table(replace(self._source, columns=columns), self.columns)

    def logs(self, name: str) -> tuple[float, ...]:
        """The `plus` of each `log` that this column has been through."""
        return self._column(name).logs

    def shares_rows_with(self, other: Table) -> bool:
        """Were both selected from one table?"""
        return self._source.row_numbers is other._source.row_numbers

    @property
    def places(self) -> list[int]:
        """Where each sample comes among all that the file has, counting from 0."""
        return self._kept.tolist()

    @property
    def first_row(self) -> int:
        """The number of the file's first row of data, whether it was kept or dropped."""
        return int(self._source.row_numbers[0])

    def label(self, name: str) -> list[str]:
        """Any column as text, with one string for each sample."""
        return self._column(name).cells(self._kept)

    def column(self, name: str) -> NDArray[Any]:
        """Any column, with one entry for each sample: its numbers if it has them, or its text."""
        numbers = self._column(name).numbers
        return np.array(self.label(name)) if numbers is None else numbers[self._kept]

    @cached_property
    def labels(self) -> dict[str, list[str]]:
        return {name: self.label(name) for name in self.set_aside}

    @cached_property
    def strays(self) -> list[tuple[int, str, str]]:
        return sorted(
            (int(self._source.row_numbers[i]), column.name, word)
            for column in self._source.columns
            if len(rows := np.array(column.strays, dtype=np.intp))
            for i, word in zip(rows, column.cells(rows), strict=True)
        )

    @cached_property
    def named_by(self) -> str | None:
        """The first label that tells all the samples apart."""
        for column in sorted(self._label_columns(), key=lambda c: c.numbers is not None):
            cells = self.label(column.name)
            if all(cells) and len(set(cells)) == len(cells):
                return column.name
        return None

    @cached_property
    def row_names(self) -> list[str]:
        """Each sample's name, or else its place."""
        if self.named_by:
            return self.label(self.named_by)
        return [self._source.place.format(number) for number in self.row_numbers]

    @cached_property
    def grouped_by(self) -> str | None:
        """The first column of text whose values repeat, and are few enough for a colour each."""
        most = min(MOST_GROUPS, len(self) - 1)
        names = [column.name for column in self._label_columns() if column.numbers is None]
        return next((name for name in names if 2 <= len(set(self.label(name))) <= most), None)

    @cached_property
    def groups(self) -> NDArray[np.str_] | None:
        if not self.grouped_by:
            return None
        return np.array([cell or MISSING for cell in self.label(self.grouped_by)])

    def _logged(self, column: Column, plus: float) -> Column:
        assert column.numbers is not None
        numbers = column.numbers + plus
        if (bad := np.flatnonzero(numbers[self._kept] <= 0)).size:
            raise ValueError(
                f"Only numbers above 0 have logarithms, but {column.name!r} is "
                f"{numbers[self._kept[bad[0]]] - plus:g} for {self.row_names[bad[0]]}. "
                "Leave that column out or, for counts, add 1 first."
            )
        logarithms = np.log(np.where(numbers > 0, numbers, np.nan))
        return replace(column, numbers=logarithms, logs=(*column.logs, plus))

    def _column(self, name: str, choices: Iterable[str] | None = None) -> Column:
        """A name's unit may be left off. If there is no such column, `choices` are suggested."""
        meant = (
            [name]
            if name in self._by_name
            else [n for n in self._by_name if without_unit(n) == name]
        )
        if len(meant) != 1:
            names = choices or [*self.set_aside, *self.columns]
            listed = some([repr(one) for one in names])
            raise ValueError(f"There is no column called {name!r}. Choose from {listed}.")
        return self._by_name[meant[0]]

    def _label_columns(self) -> list[Column]:
        return [c for c in self._source.columns if c.reason and c.name in self.set_aside]

    def _choose(self, wanted: Iterable[str] | None) -> list[str]:
        everything = self._source.columns
        if wanted is None:
            if names := [column.name for column in everything if not column.reason]:
                return names
            reasons = some([f"{c.name!r} ({c.reason})" for c in everything])
            raise ValueError(
                f"PCA needs columns of numbers, but every column was set aside: {reasons}. "
                "To use one that does hold numbers, name it in columns=[...]."
            )
        choices = some([repr(name) for name in self.numeric_columns])
        names = []
        for name in [wanted] if isinstance(wanted, str) else map(str, wanted):
            column = self._column(name, self.numeric_columns)
            if column.numbers is None:
                raise ValueError(f"{name!r} is not a column of numbers. Choose from {choices}.")
            names.append(column.name)
        if not names:
            raise ValueError(f"Choose at least one column from {choices}.")
        return list(dict.fromkeys(names))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype=dtype, copy=copy)

    def __len__(self) -> int:
        return len(self.values)

    def __repr__(self) -> str:
        return self.account().as_text() if self.notes else self._first_rows()

    def _repr_html_(self) -> str | None:
        return self.account().as_html() if self.notes else None

    def account(self) -> describe.Account:
        return describe.Account(
            name=self.name,
            row_count=len(self),
            columns=self.columns,
            numeric_columns=self.numeric_columns,
            set_aside=self.set_aside,
            dropped_rows=self.dropped_rows,
            gaps=self.gaps,
            strays=self.strays,
            notes=self.notes,
        )

    def _first_rows(self) -> str:
        corner = zip(self.columns[:5], self.values[:5, :5].T, strict=True)
        columns = [[name, *(f"{x:g}" for x in numbers)] for name, numbers in corner]
        if self.grouped_by:
            columns.append([self.grouped_by, *self.label(self.grouped_by)[:5]])
        n, d = self.values.shape
        return f"{describe.aligned(columns)}\n… {n} rows × {d} features in all"


def without_unit(name: str) -> str:
    """A column's name without its unit."""
    return name.split(" (")[0]


def as_text(cell: object) -> str:
    if isinstance(cell, float):
        return "" if cell != cell else repr(float(cell)).removesuffix(".0")
    return str(cell).strip()
