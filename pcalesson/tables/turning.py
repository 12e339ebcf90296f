"""samples="columns": turn the block round, so that its samples are rows."""

import numpy as np

from .block import Block
from .cell_values import GAP, WORD
from .columns import find_columns
from .header import Header, series
from .reading import Options, Reading
from .table import Reason, as_text
from .totals import without_totals


def turned(block: Block, header: Header, reading: Reading) -> Block:
    """The first label names the features. Each row of the header becomes a label."""
    is_sample = np.isfinite(block.numbers).sum(axis=0) > np.isinf(block.numbers).sum(axis=0)
    if (first := _column_of_names(block)) is None:
        names = [f"row {number}" for number in block.row_numbers]
    else:
        names = [as_text(cell) for cell in block.texts.get(first, block.numbers[:, first])]
        is_sample[first] = False
    if not len(samples := np.flatnonzero(is_sample)):
        raise ValueError("No column holds a sample's numbers. Is samples='columns' right?")

    labels = [block.names, *(row for row in header.rows if len(header.rows) > 1)]
    labels = [row for i, row in enumerate(labels) if any(row) and row not in labels[:i]]
    texts = {i: np.array([row[j] for j in samples], object) for i, row in enumerate(labels)}
    as_numbers = [np.where(cells == "", GAP, WORD) for cells in texts.values()]
    numbers = np.array([*as_numbers, *block.numbers[:, samples]]).T
    for i in np.flatnonzero(np.isinf(block.numbers[:, samples]).any(axis=1)).tolist():
        texts[len(labels) + i] = np.array(block.row(i), object)[samples]
    titles = ["sample", *(as_text(row[0]) for row in labels[1:])][: len(labels)]
    reading.notes.append("Each column of the file is a sample, so row numbers count its columns.")
    return without_totals(Block([*titles, *names], numbers, texts, samples + 1), reading, "column")


def _column_of_names(block: Block) -> int | None:
    """The first column, if it is a label, or numbers unlike the rest, such as wavelengths."""
    j = int(np.isnan(block.numbers).all(axis=0).argmin())
    start = Block(block.names[: j + 2], block.numbers[:, : j + 2], block.texts, block.row_numbers)
    first = find_columns(start, Reading(Options(columns=[], gap_codes=False)))[0]
    if first.numbers is None or first.reason:
        return j if first.reason != Reason.MOSTLY_EMPTY else None
    numbers, rest = first.numbers, block.numbers[:, j + 1 :]
    rest = rest[np.isfinite(rest)]
    if not rest.size or len(set(numbers)) < len(numbers):
        return None
    is_apart = not rest.min() <= np.median(numbers) <= rest.max()
    is_only_whole = (numbers % 1 == 0).all() and (rest % 1 != 0).mean() > 0.5
    is_axis = series(numbers) in ("even", "years") or (series(numbers) and is_apart)
    return j if is_axis or is_only_whole else None
