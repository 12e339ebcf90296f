"""The file's first and last rows, each marked with what it was taken as."""

import re
from collections.abc import Collection

from ..tables.reading import Reading
from ..tables.shorten import shortened
from ..tables.table import as_text
from . import markup
from .loading import Load

NAMES, DATA, GAP, LEFT_OUT, IN_QUESTION = "names", "data", "has a gap", "left out", "see above"
FIRST_COLUMNS, LAST_COLUMNS = 9, 3
AT_EACH_END = 3  # rows of a run of data


def file_view(load: Load, dropped: Collection[int] = ()) -> str:
    """dropped: the numbers of the rows that the analysis drops for gaps."""
    reading = load.reading
    if not reading.rows:
        return ""
    asked_about = [int(number) for number in re.findall(r"\b[Rr]ow (\d+)", load.problem)]
    width = max(map(len, reading.rows.values()))
    places = sorted({*range(width)[:FIRST_COLUMNS], *range(width)[-LAST_COLUMNS:]})
    rows, before = [], 0
    for number in sorted(reading.rows):
        if _is_deep_in_the_data(number, reading):
            continue
        if number > before + 1:
            rows.append(markup.row(["⋮", *[""] * (len(places) + 1)]))
        role = IN_QUESTION if number in asked_about else _role(number, reading, dropped)
        rows.append(_row(number, role, reading.rows[number], places))
        before = number
    caption = "The file's first and last rows:"
    if len(places) < width:
        caption = f"The file's first and last rows, in {len(places)} of its {width:,} columns:"
    return markup.table(caption, ["row", "taken as", *(str(j + 1) for j in places)], rows)


def _role(number: int, reading: Reading, dropped: Collection[int]) -> str:
    if number in reading.name_rows:
        return NAMES
    if number in reading.data_rows:
        return GAP if number in dropped else DATA
    if len(reading.data_rows) or number < min(reading.name_rows, default=0):
        return LEFT_OUT
    return ""  # the read stopped before it had decided


def _is_deep_in_the_data(number: int, reading: Reading) -> bool:
    near = range(number - AT_EACH_END, number + AT_EACH_END + 1)
    return all(one in reading.data_rows for one in near)


def _row(number: int, role: str, cells: list[object], places: list[int]) -> str:
    texts = [as_text(cells[j]) if j < len(cells) else "" for j in places]
    kind = role.replace(" ", "-")
    if not any(texts[1:]):  # a title or a footnote, which must not widen the first column
        return markup.row([number, role, *shortened(texts[:1], 80)], kind, len(places))
    different = list(dict.fromkeys(texts))
    short = dict(zip(different, shortened(different, 24), strict=True))
    return markup.row([number, role, *(short[text] for text in texts)], kind)
