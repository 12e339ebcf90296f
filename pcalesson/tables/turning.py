"""samples="columns": turn the block round, so that its samples are rows."""

import numpy as np

from ..table import as_text
from .block import Block
from .cells import GAP, WORD
from .columns import find_columns
from .header import Header
from .reading import Options, Reading
from .totals import without_totals


def turned(block: Block, header: Header, reading: Reading) -> Block:
    """The first label names the features. Each row of the header becomes a label."""
    is_sample = np.isfinite(block.numbers).sum(axis=0) > np.isinf(block.numbers).sum(axis=0)
    start = Block(block.names[:3], block.numbers[:, :3], block.texts, block.row_numbers)
    first = find_columns(start, Reading(Options(columns=[], gap_codes=False)))[0]
    if first.reason and first.reason != "mostly empty":
        names = first.cells(np.arange(len(block.numbers)))
        is_sample[np.flatnonzero(~np.isnan(block.numbers).all(axis=0))[0]] = False
    else:
        names = [f"row {number}" for number in block.row_numbers]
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
