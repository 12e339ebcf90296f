"""The one kind of table, for the course's data sets and for a learner's own file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..locale import ENGLISH, N_, Message, _, current, languages, sentences, shown_name, using
from ..require import Array
from . import describe
from .places import by_axis, line_name
from .shorten import LOGARITHM, some

MISSING = N_("(missing)")  # the group of a sample whose label is empty
MOST_GROUPS = 10  # the drawing kit has this many colours
LONGEST_GROUP_NAME = 200


class Reason(StrEnum):
    """Why a column is set aside. Code compares the members, and displays show their words."""

    NOT_CHOSEN = N_("not chosen")
    TEXT = N_("text or dates")
    DATES = N_("dates")
    EMPTY = N_("empty")
    MOSTLY_EMPTY = N_("mostly empty")
    MIXED = N_("a mix of numbers and words")
    LEADING_ZEROS = N_("codes with leading zeros")
    LONG_CODES = N_("long codes")
    ROW_NAMES = N_("row names")
    COUNTER = N_("only counts the rows")
    NAMED_IDENTIFIER = N_("an identifier, by its name")
    SERIAL = N_("an identifier, by its numbers")
    YEARS = N_("years")
    AXIS = N_("the places along a spectrum")
    CODED = N_("codes for groups")
    SUMMARY = N_("a total or a mean of other columns")
    LABEL = N_("a label, as asked")
    HAS_GAPS = N_("has gaps")
    OUTCOMES = N_("outcomes")

    def __repr__(self) -> str:
        return repr(self.value)


# A column that is set aside for one of these names no samples, but may be compared with components.
STILL_MEASUREMENTS = {
    Reason.NOT_CHOSEN,
    Reason.LABEL,
    Reason.SUMMARY,
    Reason.MOSTLY_EMPTY,
    Reason.MIXED,
    Reason.HAS_GAPS,
}


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    numbers: Array | None  # one for each row, with NaN for gaps; None for a column of text
    text: NDArray[Any] | None = None  # the cells as written, where the numbers do not tell that
    reason: Reason | None = None  # why it is not used unless asked for; None for a measurement
    strays: Sequence[int] = ()  # the places of the words among its numbers
    logs: tuple[float, ...] = ()  # for each logarithm that was taken, what was added first
    zeros: Sequence[int] = ()  # the places of the gaps that were filled with zeros
    number: int = 0  # of its line in the file, counted from 1

    def cells(self, rows: NDArray[np.intp]) -> list[str]:
        if self.text is not None:
            return [as_text(cell) for cell in self.text[rows]]
        assert self.numbers is not None
        return [as_text(number) for number in self.numbers[rows].tolist()]


@dataclass(frozen=True)
class Source:
    """Every row and column there is, which all selections of them share.

    named_by: the column that names the samples, if the user has said which.
    missing: as read_table's option. left_out: the places of the samples that `without` took out.
    skipped: the numbers of the lines with numbers that the user has called no samples.
    is_the_courses: whether it is one of the course's own tables, whose names have translations.
    made_names: for each name that the reader gave a column, such as "column 3", its message.
    """

    name: str
    columns: list[Column]
    row_numbers: NDArray[np.intp]
    line: str = ""  # what a sample is in its file, a row or a column; "" for a data set
    notes: list[describe.Note] = field(default_factory=list)
    named_by: str | None = None
    missing: str = "rows"
    left_out: tuple[int, ...] = ()
    skipped: Sequence[int] = ()
    is_the_courses: bool = False
    made_names: Mapping[str, Message] = field(default_factory=dict)

    def place(self, number: int) -> str:
        """What a sample with no name is called, in code."""
        if not self.line:
            return f"row {number}"
        return f"{self.line} {number} of the file"  # stays English

    def place_message(self, number: int) -> Message:
        """And what it is called where it is shown."""
        if not self.line:
            return line_name("row", number)
        return by_axis(self.line, t"row {number} of the file", t"column {number} of the file")

    def shown(self, name: str) -> str:
        """A name of the course's, or one that the reader made, in the current language."""
        if name in self.made_names:
            return _(self.made_names[name])
        return shown_name(name) if self.is_the_courses else name


