"""The grid's rows below the header, as a block of numbers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..require import Array
from .cell_values import GAP, WORD, is_number, is_word
from .decimals import Written, mark_shown, usual_mark
from .header import Header
from .reading import Question, Reading, Row
from .table import as_text
from .text import TextGrid
from .workbook import SheetGrid

# A float would lose the leading zero of such a cell, or its last digits.
CODE = re.compile(r"^ *(0\d+|\d{16,}) *$", re.MULTILINE)
ENDS_SHOWN, LOOKED_AT = 12, 60  # rows; columns


@dataclass(frozen=True)
class Block:
    """`numbers` has GAP or WORD for any other cell. `texts` has columns as they are written."""

    names: list[str]
    numbers: Array
    texts: dict[int, NDArray[Any]]
    row_numbers: NDArray[np.intp]

    def rows(self, keep: NDArray[np.bool_]) -> Block:
        if keep.all():
            return self
        texts = {j: cells[keep] for j, cells in self.texts.items()}
        return Block(self.names, self.numbers.T[:, keep].T, texts, self.row_numbers[keep])

    def row(self, i: int, most: int | None = None) -> Row:
        cells = enumerate(self.numbers[i, :most].tolist())
        return [as_text(self.texts[j][i] if j in self.texts else cell) for j, cell in cells]

    def show(self, rows: Iterable[int], reading: Reading) -> None:
        for i in rows:
            mark, cells = reading.found["decimal"], enumerate(self.row(i, LOOKED_AT))
            row = [cell if j in self.texts else cell.replace(".", mark) for j, cell in cells]
            reading.rows.setdefault(int(self.row_numbers[i]), row)


def has_codes(cells: Iterable[Any]) -> bool:
    return bool(CODE.search("\n".join(map(str, cells))))


def read_block(grid: TextGrid | SheetGrid, header: Header, reading: Reading) -> Block:
    """pandas reads the plain numbers. Any other column is read cell by cell."""
    rows = [row for row in grid.top[header.start :] if any(map(is_number, row[:LOOKED_AT]))]
    top = list(zip(*rows, strict=True))
    labels = {j for j, cells in enumerate(top) if _is_a_label(cells)}
    texts = labels | {j for j, cells in enumerate(top) if has_codes(cells)}
    shown = [mark_shown(cells) for j, cells in enumerate(top[:LOOKED_AT]) if j not in texts]
    mark = reading.found["decimal"] = reading.options.decimal or max(".,", key=shown.count)

    frame = grid.body(header.start, texts, mark)
    if frame.empty:
        raise ValueError(f"There are no rows of numbers below row {header.start}.")
    numbers = np.empty(frame.shape, order="F")
    is_settled = usual_mark(shown, grid.separator) == mark
    may_be_wrong = isinstance(grid, TextGrid) and not reading.options.decimal
    doubted = set()
    for j, column in frame.items():
        if j in texts or column.dtype.kind not in "if":
            doubted.add(j)
            continue
        numbers[:, j] = values = column.to_numpy()
        if column.dtype.kind == "i":
            continue
        is_patchy = not np.isfinite(values.sum()) and (
            np.isinf(values).any() or np.isnan(values).mean() > 0.5
        )
        seen = top[j] if j < len(top) else ()
        if is_patchy or (may_be_wrong and _may_be_thousands(values, seen, grid, mark, is_settled)):
            doubted.add(j)
    if doubted - texts:
        frame = grid.body(header.start, texts | doubted, mark)

    cells = {j: frame[j].to_numpy(object, na_value="") for j in texts | doubted}
    names = header.names + [""] * (frame.shape[1] - len(header.names))
    block = Block(names, numbers, cells, np.arange(len(frame)) + header.start + 1)
    block.show(range(len(frame))[-ENDS_SHOWN:], reading)
    for j in labels:
        numbers[:, j] = np.where(cells[j] == "", GAP, WORD)
    _read_written(block, sorted(set(cells) - labels), shown, grid.separator, reading)
    return block


def _is_a_label(cells: tuple[Any, ...]) -> bool:
    return not any(map(is_number, cells)) and any(map(is_word, cells))


def _may_be_thousands(
    numbers: Array, seen: tuple[Any, ...], grid: Any, mark: str, is_settled: bool
) -> bool:
    """pandas reads 1.200 as 1.2. Must the column's text be looked at, to see if it means 1200?"""
    if mark_shown(seen[:3]) == mark:
        return False
    fractions = np.count_nonzero(np.floor(numbers) < numbers)
    if not fractions:
        return grid.contains(f"{mark}000".encode())
    return not (is_settled and fractions > 0.9 * len(numbers)) and mark_shown(seen) != mark


def _read_written(
    block: Block, places: list[int], shown: list[str], separator: str, reading: Reading
) -> None:
    """Fill in these columns of the block, from their text."""
    given = reading.options.decimal
    columns = {j: Written(block.texts[j]) for j in places}
    shown = shown + [column.mark_shown() for column in columns.values()]
    usual = usual_mark(shown, separator)
    for j, column in columns.items():
        # Between commas, points are taken on trust. "45,000" needs a point in another column.
        is_only_trust = usual not in shown and column.has_doubtful(",")
        doubt = None if given else column.first_doubt("" if is_only_trust else usual)
        if doubt is not None:
            i = int(np.argmax(column.places == doubt))
            block.show([i], reading)
            raise Question(
                f"{column.cells[doubt]!r} in row {block.row_numbers[i]} can be read in two ways.",
                {f"it is {column.under[mark][doubt]:g}": {"decimal": mark} for mark in ".,"},
            )
        block.numbers[:, j], unit = column.numbers(given or column.mark or usual or ".")
        if column.has_flags():
            reading.notes.append(f"Flags such as b or * were taken off in {block.names[j]!r}.")
        if unit:
            reading.notes.append(
                f"The unit {unit} was taken off the numbers in {block.names[j]!r}."
            )
    marks = [*shown, *(column.mark for column in columns.values())]
    reading.found["decimal"] = given or max(".,", key=marks.count)
    if "," in (given or marks):
        reading.notes.append(
            "The decimal mark is a comma: 1,5 is one and a half. If not, set decimal='.'."
        )
