"""The table within a block: without blank rows, footnotes or a second table, and samples down."""

import re
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..locale import _
from .block import Block, has_codes
from .cell_values import GAP, WORD, read_cell
from .header import Header, second_table, series
from .identifiers import is_named_an_identifier
from .places import line_name
from .reading import Answers, Axis, Grid, Mask, Reading, Refusal, Role
from .separators import SPACES
from .shorten import Some
from .table import as_text

PROSE = re.compile(r"[:：。]|(\s\S+){3}")  # a colon, a Chinese full stop, or four words


def table_rows(block: Block, header: Header, grid: Grid, reading: Reading) -> Block:
    """Rows that the user skips stay for now, if they have numbers: a total may include them."""
    is_number = np.isfinite(block.numbers)
    has_numbers = is_number.any(axis=1)
    numeric = np.flatnonzero(is_number.any(axis=0))
    is_skipped = np.isin(block.row_numbers, reading.listed("skip", Axis.ROW))
    is_wanted = np.isin(block.row_numbers, reading.listed("keep", Axis.ROW))
    is_filled = has_numbers.copy()
    for cells in block.texts.values():
        is_filled[~is_filled] = [bool(str(cell).strip()) for cell in cells[~is_filled]]
    is_repeat = _repeats(block, header) & is_filled & ~is_wanted & ~is_skipped
    is_data = has_numbers & ~is_repeat
    if not (is_data & ~is_skipped).any():
        raise Refusal(_(t"There are no rows of numbers below row {header.start}."))

    end = int(np.flatnonzero(is_data)[-1]) + 1
    if reading.options.last_row is None:
        unsettled = ~(is_skipped | is_wanted)
        for i in np.flatnonzero(_may_begin_a_table(is_data[:end]) & unsettled[:end]).tolist():
            _ask_if_a_table_begins(block, i, is_data, is_repeat, numeric, reading)

    keep = is_filled & ~is_repeat & (has_numbers | ~is_skipped)
    footnotes = []
    for i in (end + np.flatnonzero((keep & ~is_wanted)[end:])).tolist():
        if not keep[i - 1] or _is_prose(block, i, numeric, reading):
            keep[i] = False
            footnotes.append(block.row_numbers[i])
    if footnotes:
        reading.note(t"These rows were left out as footnotes: {Some(footnotes)}.")
    if is_repeat.any():
        reading.note(t"Rows that repeat the names were left out: {is_repeat.sum()}.")
    _check_widths(block, keep & ~is_skipped, len(header.names), grid)
    return _first_columns(block.rows(keep), len(header.names))


def _words(block: Block, i: int, numeric: NDArray[np.intp]) -> list[str]:
    """Those in columns of numbers."""
    return [block.texts[j][i] for j in numeric[np.isinf(block.numbers[i, numeric])].tolist()]


def _is_prose(block: Block, i: int, numeric: NDArray[np.intp], reading: Reading) -> bool:
    words = _words(block, i, numeric)
    labels_the_samples = reading.sample_axis == Axis.COLUMN and len(words) > len(numeric) / 2
    return bool(words or PROSE.search(block.row(i)[0])) and not labels_the_samples


def _repeats(block: Block, header: Header) -> Mask:
    """Which rows say the same as a row of the header."""
    found = np.zeros(len(block.numbers), bool)
    for names in header.rows:
        values = np.array([read_cell(name).value for name in names[:20]])
        if not np.isinf(values).any() and len(values) <= 3:  # 0, 1 could be data as well as names
            continue
        rows = np.arange(len(found))
        for j in reversed(range(len(values))):
            if j in block.texts and np.isinf(values[j]):
                rows = rows[block.texts[j][rows] == names[j]]
            elif names[j]:
                rows = rows[block.numbers[rows, j] == values[j]]
        found[rows] = True
    return found


def _may_begin_a_table(is_data: Mask) -> Mask:
    """Below some data, a row with no numbers may do so, and the first row after one."""
    is_after_a_break = np.r_[False, ~is_data[:-1]]
    is_below_data = np.cumsum(is_data) > is_data
    return (~is_data | is_after_a_break) & is_below_data


def _ask_if_a_table_begins(
    block: Block,
    i: int,
    is_data: Mask,
    is_repeat: Mask,
    numeric: NDArray[np.intp],
    reading: Reading,
) -> None:
    """A table begins with a row of different words or, after a break, with any row of names."""
    words = _words(block, i, numeric)
    values = block.numbers[i]
    if is_data[i]:
        are_years = series(values[np.isfinite(values)]) == "years"
        are_names = are_years and np.nanmin(block.numbers[is_data.argmax()]) < 1800
    elif not is_data[i - 1]:
        are_names = is_repeat[i] or (bool(words) and np.count_nonzero(~np.isnan(values)) > 1)
    else:
        are_different = not is_repeat[i] and len(set(words)) > max(1, len(numeric) / 2)
        are_names = are_different and reading.sample_axis == Axis.ROW
    if not are_names:
        return
    numbers = block.row_numbers.tolist()
    data = np.flatnonzero(is_data)
    last_above = data[data < i][-1]
    as_one: Answers = {t"it is all one table": {"last_row": numbers[data[-1]]}}
    raise second_table(numbers[min(last_above + 1, i - 1)], numbers[i], as_one)


