"""The grid's rows below the header as a block of numbers. Each column's decimal mark is judged."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..require import Array
from ..table import as_text
from .cells import GAP, WORD, is_number, is_word, read_cell
from .header import Header
from .reading import Question, Reading, Row
from .text import TextGrid
from .workbook import SheetGrid

CODE = re.compile(r"0\d+|\d{16,}")  # a float would lose its leading zero, or its last digits
DAY_AND_MONTH = re.compile(r"[0-3]?\d\.(0[1-9]|1[0-2])")
ENDS_SHOWN = 12


@dataclass(frozen=True)
class Block:
    """`numbers` has GAP or WORD for any other cell. `texts` has the columns that need their text."""

    names: list[str]
    numbers: Array
    texts: dict[int, NDArray[Any]]
    row_numbers: NDArray[np.intp]

    def rows(self, keep: Any) -> "Block":
        if not isinstance(keep, slice) and keep.all():
            return self
        texts = {j: cells[keep] for j, cells in self.texts.items()}
        return Block(self.names, self.numbers.T[:, keep].T, texts, self.row_numbers[keep])

    def row(self, i: int) -> Row:
        cells = enumerate(self.numbers[i].tolist())
        return [as_text(self.texts[j][i] if j in self.texts else cell) for j, cell in cells]


def read_block(grid: TextGrid | SheetGrid, header: Header, reading: Reading) -> Block:
    rows = [row for row in grid.top[header.start :] if any(map(is_number, row[:60]))]
    seen = list(zip(*rows[: max(5, 1000 // len(grid.top[0]))], strict=True))
    labels = {j for j, cells in enumerate(seen) if _is_text(cells, grid, header.start, j)}
    shown = {j: _mark_shown(cells) for j, cells in enumerate(seen) if j not in labels}
    mark = reading.options.decimal or max(".,", key=list(shown.values()).count)
    codes = {j for j in shown if any(CODE.fullmatch(str(cell).strip()) for cell in seen[j])}

    frame = grid.body(header.start, labels | codes if grid.separator else (), mark)
    if frame.empty:
        raise ValueError(f"There are no rows of numbers below row {header.start}.")
    # Floats can be trusted only where the mark is certain: 1.200 may mean 1200.
    sure = {
        j for j in frame if reading.options.decimal or not grid.separator or shown.get(j) == mark
    }
    kinds = {j: dtype.kind for j, dtype in enumerate(frame.dtypes)}
    plain = {j for j, kind in kinds.items() if kind == "i" or (kind == "f" and j in sure)}
    numbers = np.empty(frame.shape, order="F")
    for j, column in frame.items():
        if j in plain:
            numbers[:, j] = column
            if kinds[j] == "f" and np.isinf(numbers[:, j]).any():
                plain.remove(j)
    if set(frame) - plain - labels - codes:
        frame = grid.body(header.start, set(frame) - plain, mark)

    texts = {j: frame[j].fillna("").to_numpy(object) for j in frame if j not in plain}
    names = header.names + [""] * (frame.shape[1] - len(header.names))
    block = Block(names, numbers, texts, np.arange(len(frame)) + header.start + 1)
    for i in range(len(frame))[-ENDS_SHOWN:]:
        reading.rows.setdefault(int(block.row_numbers[i]), block.row(i))
    for j in labels:
        numbers[:, j] = np.where(texts[j] == "", GAP, WORD)
    written = {j: _Written(cells) for j, cells in texts.items() if j not in labels}
    _read_written(
        block, written, [mark] * any(kinds[j] == "f" for j in plain) * bool(grid.separator), reading
    )
    return replace(block, numbers=numbers)


def _is_text(cells: tuple[Any, ...], grid: TextGrid | SheetGrid, start: int, j: int) -> bool:
    """Only a column with no number at all in the top rows is not searched for numbers."""
    return any(map(is_word, cells)) and not any(is_number(row[j]) for row in grid.top[start:])


def _mark_shown(cells: tuple[Any, ...]) -> str:
    marks = (read_cell(cell).proves for cell in cells if not DAY_AND_MONTH.fullmatch(str(cell)))
    return next(filter(None, marks), "")


class _Written:
    """A column of numbers that are still text. Each different cell is read once."""

    def __init__(self, cells: NDArray[Any]) -> None:
        self.places, different = pd.factorize(cells)
        self.cells = different.tolist()
        point, comma, units = zip(*map(read_cell, self.cells), strict=True)
        self.under = {".": np.array(point), ",": np.array(comma)}
        self.units = np.array(units)
        as_point, as_comma = np.isfinite(point), np.isfinite(comma)
        self.proofs = {".": as_point & ~as_comma, ",": as_comma & ~as_point}
        self.doubtful = np.flatnonzero(as_point & as_comma & (self.under["."] != self.under[","]))
        self.is_numeric = (as_point | as_comma).sum() >= np.isinf([point, comma]).all(axis=0).sum()
        counts = {mark: proofs[self.places].sum() for mark, proofs in self.proofs.items()}
        self.mark = max(counts, key=counts.__getitem__) if any(counts.values()) else ""

    def proving(self) -> list[str]:
        return [self.cells[i] for i in np.flatnonzero(self.proofs[self.mark])] if self.mark else []

    def first_doubt(self, usual: str) -> int | None:
        """The first cell such as 1.200 that neither the column nor the file's `usual` mark settles."""
        if not len(self.doubtful):
            return None
        if self.mark:
            other = "," if self.mark == "." else "."
            if any(other in cell for cell in self.proving()):  # 1.234,5 shows what both marks do
                return None
            return next((i for i in self.doubtful if other in self.cells[i]), None)
        # Nobody writes 45,000 for forty-five beside a plain 950.
        whole = self.under["."][(self.under["."] == self.under[","]) & np.isfinite(self.under["."])]
        padded = any(self.cells[i].endswith("0") for i in self.doubtful)
        is_odd = len(whole) > 0 and (padded or np.abs(whole).max() >= 100)
        odd = (i for i in self.doubtful if not usual or (is_odd and usual in self.cells[i]))
        return next(odd, None)

    def numbers(self, mark: str) -> tuple[Array, str]:
        """Also the unit. A cell with another unit is a word."""
        values = self.under[mark]
        units = Counter(self.units[self.places][np.isfinite(values)[self.places]].tolist())
        unit = max(units, key=units.__getitem__, default="")
        return np.where((self.units == unit) | np.isnan(values), values, WORD)[self.places], unit


