"""Find where the data begins. A header is unlike the rows below it."""

import re
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from ..require import Array
from .cell_values import is_word, read_cell
from .names import column_names, names_all, reach
from .reading import Question, Reading, Row
from .table import as_text


@dataclass
class Header:
    start: int  # the number of rows above the data
    rows: list[list[str]]  # those that give names
    names: list[str]  # one for each column; "" where it has none


class _Top:
    """A file's first rows. Their shape shows in the first columns and the last."""

    def __init__(self, rows: list[Row], skipped: int) -> None:
        self.rows, width = rows, range(len(rows[0]))
        places = np.array(sorted({*width[:20], *width[-6:]}))
        values = np.array([[read_cell(row[j]).value for j in places] for row in rows])
        data = skipped + np.flatnonzero(np.isfinite(values[skipped:]).any(axis=1))
        if not len(data):
            raise ValueError(
                "The file has no columns of numbers, only text, and PCA needs numbers. Write each "
                "number without its unit. If the cells were split wrongly, set separator=."
            )
        is_numeric = 2 * np.isfinite(values[data]).sum(0) >= np.isinf(values[data]).sum(0).clip(1)
        self.numeric, self.values = places[is_numeric].tolist(), values[:, is_numeric]
        self.numbers, self.words = np.isfinite(self.values).sum(1), np.isinf(self.values).sum(1)
        self.reaches = np.array([reach(row) for row in rows])
        self.usual_reach = np.quantile(self.reaches[data], 0.5, method="higher")
        # A title fills only its first cell.
        self.has_names = (self.words > 0) & (self.reaches >= min(2, self.usual_reach))

    def words_from(self, start: int) -> list[int]:
        """The unbroken run of rows with names and no numbers, such as a row of units."""
        below = range(start, len(self.rows))
        return list(takewhile(lambda i: self.has_names[i] and not self.numbers[i], below))


def find_header(rows: list[Row], widths: list[int], reading: Reading) -> Header:
    given, last = reading.options.header, reading.options.last_row
    if not any(map(reach, rows[:last])):
        raise ValueError(f"last_row={last}, but the rows up to there are empty.")
    if given and not any(map(reach, rows[given - 1 : given])):
        raise ValueError(f"header={given}, but that row is empty. Rows are counted from 1.")
    top = _Top(rows[:last], skipped=given or 0)
    if given is None:
        named = _rows_of_names(top)
    else:
        named = [given - 1, *top.words_from(given)] if given else []
    start = named[-1] + 1 if named else _first_numbers(top)

    reading.name_rows = [i + 1 for i in named]
    reading.found["header"] = named[0] + 1 if named else False
    if named:
        listed = " and ".join(map(str, reading.name_rows))
        reading.notes.append(f"The names are from row {listed}. If not, set header=.")
    else:
        reading.notes.append(f"Row {start + 1} is data. If it gives names, set header={start + 1}.")
    if top.reaches[: (first := min([*named, start]))].any():
        reading.notes.append(f"The rows above row {first + 1} were left out.")
    texts = [[" ".join(as_text(cell).split()) for cell in rows[i]] for i in named]
    return Header(start, *column_names(texts, top.rows[start:], top.numeric, widths, reading))


def two_tables(end: int, second: int) -> Question:
    answers = {"you want the first": {"last_row": end}, "you want the second": {"header": second}}
    return Question(f"A second table seems to begin in row {second}.", answers)


def _first_numbers(top: _Top) -> int:
    """The table's first row with numbers. Narrower notes, such as "Made, 2024", may be above it."""
    numbered = np.flatnonzero(top.numbers)
    first, full = numbered[0], numbered[top.reaches[numbered] >= top.usual_reach][0]
    between = slice(first, full)
    has_header = top.has_names[between] & (top.reaches[between] > top.reaches[first])
    is_a_note = has_header.any() or not top.reaches[between].all() or top.reaches[first] == 1
    return int(full if is_a_note else first)


