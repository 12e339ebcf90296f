"""Which character stands between the cells: the one that gives rows of one width."""

import re
from itertools import groupby

from .cell_values import is_number
from .reading import Question

SPACES = {" ": "spaces", "  ": "two or more spaces"}
SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"} | SPACES


def without_quotes(text: str) -> list[str]:
    """The lines that are not blank, with a plain cell in place of each quoted one."""
    text = re.sub(r'"([^"\n]*)"', lambda cell: "0" if is_number(cell[1]) else "text", text)
    return [line for line in re.split("[\r\n]", text) if line.strip()]


def split(line: str, separator: str) -> list[str]:
    """Only to count and compare cells. pandas does the reading."""
    if separator == "  ":
        return re.split(r"\s{2,}|\t", line.strip())
    return line.split() if separator == " " else line.split(separator)


def find_separator(lines: list[str]) -> str:
    runs: dict[str, int] = {}  # for each mark, its longest run of rows of one width,
    digits: dict[str, int] = {}  # and how many digits near the end of that are in numbers
    longest = 0  # of any proper separator, even one that leaves no numbers
    for mark in SEPARATORS:
        widths = groupby((split(line, mark) for line in lines), len)
        rows = max([list(run) for width, run in widths if width > 1][::-1], key=len, default=[])
        cells = [cell.strip() for row in rows[-10:] for cell in row[:30]]
        count = sum(sum(map(str.isdigit, cell)) for cell in cells if is_number(cell))
        others = [digits[other] for other in digits if other not in SPACES]
        if mark not in SPACES:
            longest = max(longest, len(rows))
        elif count <= max(others, default=0) or (len(rows) < longest and not others):
            continue
        if count:
            runs[mark], digits[mark] = len(rows), count
    if not runs:
        return "\t"  # one column
    best = max(runs, key=lambda mark: (runs[mark], mark not in SPACES, digits[mark]))

    # Addresses and dates have spaces too. Only a cell that is all numbers makes those a rival.
    unread = [cell.split() for cell in split(lines[-1], best) if not is_number(cell)]
    hides_numbers = any(len(words) > 1 and all(map(is_number, words)) for words in unread)
    for other in runs:
        is_close = runs[other] == runs[best] if other in SPACES else runs[other] > runs[best] / 2
        if is_close and digits[other] > digits[best] and (hides_numbers or other not in SPACES):
            answers = {f"{SEPARATORS[m]} separate them": {"separator": m} for m in (best, other)}
            raise Question(f"The row {lines[-1][:60]!r} splits into cells in two ways.", answers)
    if "," not in lines[0] and all(re.fullmatch(r"-?\d+,\d+\s*", line) for line in lines[1:]):
        answers = {"it is two cells": {"separator": ","}, "it is one number": {"separator": ";"}}
        raise Question(f"The row {lines[-1]!r} can be read in two ways.", answers)
    return best
