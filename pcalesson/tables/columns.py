"""Decide what each column is: a measurement, a label, or something to set aside."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from ..require import Array
from .grid import Grid
from .numbers import find_styles, read_numbers, sample_columns

IDENTIFIER = re.compile(
    r"(?i:(.*[\W_])?(id|code|date|zip|postcode|phone)|id[\W_].*|(.*[\W_])(no|nr)\.?|no\.|nr\.?|#|№"
    r"|index|idx|rownames?|(row|sample|serial|record|case|student)[ _]?(id|no|number)?|unnamed: 0)"
    r"|[Nn]o|.*[a-z]I[Dd]|.*(序号|编号|学号|工号|代码|编码|日期|ID号?)"
)


@dataclass
class Column:
    name: str
    numbers: Array | None  # one for each row, with NaN for gaps; None for a column of text
    reason: str  # why it is not used unless asked for; "" for a measurement
    strays: list[tuple[int, str]]  # the row number and text of each word among the numbers


def read_columns(
    grid: Grid, headings: list[str], decimal: str | None, notes: list[str]
) -> dict[int, Column]:
    """The columns by position, without those that have neither a heading nor any content."""
    seen = sample_columns(grid, len(headings))
    styles = find_styles(grid, seen, decimal, notes)
    values, strays = read_numbers(grid, styles, seen)
    _refuse_second_table(grid, [row for words in strays.values() for row, _ in words], len(styles))
    counts = [int(np.count_nonzero(~np.isnan(column))) for column in values.T]
    columns: dict[int, Column] = {}
    for j, name in enumerate(_names(headings, notes)):
        if j not in styles or len(strays[j]) > counts[j]:
            columns[j] = Column(name, None, "text or dates", [])
        elif counts[j]:
            row_names = not columns and not headings[j] and any(headings)
            reason = _identifier(name, values[:, j], seen[j], row_names)
            reason = reason or _patchy(len(values), counts[j], len(strays[j]))
            columns[j] = Column(name, values[:, j], reason, strays[j])
            if styles[j].unit:
                notes.append(f"The unit {styles[j].unit} was taken off the numbers in {name!r}.")
        elif headings[j]:
            columns[j] = Column(name, None, "empty", [])
    return columns


def _names(headings: list[str], notes: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for j, heading in enumerate(headings, 1):
        name = stem = heading or f"column {j}"
        copy = 1
        while name in names:
            copy += 1
            name = f"{stem} ({copy})"
        if copy > 1:
            notes.append(f"The name {stem!r} is repeated, so column {j} is called {name!r}.")
        names[name] = None
    return list(names)


def _identifier(name: str, numbers: Array, seen: Counter[str], row_names: bool) -> str:
    if any(re.fullmatch(r"0\d+", cell) for cell in seen):
        return "codes with leading zeros"
    if (row_names or IDENTIFIER.fullmatch(name)) and not (numbers % 1 > 0).any():
        return "row names" if row_names else "an identifier, by its name"
    if len(numbers) >= 5 and numbers[0] % 100 in (0, 1) and (np.diff(numbers) == 1).all():
        return "only counts the rows"
    return ""


def _patchy(rows: int, numbers: int, words: int) -> str:
    if words > max(1, (numbers + words) / 10):
        return "a mix of numbers and words"
    return "mostly empty" if numbers < rows / 2 else ""


def _refuse_second_table(grid: Grid, stray_rows: list[int], numeric: int) -> None:
    """A row of words after a blank row is the header of another table."""
    for row, words in sorted(Counter(stray_rows).items()):
        if (
            words > max(1, numeric / 2)
            and row > grid.row_numbers[0]
            and row - 1 not in grid.row_numbers
        ):
            raise ValueError(
                f"A second table seems to start in row {row}. Set last_row={row - 1} to read the "
                f"first, or header={row} to read the second."
            )