class Finder:
    """Finds a column by its name. A part in brackets may be left off, or be given alone.

    shown: gives a name as it is shown. `place` then knows it by that too, in any language.
    """

    def __init__(self, names: Sequence[str], shown: Callable[[str], str] = str) -> None:
        self.names = names
        self.shown = shown
        self.places = {name: j for j, name in enumerate(names)}

    def find(self, name: str) -> int | None:
        if name in self.places:
            return self.places[name]
        meant = [j for j, one in enumerate(self.names) if without_unit(one) == name]
        meant = meant or [j for j, one in enumerate(self.names) if one.endswith(f" ({name})")]
        return meant[0] if len(meant) == 1 else None

    def place(self, name: str, choices: Sequence[str] = ()) -> int:
        """If there is no such column, the error suggests `choices`, or else them all."""
        if (place := self.find(name)) is not None:
            return place
        for translated in _in_each_language(self.names, self.shown):
            if (place := Finder(translated).find(name)) is not None:
                return place
        names = some([self.shown(one) for one in choices or self.names], repr)
        raise ValueError(_(t"There is no column called {name!r}. Choose from {names}."))


class Table:
    """Numbers with names, ready for pca(table). docs/tables.md lists the attributes."""

    def __init__(self, source: Source, columns: Iterable[str] | None = None) -> None:
        self._source = source
        self.name = source.name
        self._finder = Finder([column.name for column in source.columns], source.shown)
        numeric = {c.name: c.numbers for c in source.columns if c.numbers is not None}
        self.numeric_columns = list(numeric)
        self._present = np.delete(np.arange(len(source.row_numbers)), source.left_out)
        self._chosen = self.columns = self._choose(columns)
        reasons = {column.name: column.reason or Reason.NOT_CHOSEN for column in source.columns}

        values = np.array([numeric[name] for name in self.columns]).T
        if source.left_out:
            values = values[self._present]
        is_gap = np.isnan(values)
        patchy = np.flatnonzero(is_gap.any(axis=0)).tolist()
        self.gaps = {self.columns[j]: int(is_gap[:, j].sum()) for j in patchy}
        self._kept = self._present
        if self.gaps and source.missing == "columns":
            values = values[:, ~is_gap.any(axis=0)]
            self.columns = [name for name in self.columns if name not in self.gaps]
            reasons |= dict.fromkeys(self.gaps, Reason.HAS_GAPS)
        elif self.gaps and source.missing == "mean" and not is_gap.all(axis=0).any():
            values = np.where(is_gap, np.nanmean(values, axis=0), values)
        elif self.gaps:
            is_complete = ~is_gap.any(axis=1)
            values = values.T[:, is_complete].T
            self._kept = self._present[is_complete]
        if not values.size:
            problem = _("No row has a number in every column in use.")
            cure = _("Leave some of those out, or fill the gaps.")
            raise ValueError(sentences(problem, describe.gaps(self.gaps), cure))
        self.values: Array = values
        in_use = set(self.columns)
        self.set_aside = {name: reason for name, reason in reasons.items() if name not in in_use}
        self.row_numbers: list[int] = source.row_numbers[self._kept].tolist()
        dropped = np.setdiff1d(self._present, self._kept, assume_unique=True)
        self.dropped_rows: list[int] = source.row_numbers[dropped].tolist()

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
        return Table(replace(self._source, columns=columns), self._chosen)

    def without(self, *names: str | Iterable[str]) -> Table:
        """A new table, less the samples of these names."""
        lists = [[one] if isinstance(one, str) else one for one in names]
        unwanted = {str(name) for one in lists for name in one}
        known = self._names_at(np.arange(len(self._source.row_numbers)))
        unwanted |= self._shown_as(unwanted.difference(known), known)
        places = {*self._source.left_out, *(i for i, name in enumerate(known) if name in unwanted)}
        if len(places) == len(known):
            raise ValueError(_("That would leave no sample."))
        source = replace(self._source, left_out=tuple(sorted(places)), named_by=self.named_by or "")
        return Table(source, self._chosen)

    def shown(self, name: str) -> str:
        """A column, group or sample as a figure calls it. A user's own names are never changed."""
        if current() == ENGLISH:
            return name
        if name == MISSING:
            return _(MISSING)
        if name in self._unnamed:
            return _(self._source.place_message(self._unnamed[name]))
        return self._source.shown(name)

    def logs(self, name: str) -> tuple[float, ...]:
        """The `plus` of each `log` that this column has been through."""
        return self._column(name).logs

    def shares_rows_with(self, other: Table) -> bool:
        """Were both selected from one table?"""
        return self._source.row_numbers is other._source.row_numbers

    @property
    def notes(self) -> list[str]:
        return [str(note) for note in self._source.notes]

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
        column = self._column(name)
        if column.numbers is None:
            return np.array(self.label(name), dtype=np.dtypes.StringDType())
        if column.name in self.gaps and column.name in self.columns:  # they may have been filled
            return self.values[:, self.columns.index(column.name)].copy()
        return column.numbers[self._kept]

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
        """The column that the user named, or else the first label that tells the samples apart."""
        if self._source.named_by is not None:
            return self._source.named_by or None
        for column in sorted(self._label_columns(), key=lambda c: c.numbers is not None):
            cells = self.label(column.name)
            if all(cells) and len(set(cells)) == len(cells):
                return column.name
        return None

    @cached_property
    def row_names(self) -> list[str]:
        """Each sample's name, or else its place."""
        return self._names_at(self._kept)

    def _names_at(self, places: NDArray[np.intp]) -> list[str]:
        numbers = self._source.row_numbers[places].tolist()
        cells = self._column(self.named_by).cells(places) if self.named_by else [""] * len(numbers)
        pairs = zip(cells, numbers, strict=True)
        return [cell or self._source.place(number) for cell, number in pairs]

    @cached_property
    def _unnamed(self) -> dict[str, int]:
        """The number of each sample that has no name, by what it is called instead."""
        numbers = self._source.row_numbers.tolist()
        places = {self._source.place(number): number for number in numbers}
        if self.named_by:
            for name in self._column(self.named_by).cells(np.arange(len(numbers))):
                places.pop(name, None)
        return places

    def _shown_as(self, wanted: set[str], known: list[str]) -> set[str]:
        """The samples that are shown under these names, in any language."""
        if not wanted:
            return set()
        meant = {
            shown: name
            for translated in _in_each_language(known, self.shown)
            for shown, name in zip(translated, known, strict=True)
        }
        if unknown := wanted.difference(meant):
            name = min(unknown)
            names = some(self.row_names, self.shown)
            raise ValueError(_(t"There is no sample called {name!r}. Choose from {names}."))
        return {meant[name] for name in wanted}

    @cached_property
    def grouped_by(self) -> str | None:
        """The first column of text whose values repeat, and are few enough for a colour each."""
        most = min(MOST_GROUPS, len(self) - 1)
        for column in self._label_columns():
            if column.numbers is None or column.reason == Reason.CODED:
                values = set(self.label(column.name))
                if 2 <= len(values) <= most and max(map(len, values)) <= LONGEST_GROUP_NAME:
                    return column.name
        return None

    @cached_property
    def groups(self) -> NDArray[np.str_] | None:
        if not self.grouped_by:
            return None
        return np.array([cell or MISSING for cell in self.label(self.grouped_by)])

    def _logged(self, column: Column, plus: float) -> Column:
        assert column.numbers is not None
        numbers = column.numbers + plus
        if (bad := np.flatnonzero(numbers[self._kept] <= 0)).size:
            name = self.shown(column.name)
            value = numbers[self._kept[bad[0]]] - plus
            sample = self.shown(self.row_names[bad[0]])
            message = (
                t"Only numbers above 0 have logarithms, but {name!r} is {value:g} for {sample}. "
                t"Leave that column out or, for counts, add 1 first."
            )
            raise ValueError(_(message))
        logarithms = np.log(np.where(numbers > 0, numbers, np.nan))
        return replace(column, numbers=logarithms, logs=(*column.logs, plus))

    def _column(self, name: str, choices: Sequence[str] = ()) -> Column:
        return self._source.columns[self._finder.place(name, choices)]

    def _label_columns(self) -> list[Column]:
        labels = [c for c in self._source.columns if c.reason and c.name in self.set_aside]
        return [column for column in labels if column.reason not in STILL_MEASUREMENTS]

    def _choose(self, wanted: Iterable[str] | None) -> list[str]:
        everything = self._source.columns
        if wanted is None:
            if names := [column.name for column in everything if not column.reason]:
                return names
            reasons = some(everything, _with_reason) or _("left out", "every column")
            message = (
                t"PCA needs columns of numbers, but every column was set aside: {reasons}. "
                t"Choose any that do hold measurements."
            )
            raise ValueError(_(message))
        choices = some(self.numeric_columns, lambda name: repr(self._source.shown(name)))
        names = []
        for name in [wanted] if isinstance(wanted, str) else map(str, wanted):
            column = self._column(name, self.numeric_columns)
            if column.numbers is None:
                raise ValueError(_(t"{name!r} is not a column of numbers. Choose from {choices}."))
            names.append(column.name)
        if not names:
            raise ValueError(_(t"Choose at least one column from {choices}."))
        return list(dict.fromkeys(names))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype=dtype, copy=copy)

    def __len__(self) -> int:
        return len(self.values)

    def __repr__(self) -> str:
        return self.account().as_text() if self._source.notes else self._first_rows()

    def _repr_html_(self) -> str | None:
        return self.account().as_html() if self._source.notes else None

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
            notes=self._source.notes,
            usage=self.usage(),
            line=self._source.line or "row",
        )

    def usage(self) -> str:
        """How many of the file's samples are in use, and what became of the gaps."""
        is_whole_data_set = not self._source.notes and not self._source.left_out
        return "" if is_whole_data_set else str(self.usage_counts())

    def usage_counts(self) -> describe.Usage:
        source = self._source
        zeros = sum(np.isin(self._column(name).zeros, self._kept).sum() for name in self._zeroed)
        left_out = self._names_at(np.array(source.left_out, dtype=np.intp))
        skipped = [_(line_name(source.line, number)) for number in source.skipped]
        is_filled = source.missing == "mean" and not self.dropped_rows
        return describe.Usage(
            used=len(self),
            in_all=len(source.row_numbers) + len(source.skipped),
            left_out=[*map(self.shown, left_out), *skipped],
            dropped=len(self.dropped_rows),
            zeros=int(zeros),
            means=sum(self.gaps.values()) if is_filled else 0,
            columns=list(self.gaps) if source.missing == "columns" else [],
        )

    @property
    def _zeroed(self) -> list[str]:
        return [c.name for c in self._source.columns if c.zeros and c.name not in self.set_aside]

    def _first_rows(self) -> str:
        corner = zip(self.columns[:5], self.values[:5, :5].T, strict=True)
        columns = [[self.shown(name), *(f"{x:g}" for x in numbers)] for name, numbers in corner]
        if self.grouped_by:
            groups = [self.grouped_by, *self.label(self.grouped_by)[:5]]
            columns.append([self.shown(name) for name in groups])
        n, d = self.values.shape
        return describe.aligned(columns) + "\n" + _(t"… {n} rows × {d} features in all")


def _in_each_language(names: Sequence[str], shown: Callable[[str], str]) -> list[list[str]]:
    lists = []
    for code in languages():
        with using(code):
            lists.append([shown(name) for name in names])
    return lists


def _with_reason(column: Column) -> str:
    name = column.name
    reason = _(str(column.reason))
    return _(t"{name!r} ({reason})")


def without_units(names: Sequence[str]) -> list[str]:
    """Features' names without their brackets, unless those are all that tells two apart.

    "(log)" is no unit, and stays.
    """
    without = [name if LOGARITHM.search(name) else without_unit(name) for name in names]
    return without if len(set(without)) == len(names) else list(names)


def without_unit(name: str) -> str:
    """A column's name without its unit."""
    return name.split(" (")[0]


def as_text(cell: object) -> str:
    if isinstance(cell, float):
        return "" if cell != cell else repr(float(cell)).removesuffix(".0")
    return str(cell).strip()
