"""From a file's bytes to a grid of cells. What kind of file it is shows in its first bytes."""

import io
import zipfile
import zlib
from importlib import import_module
from pathlib import Path

from ..folders import DATA
from . import options, sheets
from .options import check_size
from .reading import SAVE_AGAIN, Grid, Reading
from .text import TextGrid

PACKED = {b"\x1f\x8b": "gzip", b"BZh9": "bz2", b"\xfd7zXZ": "lzma"}
R_DATA = "an R data file", "In R, save the table with write.csv."
NOT_READ = {
    b"RDX2\n": R_DATA,
    b"RDX3\n": R_DATA,
    b"X\n\0\0\0": R_DATA,
    b"PAR1\x15": ("a Parquet file", "Save the table as CSV."),
    b"%PDF-": ("a PDF file", "Copy the table into a spreadsheet, and save that."),
    b"MATLAB 5.0 MAT": ("a MATLAB file", "In MATLAB, save the table with writetable."),
}
UNPACKED = "Unpacked, the file"
PIECE = 1 << 24  # bytes


def load(path: Path) -> bytes:
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a folder. Give the path of a file inside it.")
    if not path.is_file():
        raise FileNotFoundError(
            f"There is no file at {path.absolute()}. Check the spelling, or give the full path."
        )
    check_size(path.stat().st_size)
    return path.read_bytes()


def is_the_courses(path: Path) -> bool:
    """Whether the file is one of the course's own, whose names have translations."""
    return path.resolve().parent == DATA.resolve()


def split(data: bytes, reading: Reading, most_bytes: int | None = None) -> Grid:
    most = most_bytes or options.MAX_BYTES
    check_size(len(data), most=most)
    data = _unpacked(data, most)
    for start, (kind, cure) in NOT_READ.items():
        if data.startswith(start):
            raise ValueError(f"This is {kind}, which cannot be read here. {cure}")
    if data.startswith(sheets.WORKBOOK_STARTS):
        return sheets.read_sheet(data, reading)
    if sheets.statistics_kind(data):
        return sheets.read_variables(data, reading)
    return TextGrid(data, reading)


def _unpacked(data: bytes, most: int) -> bytes:
    try:
        if data.startswith(b"PK\x03\x04"):
            return _from_zip(data, most)
        for start, module in PACKED.items():
            if data.startswith(start):
                return _from_stream(data, module, most)
    except OSError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile:
        raise ValueError(f"The file is damaged, or locked with a password. {SAVE_AGAIN}") from None
    return data


def _from_zip(data: bytes, most: int) -> bytes:
    """An archive's one file. A workbook is an archive too, and stays as it is."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_size(sum(part.file_size for part in archive.infolist()), UNPACKED, most)
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    names = [name for name in names if not name.endswith("/")]
    if {"[Content_Types].xml", "content.xml"} & set(names):
        return data
    if len(names) != 1:
        raise ValueError(f"This archive holds {len(names)} files. Unpack it, and name one of them.")
    return archive.read(names[0])


def _from_stream(data: bytes, module: str, most: int) -> bytes:
    """It is unpacked piece by piece, so that no more than the limit is ever held."""
    claimed = int.from_bytes(data[-4:], "little") if module == "gzip" else 0
    if claimed > most and claimed < 1100 * len(data):  # deflate packs no tighter
        check_size(claimed, UNPACKED, most)
    whole = io.BytesIO()
    library = import_module(module)
    try:
        with library.open(io.BytesIO(data)) as stream:
            while whole.write(stream.read(PIECE)):
                check_size(whole.tell(), UNPACKED, most)
    except getattr(library, "LZMAError", ()) as error:
        raise OSError from error
    return whole.getvalue()
