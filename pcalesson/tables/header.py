"""The header: where the data begins, which rows name its columns, and the names that they give."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise, takewhile
from statistics import mode

import numpy as np

from ..locale import Message, _
from ..require import Array
from .cell_values import is_number, is_word, read_cell
from .places import line_name
from .reading import Answers, Grid, Kind, Question, Reading, Refusal, Row
from .separators import COMMENT
from .shorten import Some
from .table import as_text

LONGEST_PREAMBLE = 2000  # rows; below these, header= must say where the table is
SAMPLED = 50_000  # cells of the first rows of data show what the table is like,
FEWEST_SAMPLED = 8  # in this many rows at least,
MOST_SAMPLED = 100  # and this many at most
CODE = re.compile(r"[#A-Za-z_]{1,4}\d[\w.]*|[A-Z]+(\.[A-Z\d]+)+")  # such as A1101 and SP.POP
LONGEST_UNIT = 3  # letters


@dataclass
class Header:
    start: int  # the number of rows above the data
    numbers: list[int]  # of the rows that give names, counted from 1
    rows: list[list[str]]  # their cells, lined up with the data
    names: list[str]  # one for each column; "" where it has none
    first_rows: list[Row]  # of data


class Top:
    """A file's first rows. Their shape shows in the first columns and the last.

    numeric: the columns that hold numbers. values: those columns, with GAP and WORD.
    numbers, words: how many of each a row has there.
    """

    def __init__(self, rows: list[Row], below: int) -> None:
        width = max(map(len, rows))
        self.rows = [row + [""] * (width - len(row)) for row in rows]
        self.reaches = np.array([reach(row) for row in rows])
        places = np.array(sorted({*range(width)[:20], *range(width)[-6:]}))
        values = np.array([[read_cell(row[j]).value for j in places] for row in self.rows])
        counts = np.isfinite(values).sum(axis=1)
        counts[:below] = 0
        if not counts.any():
            problem = _(
                "The file has no columns of numbers, only text, and PCA needs numbers. "
                "Write each number without its unit."
            )
            raise Refusal(problem, _("If the cells were split wrongly, set separator=."))
        # A line such as "Gain,2" has one number, and must not pass for the table.
        fullest = counts >= min(2, int(counts.max()))
        self.usual_reach = int(np.quantile(self.reaches[fullest], 0.5, method="higher"))
        data = values[fullest | ((counts > 0) & (self.reaches >= self.usual_reach))]
        is_numeric = 2 * np.isfinite(data).sum(axis=0) >= np.isinf(data).sum(axis=0).clip(1)
        self.numeric = places[is_numeric].tolist()
        self.values = values[:, is_numeric]
        self.numbers = np.isfinite(self.values).sum(axis=1)
        self.words = np.isinf(self.values).sum(axis=1)
        # A title fills only its first cell, and a setting such as "Gain,2" its first two.
        is_wide_enough = self.reaches >= min(2, self.usual_reach)
        self.is_a_setting = (self.reaches == 2) & np.isinf(values[:, 0]) & (counts == 1)
        is_above_a_wider_table = self.is_a_setting & (self.usual_reach > 2)
        self.has_names = (self.words > 0) & is_wide_enough & ~is_above_a_wider_table

    def words_from(self, start: int) -> list[int]:
        """The unbroken run of rows with names and no numbers, such as a row of units."""
        below = range(start, len(self.rows))
        return list(takewhile(lambda i: self.has_names[i] and not self.numbers[i], below))

    def first_numbers(self) -> int:
        """The table's first row with numbers. Narrower notes may be above it."""
        numbered = np.flatnonzero(self.numbers)
        first = numbered[0]
        full = next((i for i in numbered if self.reaches[i] >= self.usual_reach), first)
        reaches = self.reaches[first:full]
        has_wider_names = (self.has_names[first:full] & (reaches > self.reaches[first])).any()
        has_a_blank_row = not reaches.all()
        are_settings = self.is_a_setting[first] and len(reaches) > 1 and reaches.max() <= 2
        is_a_note = has_wider_names or has_a_blank_row or are_settings or self.reaches[first] == 1
        return int(full if is_a_note else first)


