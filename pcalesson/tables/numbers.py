"""Work out how each column writes its numbers, and read them."""

from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any

import numpy as np

from ..require import Array
from .cells import THOUSANDS_OR_DECIMAL, Style, bare, decimal_marks, is_gap, unit_of
from .grid import Grid, sample, split

BLOCK = 128  # rows read at a time: a stray word slows down only its own block
Strays = dict[int, list[tuple[int, str]]]  # column -> the row number and text of each stray word


def find_styles(
    grid: Grid, seen: list[Counter[str]], decimal: str | None, notes: list[str]
) -> dict[int, Style]:
    """The style of each column that is not mostly words, judged from the cells `seen` in it."""
    votes: dict[int, Counter[str]] = {}
    for j, cells in enumerate(seen):
        marks = Counter[str]()
        for cell, count in cells.items():
            if not is_gap(cell):
                marks[decimal_marks(cell)] += count
        if marks[""] <= max(1, marks.total() / 2):
            votes[j] = marks
    own = {j: max(".,", key=v.__getitem__) for j, v in votes.items() if v["."] or v[","]}
    shared = set(own.values())
    usual = decimal or max(".,", key=list(own.values()).count)
    styles = {}
    for j in votes:
        if decimal is None and j not in own and len(shared) != 1:
            _refuse_ambiguous(grid, j, seen[j])
        units = Counter(unit_of(cell) for cell in seen[j].elements() if not is_gap(cell))
        styles[j] = Style(
            decimal or own.get(j, usual), max(units, key=units.__getitem__, default="")
        )
    if any(style.decimal == "," for style in styles.values()):
        notes.append("Decimal commas were read: 1,5 is one and a half. If not, set decimal='.'.")
    return styles


def sample_columns(grid: Grid, width: int) -> list[Counter[str]]:
    """Count each column's cells in a sample of rows, taking in some that have decimal marks."""
    comma = '"' if grid.separator == "," else ","
    marked = [line for line in grid.lines if "." in line or comma in line]
    lines = sample(grid.lines, 150) + sample(marked, 50) * (len(grid.lines) > 150)
    rows = [grid.cells(line, width)[:width] for line in lines]
    return [Counter(cells) for cells in zip(*rows, strict=True)]


def _refuse_ambiguous(grid: Grid, j: int, cells: Counter[str]) -> None:
    for cell in cells:
        text = bare(cell)
        if THOUSANDS_OR_DECIMAL.fullmatch(text) and not (grid.separator == "," and "." in text):
            row = next(i for i, line in enumerate(grid.lines) if grid.cells(line, j + 1)[j] == cell)
            raise ValueError(
                f"{cell!r} in row {grid.row_numbers[row]} could be {Style('.').read(text):g} or "
                f"{Style(',').read(text):g}, and the file does not show which. Set decimal='.' "
                "for the first, or decimal=',' for the second."
            )


def read_numbers(
    grid: Grid, styles: dict[int, Style], seen: list[Counter[str]]
) -> tuple[Array, Strays]:
    """Every cell as a number, with NaN for gaps and for words, and a list of those words."""
    width = len(seen)
    decimal = max(".,", key=[style.decimal for style in styles.values()].count)
    gaps = {cell for j in styles for cell in seen[j] if is_gap(cell)}
    converters: dict[int, Any] = {j: len for j in range(width) if j not in styles}
    for j, style in styles.items():
        if style != Style(decimal) or not _all_plain(seen[j], decimal):
            converters[j] = _converter(style, decimal)

    values = np.empty((len(grid.lines), width))
    strays: Strays = defaultdict(list)
    for start in range(0, len(values), BLOCK):
        rows = slice(start, start + BLOCK)
        block = _quickly(grid[rows], decimal, gaps, converters)
        if block is None or block.shape != values[rows].shape or np.isinf(block).any():
            block = _cell_by_cell(grid[rows], width, styles, gaps, strays)
        values[rows] = block
    return values, strays


def _quickly(grid: Grid, decimal: str, gaps: set[str], converters: dict[int, Any]) -> Array | None:
    """Read rows with NumPy's parser, which needs decimal points and nan. None if it cannot."""
    lines, separator = grid.lines, grid.separator
    if gaps:
        glue = f"{separator}\n{separator}"  # so that every cell lies between two separators
        text = glue.join(["", *lines, ""])
        for gap in gaps:
            for _ in range(2):  # neighbouring gaps share a separator
                text = text.replace(f"{separator}{gap}{separator}", f"{separator}nan{separator}")
        lines = text.split(glue)[1:-1]
    if decimal == ",":
        lines = [line.replace(".", "\0").replace(",", ".") for line in lines]
        separator = separator.replace(",", ".")
    with suppress(ValueError):
        return np.loadtxt(
            lines, delimiter=separator, quotechar='"', comments=None, converters=converters, ndmin=2
        )
    return None


def _converter(style: Style, decimal: str) -> Any:
    """Read a cell that NumPy's parser cannot, undoing the change of decimal mark."""
    undo = str.maketrans(".\0", ",.") if decimal == "," else {}
    return lambda cell: style.read(cell.translate(undo).strip())


def _all_plain(cells: Counter[str], decimal: str) -> bool:
    """Whether no cell has a thousands separator or an unusual sign."""
    return set("".join(cell for cell in cells if not is_gap(cell))) <= set(
        f"0123456789+-eE{decimal}"
    )


def _cell_by_cell(
    grid: Grid, width: int, styles: dict[int, Style], gaps: set[str], strays: Strays
) -> Array:
    """Read rows with care, adding to `strays`, and adding new spellings of a gap to `gaps`."""
    block = np.full((len(grid.lines), width), np.nan)
    for values, line, number in zip(block, grid.lines, grid.row_numbers, strict=True):
        cells = grid.cells(line, width)
        if any(cells[width:]):
            raise ValueError(
                f"Row {number} has {len(split(line, grid.separator))} cells, but the table has "
                f"{width} columns. Put quotation marks round any cell that contains "
                f"{grid.separator!r}, or set header= or separator= if those were misjudged."
            )
        for j, style in styles.items():
            try:
                values[j] = style.read(cells[j])
            except ValueError:
                strays[j].append((number, cells[j]))
            if is_gap(cells[j]):
                gaps.add(cells[j])
    return block
