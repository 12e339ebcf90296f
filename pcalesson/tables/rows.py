"""Keep the block's rows of data, and leave out blank rows, footnotes and repeats of the header."""

import re

import numpy as np

from .block import Block
from .cell_values import read_cell
from .header import Header, series, two_tables
from .reading import Question, Reading
from .shorten import some


def data_rows(block: Block, header: Header, reading: Reading) -> Block:
    finite = np.isfinite(block.numbers)
    numeric = np.flatnonzero(finite.any(axis=0))
    has_numbers = finite.any(axis=1)
    if not has_numbers.any():
        raise ValueError(f"There are no rows of numbers below row {header.start}.")
    keep = np.ones(len(finite), bool)
    for i in np.flatnonzero(~has_numbers).tolist():
        keep[i] = any(block.row(i)) if block.texts else False

    is_repeat = _repeats(block, header) & keep
    is_data = has_numbers & ~is_repeat
    end = int(np.flatnonzero(is_data).max(initial=-1)) + 1
    if reading.options.last_row is None:
        _ask_about_second_table(block, is_data[:end], is_repeat, numeric, reading)

    footnotes = []
    for i in (np.flatnonzero(keep[end:] & ~is_repeat[end:]) + end).tolist():
        words = _words(block, i, numeric)
        is_a_label = reading.options.samples == "columns" and len(words) > len(numeric) / 2
        is_prose = bool(words or re.search(r":|(\s\S+){3}", block.row(i)[0]))
        if not keep[i - 1] or (is_prose and not is_a_label):
            keep[i] = False
            footnotes.append(block.row_numbers[i])
    if footnotes:
        reading.notes.append(f"These rows were left out as footnotes: {some(footnotes)}.")
    if is_repeat.any():
        reading.notes.append(f"Rows that repeat the names were left out: {is_repeat.sum()}.")
    return _within_the_names(block.rows(keep & ~is_repeat), header, reading)


def _words(block: Block, i: int, numeric: np.ndarray) -> list[str]:
    """Those in columns of numbers."""
    return [block.texts[j][i] for j in numeric[np.isinf(block.numbers[i, numeric])].tolist()]


def _repeats(block: Block, header: Header) -> np.ndarray:
    """Which rows say the same as a row of the header."""
    found = np.zeros(len(block.numbers), bool)
    for names in header.rows:
        values = np.array([read_cell(name).value for name in names[:20]])
        if np.isinf(values).any() or len(values) > 3:  # 0, 1 could be data as well as names
            rows = np.arange(len(found))
            for j in reversed(range(len(values))):
                cells = block.texts[j] if j in block.texts and np.isinf(values[j]) else None
                same = (
                    block.numbers[rows, j] == values[j]
                    if cells is None
                    else cells[rows] == names[j]
                )
                rows = rows[same] if names[j] else rows
            found[rows] = True
    return found


def _ask_about_second_table(
    block: Block, is_data: np.ndarray, is_repeat: np.ndarray, numeric: np.ndarray, reading: Reading
) -> None:
    """It begins with a row of different words or, after a break, with any row of names."""
    after_a_break = np.r_[False, ~is_data[:-1]]
    for i in np.flatnonzero((~is_data | after_a_break) & (np.cumsum(is_data) > is_data)).tolist():
        words, values = _words(block, i, numeric), block.numbers[i]
        if is_data[i]:
            are_names = series(values[np.isfinite(values)]) == "years"
            are_names &= np.nanmin(block.numbers[is_data.argmax()]) < 1800
        elif after_a_break[i]:
            are_names = is_repeat[i] or (bool(words) and int(np.sum(~np.isnan(values))) > 1)
        else:
            are_names = not is_repeat[i] and len(set(words)) > max(1, len(numeric) / 2)
            are_names &= reading.options.samples == "rows"
        if are_names:
            numbers, last = block.row_numbers.tolist(), int(np.flatnonzero(is_data[:i])[-1])
            block.show(range(last, i + 1)[-6:], reading)
            question = two_tables(numbers[min(last + 1, i - 1)], numbers[i])
            as_one = {"it is all one table": {"last_row": numbers[len(is_data) - 1]}}
            raise Question(question.problem, question.answers | as_one)


def _within_the_names(block: Block, header: Header, reading: Reading) -> Block:
    """A row with a cell too many, or with spaces for a gap, would put numbers under wrong names."""
    width, separator = len(header.names), reading.found.get("separator")
    too_long = ~np.isnan(block.numbers[:, width:]).all(axis=1)
    too_short = np.zeros_like(too_long)
    if separator in (" ", "  ") and width - 1 in block.texts:
        too_short = (block.texts[width - 1] == "") & np.isfinite(block.numbers).any(axis=1)
    if len(wrong := np.flatnonzero(too_long | too_short)):
        number = int(block.row_numbers[wrong[0]])
        row = block.row(int(wrong[0]))
        block.show(wrong[:1], reading)
        cells = max(j + 1 for j, cell in enumerate(row) if cell)
        raise ValueError(
            f"Row {number} has {cells} cells, but the table has {width} columns. Put quotation "
            f"marks round any cell that contains {separator!r}, and NA in any gap between spaces. "
            "Or set header= or separator=, if those were misjudged."
        )
    texts = {j: cells for j, cells in block.texts.items() if j < width}
    return Block(header.names, block.numbers[:, :width], texts, block.row_numbers)
