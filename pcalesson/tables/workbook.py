"""One sheet of an xlsx, xls or ods workbook as a grid of cells. Its numbers stay numbers."""

import io
import re
import zipfile
from collections.abc import Collection
from xml.etree import ElementTree

import pandas as pd
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from .cell_values import is_number
from .reading import SAVE_AGAIN, Reading, Row, check_size
from .text import TOP

STARTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # of xlsx and ods; of xls
MOST_EMPTY = 3_000_000  # cells; a sheet is loaded as one rectangle, out to its furthest cell


class SheetGrid:
    """The named sheet, or else the first visible one that has rows of numbers."""

    separator = ""

    def __init__(self, data: bytes, reading: Reading) -> None:
        self.last_row = reading.options.last_row
        try:
            name, self.rows = _choose_sheet(data, reading)
        except CalamineError, zipfile.BadZipFile, ElementTree.ParseError:
            raise ValueError(
                "The file is not a workbook that can be read: it may be damaged, locked with a "
                f"password, or another kind of binary file. {SAVE_AGAIN}"
            ) from None
        reading.found["sheet"] = name
        reading.notes.append(f"The sheet {name!r} was read.")
        if len(reading.sheets) > 1:
            reading.notes.append(f"To read another, set sheet= to one of {reading.sheets}.")
        self.top = self.rows[: (reading.options.header or 0) + TOP]
        self.widths = [len(row) for row in self.top]

    def body(self, start: int, texts: Collection[int], decimal: str) -> pd.DataFrame:
        frame = pd.DataFrame(self.rows[start : self.last_row], dtype=object)
        return frame.infer_objects()


def _choose_sheet(data: bytes, reading: Reading) -> tuple[str, list[Row]]:
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        check_size(sum(part.file_size for part in archive.infolist()), "Unpacked, the workbook")
        if "content.xml" in archive.namelist():
            _check_ods(archive.read("content.xml"))
    book, wanted = CalamineWorkbook.from_filelike(io.BytesIO(data)), reading.options.sheet
    reading.sheets = book.sheet_names
    if wanted is not None and wanted not in reading.sheets:
        raise ValueError(f"There is no sheet called {wanted!r}. Choose from {reading.sheets}.")
    visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    found: list[tuple[int, str, list[Row]]] = []
    for name in [wanted] if wanted else visible or reading.sheets:
        rows = _cells(data, book, name)
        counts = [sum(map(is_number, row[:50])) for row in rows[:TOP]]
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
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    if not xml:
        _check_reach(name, sheet.total_height + 1, sheet.total_width + 1, MOST_EMPTY)
    rows = sheet.to_python(skip_empty_area=False)
    return [[c if type(c) is float else _typed(c) for c in row] for row in rows]


def _typed(cell: object) -> float | str:
    return float(cell) if type(cell) is int else str(cell)


def _check_reach(name: str, height: int, width: int, filled: int) -> None:
    if height * width - filled > max(MOST_EMPTY, 3 * filled):
        raise ValueError(
            f"The sheet {name!r} reaches to row {height:,} and column {width:,}, which is too far "
            "for what it holds. Delete any stray cell, or copy the table to a new workbook."
        )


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
    archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    if not archive or "xl/workbook.xml" not in archive.namelist():
        return b""
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    ids = [v for s in sheets if s.get("name") == name for k, v in s.items() if k.endswith("}id")]
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    ends = tuple(link.get("Target", "").lstrip("/") for link in links if link.get("Id") in ids)
    return b"".join(archive.read(part) for part in archive.namelist() if part.endswith(ends))
