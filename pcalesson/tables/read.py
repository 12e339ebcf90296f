"""read_table: from a file's bytes to a Table."""

from os import PathLike
from pathlib import Path
from typing import Any

from .block import ENDS_SHOWN, read_block
from .columns import find_columns
from .header import find_header
from .reading import Options, Reading, check_size
from .rows import data_rows
from .table import Source, Table
from .text import TextGrid
from .totals import without_totals
from .turning import turned
from .workbook import STARTS, SheetGrid


def read_table(
    path: str | PathLike[str], *, content: bytes | memoryview | None = None, **options: Any
) -> Table:
    """Read a CSV, TSV, xlsx, xls or ods file. Display the result to see what was read.

    Each option is worked out from the file unless you give it. Where the file can be read in two
    ways, the error names both, and the option that chooses. Rows are counted from 1.

    columns:   the names of the columns to use as numbers
    samples:   "columns" if each sample is a column of the file, and each feature a row
    sheet:     the name of a sheet in a workbook
    encoding:  how a text file stores its letters, such as "cp1251"
    separator: the character between cells, such as ";"
    decimal:   "." or ","
    header:    the row that gives the column names, or False if none does
    last_row:  the last row of data
    quotes:    False if a quotation mark is an ordinary character, such as a ditto mark
    totals:    whether rows that equal a sum, a mean or the like are summaries, to be left out
    gap_codes: whether far-off numbers such as -999 stand for gaps
    content:   the bytes of the file, if you have them already; path then only names it
    """
    return read(path, Reading(Options(**options)), content)


def read(
    path: str | PathLike[str], reading: Reading, content: bytes | memoryview | None = None
) -> Table:
    """As read_table. `reading` is filled in along the way, so it can be shown after an error."""
    file = Path(path).expanduser()
    data = _load(file, content)
    grid: TextGrid | SheetGrid
    if data.startswith(STARTS):
        grid = SheetGrid(data, reading)
    else:
        grid = TextGrid(data, file.absolute() if content is None else None, reading)
    if not any(str(cell).strip(" ,;") for row in grid.top for cell in row):
        raise ValueError(f"{file.name} is empty. Check that the table was saved in it.")
    reading.rows.update(enumerate(grid.top[:ENDS_SHOWN], 1))

    header = find_header(grid.top, grid.widths, reading)
    reading.rows.update(list(enumerate(grid.top, 1))[max(0, header.start - 3) : header.start + 5])
    block = without_totals(data_rows(read_block(grid, header, reading), header, reading), reading)
    reading.data_rows, reading.found["last_row"] = block.row_numbers, int(block.row_numbers[-1])
    place = "row {} of the file"
    if reading.options.samples == "columns":
        block, place = turned(block, header, reading), "column {} of the file"
    source = Source(
        file.name, find_columns(block, reading), block.row_numbers, place, reading.notes
    )
    return Table(source, reading.options.columns)


def _load(path: Path, content: bytes | memoryview | None) -> bytes:
    if content is not None:
        check_size(len(content))
        return bytes(content)
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a folder. Give the path of a file inside it.")
    if not path.is_file():
        raise FileNotFoundError(
            f"There is no file at {path.absolute()}. Check the spelling, or give the full path."
        )
    check_size(path.stat().st_size)
    return path.read_bytes()
