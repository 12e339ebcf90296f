"""Work out how each column writes its numbers, and read them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import islice

import numpy as np

from ..require import Array
from .cells import THOUSANDS_OR_DECIMAL, Style, bare, decimal_marks, is_gap, unit_of
from .grid import Grid, sample

BLOCK = 512  # rows read at a time
SWAP_MARKS = str.maketrans(".,", ",.")
Converters = dict[int | str, Callable[[str], float]]
Strays = dict[int, list[tuple[int, str]]]  # column -> the row number and text of each stray word


def find_styles(
    grid: Grid, seen: list[Counter[str]], decimal: str | None, notes: list[str]
) -> dict[int, Style]:
    """The style of each column that is not mostly words, judged from the cells `seen` in it."""
    votes: dict[int, Counter[str]] = {}
    for j, cells in enumerate(seen):
        marks = Counter[str]()
        for cell, count in cells.items():
            if not is_gap(cell):
                marks[decimal_marks(cell)] += count
        if marks[""] <= marks.total() / 2:
            votes[j] = marks
    own = {j: max(".,", key=v.__getitem__) for j, v in votes.items() if v["."] or v[","]}
    shared = set(own.values())
    usual = decimal or max(".,", key=list(own.values()).count)
    styles = {}
    for j in votes:
        if decimal is None and (own[j] != usual if j in own else len(shared) != 1):
            _refuse_ambiguous(grid, j, seen[j], grid.separator == "," and "," not in shared)
        units = Counter(unit_of(cell) for cell in seen[j].elements() if not is_gap(cell))
        styles[j] = Style(
            decimal or own.get(j, usual), max(units, key=units.__getitem__, default="")
        )
    if any(style.decimal == "," for style in styles.values()):
        notes.append("Decimal commas were read: 1,5 is one and a half. If not, set decimal='.'.")
    return styles


def sample_columns(grid: Grid, width: int) -> list[Counter[str]]:
    """Count each column's cells in a sample of rows."""
    size = 150 if width < 500 else 30
    rows = [grid.cells(line, width)[:width] for line in sample(grid.lines, size)]
    if len(grid.lines) > size and not any(len(decimal_marks(c)) == 1 for row in rows for c in row):
        # Nothing shows the decimal mark yet, so seek out the rare rows where it matters.
        comma = '"' if grid.separator == "," else ","
        marked = [line for line in grid.lines if "." in line or comma in line]
        doubtful = re.compile(r',\d{3}\W*"' if grid.separator == "," else r"[.,]\d{3}(?!\d)")
        more = [*sample(marked, 50), *islice(filter(doubtful.search, marked), 50)]
        rows += [grid.cells(line, width)[:width] for line in more]
    return [Counter(cells) for cells in zip(*rows, strict=True)]


def _refuse_ambiguous(grid: Grid, j: int, cells: Counter[str], trust_points: bool) -> None:
    for cell in cells:
        text = bare(cell)
        if THOUSANDS_OR_DECIMAL.fullmatch(text) and not (trust_points and "." in text):
            row = next(i for i, line in enumerate(grid.lines) if grid.cells(line, j + 1)[j] == cell)
            raise ValueError(
                f"{cell!r} in row {grid.row_numbers[row]} could be {Style('.').read(text):g} or "
                f"{Style(',').read(text):g}, and the file does not show which. Set decimal='.' "
                "for the first, or decimal=',' for the second."
            )


def read_numbers(
    grid: Grid, styles: dict[int, Style], seen: list[Counter[str]]
) -> tuple[Array, Strays]:
    """Every cell as a number, with NaN for gaps and for words, and a list of those words."""
    width = len(seen)
    decimal = max(".,", key=[style.decimal for style in styles.values()].count)
    gaps = set[str]()
    converters: Converters = {j: len for j in range(width) if j not in styles}  # pass over text
    for j, style in styles.items():
        if style != Style(decimal) or not _all_plain(seen[j], decimal):
            converters[j] = _converter(style, decimal)

    values = np.empty((len(grid.lines), width), order="F")
    strays: Strays = defaultdict(list)

    def fill(out: Array, rows: Grid, step: int) -> None:
        """Read `step` rows at a time, taking smaller steps wherever NumPy's parser fails."""
        for start in range(0, len(out), step):
            part, target = rows[start : start + step], out[start : start + step]
            block = _quickly(part, decimal, gaps, converters)
            if block is not None and block.shape == target.shape and not np.isinf(block).any():
                target[:] = block
            elif step > 1:
                fill(target, part, step // 8)
            else:
                target[:] = _cell_by_cell(part, width, styles, gaps, strays)

    fill(values, grid, BLOCK)
    return values, strays


def _quickly(grid: Grid, decimal: str, gaps: set[str], converters: Converters) -> Array | None:
    """Read rows with NumPy's parser, which needs decimal points and nan. None if it cannot."""
    lines, separator = grid.lines, grid.separator
    if gaps or decimal == ",":
        data = "\n".join(["", *lines, ""]).encode()
        for gap in gaps:
            data = _write_nan(data, gap.encode(), ord(separator))
        if decimal == ",":
            data = data.translate(bytes.maketrans(b".,", b",."))
            separator = separator.translate(SWAP_MARKS)
        lines = data.decode().split("\n")[1:-1]
    try:
        return np.loadtxt(
            lines, delimiter=separator, quotechar='"', comments=None, converters=converters, ndmin=2
        )
    except ValueError:
        return None


def _write_nan(data: bytes, gap: bytes, separator: int) -> bytes:
    """Write nan in every cell that holds exactly `gap`."""
    codes = np.frombuffer(data, np.uint8)
    edge = (codes == separator) | (codes == ord("\n"))
    found = edge[: -len(gap) - 1] & edge[len(gap) + 1 :]
    for offset, code in enumerate(gap, 1):
        found &= codes[offset : offset + len(found)] == code
    starts = np.flatnonzero(found) + 1
    between = zip([0, *(starts + len(gap)).tolist()], [*starts.tolist(), None], strict=True)
    return b"nan".join([data[start:end] for start, end in between])


def _converter(style: Style, decimal: str) -> Callable[[str], float]:
    """Read a cell that NumPy's parser cannot, first undoing any swap of commas and points."""
    if decimal == ",":
        return lambda cell: style.read(cell.translate(SWAP_MARKS).strip())
    return lambda cell: style.read(cell.strip())


def _all_plain(cells: Counter[str], decimal: str) -> bool:
    """Whether no cell has a thousands separator or an unusual sign."""
    return set("".join(cell for cell in cells if not is_gap(cell))) <= set(
        f"0123456789+-eE{decimal}"
    )


def _cell_by_cell(
    row: Grid, width: int, styles: dict[int, Style], gaps: set[str], strays: Strays
) -> Array:
    """Read one row with care, adding to `strays`, and adding new spellings of a gap to `gaps`."""
    (line,), (number,) = row.lines, row.row_numbers
    cells, values = row.cells(line, width), np.full(width, np.nan)
    if any(cells[width:]):
        raise ValueError(
            f"Row {number} has {len(cells)} cells, but the table has {width} columns. Put "
            f"quotation marks round any cell that contains {row.separator!r}, or set header= or "
            "separator= if those were misjudged."
        )
    for j, style in styles.items():
        try:
            values[j] = style.read(cells[j])
        except ValueError:
            strays[j].append((number, cells[j]))
    if any(is_gap(cells[j]) for j in styles):
        written = line.split(row.separator)
        gaps.update(raw for raw in written if is_gap(raw.strip(' "')) and raw.count('"') != 1)
    return values