def _check_widths(block: Block, checked: Mask, width: int, grid: Grid) -> None:
    """A row with a cell too many, or with spaces for a gap, would put numbers under wrong names."""
    is_wrong = ~np.isnan(block.numbers[:, width:]).all(axis=1)
    if grid.separator in SPACES:
        for i in np.flatnonzero(np.isnan(block.numbers[:, width - 1]) & checked):
            is_short = len(grid.row(block.row_numbers[i] - 1)) < width
            is_wrong[i] = is_short and np.isfinite(block.numbers[i]).any()
    for number in block.row_numbers[is_wrong & checked][:1]:
        count = len(grid.row(number - 1))
        problem = _(
            t"Row {number} has {count} cells, but the table has {width} "
            t"columns. Put quotation marks round any cell that contains {grid.separator!r}, "
            t"and write NA for each gap."
        )
        advice = _(
            "Or set header= or separator=, if those were misjudged, or list the row in skip_rows=."
        )
        raise Refusal(problem, advice)


def _first_columns(block: Block, width: int) -> Block:
    return replace(
        block,
        names=block.names[:width],
        numbers=block.numbers[:, :width],
        texts={j: cells for j, cells in block.texts.items() if j < width},
        column_numbers=block.column_numbers[:width],
    )


def transposed(block: Block, header: Header, reading: Reading) -> Block:
    """The first label names the features. Each row of the header becomes a label."""
    is_sample = np.isfinite(block.numbers).sum(axis=0) > np.isinf(block.numbers).sum(axis=0)
    first = int(np.isnan(block.numbers).all(axis=0).argmin())
    is_settled = first + 1 in reading.listed("keep", Axis.COLUMN)
    if not is_settled and (not is_sample[first] or _names_the_features(block, first)):
        names = [as_text(cell) for cell in block.texts.get(first, block.numbers[:, first])]
        is_sample[first] = False
        reading.give_role(Role.NAMES, Axis.COLUMN, [first + 1])
    else:
        names = [f"row {number}" for number in block.row_numbers]
        for name, number in zip(names, block.row_numbers, strict=True):
            reading.made_names[name] = line_name(Axis.ROW, number)
    samples = np.flatnonzero(is_sample)
    if not len(samples):
        raise Refusal(_("No column holds a sample's numbers."), _("Is samples='columns' right?"))

    labels = _labels(block, header)
    texts = {i: np.array(row, object)[samples] for i, (_, row) in enumerate(labels)}
    as_numbers = [np.where(cells == "", GAP, WORD) for cells in texts.values()]
    numbers = np.vstack([*as_numbers, block.numbers[:, samples]]).T
    for i in np.flatnonzero(np.isinf(block.numbers[:, samples]).any(axis=1)).tolist():
        texts[len(labels) + i] = np.array(block.row(i), object)[samples]
    titles = [as_text(row[0]) if i else "sample" for i, (_, row) in enumerate(labels)]
    places = np.array([*(number for number, _ in labels), *block.row_numbers])
    reading.made_names["sample"] = t"sample"
    reading.note(t"Each column of the file is a sample, so row numbers count its columns.")
    return Block([*titles, *names], numbers, texts, samples + 1, places)


def _labels(block: Block, header: Header) -> list[tuple[int, list[str]]]:
    """The samples' names and any other rows of the header, each with its row's number."""
    if not header.rows:
        return []
    rows = list(zip(header.numbers, header.rows, strict=True))
    home = next((number for number, row in rows if row == block.names), header.numbers[-1])
    others = [(number, row) for number, row in rows if row != block.names and any(row)]
    return [(home, block.names), *others] if len(rows) > 1 else [(home, block.names)]


def _names_the_features(block: Block, j: int) -> bool:
    """Is this column of numbers unlike the rest, as wavelengths or the genes' numbers are?"""
    numbers = block.numbers[:, j]
    has_no_name = not block.names[j] and any(block.names)
    if has_no_name or is_named_an_identifier(block.names[j]) or has_codes(block.texts.get(j, [])):
        return True
    rest = block.numbers[:, j + 1 :]
    rest = rest[np.isfinite(rest)]
    if not rest.size or len(set(numbers)) < len(numbers):
        return False
    is_apart = not rest.min() <= np.median(numbers) <= rest.max()
    is_the_only_whole = (numbers % 1 == 0).all() and (rest % 1 != 0).mean() > 0.5
    is_an_axis = series(numbers) in ("even", "years") or (series(numbers) and is_apart)
    return bool(is_an_axis or is_the_only_whole)
