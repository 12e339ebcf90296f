"""From a file's bytes to a grid of cells. What kind of file it is shows in its first bytes."""

import io
import zipfile
import zlib
from importlib import import_module
from pathlib import Path

from ..folders import DATA
from ..locale import N_, _, sentences
from . import options, sheets
from .options import check_size
from .reading import SAVE_AGAIN, Grid, Reading
from .text import TextGrid

PACKED = {b"\x1f\x8b": "gzip", b"BZh9": "bz2", b"\xfd7zXZ": "lzma"}
R_DATA = N_(
    "This is an R data file, which cannot be read here. In R, save the table with write.csv."
)
NOT_READ = {
    b"RDX2\n": R_DATA,
    b"RDX3\n": R_DATA,
    b"X\n\0\0\0": R_DATA,
    b"PAR1\x15": N_("This is a Parquet file, which cannot be read here. Save the table as CSV."),
    b"%PDF-": N_(
        "This is a PDF file, which cannot be read here. "
        "Copy the table into a spreadsheet, and save that."
    ),
    b"MATLAB 5.0 MAT": N_(
        "This is a MATLAB file, which cannot be read here. "
        "In MATLAB, save the table with writetable."
    ),
}
PIECE = 1 << 24  # bytes


def load(path: Path) -> bytes:
    if path.is_dir():
        raise IsADirectoryError(_(t"{path} is a folder. Give the path of a file inside it."))
    if not path.is_file():
        path = path.absolute()
        raise FileNotFoundError(
            _(t"There is no file at {path}. Check the spelling, or give the full path.")
        )
    check_size(path.stat().st_size)
    return path.read_bytes()


def is_the_courses(path: Path) -> bool:
    """Whether the file is one of the course's own, whose names have translations."""
    return path.resolve().parent == DATA.resolve()


def split(data: bytes, reading: Reading, most_bytes: int | None = None) -> Grid:
    most = most_bytes or options.MAX_BYTES
    check_size(len(data), most)
    data = _unpacked(data, most)
    for start, refusal in NOT_READ.items():
        if data.startswith(start):
            raise ValueError(_(refusal))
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
        problem = _("The file is damaged, or locked with a password.")
        raise ValueError(sentences(problem, _(SAVE_AGAIN))) from None
    return data


def _from_zip(data: bytes, most: int) -> bytes:
    """An archive's one file. A workbook is an archive too, and stays as it is."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_size(sum(part.file_size for part in archive.infolist()), most, is_unpacked=True)
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    names = [name for name in names if not name.endswith("/")]
    if {"[Content_Types].xml", "content.xml"} & set(names):
        return data
    if len(names) != 1:
        count = len(names)
        raise ValueError(_(t"This archive holds {count} files. Unpack it, and name one of them."))
    return archive.read(names[0])


def _from_stream(data: bytes, module: str, most: int) -> bytes:
    """It is unpacked piece by piece, so that no more than the limit is ever held."""
    claimed = int.from_bytes(data[-4:], "little") if module == "gzip" else 0
    if claimed > most and claimed < 1100 * len(data):  # deflate packs no tighter
        check_size(claimed, most, is_unpacked=True)
    whole = io.BytesIO()
    library = import_module(module)
    try:
        with library.open(io.BytesIO(data)) as stream:
            while whole.write(stream.read(PIECE)):
                check_size(whole.tell(), most, is_unpacked=True)
    except getattr(library, "LZMAError", ()) as error:
        raise OSError from error
    return whole.getvalue()