def find_header(grid: Grid, reading: Reading) -> Header:
    given = reading.options.header
    if given is None:
        given = reading.found.get("header")  # a statistics file says which its names are
    stated = list(given) if isinstance(given, Sequence) else [given] if given else []
    rows = _top_rows(grid, max(stated, default=0), reading)
    for number in stated:
        if not any(map(reach, rows[number - 1 : number])):
            raise Refusal(_(t"Row {number} cannot give the names: that row is empty."))
    top = Top(rows, below=max(stated, default=0))
    named = _rows_of_names(top) if given is None else [number - 1 for number in stated]
    if type(reading.options.header) is int:
        named += top.words_from(reading.options.header)
    start = named[-1] + 1 if named else top.first_numbers()

    numbers = [i + 1 for i in named]
    reading.found["header"] = numbers or False
    if named:
        each: list[Message] = [str(number) for number in numbers]
        which = reduce(_both, each)
        reading.note(t"The names are from row {which}.", t"If not, set header=.")
    else:
        number = start + 1
        reading.note(t"Row {number} is data.", t"If it gives names, set header={number}.")
    first = min([*named, start]) + 1
    if any(reach(grid.row(i)) for i in range(first - 1)):
        reading.note(t"The rows above row {first} were left out.")
    texts = [[" ".join(as_text(cell).split()) for cell in rows[i]] for i in named]
    data = [row for row in rows[start:] if any(map(is_number, row[:60]))]
    texts, names = column_names(texts, data, top.numeric, reading)
    return Header(start, numbers, texts, names, data)


def second_table(end: int, second: int, further: Answers) -> Question:
    """`end` is the first table's last row, and `second` the other's first."""
    answers: Answers = {
        t"you want the first": {"last_row": end},
        t"you want the second": {"header": second},
    }
    problem = _(t"A second table seems to begin in row {second}.")
    return Question(Kind.SECOND_TABLE, problem, answers | further, [second])


def _both(one: Message, other: Message) -> Message:
    return t"{one} and {other}"


