"""A text file as a grid of cells. NumPy reads the plain numbers, and `csv` all the rest."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, chain, islice

import numpy as np

from ..locale import _, sentences
from ..require import Array
from .cell_values import GAP, WORD, is_number, plain_number
from .options import MAX_BYTES
from .reading import SAVE_AGAIN, Answers, Cells, Kind, Question, Reading, Row
from .separators import SEPARATORS, SPACES, comment_count, find_separator

COMMON_GAPS = "", "NA", "-"  # any other takes the slower way
AT_ONCE = 100_000  # cells
MOST_EXTRA = 100  # cells beyond the table's width, as a footnote with commas in it may have
SWAP_MARKS = str.maketrans(".,", ",.")
ONE_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"')
DITTO: Answers = {t"it is a ditto mark or an inch mark": {"quotes": False}}


class TextGrid:
    """`lines` has the text of each row, which may hold line breaks inside quotation marks."""

    def __init__(self, data: bytes, reading: Reading) -> None:
        csv.field_size_limit(MAX_BYTES)
        options = reading.options
        self.quote = None if options.quotes is False else '"'
        self.lines = _lines(data, reading)
        if self.quote and _are_quoted_whole(self.lines):
            self.lines = list(map(_unquoted, self.lines))
        self.separator = options.separator or find_separator(self.lines)
        reading.found["separator"] = self.separator
        between = SEPARATORS.get(self.separator, repr(self.separator))
        reading.note(t"The cells are separated by {between}.", t"If not, set separator=.")

        self.delimiter = self.separator
        if self.separator in SPACES:
            self.lines = [_with_tabs(line, self.separator) for line in self.lines]
            self.delimiter = "\t"
        if self.quote and b'"' in data:
            self.lines = list(self._joined_inside_quotes(is_sure=bool(options.quotes)))
        self.height = len(self.lines)
        self._last: tuple[object, Array] | None = None  # a change of roles reads nothing again

    def row(self, i: int) -> Row:
        return next(self._split([self.lines[i]]))

    def contains(self, text: str) -> bool:
        return any(text in line for line in self.lines)

    def numbers(self, rows: range, width: int, skipped: set[int], mark: str) -> Array:
        request = rows, width, skipped, mark
        if not self._last or self._last[0] != request:
            self._last = request, self._read_numbers(rows, width, skipped, mark)
        return self._last[1]

    def texts(self, rows: range, columns: Sequence[int]) -> dict[int, Cells]:
        cells = np.empty((len(rows), len(columns)), dtype=object)
        start = 0
        for lines in self._batches(rows, len(columns)) if columns else []:
            cells[start : start + len(lines)] = self._text_cells(lines, columns)
            start += len(lines)
        return dict(zip(columns, cells.T, strict=True))

    def _batches(self, rows: range, width: int) -> Iterator[Sequence[str]]:
        size = min(max(1, AT_ONCE // width), 2000)
        return batched(self.lines[rows.start : rows.stop], size, strict=False)

    def _read_numbers(self, rows: range, width: int, skipped: set[int], mark: str) -> Array:
        numbers = np.empty((len(rows), width), order="F")
        numbers[:, sorted(skipped)] = GAP
        plain = [j for j in range(width) if j not in skipped]
        longest = width
        start = 0
        for lines in self._batches(rows, width):
            found = self._by_numpy(lines, width, plain, mark)
            here = slice(start, start + len(lines))
            start += len(lines)
            if found is not None:
                numbers[here, plain if len(plain) < width else slice(None)] = found
                continue
            split = list(self._split(lines))
            longest = max(longest, *map(len, split))
            for j in plain:
                numbers[here, j] = [plain_number(_cell(row, j), mark) for row in split]
            with_words = {j for j in plain if np.isinf(numbers[here, j]).any()}
            numbers[start:, sorted(with_words)] = GAP
            plain = [j for j in plain if j not in with_words]
        if longest == width:
            return numbers
        if longest > width + MOST_EXTRA:
            raise ValueError(
                _(t"A row has {longest:,} cells, but the table has {width:,} columns.")
            )
        beyond = np.full((len(rows), longest - width), WORD, order="F")
        return np.hstack([numbers, beyond])

    def _by_numpy(
        self, lines: Sequence[str], width: int, columns: list[int], mark: str
    ) -> Array | None:
        """None unless every row has `width` cells, with plain numbers or gaps in these columns."""
        if mark == "." and len(columns) == width and all(lines):
            found = self._load(lines, self.delimiter, None)
            if found is not None and found.shape[1] == width:
                return found
        if not columns or any(self._width(line) != width for line in lines):
            return None
        # With a delimiter at each end of a line, every gap lies between two.
        between = self.delimiter
        text = between + f"{between}\0{between}".join(lines) + between
        for gap in COMMON_GAPS * 2:  # twice, as neighbours share a delimiter
            text = text.replace(f"{between}{gap}{between}", f"{between}nan{between}")
        if mark == ",":
            text = text.translate(SWAP_MARKS)
            between = between.translate(SWAP_MARKS)
        return self._load(text.split("\0"), between, [j + 1 for j in columns])

    def _load(
        self, lines: Sequence[str], delimiter: str, columns: list[int] | None, kind: type = float
    ) -> Array | None:
        try:
            found: Array = np.loadtxt(
                lines,
                kind,
                comments=None,
                delimiter=delimiter,
                usecols=columns,
                quotechar=self.quote,
                ndmin=2,
            )
        except ValueError:
            return None
        return found if len(found) == len(lines) else None

    def _text_cells(self, lines: Sequence[str], columns: Sequence[int]) -> object:
        has_spaced_quotes = any(f'{self.delimiter} "' in line for line in lines)
        if all(lines) and not has_spaced_quotes:
            found = self._load(lines, self.delimiter, list(columns), object)
            if found is not None:
                return found
        return [[_cell(row, j) for j in columns] for row in self._split(lines)]

    def _width(self, line: str) -> int:
        if self.quote and self.quote in line:
            line = "".join(line.split(self.quote)[::2])
        return line.count(self.delimiter) + 1

    def _split(self, lines: Iterable[str]) -> Iterator[Row]:
        """One row for each line, whatever quotation marks it has."""
        return (next(self._reader([line]), []) for line in lines)

    def _reader(self, lines: Iterable[str]) -> Iterator[Row]:
        return csv.reader(
            lines,
            delimiter=self.delimiter,
            quoting=csv.QUOTE_MINIMAL if self.quote else csv.QUOTE_NONE,
            skipinitialspace=True,
        )

    def _joined_inside_quotes(self, is_sure: bool) -> Iterator[str]:
        comments = comment_count(self.lines)
        rest = iter(self.lines)
        yield from islice(rest, comments)
        for number, line in enumerate(rest, comments + 1):
            if '"' not in line or line.count('"') % 2 == 0:
                yield line
                continue
            taken: list[str] = []
            cells = next(self._reader(_noting(chain([line], rest), taken, number)))
            if not is_sure and any(self._is_a_whole_row(cell, len(cells)) for cell in cells):
                problem = _(t'A quotation mark (") in row {number} joins that row to the next.')
                answers = DITTO | {t"it begins a cell of several lines": {"quotes": True}}
                raise Question(Kind.QUOTES, problem, answers, [number])
            yield "\n".join(taken)

    def _is_a_whole_row(self, cell: str, width: int) -> bool:
        """Two ditto marks pass for quotation marks, and so make one cell of a row."""
        pieces = cell.replace("\n", "").split(self.delimiter)
        return "\n" in cell and len(pieces) >= max(2, width - 1) and any(map(is_number, pieces))


def _noting(lines: Iterable[str], taken: list[str], number: int) -> Iterator[str]:
    """Hand out the lines of one row. To run out of them means that a quotation is still open."""
    for line in lines:
        taken.append(line)
        yield line + "\n"
    problem = _(
        t'Row {number} opens a quotation mark (") that is never closed. '
        t"If that is a slip, mend the file."
    )
    raise Question(Kind.QUOTES, problem, DITTO, [number])


def _cell(row: Row, j: int) -> str:
    return row[j] if j < len(row) else ""


def _lines(data: bytes, reading: Reading) -> list[str]:
    encoding = reading.options.encoding or _encoding(data)
    if encoding is None:
        raise ValueError(sentences(_("The file holds binary data, not a table."), _(SAVE_AGAIN)))
    reading.found["encoding"] = encoding
    reading.note(t"The text was read as {encoding}.", t"If letters look wrong, set encoding=.")
    try:
        return [line.strip("\n\ufeff") for line in io.TextIOWrapper(io.BytesIO(data), encoding)]
    except UnicodeError, LookupError:
        message = (
            t"The file cannot be read as {encoding} text. Save it as 'CSV UTF-8', "
            t"or name its encoding."
        )
        raise ValueError(_(message)) from None


def _encoding(data: bytes) -> str | None:
    import chardet  # here, so that only a read pays for it

    # Digits say nothing of the encoding, and would drown the few lines that have letters.
    lines = [data[:1000]] if data.isascii() or b"\0" in data[:1000] else io.BytesIO(data)
    telling = (line for line in lines if not line.isascii() or line == data[:1000])
    sample = b"".join(islice(telling, 500))
    sample *= 1 + 500 // (len(sample) + 1)  # from a few bytes, chardet takes °C for Chinese
    return chardet.detect(sample, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]


def _are_quoted_whole(lines: list[str]) -> bool:
    """A spreadsheet that has split a file at the wrong separator saves rows as single cells."""
    top = [line.strip() for line in lines[:20] if line.strip()]
    have_separators = len(top) > 1 and all(re.search("[,;\t|]", line) for line in top)
    return have_separators and 2 * sum(bool(ONE_QUOTED_CELL.fullmatch(one)) for one in top) > len(
        top
    )


def _unquoted(line: str) -> str:
    line = line.strip()
    return line[1:-1].replace('""', '"') if ONE_QUOTED_CELL.fullmatch(line) else line


def _with_tabs(line: str, separator: str) -> str:
    if separator == "  ":
        return re.sub(r"[ \t]{2,}", "\t", line.strip(" "))
    return "\t".join(re.findall(r'"[^"]*"|\S+', line) if '"' in line else line.split())
