"""read_table, and the Table that it returns."""

import csv
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from ..require import Array
from . import files, report
from .columns import Column, read_columns
from .grid import SEPARATORS, Grid, find_separator, make_grid, split
from .layout import find_table


def read_table(
    path: str | PathLike[str],
    *,
    columns: Iterable[str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    last_row: int | None = None,
    content: bytes | memoryview | None = None,
) -> "Table":
    """Read a CSV, TSV, xlsx, xls or ods file. Display the result to see what was read.

    Each option is worked out from the file unless you give it. Rows are counted from 1.

    columns:   the names of the columns to use as numbers
    sheet:     the name of a sheet in a workbook
    encoding:  how a text file stores its letters, such as "cp1251"
    separator: the character between cells, such as ";"
    decimal:   "." or ","
    header:    the row that gives the column names, or False if none does
    last_row:  the last row of data
    content:   the bytes of the file, if you have them already; path then only names it
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', but it is {decimal!r}.")
    if separator is not None and (
        len(separator) != 1 or separator in '"\r\n' or not separator.isascii()
    ):
        raise ValueError(f"separator must be one character, such as ';', but it is {separator!r}.")
    for option, row in [("header", header), ("last_row", last_row)]:
        if not isinstance(row, int | None) or (
            option == "last_row" and row is not None and row < 1
        ):
            raise ValueError(f"{option} must be a row number, counted from 1, but it is {row!r}.")
    if header == 0 and header is not False:
        raise ValueError("Rows are counted from 1: set header=1 for the first, or False for none.")
    name = Path(path).name
    data = files.load(Path(path).expanduser(), content)
    notes: list[str] = []
    try:
        if data.startswith(files.WORKBOOK_STARTS):
            grid = make_grid(files.sheet_lines(data, sheet, decimal, notes), "\t")
        else:
            lines = files.text_lines(data, encoding, notes)
            grid = make_grid(lines, separator or find_separator(lines))
            between = SEPARATORS.get(grid.separator, repr(grid.separator))
            notes.append(f"The cells are separated by {between}. If not, set separator=.")
        if not grid.lines:
            raise ValueError(f"{name} is empty. Check that the table was saved in it.")
        headings, grid = find_table(grid, header, last_row, notes)
        return Table(
            Source(name, grid, read_columns(grid, headings, decimal, notes), notes), columns
        )
    except csv.Error:
        raise ValueError(f"{name} holds text too long to be a cell. {files.SAVE_AGAIN}") from None


@dataclass
class Source:
    """All that was read from a file, shared by every choice of columns."""

    name: str
    grid: Grid
    columns: dict[int, Column]
    notes: list[str]
    _texts: dict[int, list[str]] = field(default_factory=dict)

    def texts(self, positions: list[int]) -> list[list[str]]:
        """Columns as they were written. Each is cut from the lines once, when first asked for."""
        if new := {j: list[str]() for j in positions if j not in self._texts}:
            most = max(new) + 1
            for line in self.grid.lines:
                cells = split(line, self.grid.separator, most)
                for j, texts in new.items():
                    texts.append(cells[j].strip() if j < len(cells) else "")
            self._texts.update(new)
        return [self._texts[j] for j in positions]


class Table:
    """The numbers in a file, ready for pca(table).

    name:            the name of the file
    values:          rows × columns, only the rows that are complete in these columns
    columns:         the names of the columns in use
    labels:          each other column by name, as one string for each row of values
    row_numbers:     the row of the file that each row of values came from, counted from 1
    numeric_columns: the names of all the columns that select() accepts
    set_aside:       for each column not in use, the reason
    dropped_rows:    the numbers of the rows left out for a gap or a stray word
    gaps:            for each column in use that lacks some numbers, how many
    strays:          (row number, column name, text) for each word among the numbers
    notes:           how the file was read, and the option that changes each choice
    """

    def __init__(self, source: Source, columns: Iterable[str] | None = None) -> None:
        everything = source.columns.values()
        numeric = {c.name: c.numbers for c in everything if c.numbers is not None}
        self._source, self.name, self.notes = source, source.name, source.notes
        self.numeric_columns = list(numeric)
        self.columns = _choose(list(everything), columns)
        in_use = set(self.columns)
        self.set_aside = {
            c.name: c.reason or "not chosen" for c in everything if c.name not in in_use
        }
        self.strays = sorted((row, c.name, word) for c in everything for row, word in c.strays)

        missing = np.array([np.isnan(numeric[name]) for name in self.columns])
        self._complete = np.flatnonzero(~missing.any(axis=0))
        self.values: Array = np.empty((len(self._complete), len(self.columns)), order="F")
        for j, name in enumerate(self.columns):
            self.values[:, j] = numeric[name][self._complete]
        row_numbers = np.array(source.grid.row_numbers)
        self.row_numbers: list[int] = row_numbers[self._complete].tolist()
        self.dropped_rows: list[int] = np.delete(row_numbers, self._complete).tolist()
        counts = [int(np.count_nonzero(column)) for column in missing]
        self.gaps = {name: n for name, n in zip(self.columns, counts, strict=True) if n}
        if not self.row_numbers:
            raise ValueError(
                f"No row has a number in every column in use. {report.gaps(self)} "
                "Leave some of those out with columns=[...]."
            )

    @cached_property
    def labels(self) -> dict[str, list[str]]:
        return self._labels(self.set_aside)

    def label(self, name: str) -> list[str]:
        """One entry of `labels`, without the work of preparing the others."""
        return self._labels([name])[name]

    def _labels(self, names: Collection[str]) -> dict[str, list[str]]:
        wanted = {c.name: j for j, c in self._source.columns.items() if c.name in names}
        texts, keep = self._source.texts(list(wanted.values())), self._complete.tolist()
        return {name: [text[i] for i in keep] for name, text in zip(wanted, texts, strict=True)}

    def select(self, columns: Iterable[str]) -> "Table":
        """A table of these columns, with every row of the file that is complete in them."""
        return Table(self._source, columns)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype=dtype, copy=copy)

    def __len__(self) -> int:
        return len(self.values)

    def __repr__(self) -> str:
        return report.as_text(self)

    def _repr_html_(self) -> str:
        return report.as_html(self)


def _choose(columns: list[Column], wanted: Iterable[str] | None) -> list[str]:
    if wanted is None:
        if names := [c.name for c in columns if not c.reason]:
            return names
        reasons = report.some([f"{c.name!r} ({c.reason})" for c in columns])
        raise ValueError(
            f"PCA needs columns of numbers, but every column was set aside: {reasons}. "
            "To use one that does hold numbers, name it in columns=[...]."
        )
    names = [wanted] if isinstance(wanted, str) else list(dict.fromkeys(wanted))
    by_name = {c.name: c for c in columns}
    choices = report.some([repr(c.name) for c in columns if c.numbers is not None])
    if not names:
        raise ValueError(f"Choose at least one column from {choices}.")
    for name in names:
        if name not in by_name:
            raise ValueError(f"There is no column called {name!r}. Choose from {choices}.")
        if by_name[name].numbers is None:
            raise ValueError(
                f"The column {name!r} is not a column of numbers. Choose from {choices}."
            )
    return names