def _top_rows(grid: Grid, header: int, reading: Reading) -> list[Row]:
    """Down to the first rows of data. A comment with numbers, or a skipped row, comes empty."""
    end = min(grid.height, reading.options.last_row or grid.height)
    skipped = set(reading.options.skip_rows)
    rows: list[Row] = []
    is_comment = bool(grid.separator)
    first_data = header
    for i in range(min(end, header + LONGEST_PREAMBLE)):
        row = grid.row(i)
        is_comment = is_comment and not header and bool(COMMENT.match(grid.separator.join(row)))
        count = sum(map(is_number, row[:26]))
        rows.append([] if i + 1 in skipped or (is_comment and count) else row)
        if i >= header and count >= 2 and rows[-1]:
            first_data = i
            break
    if not any(map(reach, rows)):
        raise Refusal(_(t"The rows up to row {end} are empty."), _(t"Is last_row={end} right?"))
    sampled = min(MOST_SAMPLED, max(FEWEST_SAMPLED, SAMPLED // max(map(len, rows))))
    below = range(len(rows), min(end, first_data + sampled))
    return rows + [[] if i + 1 in skipped else grid.row(i) for i in below]


def _rows_of_names(top: Top) -> list[int]:
    first = top.first_numbers()
    nearest = max(np.flatnonzero(top.has_names[:first]), default=-1)
    named = sorted(takewhile(top.has_names.__getitem__, range(nearest, -1, -1)))
    named = [i for i in named if i == named[-1] or not _is_a_remark(top, i)]

    start = min([*named, first])
    above = np.flatnonzero(top.numbers[:start] > 1).tolist()
    if len(above) > 2 and len(set(top.reaches[above])) == 1:
        raise second_table(above[-1] + 1, start + 1, {})
    while _gives_names(top, first, named):
        is_just_below = named[-1:] == [first - 1]
        named = [*named[-1:], first] if is_just_below else [first]
        named += top.words_from(first + 1)
        first = named[-1] + 1
    return named


def _is_a_remark(top: Top, i: int) -> bool:
    """A comment, or a setting such as "By:,the lab", just above the names."""
    is_a_narrow_pair = top.reaches[i] == 2 < top.usual_reach and bool(top.rows[i][0])
    is_a_setting = top.is_a_setting[i] or (is_a_narrow_pair and i > 0 and top.reaches[i - 1] == 2)
    return bool(is_a_setting or re.match(r"# |.*:$", as_text(top.rows[i][0])))


def _gives_names(top: Top, i: int, named: list[int]) -> bool:
    """Is this row with numbers a row of names, such as years or wavelengths?"""
    below = [j for j in range(i + 1, len(top.rows)) if top.numbers[j]][:20]
    if not below or not top.numbers[i]:
        return False
    row = NumberedRow(top, i, below)
    has_names_above = any(names_all(top.rows[j], top.numeric) for j in named)
    if row.only_numbers_the_columns() if has_names_above else row.is_clearly_names():
        return True
    if row.may_be_more_names() if has_names_above else row.may_be_names():
        start = ", ".join(filter(None, map(as_text, top.rows[i][:6])))[:60]
        number = i + 1
        answers: Answers = {
            t"it gives the columns' names": {"header": number},
            t"it is data": {"header": named[0] + 1 if named else False},
        }
        problem = _(t"Row {number} ({start}) is unlike the rows below it.")
        raise Question(Kind.HEADER, problem, answers, [number])
    return False


class NumberedRow:
    """The first row that has numbers, beside the rows below it."""

    def __init__(self, top: Top, i: int, below: list[int]) -> None:
        known = np.isfinite(top.values[i])
        self.values = values = top.values[i, known]
        self.words = top.words[i]
        self.start = top.rows[i][0]
        self.starts_below = [top.rows[j][0] for j in below]
        others = top.values[below[1:] if len(below) > 3 else below]  # the next may be names too
        others = np.where(np.isinf(others), np.nan, others)[:, known]

        self.lowest = np.fmin.reduce(others)
        highest = np.fmax.reduce(others)
        outside = np.fmax(self.lowest - values, values - highest)
        span = np.fmax(highest - self.lowest, abs(highest) / 100)
        self.has_many_below = len(below) > 4
        is_the_only_whole = (values % 1 == 0) & (others % 1 != 0).all(axis=0) & self.has_many_below
        self.is_unlike = np.mean((outside > span) | is_the_only_whole) > 0.7
        self.is_far = (outside > 10 * span).all()
        self.series = series(values)
        if self.series and sum(series(row) == self.series for row in others) > len(others) / 3:
            self.series = "rising"  # as every row of a spectrum may be

    def is_clearly_names(self) -> bool:
        is_long = len(self.values) >= 5
        has_an_empty_corner = not as_text(self.start) and all(map(as_text, self.starts_below))
        counts_from_0 = self.values.tolist() == [*range(max(len(self.values), 2))]  # as pandas does
        signs = [
            self.series == "years",
            self.series == "even" and (self.is_unlike or is_long),
            self.series and self.is_far and is_long,
            self.words >= len(self.values),
            has_an_empty_corner,
            counts_from_0 and (self.lowest > self.values).any(),
        ]
        return any(signs)

    def may_be_names(self) -> bool:
        is_odd = self.is_unlike and (self.series or self.has_many_below)
        return bool(self.series == "even" or self.words or is_odd)

    def only_numbers_the_columns(self) -> bool:
        has_no_label = not is_word(self.start) and all(map(is_word, self.starts_below))
        return self._counts_up() and has_no_label

    def may_be_more_names(self) -> bool:
        is_odd = self.is_far or (self._counts_up() and self.is_unlike)
        return self.series == "years" or bool(self.series and is_odd)

    def _counts_up(self) -> bool:
        sizes = abs(self.values)  # (1), (2) are read as −1, −2
        return len(sizes) > 1 and bool((np.diff(sizes) == 1).all()) and sizes[0] < 4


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


# From the header's rows to one name for each column


def reach(row: Row) -> int:
    """The number of cells up to the last one that is filled."""
    return next((j + 1 for j in reversed(range(len(row))) if row[j] != ""), 0)


def names_all(row: Row, numeric: list[int]) -> bool:
    """Does this row have a name for every column of numbers, and mostly different ones?"""
    has_an_empty_corner = not row or not as_text(row[0])
    wanted = [j for j in numeric if j or not has_an_empty_corner]
    names = [as_text(row[j]) if j < len(row) else "" for j in wanted]
    return all(names) and max(Counter(names).values(), default=1) <= max(1, len(names) / 4)


def column_names(
    rows: list[list[str]], data: list[Row], numeric: list[int], reading: Reading
) -> tuple[list[list[str]], list[str]]:
    """The header's rows, lined up with the data, and the names that they give."""
    if not rows:
        return [], [""] * mode(map(len, data or [[]]))
    width = max(map(len, rows))
    rows = _lined_up([row + [""] * (width - len(row)) for row in rows], data, reading)
    joined = _joined(rows)
    if isinstance(reading.options.header, Sequence):
        return rows, joined
    if len(rows) == 2 and _are_codes_above_words(rows[0], rows[1], numeric):
        pairs = zip(*rows, strict=True)
        return rows, [f"{b} ({a})" if b and CODE.fullmatch(a) else b or a for a, b in pairs]
    enough = next((row for row in rows if names_all(row, numeric)), joined)
    return rows, [name or parts for name, parts in zip(enough, joined, strict=True)]


def distinct(names: list[str], reading: Reading) -> list[str]:
    """A column with no name gets its number, and a repeated name is numbered."""
    if all(names) and len(set(names)) == len(names):
        return names
    copies = Counter[str]()
    taken = set(names)
    result = []
    for j, given in enumerate(names, 1):
        name = stem = given or f"column {j}"
        while copies[name] or (name != given and name in taken):
            copies[stem] += 1
            name = f"{stem} ({copies[stem]})"
        if not given and name == stem:
            reading.made_names[name] = line_name("column", j)
        copies[name] = 1
        result.append(name)
    if repeated := [name for name, count in copies.items() if count > 1]:
        reading.note(t"These names are repeated, so they were numbered: {Some(repeated)}.")
    return result


def _lined_up(rows: list[list[str]], data: list[Row], reading: Reading) -> list[list[str]]:
    width = len(rows[0])
    data = [row for row in data[:20] if reach(row) > 1]
    reaches = set(map(reach, data))
    starts_differ = len({row[0] for row in data}) == len(data)
    if rows[0][0] == "#" and reaches == {width - 1}:  # as np.savetxt writes
        rows = [row[1:] for row in rows]
    elif reaches == {width + 1} and starts_differ and width > 1:  # as R does
        reading.note(t"There is one name too few, so the first column gives row names.")
        rows = [["", *row] for row in rows]
    rows[0][0] = rows[0][0].removeprefix("# ")
    return rows


def _joined(rows: list[list[str]]) -> list[str]:
    """Each column's parts in one name. A heading spans the empty cells after it."""
    if len(rows) == 1:
        return rows[0]
    columns = [list(cells) for cells in zip(*rows, strict=True)]
    for before, cells in pairwise(columns):
        if cells[-1] and before[-1]:
            first_own = next(i for i, cell in enumerate(cells) if cell)
            cells[:first_own] = before[:first_own]
    return [" ".join(dict.fromkeys(filter(None, cells))) for cells in columns]


def _are_codes_above_words(above: list[str], below: list[str], numeric: list[int]) -> bool:
    if not names_all(above, numeric) or not names_all(below, numeric):
        return False
    codes = sum(bool(CODE.fullmatch(above[j])) for j in numeric)
    are_words = [len(below[j]) > LONGEST_UNIT or not below[j].isascii() for j in numeric]
    return min(codes, sum(are_words)) > len(numeric) / 2