def _read_written(
    block: Block, written: dict[int, _Written], marks: list[str], reading: Reading
) -> None:
    """Fill in these columns of the block. `marks` has the mark of the columns that are filled."""
    given, with_commas = reading.options.decimal, reading.found.get("separator") == ","
    own = [column for column in written.values() if column.mark and column.is_numeric]
    # 01.02 may be a date, and "1,2" a list. Neither shows what another column means.
    telling = [c.mark for c in own if not all(map(DAY_AND_MONTH.fullmatch, c.proving()))]
    shown = {*marks, *telling} - ({","} if with_commas else set())
    usual = shown.pop() if len(shown) == 1 else ""
    has_commas = "," in [*marks, *(column.mark for column in own)]
    for j, column in written.items():
        points_only = not any("," in column.cells[i] for i in column.doubtful)
        trusted = usual or ("." if with_commas and points_only and not has_commas else "")
        doubt = column.first_doubt(trusted) if column.is_numeric and not given else None
        if doubt is not None:
            i = int(np.argmax(column.places == doubt))
            reading.rows.setdefault(int(block.row_numbers[i]), block.row(i))
            raise Question(
                f"{column.cells[doubt]!r} in row {block.row_numbers[i]} can be read in two ways.",
                {f"it is {column.under[m][doubt]:g}": {"decimal": m} for m in ".,"},
            )
        block.numbers[:, j], unit = column.numbers(given or column.mark or trusted or ".")
        if unit and column.is_numeric:
            reading.notes.append(
                f"The unit {unit} was taken off the numbers in {block.names[j]!r}."
            )
    reading.found["decimal"] = given or ("," if has_commas else ".")
    if reading.found["decimal"] == ",":
        reading.notes.append("Decimal commas were read: 1,5 is one and a half. See decimal=.")
