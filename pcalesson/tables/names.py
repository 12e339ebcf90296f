"""From the header's rows to one name for each column."""

from collections import Counter
from itertools import pairwise
from statistics import mode

from .cell_values import is_number
from .reading import Reading, Row
from .shorten import some
from .table import as_text


def reach(row: Row) -> int:
    """The number of cells up to the last one that is filled."""
    return next((j + 1 for j in reversed(range(len(row))) if row[j] != ""), 0)


def names_all(row: Row, numeric: list[int]) -> bool:
    """Does this row have a name for every column of numbers, and mostly different ones?"""
    names = [as_text(row[j]) if j < len(row) else "" for j in numeric if j or as_text(row[0])]
    return all(names) and max(Counter(names).values(), default=1) <= max(1, len(names) / 4)


def column_names(
    rows: list[list[str]], data: list[Row], numeric: list[int], widths: list[int], reading: Reading
) -> tuple[list[list[str]], list[str]]:
    """The header's rows, lined up with the data, and the names that they give."""
    width = max(map(reach, rows), default=0)
    width = width if width in widths else mode(widths)
    if not rows:
        return [], [""] * width
    rows = [row[:width] for row in rows]
    data = [row for row in data[:20] if reach(row) > 1 and any(map(is_number, row[:20]))]
    reaches, starts = set(map(reach, data)), {row[0] for row in data}
    if rows[0][0] == "#" and reaches == {width - 1}:  # as np.savetxt writes
        rows = [row[1:] for row in rows]
    elif reaches == {width + 1} and len(starts) == len(data) and width > 1:  # as R does
        reading.notes.append("There is one name too few, so the first column gives row names.")
        rows = [["", *row] for row in rows]
    rows[0][0] = rows[0][0].removeprefix("# ")

    columns = [list(cells) for cells in zip(*rows, strict=True)]
    enough = next((row for row in rows if names_all(row, numeric)), [""] * len(columns))
    for before, cells in pairwise(columns):  # a heading spans the empty cells after it
        if cells[-1] and before[-1] and len(rows) > 1:
            cells[-2] = cells[-2] or before[-2]
    joined = [" ".join(filter(None, cells)) for cells in columns]
    return rows, [name or parts for name, parts in zip(enough, joined, strict=True)]


def distinct(names: list[str], reading: Reading) -> list[str]:
    copies, taken, result = Counter[str](), set(names), []
    for j, given in enumerate(names, 1):
        name = stem = given or f"column {j}"
        while copies[name] or (name != given and name in taken):
            copies[stem] += 1
            name = f"{stem} ({copies[stem]})"
        copies[name] = 1
        result.append(name)
    if repeated := [name for name, count in copies.items() if count > 1]:
        reading.notes.append(f"These names are repeated, so they were numbered: {some(repeated)}.")
    return result
