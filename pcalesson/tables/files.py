"""Turn the bytes of a text file or a workbook into lines of text."""

import csv
import io
import re
import zipfile
from pathlib import Path

import chardet
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from .cells import THOUSANDS_OR_DECIMAL, is_number

MAX_BYTES = 1_000_000_000
MAX_SHEET_CELLS = 60_000_000
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030"]
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls
SAVE_AGAIN = "Open it in a spreadsheet program and save it as CSV or xlsx."


def load(path: Path, content: bytes | memoryview | None) -> bytes:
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


def check_size(size: int, what: str = "The file") -> None:
    if size > MAX_BYTES:
        raise ValueError(
            f"{what} takes {size / 1e6:,.0f} MB, and the limit is {MAX_BYTES / 1e6:,.0f} MB. "
            "Save fewer rows or columns as CSV."
        )


def text_lines(data: bytes, encoding: str | None, notes: list[str]) -> list[str]:
    encoding = (
        encoding
        or chardet.detect(data, max_bytes=len(data) or 1, include_encodings=ENCODINGS)["encoding"]
    )
    if encoding is None:
        raise ValueError(f"The file holds binary data, not a table. {SAVE_AGAIN}")
    try:
        lines = [line.strip("\n\ufeff") for line in io.TextIOWrapper(io.BytesIO(data), encoding)]
    except (UnicodeError, LookupError):
        raise ValueError(
            f"The file cannot be read as {encoding} text. Save it as 'CSV UTF-8', "
            "or name its encoding, as in encoding='cp1251'."
        ) from None
    notes.append(f"The text was read as {encoding}. If letters look wrong, set encoding=.")
    return lines


def sheet_lines(data: bytes, sheet: str | None, decimal: str | None, notes: list[str]) -> list[str]:
    """The named sheet, or else the first visible one with numbers, as tab-separated text."""
    try:
        if data.startswith(b"PK"):
            _check_unpacked_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = ", ".join(map(repr, book.sheet_names))
        if sheet is not None and sheet not in book.sheet_names:
            raise ValueError(f"There is no sheet called {sheet!r}. Set sheet= to one of {names}.")
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        found = []
        for name in [sheet] if sheet else visible or book.sheet_names:
            page = book.get_sheet_by_name(name, load_merged_cells=False)
            cells = page.to_python(skip_empty_area=False)
            rows = [[_as_text(cell, decimal or ".") for cell in row] for row in cells]
            counts = [sum(map(is_number, row)) for row in rows[:200]]
            found.append((sum(counts), name, rows))
            if sum(count >= 2 for count in counts) >= 2:
                break
        else:
            _, name, rows = max(found, key=lambda candidate: candidate[0])
    except (CalamineError, zipfile.BadZipFile):
        raise ValueError(
            "The file is not a workbook that can be read: it may be damaged, locked with a "
            f"password, or another kind of binary file. {SAVE_AGAIN}"
        ) from None
    others = f" To read another, set sheet= to one of {names}." * (len(book.sheet_names) > 1)
    notes.append(f"The sheet {name!r} was read.{others}")
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue().split("\n")


def _check_unpacked_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(part.file_size for part in archive.infolist()), "Unpacked, the workbook")
        for part in archive.infolist():
            # A sheet is loaded as one rectangle, so a far-off cell could use up all the memory.
            start = archive.open(part).read(2000) if "worksheets/" in part.filename else b""
            if corner := re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', start):
                width = sum((letter - 64) * 26**i for i, letter in enumerate(corner[1][::-1]))
                if width * int(corner[2]) > MAX_SHEET_CELLS:
                    raise ValueError(
                        f"A sheet reaches to cell {(corner[1] + corner[2]).decode()}, and the "
                        f"limit is {MAX_SHEET_CELLS:,} cells. Copy the table to a new workbook."
                    )


def _as_text(cell: object, decimal: str) -> str:
    if not isinstance(cell, float):
        return str(cell).replace("\r", "")
    text = repr(cell).removesuffix(".0").replace(".", decimal)
    return text + "0" if THOUSANDS_OR_DECIMAL.fullmatch(text) else text  # 1.2340 is unambiguous
