"""Files whose numbers are numbers already: a workbook's sheet, or SPSS's or Stata's variables."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

import numpy as np

from ..locale import _, sentences
from ..require import Array
from .cell_values import GAP, WORD, is_number
from .options import check_size
from .reading import SAVE_AGAIN, Cells, Reading, Row
from .shorten import Some

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

WORKBOOK_STARTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # of xlsx and ods; of xls
MOST_EMPTY = 3_000_000  # cells; a sheet is loaded as one rectangle, out to its furthest cell
LOOKED_AT = 1000  # rows of each sheet, to find one with numbers
STATISTICS_STARTS = {
    "sav": re.compile(rb"\$FL[23]"),
    "dta": re.compile(rb"<stata_dta>|[\x6e-\x73][\x01\x02]\x01"),
}
ITEMS_OF_A_SCALE = 3  # so many variables with the same words are the items of a questionnaire


class SheetGrid:
    """Rows of one length, whose cells are floats or text."""

    separator = ""

    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        self.height = len(rows)

    def row(self, i: int) -> Row:
        return self.rows[i]

    def contains(self, text: str) -> bool:
        return False

    def numbers(self, rows: range, width: int, skipped: set[int], mark: str) -> Array:
        numbers = np.empty((len(rows), len(self.rows[0])), order="F")
        for place, row in zip(numbers, self.rows[rows.start : rows.stop], strict=True):
            place[:] = [cell if type(cell) is float else WORD if cell else GAP for cell in row]
        return numbers

    def texts(self, rows: range, columns: Sequence[int]) -> dict[int, Cells]:
        return {j: np.array([self.rows[i][j] for i in rows], dtype=object) for j in columns}


def read_sheet(data: bytes, reading: Reading) -> SheetGrid:
    """The named sheet, or else the first visible one that has rows of numbers."""
    import python_calamine  # here, so that only a workbook pays for it

    try:
        if data.startswith(b"PK") and "content.xml" in (archive := _archive(data)).namelist():
            _check_ods(archive.read("content.xml"))
        book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        is_visible = python_calamine.SheetVisibleEnum.Visible
        visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == is_visible]
        reading.sheets = book.sheet_names
        name, rows = _choose_sheet(data, book, visible or reading.sheets, reading.options.sheet)
    except python_calamine.CalamineError, zipfile.BadZipFile, ElementTree.ParseError:
        problem = _(
            "The file is not a workbook that can be read: it may be damaged, locked with a "
            "password, or another kind of binary file."
        )
        raise ValueError(sentences(problem, _(SAVE_AGAIN))) from None
    reading.found["sheet"] = name
    advice = t"To read another, set sheet= to one of {reading.sheets}."
    reading.note(t"The sheet {name!r} was read.", advice if len(reading.sheets) > 1 else "")
    return SheetGrid(rows)


def _archive(data: bytes) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(data))


def _choose_sheet(
    data: bytes, book: CalamineWorkbook, visible: list[str], wanted: str | None
) -> tuple[str, list[Row]]:
    if wanted is not None and wanted not in book.sheet_names:
        raise ValueError(_(t"There is no sheet called {wanted!r}. Choose from {book.sheet_names}."))
    found: list[tuple[int, str, list[Row]]] = []
    for name in [wanted] if wanted else visible:
        rows = _cells(data, book, name)
        counts = [sum(map(is_number, row[:50])) for row in rows[:LOOKED_AT]]
        if sum(count >= 2 for count in counts) >= 2:
            return name, rows
        found.append((sum(counts), name, rows))
    return max(found, key=lambda one: one[0])[1:]


def _cells(data: bytes, book: CalamineWorkbook, name: str) -> list[Row]:
    if xml := _sheet_xml(data, name):
        places = re.findall(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>/]*><(?!/)', xml)
        if len(places) == 1:  # no table, however far off its one cell is
            return []
        places = places or [(b"A", b"1")]  # a cell need not say where it is
        letters = max((letters for letters, _ in places), key=lambda one: (len(one), one))
        width = sum((letter - 64) * 26**i for i, letter in enumerate(letters[::-1]))
        _check_reach(name, int(places[-1][1]), width, len(places))
    is_ods = data.startswith(b"PK") and not xml  # calamine reads no merged cells there
    sheet = book.get_sheet_by_name(name, load_merged_cells=not is_ods)
    if not xml:
        _check_reach(name, sheet.total_height + 1, sheet.total_width + 1, MOST_EMPTY)
    rows = [list(map(typed, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _right) in [] if is_ods else sheet.merged_cell_ranges or []:
        for row in rows[top + 1 : bottom + 1]:  # a cell that is merged downwards is in each row
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def typed(cell: object) -> float | str:
    if type(cell) is float or type(cell) is int:
        return float(cell)
    return "" if cell is None else str(cell)


def _check_reach(name: str, height: int, width: int, filled: int) -> None:
    if height * width - filled > max(MOST_EMPTY, 3 * filled):
        message = (
            t"The sheet {name!r} reaches to row {height:,} and column {width:,}, which is too far "
            t"for what it holds. Delete any stray cell, or copy the table to a new workbook."
        )
        raise ValueError(_(message))


def _check_ods(xml: bytes) -> None:
    """Opening an ods file loads all its sheets. Empty stretches are written as repeats."""
    for sheet in xml.split(b"<table:table ")[1:]:
        used = sheet[: sheet.rfind(b"office:value-type") + 1]
        rows = sum(map(int, re.findall(rb'rows-repeated="(\d+)"', used)))
        leaps = re.findall(rb'columns-repeated="(\d+)"/><[^>]*office:value-type', sheet)
        name = b"".join(re.findall(rb'table:name="([^"]*)"', sheet)[:1]).decode()
        _check_reach(name, rows, max([10, *map(int, leaps)]), 0)


def _sheet_xml(data: bytes, name: str) -> bytes:
    """Nothing, unless this is an xlsx file."""
    archive = _archive(data) if data.startswith(b"PK") else None
    if not archive or "xl/workbook.xml" not in archive.namelist():
        return b""
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    ids = [v for s in sheets if s.get("name") == name for k, v in s.items() if k.endswith("}id")]
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    ends = tuple(link.get("Target", "").lstrip("/") for link in links if link.get("Id") in ids)
    return b"".join(archive.read(part) for part in archive.namelist() if part.endswith(ends))


def statistics_kind(data: bytes) -> str | None:
    return next((kind for kind, start in STATISTICS_STARTS.items() if start.match(data)), None)


def read_variables(data: bytes, reading: Reading) -> SheetGrid:
    """The variables' names make the first row."""
    try:
        import pyreadstat  # here, because the web edition's Python does not have it
    except ModuleNotFoundError:
        message = _(
            "This is an SPSS or Stata file, which cannot be read in a web page. Save it as CSV or "
            "Excel in that program, or install the course and use its workbench."
        )
        raise ValueError(message) from None

    read = getattr(pyreadstat, f"read_{statistics_kind(data)}")
    how = {"output_format": "dict", "encoding": reading.options.encoding}
    try:
        about = read(io.BytesIO(data), metadataonly=True, **how)[1]
        check_size(8 * (about.number_rows or 0) * about.number_columns, is_unpacked=True)
        variables, about = read(io.BytesIO(data), **how)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError) as error:
        raise ValueError(_(t"This SPSS or Stata file cannot be read: {error}.")) from None

    labels = [f"{name}: {label}" for name, label in about.column_names_to_labels.items() if label]
    if labels:
        reading.note(t"The variables' labels are {Some(labels)}.")
    for j, (name, cells) in enumerate(variables.items()):
        if words := _words_for_groups(name, set(map(typed, cells)), about):
            reading.code_words[j] = words
    reading.found["header"] = 1
    rows: list[Row] = [list(map(typed, row)) for row in zip(*variables.values(), strict=True)]
    return SheetGrid([list(variables), *rows])


def _words_for_groups(name: str, values: set[float | str], about: Any) -> dict[float, str]:
    """The word for each code, if the variable's numbers only stand for groups."""
    words = about.variable_value_labels.get(name, {})
    has_a_word_for_each = all(value in words for value in values if value != "" and value == value)
    is_ordered = about.variable_measure.get(name) in ("scale", "ordinal")
    sharing = Counter(map(str, about.variable_value_labels.values()))[str(words)] if words else 0
    return words if has_a_word_for_each and not is_ordered and sharing < ITEMS_OF_A_SCALE else {}
