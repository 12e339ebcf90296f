"""Decide what each column is: a measurement, a label, or something to set aside."""

import re
from dataclasses import replace

import numpy as np

from ..require import Array
from .block import Block, has_codes
from .cell_values import GAP
from .names import distinct
from .reading import Question, Reading
from .shorten import some
from .table import Column, Reason, as_text

# Only names that can mean nothing else. Other identifiers are known by their numbers.
IDENTIFIER = re.compile(
    r"(?i:(.*[\W_])?(id|code|zip|postcode|phone)|id[ _.]\w+|no\.|nr\.?|#|№|index|idx|rownames?"
    r"|(row|sample|serial|record|case|student|patient|subject)[ _]?(id|no\.?|number)?|unnamed: 0)"
    r"|[Nn]o|.*[a-z]I[Dd]|.*(序号|编号|学号|工号|代码|编码|ID号?)"
)
NAMES_THE_SAMPLES = "it names the samples"  # the id of an answer to a question
GAP_CODE = re.compile(r"-?9{2,}(\.9+|\.25)?|-(\d)\2{2,}|-[19]")


def find_columns(block: Block, reading: Reading) -> list[Column]:
    """Without those that have neither a name nor any content."""
    counts = np.isfinite(block.numbers).sum(axis=0).tolist()
    columns: list[Column] = []
    for j, name in enumerate(distinct(block.names, reading)):
        numbers, text = block.numbers[:, j], block.texts.get(j)
        strays = np.flatnonzero(np.isinf(numbers)).tolist() if text is not None else []
        if len(strays) > counts[j]:
            columns.append(Column(name, None, text, Reason.TEXT))
        elif counts[j]:
            numbers = np.where(np.isinf(numbers), GAP, numbers) if strays else numbers
            column = Column(name, numbers, text, None, strays)
            is_unnamed_first = not columns and not block.names[j] and any(block.names)
            reason = _why_a_label(column, numbers, is_unnamed_first)
            reason = reason or _why_patchy(len(numbers), counts[j], len(strays))
            columns.append(replace(column, reason=reason))
        elif block.names[j]:
            columns.append(Column(name, None, np.full(len(numbers), ""), Reason.EMPTY))
    return _without_gap_codes(_with_first_judged(columns, reading), block, reading)


def _why_a_label(column: Column, numbers: Array, is_unnamed_first: bool) -> Reason | None:
    if column.text is not None and has_codes(column.text[:1000]):
        return Reason.LEADING_ZEROS if np.nanmax(numbers) < 1e15 else Reason.LONG_CODES
    if is_unnamed_first:
        return Reason.ROW_NAMES
    if numbers[0] % 1 > 0 or (np.floor(numbers) < numbers).any():
        return None
    if IDENTIFIER.fullmatch(column.name):
        return Reason.NAMED_IDENTIFIER
    if len(numbers) >= 5 and numbers[0] % 100 in (0, 1) and (np.diff(numbers) == 1).all():
        return Reason.COUNTER
    if np.nanmin(numbers) > 1900_00_00 and np.nanmax(numbers) < 2100_00_00:
        months, days = np.divmod(numbers[np.isfinite(numbers)] % 1_00_00, 100)
        if ((months >= 1) & (months <= 12) & (days >= 1) & (days <= 31)).all():
            return Reason.DATES
    return None


def _why_patchy(rows: int, numbers: int, words: int) -> Reason | None:
    if words > max(1, (numbers + words) / 10):
        return Reason.MIXED
    return Reason.MOSTLY_EMPTY if numbers < rows / 2 else None


def _with_first_judged(columns: list[Column], reading: Reading) -> list[Column]:
    """A first column of different whole numbers, all as long, may be the samples' numbers."""
    first, *rest = columns
    others = [c.numbers for c in rest[:5] if c.numbers is not None and not c.reason]
    if first.reason or first.numbers is None or not _are_serial(first.numbers):
        return columns
    if not others or any(map(_are_serial, others)):
        return columns
    rises, is_long = (np.diff(first.numbers) > 0).all(), first.numbers[0] >= 1000
    is_narrow = np.ptp(first.numbers) < first.numbers[0] / 3  # sorted weights or prices spread more
    if rises and is_long and is_narrow and len(first.numbers) >= 5:
        return [replace(first, reason=Reason.SERIAL), *rest]
    clues = int(rises) + int(is_long) + int(len(first.numbers) >= 5)
    if clues >= 2 and reading.options.columns is None:
        names = [column.name for column in rest if not column.reason]
        answers = {
            NAMES_THE_SAMPLES: {"columns": names},
            "it is a measurement": {"columns": [first.name, *names]},
        }
        raise Question(f"The column {first.name!r} gives each row its own whole number.", answers)
    if clues >= 2 and first.name not in (reading.options.columns or []):
        return [replace(first, reason=Reason.SERIAL), *rest]
    return columns


def _are_serial(numbers: Array) -> bool:
    if len(numbers) < 3 or not numbers[0] >= 100 or numbers[0] % 1 or not (numbers % 1 == 0).all():
        return False
    is_one_length = len(f"{numbers.min():.0f}") == len(f"{numbers.max():.0f}")
    return is_one_length and bool((numbers % 5).any()) and len(np.unique(numbers)) == len(numbers)


def _without_gap_codes(columns: list[Column], block: Block, reading: Reading) -> list[Column]:
    """Numbers such as -999 that lie far from the rest of their column may stand for gaps."""
    if reading.options.gap_codes is False:
        return columns
    coded = []
    for j, column in enumerate(columns):
        if column.numbers is None or column.reason:
            continue
        if not (codes := gap_codes_in(column.numbers)).any():
            continue
        if not reading.options.gap_codes:
            i = int(codes.argmax())
            block.show([i], reading)
            place = f"{column.numbers[i]:g} in row {block.row_numbers[i]}"
            answers = {"it marks a gap": {"gap_codes": True}, "it is data": {"gap_codes": False}}
            raise Question(f"{place} lies far from the rest of {column.name!r}.", answers)
        columns[j] = replace(column, numbers=np.where(codes, GAP, column.numbers))
        coded.append(column.name)
    if coded:
        reading.notes.append(f"Codes such as -999 were taken as gaps in {some(coded)}.")
    return columns


def gap_codes_in(numbers: Array) -> np.ndarray:
    found = np.zeros(len(numbers), bool)
    for end in np.fmin.reduce(numbers), np.fmax.reduce(numbers):
        if GAP_CODE.fullmatch(as_text(end)):
            is_short = abs(end) < 99
            codes = np.abs(numbers - end) <= (0 if end == -1 else 2)  # 97 and 98 go with 99
            rest = numbers[~codes & np.isfinite(numbers)]
            if len(rest) >= (5 if is_short else 2):
                is_far = np.abs(rest - end).min() > 2 * max(np.ptp(rest), 1)
                if is_far or (end <= -99 and rest.min() >= 0):
                    found |= codes
    return found
