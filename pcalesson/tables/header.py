"""Find where the data begins, and name its columns. A header is unlike the rows below it."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import median_high, mode

import numpy as np

from ..require import Array
from ..table import as_text
from .cells import is_number, is_word, read_cell
from .reading import Question, Reading, Row

LOOKED_AT = 60  # columns; a table's shape shows in its first ones and its last ones


@dataclass
class Header:
    start: int  # the number of rows above the data
    rows: list[list[str]]  # those that give names
    names: list[str]  # one for each column; "" where it has none


def find_header(top: list[Row], widths: list[int], reading: Reading) -> Header:
    options = reading.options
    top = top[: options.last_row]
    if not any(map(_filled, top)):
        raise ValueError(f"last_row={options.last_row}, but the rows up to there are empty.")
    given = options.header - 1 if options.header else None
    if given is not None and not any(map(_filled, top[given : given + 1])):
        raise ValueError(
            f"header={options.header}, but that row is empty. Rows are counted from 1."
        )
    shape = _Shape(top[0 if given is None else given + 1 :] or top)
    if given is None:
        named, start = _find_names(top, shape, reading)
    else:
        named, start = [given], given + 1
        while start < len(top) and shape.only_words(top[start]):  # such as a row of units
            named, start = [*named, start], start + 1

    reading.name_rows = [i + 1 for i in named]
    reading.found["header"] = reading.name_rows[0] if named else False
    if named:
        rows = " and ".join(map(str, reading.name_rows))
        reading.notes.append(f"The names are from row {rows}. Set header= to another, or to False.")
    else:
        reading.notes.append(f"Row {start + 1} is data. If it gives names, set header={start + 1}.")
    if any(map(_filled, top[: min([*named, start])])):
        reading.notes.append(f"The rows above row {min([*named, start]) + 1} were left out.")

    rows = [[" ".join(as_text(cell).split()) for cell in top[i]] for i in named]
    width = _reach(max(rows, key=_reach)) if rows else mode(widths)
    width = width if width in widths else mode(widths)
    rows = [_lined_up(row[:width], top[start : start + 20], reading) for row in rows]
    return Header(start, rows, _names(rows, shape.numeric) if rows else [""] * width)


class _Shape:
    """What the rows of data look like: how many cells they fill, and which hold numbers."""

    def __init__(self, rows: list[Row]) -> None:
        width = max(map(len, rows), default=0)
        places = sorted({*range(width)[:LOOKED_AT], *range(width)[-5:]})
        self.rows = [row for row in rows if any(is_number(row[j]) for j in places)][-25:]
        if not self.rows:
            raise ValueError(
                "The file has no columns of numbers, only text, and PCA needs numbers. Write each "
                "number without its unit. If the cells were split wrongly, set separator=."
            )
        self.numeric = [j for j in places if self._holds_numbers([row[j] for row in self.rows])]
        self.filled = median_high(map(_filled, self.rows))
        self.reach = median_high(map(_reach, self.rows))

    @staticmethod
    def _holds_numbers(cells: Row) -> bool:
        return sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells)) / 2)

    def values(self, row: Row) -> Array:
        return np.array([read_cell(row[j]).value for j in self.numeric])

    def numbers(self, row: Row) -> int:
        return sum(is_number(row[j]) for j in self.numeric)

    def words(self, row: Row) -> int:
        return sum(is_word(row[j]) for j in self.numeric)

    def is_wide(self, row: Row) -> bool:
        """A title fills only the first cell or so."""
        return _filled(row) > self.filled / 2 or (_filled(row) > 0 and not as_text(row[0]))

    def only_words(self, row: Row) -> bool:
        return self.is_wide(row) and self.words(row) > 0 and not self.numbers(row)


def _find_names(top: list[Row], shape: _Shape, reading: Reading) -> tuple[list[int], int]:
    """The indices of the rows that give names, and the index of the first row of data."""
    first = _first_numbers(top, shape)
    named = _rows_of_words_above(first, top, shape)
    _ask_about_a_table_above(top[: min([*named, first])], first if not named else named[0])

    is_named = any(_names_all(top[i], shape.numeric) for i in named)
    if reading.options.header is None and _gives_names(top, first, shape, is_named):
        named, first = [*(i for i in named if not is_named and i >= first - 2), first], first + 1
        while first < len(top) and shape.only_words(top[first]):
            named, first = [*named, first], first + 1
        if first < len(top) and _gives_names(top, first, shape, is_named=True):
            named, first = [*named, first], first + 1
    if named and reading.options.header is None:
        return named, named[-1] + 1
    below = range(max(named, default=-1) + 1, len(top))
    return [], next(i for i in below if shape.numbers(top[i]))


def _first_numbers(top: list[Row], shape: _Shape) -> int:
    """The table's first row with numbers. Notes such as "Exported, 2024" may come before it."""
    numbered = (i for i, row in enumerate(top) if _filled(row) > shape.filled / 2)
    numbered = (i for i in numbered if shape.numbers(top[i]))
    first = next(numbered, top.index(shape.rows[0]))
    whole = next((i for i in chain([first], numbered) if _reach(top[i]) >= shape.reach), first)
    between = [row for row in top[first:whole] if _reach(row) > _reach(top[first])]
    return whole if any(map(shape.only_words, between)) else first


def _rows_of_words_above(first: int, top: list[Row], shape: _Shape) -> list[int]:
    """The nearest unbroken run of them. Of several, comments that begin with # are not names."""
    found: list[int] = []
    for i in reversed(range(first)):
        row = top[i]
        is_sparse = _filled(row) > 1 and not shape.numbers(row)
        if shape.words(row) and (shape.is_wide(row) or (is_sparse and (found or i == first - 1))):
            if shape.numbers(row) < max(shape.words(row), 2) or not found:
                found.insert(0, i)
        elif found:
            break
    return [i for i in found if not re.match(r"# |.*:$", as_text(top[i][0]))] or found[-1:]


