"""A text file as a grid of cells. chardet names the encoding, and pandas splits the cells."""

import csv
import io
import re
import warnings
from collections.abc import Collection
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import mode
from typing import Any

import chardet
import pandas as pd

from .cell_values import is_number
from .reading import SAVE_AGAIN, Question, Reading, Row
from .separators import SEPARATORS, find_separator, split, without_quotes

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
ENCODINGS += ["cp1252", "cp1250", "cp1251", "gb18030", "big5", "cp932"]
TOP = 100  # the rows in which the table must begin
COMMON_GAPS = ["", "NA", "N/A", "n/a", "NaN", "nan", "-", ".", "..", ":"]  # others are slower


class TextGrid:
    """`top` holds the first rows as text, and `widths` how many cells their lines have."""

    def __init__(self, data: bytes, path: Path | None, reading: Reading) -> None:
        self.options = reading.options
        self.data = _as_utf8(data, reading)
        first = b"".join(islice(io.BytesIO(self.data), TOP)).decode()
        lines = without_quotes(first)[:TOP]
        self.separator = self.options.separator or find_separator(lines)
        between = SEPARATORS.get(self.separator, repr(self.separator))
        reading.found["separator"] = self.separator
        reading.notes.append(f"The cells are separated by {between}. If not, set separator=.")
        self.widths = [len(split(line, self.separator)) for line in lines]
        self.is_spaced = any(
            cell[:1] == " " for line in lines for cell in line.split(self.separator)
        )
        self.width = max(self.widths, default=1)
        if self.separator == "  ":
            self.data = re.sub(rb"[ \t]{2,}", b"\t", re.sub(rb"(?m)^ +| +(?=\r?$)", b"", self.data))
        self.path = path if self.data is data else None  # pandas uses every core on a named file
        rows = (self.options.header or 0) + min(TOP, max(15, 50_000 // self.width))
        self.top: list[Row] = self._parse(nrows=rows, dtype=object, na_filter=False).values.tolist()
        self.contains = cache(self.data.__contains__)

    def body(self, start: int, texts: Collection[int], decimal: str) -> pd.DataFrame:
        """The rows after `start`. Columns of plain numbers come as numbers, unless in `texts`."""
        last = self.options.last_row
        # Between spaces, an empty cell is no gap but the sign of a short row.
        gaps = COMMON_GAPS if self.separator.strip(" ") else COMMON_GAPS[1:]
        frame = self._parse(
            skiprows=start,
            nrows=last and last - start,
            decimal=decimal,
            dtype=dict.fromkeys(texts, object) or None,
            keep_default_na=False,
            na_values={j: gaps for j in range(self.width) if j not in texts} if texts else gaps,
        )
        if self.options.quotes is None and self.contains(b'"'):
            self._ask_about_ditto_marks(frame, start)
        return frame

    def _parse(self, **how: Any) -> pd.DataFrame:
        try:
            with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
                return pd.read_csv(
                    self.path or io.BytesIO(self.data),
                    sep={" ": r"\s+", "  ": "\t"}.get(self.separator, self.separator),
                    quoting=csv.QUOTE_NONE if self.options.quotes is False else csv.QUOTE_MINIMAL,
                    header=None,
                    names=range(self.width),
                    compression=None,
                    skip_blank_lines=False,
                    skipinitialspace=self.is_spaced,
                    **how,
                )
        except pd.errors.ParserError as error:
            if longer := re.search(r"saw (\d+)", str(error)):  # perhaps only a footnote
                if int(longer[1]) <= self.width + 100:
                    self.width = int(longer[1])
                    return self._parse(**how)
                raise ValueError(f"A row has far too many cells. {error}".strip()) from None
            if unclosed := re.search(r"inside string starting at row (\d+)", str(error)):
                raise Question(
                    f'Row {int(unclosed[1]) + 1} opens a quotation mark (") that is never closed. '
                    "If that is a slip, mend the file.",
                    {"it is a ditto mark or an inch mark": {"quotes": False}},
                ) from None
            raise ValueError(f"The file cannot be split into cells. {SAVE_AGAIN}") from error

    def _ask_about_ditto_marks(self, frame: pd.DataFrame, start: int) -> None:
        """Two of them pass for quotation marks, and so make one cell of a whole row."""
        for _, column in frame.select_dtypes(exclude="number").items():
            for cell in column.unique():
                if not isinstance(cell, str) or "\n" not in cell:
                    continue
                pieces = split(cell.replace("\n", ""), self.separator)
                if len(pieces) >= mode(self.widths) - 1 and any(map(is_number, pieces)):
                    raise Question(
                        f'A quotation mark (") in row {start + (column == cell).idxmax() + 1} '
                        "joins that row to the next.",
                        {
                            "it is a ditto mark or an inch mark": {"quotes": False},
                            "it begins a cell of several lines": {"quotes": True},
                        },
                    )


def _as_utf8(data: bytes, reading: Reading) -> bytes:
    # Digits say nothing of the encoding, and would drown the few lines that have letters.
    lines = io.BytesIO(b"" if data.isascii() and b"\0" not in data[:99] else data)
    telling = (line for line in lines if not line.isascii() or b"\0" in line)
    sample = b"".join(islice(telling, 500))
    sample *= 1 + 500 // (len(sample) + 1)  # from a few bytes, chardet takes °C for Chinese
    encoding = (
        reading.options.encoding or chardet.detect(sample, include_encodings=ENCODINGS)["encoding"]
    )
    if encoding is None:
        raise ValueError(f"The file holds binary data, not a table. {SAVE_AGAIN}")
    reading.found["encoding"] = encoding
    reading.notes.append(f"The text was read as {encoding}. If letters look wrong, set encoding=.")
    try:
        text = data.decode(encoding) if sample or reading.options.encoding else None
    except UnicodeError, LookupError:
        raise ValueError(
            f"The file cannot be read as {encoding} text. Save it as 'CSV UTF-8', "
            "or name its encoding, as in encoding='cp1251'."
        ) from None
    utf8 = data if text is None else text.replace("\ufeff", "").encode()
    return data if utf8 == data else utf8
