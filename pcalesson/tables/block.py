"""The grid's rows below the header, as a block of numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest

import numpy as np
from numpy.typing import NDArray

from ..locale import _
from ..require import Array
from .cell_values import GAP, WORD, is_number, is_word
from .header import Header, distinct
from .reading import Answers, Axis, Cells, Grid, Kind, Mask, Reading, Refusal, Row
from .shorten import Some
from .table import as_text
from .written import SLIPS, Written, mark_shown, marks_shown, usual_mark

# A float would lose the leading zero of such a cell, or its last digits.
CODE = re.compile(r"(?:^|\n) *(?:0\d+|\d{16,}) *(?:$|\n)")
LOOKED_AT = 60  # columns, for the file's decimal mark
LOOKED_AT_CELLS = 100_000
BELOW_LIMIT = {
    "half": t"they count as half the limit",
    "limit": t"they count as the limit",
    "zero": t"they count as zero",
    "gap": t"they are gaps",
}


@dataclass(frozen=True)
class Block:
    """`numbers` has GAP or WORD for any other cell. `texts` has columns as they are written.

    row_numbers, column_numbers: where its lines lie in the file, counted from 1.
    """

    names: list[str]
    numbers: Array
    texts: dict[int, Cells]
    row_numbers: NDArray[np.intp]
    column_numbers: NDArray[np.intp]

    def rows(self, keep: Mask) -> Block:
        if keep.all():
            return self
        texts = {j: cells[keep] for j, cells in self.texts.items()}
        numbers = self.numbers.T[:, keep].T
        return replace(self, numbers=numbers, texts=texts, row_numbers=self.row_numbers[keep])

    def row(self, i: int) -> Row:
        cells = enumerate(self.numbers[i].tolist())
        return [as_text(self.texts[j][i] if j in self.texts else cell) for j, cell in cells]


def has_codes(cells: Iterable[object]) -> bool:
    return bool(CODE.search("\n".join(map(str, cells))))


def read_block(grid: Grid, header: Header, reading: Reading) -> Block:
    """The grid reads the plain numbers at once. Any other column is read cell by cell."""
    rows = range(header.start, min(grid.height, reading.options.last_row or grid.height))
    if not rows:
        raise Refusal(_(t"There are no rows of numbers below row {header.start}."))
    top = list(zip_longest(*header.first_rows, fillvalue=""))[: len(header.names)]
    labels = {j for j, cells in enumerate(top) if _is_a_label(cells)}
    as_written = labels | {j for j, cells in enumerate(top) if grid.separator and has_codes(cells)}
    shown = {j: mark_shown(top[j]) for j in range(len(top))[:LOOKED_AT] if j not in as_written}
    given = reading.options.decimal
    mark = given if isinstance(given, str) else max(".,", key=list(shown.values()).count)

    numbers = grid.numbers(rows, len(header.names), as_written, mark)
    names = header.names + [""] * (numbers.shape[1] - len(header.names))
    reading.column_names = distinct(names, reading)
    reading.roles[Axis.COLUMN] = np.zeros(len(names), np.uint8)
    as_written |= _with_words(numbers)
    if grid.separator and not isinstance(given, str):
        as_written |= _may_hold_thousands(numbers, top, grid, mark, list(shown.values()))
        as_written |= {reading.column_number(name) - 1 for name in given or {}}

    texts = grid.texts(rows, sorted(as_written))
    numbers = numbers.copy(order="F") if texts else numbers  # the grid keeps its own
    block = Block(names, numbers, texts, np.array(rows) + 1, np.arange(len(names)) + 1)
    for j in labels:
        numbers[:, j] = np.where(texts[j] == "", GAP, WORD)
    _read_written(block, sorted(as_written - labels), shown, grid.separator, reading)
    return block


def _is_a_label(cells: Sequence[str | float]) -> bool:
    return not any(map(is_number, cells)) and any(map(is_word, cells))


def _with_words(numbers: Array) -> set[int]:
    """Mostly empty columns too, since words such as "none" are gaps only among numbers."""
    with np.errstate(all="ignore"):
        untidy = np.flatnonzero(~np.isfinite(numbers.sum(axis=0))).tolist()
    return {
        j for j in untidy if np.isinf(numbers[:, j]).any() or np.isnan(numbers[:, j]).mean() > 0.5
    }


def _may_hold_thousands(
    numbers: Array, top: list[tuple[str, ...]], grid: Grid, mark: str, shown: list[str]
) -> set[int]:
    """1.200 was read as 1.2. These columns' text must be looked at, to see if it means 1200."""
    is_trusted = grid.separator == "," or shown.count(mark) > 1
    is_settled = is_trusted and usual_mark(shown, grid.separator) == mark
    needed = 1 if is_settled else SLIPS + 1
    first = numbers[: max(10, LOOKED_AT_CELLS // numbers.shape[1])]
    is_a_fraction = np.floor(first) < first
    shows_the_mark = is_a_fraction & ((np.abs(first) < 1) | (np.round(first, 3) != first))
    unproven = np.flatnonzero(shows_the_mark.sum(axis=0) < needed).tolist()
    has_padded_zeros = bool(unproven) and grid.contains(f"{mark}000")
    found = set()
    for j in unproven:
        fractions = np.count_nonzero(np.floor(numbers[:, j]) < numbers[:, j])
        if not fractions and not has_padded_zeros:
            continue
        if is_settled and fractions > 0.9 * len(numbers):
            continue
        if list(islice(marks_shown(top[j] if j < len(top) else ()), needed)) != [mark] * needed:
            found.add(j)
    return found


def _read_written(
    block: Block, places: list[int], shown: dict[int, str], separator: str, reading: Reading
) -> None:
    """Fill in these columns of the block, from their text."""
    counted = ~np.isin(block.row_numbers, reading.options.skip_rows)
    skipped = set(reading.listed("skip", Axis.COLUMN))
    columns = {j: Written(block.texts[j], counted & (j + 1 not in skipped)) for j in places}
    shown = shown | {j: column.mark_shown() for j, column in columns.items()}
    tally = Counter(filter(None, shown.values()))
    others = {j: tally - Counter([shown[j]]) for j in columns}
    usual = {j: usual_mark(others[j], separator) for j in columns}
    doubts = {j: columns[j].doubts(usual[j], usual[j] in others[j]) for j in columns}
    doubts = {j: cells for j, cells in doubts.items() if cells.any()}
    _ask_about_marks(block, columns, doubts, has_marks=bool(tally), reading=reading)
    marks = set(tally)
    for j, column in columns.items():
        may_be_a_list = separator == column.mark == ","
        is_sure = column.mark and j not in doubts and not may_be_a_list
        given = None if is_sure else reading.for_column("decimal", j)
        mark = given or column.mark or usual[j] or "."
        marks.add(mark if given or column.mark else "")
        block.numbers[:, j] = _values(block, j, column, mark, reading)[column.places]
    _settle_limits(block, columns, reading)

    given = reading.options.decimal
    reading.found["decimal"] = given if isinstance(given, str) else max(".,", key=tally.__getitem__)
    if "," in (given if isinstance(given, str) else marks):
        fact = t"The decimal mark is a comma: 1,5 is one and a half."
        reading.note(fact, t"If not, set decimal='.'.")


def _ask_about_marks(
    block: Block,
    columns: dict[int, Written],
    doubts: dict[int, Mask],
    has_marks: bool,
    reading: Reading,
) -> None:
    """If no column shows a mark, the file has one question. Otherwise each column has its own."""
    unsettled = [j for j in doubts if not reading.for_column("decimal", j)]
    is_for_the_file = not reading.options.decimal and (len(unsettled) == 1 or not has_marks)
    for j in unsettled[:1] if is_for_the_file else unsettled:
        column = columns[j]
        rows = column.rows_of(doubts[j])
        cell = column.places[rows[0]]
        answers: Answers = {}
        for mark in ".,":
            options = reading.with_column("decimal", reading.column_names[j], mark)
            value = column.under[mark][cell]
            answers[t"it is {value:g}"] = {"decimal": mark} if is_for_the_file else options
        numbers = block.row_numbers[rows]
        text = column.cells[cell]
        problem = _(t"{text!r} in row {numbers[0]} can be read in two ways.")
        reading.ask(Kind.DECIMAL, problem, answers, {Axis.ROW: numbers, Axis.COLUMN: [j + 1]})


def _values(block: Block, j: int, column: Written, mark: str, reading: Reading) -> Array:
    """The value of each of the column's different cells."""
    name = reading.column_names[j]
    values = column.values(mark)
    are_flags = reading.for_column("flags", j)
    if are_flags is None and (rows := column.rows_of(column.may_be_billions(values))):
        answers: Answers = {
            t"it is only a flag": reading.with_column("flags", name, True),
            t"it is a size, and the cell is a gap": reading.with_column("flags", name, False),
        }
        cell = block.texts[j][rows[0]]
        number = block.row_numbers[rows[0]]
        problem = _(t"The b of {cell!r} in row {number} may mean billions.")
        place = {Axis.ROW: block.row_numbers[rows], Axis.COLUMN: [j + 1]}
        reading.ask(Kind.FLAG, problem, answers, place)
    is_flagged = np.isfinite(values) & (column.flags != "") & ~column.is_limit
    if are_flags is False:
        values[is_flagged] = WORD
    elif is_flagged.any():
        reading.note(t"Flags such as b or * were taken off in {name!r}.")
    if unit := column.without_other_units(values):
        reading.note(t"The unit {unit} was taken off the numbers in {name!r}.")
    column.put_limits(values, reading.options.below_limit or "limit")
    return values


def _settle_limits(block: Block, columns: dict[int, Written], reading: Reading) -> None:
    rows = {j: found for j, column in columns.items() if (found := column.rows_of(column.is_limit))}
    if not rows:
        return
    names = Some([repr(reading.column_names[j]) for j in rows])
    first = next(iter(rows))
    cell = block.texts[first][rows[first][0]]
    number = block.row_numbers[rows[first][0]]
    fact = t"Cells such as {cell!r} in row {number} are beyond a detection limit, in {names}."
    if reading.options.below_limit:
        clause = BELOW_LIMIT[reading.options.below_limit]
        reading.note(t"{fact} Here {clause}.")
        return
    answers: Answers = {clause: {"below_limit": choice} for choice, clause in BELOW_LIMIT.items()}
    place = {Axis.ROW: block.row_numbers[rows[first]], Axis.COLUMN: [first + 1]}
    reading.ask(Kind.BELOW_LIMIT, _(fact), answers, place)
