"""Which character stands between the cells: the one that gives rows of one width."""

import re
from itertools import accumulate, groupby, takewhile
from typing import NamedTuple

from ..locale import _
from .cell_values import is_number
from .reading import Answers, Kind, Question

SPACES = {" ": t"spaces", "  ": t"two or more spaces"}
SEPARATORS = {"\t": t"tabs", ";": t"semicolons", ",": t"commas", "|": t"bars"} | SPACES
COMMENT = re.compile(r"#(?![\d,;\t]|N/A)|% [^,;\t]*$|\s*$")  # "#1" and "#" alone are names
FEWEST_LINES = 15
MOST_LINES = 1000
MOST_LETTERS = 100_000


class Run(NamedTuple):
    """The longest stretch of lines that a separator splits into equally many cells.

    digits: how many, near its end, are in cells that are numbers.
    """

    length: int
    end: int
    digits: int


def comment_count(lines: list[str]) -> int:
    """How many lines at the top are comments, or blank."""
    return sum(1 for _ in takewhile(COMMENT.match, lines))


def find_separator(every_line: list[str]) -> str:
    lines = _sample(every_line)
    runs = {mark: _longest_run(lines, mark) for mark in SEPARATORS}
    proper = [runs[mark] for mark in runs if mark not in SPACES]
    runs = {
        mark: run
        for mark, run in runs.items()
        if run.digits and (mark not in SPACES or _spaces_can_compete(run, proper))
    }
    if not runs:
        return "\t"  # one column
    best = max(runs, key=lambda mark: (runs[mark].length, mark not in SPACES, runs[mark].digits))
    answers: Answers
    for other in runs:
        if _is_a_rival(other, best, runs, lines[-1]):
            answers = {t"{SEPARATORS[m]} separate them": {"separator": m} for m in (best, other)}
            row = lines[-1][:60]
            problem = _(t"The row {row!r} splits into cells in two ways.")
            raise Question(Kind.SEPARATOR, problem, answers)
    if "," not in lines[0] and all(re.fullmatch(r"-?\d+,\d+\s*", line) for line in lines[1:]):
        answers = {t"it is two cells": {"separator": ","}, t"it is one number": {"separator": ";"}}
        row = lines[-1]
        raise Question(Kind.SEPARATOR, _(t"The row {row!r} can be read in two ways."), answers)
    return best


def _sample(lines: list[str]) -> list[str]:
    """The first lines below the comments, with a plain cell in place of each quoted one."""
    top = lines[comment_count(lines) :][:MOST_LINES]
    fitting = sum(total < MOST_LETTERS for total in accumulate(map(len, top)))
    text = "\n".join(top[: max(fitting, FEWEST_LINES)])
    text = re.sub(r'"([^"\n]*)"', lambda cell: "0" if is_number(cell[1]) else "text", text)
    return [line for line in text.split("\n") if line.strip()]


def _split(line: str, separator: str) -> list[str]:
    if separator == "  ":
        return re.split(r"\s{2,}|\t", line.strip()) if "  " in line or "\t" in line else [line]
    return line.split() if separator == " " else line.split(separator)


def _longest_run(lines: list[str], mark: str) -> Run:
    length = end = seen = 0
    for width, run in groupby(len(_split(line, mark)) for line in lines):
        count = len(list(run))
        seen += count
        if width > 1 and count >= length:
            length = count
            end = seen
    last_lines = lines[end - length : end][-10:]
    cells = [cell.strip() for line in last_lines for cell in _split(line, mark)[:30]]
    digits = sum(sum(map(str.isdigit, cell)) for cell in cells if is_number(cell))
    return Run(length, end, digits)


def _spaces_can_compete(spaces: Run, proper: list[Run]) -> bool:
    """Addresses, dates and an instrument's notes above the table have spaces too."""
    tables = [run for run in proper if run.digits]
    if not tables:
        return spaces.length >= max(run.length for run in proper)
    is_above_a_table = any(3 <= run.length <= run.end - spaces.end for run in tables)
    return not is_above_a_table and all(spaces.digits > run.digits for run in tables)


def _is_a_rival(other: str, best: str, runs: dict[str, Run], last_line: str) -> bool:
    """Does `other` fit nearly as many lines, and make more of the digits into numbers?"""
    if runs[other].digits <= runs[best].digits:
        return False
    if other not in SPACES:
        return runs[other].length > runs[best].length / 2
    unread = [cell.split() for cell in _split(last_line, best) if not is_number(cell)]
    hides_numbers = any(len(words) > 1 and all(map(is_number, words)) for words in unread)
    return hides_numbers and runs[other].length == runs[best].length
