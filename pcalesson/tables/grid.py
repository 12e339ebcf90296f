"""Split lines of text into rows and cells."""

import csv
import random
from dataclasses import dataclass
from itertools import count

from .cells import is_number

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", " ": "spaces"}


@dataclass
class Grid:
    """Rows of text, each with the number that a spreadsheet program shows beside it."""

    lines: list[str]
    row_numbers: list[int]
    separator: str

    def __getitem__(self, rows: slice) -> "Grid":
        return Grid(self.lines[rows], self.row_numbers[rows], self.separator)

    def cells(self, line: str, width: int = 0) -> list[str]:
        """The cells of a line, with empty ones added to make at least `width`."""
        cells = [cell.strip() for cell in split(line, self.separator)]
        return cells + [""] * (width - len(cells))


def split(line: str, separator: str, most: int = -1) -> list[str]:
    """Cut a line into cells. Those after the first `most` may be left uncut."""
    if '"' in line or separator == " ":
        return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True))
    return line.split(separator, most)


def sample(lines: list[str], size: int) -> list[str]:
    """Lines from all over the file, the same ones each time."""
    return lines if len(lines) <= size else random.Random(0).sample(lines, size)


def find_separator(lines: list[str]) -> str:
    """The separator that leaves the most characters in cells that are numbers."""
    some = [line[:2000] for line in sample(list(filter(None, lines)), 40)]

    def score(separator: str) -> tuple[int, int]:
        rows = [row[:60] for line in some if len(row := split(line, separator)) > 1]
        digits = sum(len(cell.strip()) for row in rows for cell in row if is_number(cell.strip()))
        return digits, len(rows) if separator != " " else 0

    return max(SEPARATORS, key=score)


def make_grid(lines: list[str], separator: str) -> Grid:
    """Join the lines of cells that hold line breaks, and pass over blank rows."""
    grid, rest, blank = Grid([], [], separator), iter(lines), f'{separator} \t"\xa0\x1a'
    for number, line in zip(count(1), rest):
        if '"' in line and line.count('"') % 2:
            while _ends_inside_quotes(line, separator):
                more = next(rest, None)
                if more is None or len(line) > 20_000:
                    raise ValueError(
                        f'Row {number} opens a quotation mark (") that is never closed. '
                        "Close it or remove it."
                    )
                line += "\n" + more
        if line.strip(blank):
            grid.lines.append(line)
            grid.row_numbers.append(number)
    return grid


def _ends_inside_quotes(line: str, separator: str) -> bool:
    return split(f"{line}{separator}end", separator)[-1] != "end"
