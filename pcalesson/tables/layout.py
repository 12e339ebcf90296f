"""Find the table among titles and footnotes, and name its columns."""

import re
from bisect import bisect_right
from collections import Counter
from itertools import chain, pairwise, zip_longest
from statistics import median_high

from .cells import is_number, is_word
from .grid import Grid, sample

TOP = 100  # rows searched for the header
TOTAL = re.compile(r"\W*((grand |sub)?totals?|summe|gesamt|[合总小]计)\b", re.I)
SUMMARY = re.compile(rf"{TOTAL.pattern}\W*|(sum|mean|average|median|sd|std|平均值?)\W*", re.I)


def find_table(
    grid: Grid, header: int | None, last_row: int | None, notes: list[str]
) -> tuple[list[str], Grid]:
    """The heading of each column ("" where it has none), and the rows of data."""
    if last_row is not None:
        grid = grid[: bisect_right(grid.row_numbers, last_row)]
    if not grid.lines:
        raise ValueError(f"last_row={last_row}, but the rows up to there are empty.")
    if header and header not in grid.row_numbers:
        raise ValueError(f"header={header}, but that row is empty. Rows are counted from 1.")
    if header:
        grid = grid[grid.row_numbers.index(header) :]
    shape = Shape([grid.cells(line) for line in sample(grid.lines, 40)])
    top = [grid.cells(line) for line in grid.lines[:TOP]]
    start, named = (0, True) if header else _find_start(top, grid.row_numbers, shape)
    named = named and header != 0
    end = len(grid.lines)
    while last_row is None and end > start + 1 and shape.is_footer(grid.cells(grid.lines[end - 1])):
        end -= 1

    first = grid.row_numbers[start]
    notes.append(
        f"Row {first} gives the column names. Set header= to another row, or to False for none."
        if named
        else f"Row {first} was read as data. If it gives the column names, set header={first}."
    )
    if start:
        notes.append(f"The text above row {first} was left out as a title.")
    if end < len(grid.lines):
        notes.append(
            f"From row {grid.row_numbers[end]} ({grid.lines[end][:40]!r}) on, the rows were left "
            f"out as footnotes or totals. To read them, set last_row={grid.row_numbers[-1]}."
        )
    body = grid[start + named : end]
    if named and grid.lines[start] in body.lines:
        keep = [i for i, line in enumerate(body.lines) if line != grid.lines[start]]
        notes.append(
            f"Rows that repeat the column names were left out: {len(body.lines) - len(keep)}."
        )
        body = Grid(
            [body.lines[i] for i in keep], [body.row_numbers[i] for i in keep], body.separator
        )
    if not body.lines:
        raise ValueError(f"There are no rows of numbers below row {first}, only one row of text.")
    for line, number in zip(body.lines[:5000], body.row_numbers, strict=False):
        if TOTAL.match(line):
            notes.append(
                f"Row {number} looks like a total, but was read as data. If so, delete it."
            )
    rows = [body.cells(line) for line in sample(body.lines, 40)]
    if not named:
        return [""] * median_high(map(len, rows)), body
    headings = [" ".join(cell.split()) for cell in top[start]]
    if headings[0] == "#" and grid.separator == " " and len(headings) > len(rows[0]):
        del headings[0]  # np.savetxt starts its header with "# "
    if _lacks_first_heading(headings, rows):
        notes.append("There is one name too few, so the first column was read as row names.")
        headings.insert(0, "")
    return headings, body


class Shape:
    """What a typical row looks like: how many cells it fills, and which hold numbers."""

    def __init__(self, rows: list[list[str]]) -> None:
        self.numeric = [
            j
            for j, cells in enumerate(zip_longest(*rows, fillvalue=""))
            if sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells)) / 2)
        ]
        if not self.numeric:
            raise ValueError(
                "The file has no columns of numbers, only text, and PCA needs numbers. Write each "
                "number without its unit. If the cells were split wrongly, set separator=."
            )
        starts = Counter(_first(row) for row in rows)
        self.groups = {cell for cell, count in starts.items() if count > 1}
        self.filled = median_high([_filled(row) for row in rows if any(map(is_number, row))])

    def numbers(self, row: list[str]) -> list[str]:
        return [row[j] for j in self.numeric if j < len(row) and is_number(row[j])]

    def words(self, row: list[str]) -> list[str]:
        return [row[j] for j in self.numeric if j < len(row) and is_word(row[j])]

    def is_note(self, row: list[str]) -> bool:
        return _filled(row) <= self.filled / 2 and is_word(row[0])

    def is_data(self, row: list[str]) -> bool:
        return len(self.numbers(row)) > len(self.words(row)) and not self.is_note(row)

    def is_full(self, row: list[str]) -> bool:
        return _filled(row) >= self.filled or len(self.numbers(row)) > len(self.numeric) / 2

    def is_footer(self, row: list[str]) -> bool:
        prose = bool(self.words(row)) and not self.numbers(row)
        summary = bool(SUMMARY.fullmatch(_first(row))) and _first(row) not in self.groups
        return prose or summary or self.is_note(row)


def _find_start(top: list[list[str]], row_numbers: list[int], shape: Shape) -> tuple[int, bool]:
    """The first row of the table, and whether it gives the column names."""
    full = (i for i, row in enumerate(top) if shape.is_data(row) and shape.is_full(row))
    first = next(
        chain(full, (i for i, row in enumerate(top) if shape.is_data(row)), [len(top) - 1])
    )
    above = [
        i
        for i, row in enumerate(top[:first])
        if shape.words(row)
        and (_filled(row) > shape.filled / 2 or not row[0] or (i == first - 1 and _filled(row) > 1))
    ]

    def merit(i: int) -> tuple[int, bool, int]:
        """Names beat group names and units by being varied, and titles by lying nearer the data."""
        varied = min(len(set(top[i][: max(shape.numeric) + 1]) - {""}), shape.filled)
        return varied, not re.search("^# |:$", top[i][0]), row_numbers[i] - i

    row, below = top[first], top[first + 1 : first + 6]
    series = _is_series(row, shape) and not any(_is_series(other, shape) for other in below)
    best = max(above, key=merit, default=None)
    if best is not None and not (series and len(set(shape.words(top[best]))) < len(shape.numeric)):
        return best, True
    corner = not row[0] and all(other[0] for other in below)
    return first, series or corner or bool(shape.words(row))


def _is_series(row: list[str], shape: Shape) -> bool:
    """Numbers that serve as names: years, wavelengths, doses, or the 0, 1, 2 that pandas writes."""
    cells = shape.numbers(row)
    values = [float(cell) for cell in cells if re.fullmatch(r"\d+\.?\d*", cell)]
    steps = {b - a for a, b in pairwise(values)}
    if len(values) < len(cells) or not steps or min(steps) <= 0 <= max(steps):
        return False
    years = all(1900 <= value <= 2100 and value.is_integer() for value in values)
    even = len(values) >= 3 and len(steps) == 1 and is_word(row[0])
    return years or even or len(values) >= 6 or cells == [str(j) for j in range(len(cells))]


def _lacks_first_heading(headings: list[str], rows: list[list[str]]) -> bool:
    """R's write.table gives no heading to its column of row names."""
    return (
        all(len(row) == len(headings) + 1 > 2 for row in rows)
        and any(row[-1] for row in rows)
        and len({row[0] for row in rows}) == len(rows)
    )


def _first(row: list[str]) -> str:
    return next(filter(None, row), "")


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))
