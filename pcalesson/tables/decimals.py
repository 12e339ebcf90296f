"""Which mark comes before the decimals. 1.5 shows that, but 1.200 may mean 1200."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..require import Array
from .cell_values import FLAG, WORD, is_number, read_cell

DAY_AND_MONTH = re.compile(r"[0-3]?\d\.(0[1-9]|1[0-2])")


def mark_shown(cells: Iterable[Any]) -> str:
    """The mark that these cells show, if any does. 13.02 may be a date, and so shows nothing."""
    marks = (read_cell(cell).proves for cell in cells if not DAY_AND_MONTH.fullmatch(str(cell)))
    return next(filter(None, marks), "")


def usual_mark(shown: list[str], separator: str) -> str:
    """The mark for columns that show none, given those that the others show."""
    marks = set(shown) - {""}
    if separator == ",":  # here "1,2" may be a list
        return "" if "," in marks else "."
    return marks.pop() if len(marks) == 1 else ""


class Written:
    """A column of numbers that are still text. Each different cell is read once."""

    def __init__(self, cells: NDArray[Any]) -> None:
        self.places, different = pd.factorize(cells)
        self.cells, self.counts = different.tolist(), np.bincount(self.places)
        point, comma, self.units = map(np.array, zip(*map(read_cell, self.cells), strict=True))
        self.under = {".": point, ",": comma}
        as_point, as_comma = np.isfinite(point), np.isfinite(comma)
        words = np.isinf(point) & np.isinf(comma)
        is_numeric = self.counts[as_point | as_comma].sum() >= self.counts[words].sum()
        self.whole = point[as_point & (point == comma)]
        self.doubtful = np.flatnonzero(as_point & as_comma & (point != comma) & is_numeric).tolist()

        proofs = {".": as_point & ~as_comma & is_numeric, ",": as_comma & ~as_point & is_numeric}
        likeliest = max(proofs, key=lambda mark: self.counts[proofs[mark]].sum())
        self.proofs = [self.cells[i] for i in np.flatnonzero(proofs[likeliest])]
        self.mark = likeliest if self.proofs else ""

    def mark_shown(self) -> str:
        return mark_shown(self.proofs)

    def has_flags(self) -> bool:
        return any(FLAG.search(cell) and is_number(cell) for cell in map(str, self.cells[:1000]))

    def has_doubtful(self, mark: str) -> bool:
        return any(mark in self.cells[i] for i in self.doubtful)

    def first_doubt(self, usual: str) -> int | None:
        """The first cell such as 1.200 that neither the column nor the `usual` mark settles."""
        if self.mark:
            other = "," if self.mark == "." else "."
            if any(other in cell for cell in self.proofs):  # 1.234,5 shows what both marks do
                return None
            return next((i for i in self.doubtful if other in self.cells[i]), None)
        # Nobody writes 45,000 for forty-five beside a plain 950.
        is_padded = any(self.cells[i].endswith("0") for i in self.doubtful)
        is_odd = len(self.whole) > 0 and (is_padded or np.abs(self.whole).max() >= 100)
        doubts = (i for i in self.doubtful if not usual or (is_odd and usual in self.cells[i]))
        return next(doubts, None)

    def numbers(self, mark: str) -> tuple[Array, str]:
        """Also the most common unit. A cell with another unit is a word."""
        values = self.under[mark]
        if self.doubtful and self.mark:  # the user has said that one cell is unlike the rest
            values = np.where(np.isinf(values), self.under[self.mark], values)
        counts = self.counts * np.isfinite(values)
        unit = max(sorted(set(self.units)), key=lambda unit: counts[self.units == unit].sum())
        values = np.where((self.units == unit) | np.isnan(values), values, WORD)
        return values[self.places], str(unit)