def _rows_of_names(top: _Top) -> list[int]:
    first = _first_numbers(top)
    nearest = max(np.flatnonzero(top.has_names[:first]), default=-1)
    named = sorted(takewhile(top.has_names.__getitem__, range(nearest, -1, -1)))
    comments = [i for i in named[:-1] if re.match(r"# |.*:$", as_text(top.rows[i][0]))]
    named = [i for i in named if i not in comments]

    above = np.flatnonzero(top.numbers[: min([*named, first])] > 1).tolist()
    if len(above) > 2 and len(set(top.reaches[above])) == 1:
        raise two_tables(above[-1] + 1, min([*named, first]) + 1)
    while _gives_names(top, first, named):
        named = [*(i for i in named if i >= named[-1] == first - 1), first]
        named += top.words_from(first + 1)
        first = named[-1] + 1
    return named


def _gives_names(top: _Top, i: int, named: list[int]) -> bool:
    """Is this row with numbers a row of names, such as years or wavelengths?"""
    below = [j for j in range(i + 1, len(top.rows)) if top.numbers[j]][:20]
    if not below or not top.numbers[i]:
        return False
    known = np.isfinite(top.values[i])
    values = top.values[i, known]
    others = top.values[below[len(below) > 3 :]][:, known]  # the next row may be names as well
    others = np.where(np.isinf(others), np.nan, others)
    low, high = np.fmin.reduce(others), np.fmax.reduce(others)
    outside, span = np.fmax(low - values, values - high), np.fmax(high - low, abs(high) / 100)
    is_only_whole = (values % 1 == 0) & (others % 1 != 0).all(axis=0) & (len(below) > 4)
    is_unlike = np.mean((outside > span) | is_only_whole) > 0.7
    is_far = (outside > 10 * span).all()
    kind = series(values)
    if sum(series(row) == kind for row in others) > len(others) / 3:
        kind = kind and "rising"  # as every row of a spectrum may be

    is_named = any(names_all(top.rows[j], top.numeric) for j in named)
    if is_named:
        numbers_them = len(values) > 1 and (np.diff(abs(values)) == 1).all() and abs(values[0]) < 4
        has_no_label = not is_word(top.rows[i][0]) and all(is_word(top.rows[j][0]) for j in below)
        is_sure = numbers_them and has_no_label
        is_possible = kind == "years" or (kind and is_far) or (numbers_them and kind and is_unlike)
    else:
        starts = [bool(as_text(top.rows[j][0])) for j in (i, *below)]
        sure_signs = [
            kind == "years",
            kind == "even" and (is_unlike or len(values) >= 5),
            kind and is_far and len(values) >= 5,
            top.words[i] >= len(values),
            not starts[0] and all(starts[1:]),  # an empty corner
            values.tolist() == [*range(max(len(values), 2))] and (low > values).any(),  # pandas
        ]
        is_sure = any(sure_signs)
        is_possible = kind == "even" or top.words[i] or (is_unlike and (kind or len(below) > 4))
    if is_possible and not is_sure:
        start = ", ".join(filter(None, map(as_text, top.rows[i][:6])))
        answers = {
            "it gives the columns' names": {"header": i + 1},
            "it is data": {"header": named[0] + 1 if named else False},
        }
        raise Question(f"Row {i + 1} ({start[:60]}) is unlike the rows below it.", answers)
    return is_sure


def series(values: Array) -> str:
    """What the numbers are, if they run one way: years, even (in equal steps), or rising."""
    steps = np.diff(values)
    if not len(steps) or not ((steps > 0).all() or (steps < 0).all()):
        return ""
    if ((values >= 1800) & (values <= 2100) & (values % 1 == 0)).all() and abs(steps).min() <= 10:
        return "years"
    if len(steps) == 1:
        return ""
    return "even" if np.isclose(steps, np.median(steps), rtol=0.02).mean() > 0.8 else "rising"
