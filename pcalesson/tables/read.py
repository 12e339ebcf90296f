"""read_table: split a file into cells, propose a role for each row and column, and apply them."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from ..locale import _
from . import files
from .block import read_block
from .gaps import with_gaps_settled
from .header import find_header
from .layout import table_rows, transposed
from .options import Options
from .places import by_axis
from .reading import Axis, Grid, Question, Reading, Refusal, Role, spelt_out
from .roles import choose_features, choose_samples
from .table import Column, Finder, Source, Table


def read_table(
    path: str | PathLike[str], *, content: bytes | memoryview | None = None, **options: Any
) -> Table:
    """Read a CSV, TSV, Excel, ods, SPSS or Stata file. Display the result to see what was read.

    Each option is worked out from the file unless you give it. Where the file can be read in two
    ways, the error names the place, both readings, and the option for each.
    Rows and columns are counted from 1.

    Roles
    header:       the row that gives the column names, a list of rows, or False if none does
    skip_rows:    rows to leave out.  keep_rows: rows that are data, whatever they look like
    skip_columns: columns to leave out.  keep_columns: columns that are data
    last_row:     the last row of data
    names:        the column that names the samples
    labels:       columns that measure nothing, though they hold numbers
    columns:      the only columns to use as measurements
    totals:       False keeps all that looks like a sum or a mean; True leaves out such samples
    samples:      "columns" if each sample is a column of the file, and each feature a row

    Gaps
    gap_codes:    numbers that stand for gaps: [-999], or {"T": [-200]}; True for all far-off ones
    below_limit:  what "<0.01" is: "half", "limit", "zero" or "gap"
    missing:      drop the "rows" or the "columns" with gaps, or fill them with "zero" or "mean"

    Cells
    sheet:        the name of a sheet in a workbook
    encoding:     how a text file stores its letters, such as "cp1251"
    separator:    the character between cells, such as ";"
    decimal:      "." or ",", or one for each of some columns, as in {"price": ","}
    flags:        whether the b of "3.1 b" is a flag to take off; also by column
    quotes:       False if a quotation mark is an ordinary character, such as a ditto mark
    content:      the bytes of the file, if you have them already; path then only names it
    """
    file = Path(path).expanduser()
    reading = Reading(Options(**options))
    grid = files.split(files.load(file) if content is None else bytes(content), reading)
    return read_grid(file.name, grid, reading, content is None and files.is_the_courses(file))


class Questions(list[Question]):
    """A list that displays its questions in words."""

    def __repr__(self) -> str:
        return spelt_out(self) or _("There are no questions.")


def questions_about(path: str | PathLike[str], **options: Any) -> Questions:
    """The questions that read_table has about this file, with these options."""
    try:
        read_table(path, **options)
    except Question as question:
        return Questions([question, *question.others])
    return Questions()


def read_grid(name: str, grid: Grid, reading: Reading, is_the_courses: bool) -> Table:
    """Raises the first question, if there are any. The others come with it."""
    try:
        table = _table(name, grid, reading, is_the_courses)
    except Question as question:  # nothing below it can be read
        reading.questions = [question]
    except ValueError:
        if not reading.questions:  # otherwise an answer may be the cure
            raise
    if not reading.questions:
        return table
    first = reading.questions[0]
    first.others = reading.questions[1:]
    raise first


def _table(name: str, grid: Grid, reading: Reading, is_the_courses: bool) -> Table:
    if not any(str(cell).strip(" ,;") for i in range(grid.height) for cell in grid.row(i)):
        raise Refusal(_(t"{name} is empty. Check that the table was saved in it."))
    header = find_header(grid, reading)
    reading.roles[Axis.ROW] = np.zeros(grid.height, np.uint8)
    reading.give_role(Role.NAMES, Axis.ROW, header.numbers)
    block = read_block(grid, header, reading)
    header.first_rows.clear()  # in a wide table they take as much memory as its numbers
    _check_wishes(range(header.start + 1, int(block.row_numbers[-1]) + 1), reading)
    block = table_rows(block, header, grid, reading)
    if reading.sample_axis == Axis.COLUMN:
        block = transposed(block, header, reading)
    block = choose_samples(block, reading)
    if not len(block.row_numbers):
        raise Refusal(_("Every sample has been left out."))
    columns = with_gaps_settled(choose_features(block, reading), block.row_numbers, reading)
    _note_roles(columns, [column.name for column in columns if not column.reason], None, reading)

    options = reading.options
    names = [column.name for column in columns]
    source = Source(
        name,
        columns,
        block.row_numbers,
        line=reading.sample_axis.value,
        notes=reading.notes,
        named_by=options.names and names[Finder(names).place(options.names)],
        missing=options.missing or "rows",
        skipped=reading.skipped_samples,
        is_the_courses=is_the_courses,
        made_names=reading.made_names,
    )
    table = Table(source, options.columns)
    _note_roles(columns, table.columns, table.named_by, reading)
    return table


def _check_wishes(body: range, reading: Reading) -> None:
    for axis in Axis:
        if both := set(reading.listed("skip", axis)) & set(reading.listed("keep", axis)):
            number = min(both)
            for_rows = t"The row {number} is to be both kept and left out."
            for_columns = t"The column {number} is to be both kept and left out."
            raise Refusal(_(by_axis(axis, for_rows, for_columns)))
    for number in reading.options.keep_rows:
        if number not in body:
            first, last = body[0], body[-1]
            problem = _(t"Row {number} cannot be data: that runs from row {first} to {last}.")
            raise Refusal(problem, _("Set header= or last_row=."))


def _note_roles(
    columns: list[Column], measured: list[str], named_by: str | None, reading: Reading
) -> None:
    axis = reading.feature_axis
    in_use = set(measured)
    roles = reading.roles[axis]
    for column in columns:
        if roles[column.number - 1] == Role.NAMES:  # a header that labels samples in columns
            continue
        role = Role.SAMPLE_NAME if column.name == named_by else Role.LABEL
        roles[column.number - 1] = Role.MEASUREMENT if column.name in in_use else role
    reading.features = {column.number: column for column in columns}