def _ask_about_a_table_above(above: list[Row], begins: int) -> None:
    data = [i for i, row in enumerate(above) if sum(map(is_number, row[:LOOKED_AT])) > 1]
    if len(data) > 2 and len({_filled(above[i]) for i in data}) == 1:
        raise two_tables(data[-1] + 1, begins + 1)


def two_tables(end: int, second: int) -> Question:
    return Question(
        f"A second table seems to begin in row {second}.",
        {"you want the first": {"last_row": end}, "you want the second": {"header": second}},
    )


def _gives_names(top: list[Row], i: int, shape: _Shape, is_named: bool) -> bool:
    """Is this row of numbers a row of names, such as years or wavelengths?"""
    below = [row for row in top[i + 1 :][:20] if shape.numbers(row)]
    if not below:
        return bool(shape.words(top[i])) and not is_named
    values, others = shape.values(top[i]), np.array([shape.values(row) for row in below])
    others = np.ma.masked_invalid(np.where(np.isinf(others), np.nan, others))[
        :, np.isfinite(values)
    ]
    others = others[len(others) > 3 :]  # the next row may be a second row of names
    values = values[np.isfinite(values)]
    low, high = others.min(axis=0), others.max(axis=0)
    outside = np.maximum(low - values, values - high) / np.maximum(high - low, abs(high) / 100)
    only_whole = (values % 1 == 0) & (others % 1 != 0).all(axis=0) & (len(below) > 4)
    unlike = np.ma.filled((outside > 1) | only_whole, False).mean() > 0.7
    far = bool(np.ma.filled(outside > 10, True).all())
    kind = series(values)
    if kind and sum(series(row.compressed()) == kind for row in others) > len(others) / 3:
        kind = "rising" if kind == "rising" else ""  # spectra often rise throughout

    if is_named:
        is_sure, is_possible = False, kind == "years" or (bool(kind) and far)
    else:
        has_corner = not as_text(top[i][0]) and all(as_text(row[0]) for row in below)
        counts_from_0 = values.tolist() == list(range(len(values))) and (low > values).any()
        is_long = len(values) >= 5
        is_sure = has_corner or kind == "years" or (counts_from_0 and len(values) > 1)
        is_sure |= (kind == "even" and (unlike or is_long)) or (
            kind == "rising" and far and is_long
        )
        is_sure |= shape.words(top[i]) >= max(1, len(values))
        is_possible = kind == "even" or shape.words(top[i]) > 0 or (unlike and len(below) > 4)
        is_possible |= kind == "rising" and unlike
    if is_possible and not is_sure:
        sample = ", ".join(filter(None, map(as_text, top[i][:6])))
        as_data = {"header": i if is_named else False}
        raise Question(
            f"Row {i + 1} ({sample[:60]}) is unlike the rows below it.",
            {"it gives the columns' names": {"header": i + 1}, "it is data": as_data},
        )
    return is_sure


def series(values: Array) -> str:
    """years, even (in equal steps), rising (or falling), or nothing."""
    steps = np.diff(values)
    if not len(steps) or not ((steps > 0).all() or (steps < 0).all()):
        return ""
    if ((values >= 1800) & (values <= 2100) & (values % 1 == 0)).all() and np.ptp(steps) <= 50:
        return "years" if abs(steps).min() <= 10 or len(steps) > 2 else ""
    if len(steps) < 2:
        return ""
    return "even" if np.allclose(steps, steps[0], rtol=0.02) else "rising"


def _lined_up(names: list[str], below: list[Row], reading: Reading) -> list[str]:
    reaches = {_reach(row) for row in below if _filled(row) > 1 and any(map(is_number, row))}
    if names[0] == "#" and reaches == {len(names) - 1} and reading.found["separator"] == " ":
        return names[1:]  # np.savetxt
    starts = [row[0] for row in below if _reach(row) in reaches]
    if reaches == {len(names) + 1} and len(set(starts)) == len(starts) and len(names) > 1:
        reading.notes.append("There is one name too few, so the first column gives row names.")
        return ["", *names]  # R's write.table
    return [names[0].removeprefix("# "), *names[1:]]


def _names_all(row: Row, numeric: list[int]) -> bool:
    """Does this row have a name for every column of numbers, and mostly different ones?"""
    names = [as_text(row[j]) if j < len(row) else "" for j in numeric if j or as_text(row[0])]
    return all(names) and max(Counter(names).values(), default=1) <= max(1, len(names) / 4)


def _names(rows: list[list[str]], numeric: list[int]) -> list[str]:
    """One row's names if they will do. Otherwise a heading spans the empty cells after it."""
    whole = next((row for row in rows if _names_all(row, numeric)), None)
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    columns = [list(cells) for cells in zip(*rows, strict=True)]
    if whole:
        return [own or " ".join(filter(None, c)) for own, c in zip(whole, columns, strict=False)]
    for before, cells in pairwise(columns):
        if cells[-1] and before[-1]:
            cells[:-1] = [
                cell or spanning for cell, spanning in zip(cells[:-1], before, strict=False)
            ]
    return [" ".join(filter(None, cells)) for cells in columns]


def _filled(row: Row) -> int:
    return len(row) - row.count("")


def _reach(row: Row) -> int:
    """The number of cells up to the last one that is filled."""
    return next((j + 1 for j in reversed(range(len(row))) if row[j] != ""), 0)
