"""Numbers as people write them: with either decimal mark, units, flags and detection limits."""

import re
from collections.abc import Iterable

import numpy as np

from ..require import Array
from .cell_values import ABOVE, GAP, WORD, read_cell
from .reading import Cells, Mask

DAY_AND_MONTH = re.compile(r"[0-3]?\d\.(0[1-9]|1[0-2])")
SHARE_OF_LIMIT = {"half": 0.5, "limit": 1.0}
SLIPS = 2  # so few cells that show a mark may be typing mistakes


def marks_shown(cells: Iterable[str | float]) -> Iterable[str]:
    """The mark of each cell that shows one. 13.02 may be a date, and so shows nothing."""
    marks = (read_cell(cell).proves for cell in cells if not DAY_AND_MONTH.fullmatch(str(cell)))
    return filter(None, marks)


def mark_shown(cells: Iterable[str | float]) -> str:
    return next(iter(marks_shown(cells)), "")


def usual_mark(shown: Iterable[str], separator: str) -> str:
    """The mark for columns that show none, given those that the others show."""
    marks = set(shown) - {""}
    if separator == ",":  # here "1,2" may be a list
        return "" if "," in marks else "."
    return marks.pop() if len(marks) == 1 else ""


class Written:
    """A column that is still text. Each different cell is read once, and has one place in arrays.

    `counted` says which rows have a say in how the column is read.
    under: the cells' values under each decimal mark. doubtful: the cells that have two, as 1.200.
    mark: the one that most of the other cells show, if any does.
    """

    def __init__(self, cells: Cells, counted: Mask) -> None:
        index: dict[str | float, int] = {}
        self.places = np.array([index.setdefault(cell, len(index)) for cell in cells])
        self.cells = list(index)
        self.counted = counted
        self.counts = np.bincount(self.places[counted], minlength=len(index))
        point, comma, units, flags, is_limit = zip(*map(read_cell, self.cells), strict=True)
        self.under = {".": np.array(point), ",": np.array(comma)}
        self.units = np.array(units)
        self.flags = np.array(flags)

        as_point = np.isfinite(point)
        as_comma = np.isfinite(comma)
        is_number = (as_point | as_comma) & ~np.array(is_limit)
        is_word = np.isinf(point) & np.isinf(comma) & ~np.array(is_limit)
        words = self._count(is_word)
        numbers = self._count(is_number)
        are_classes = not numbers and (words > 0 or ABOVE in flags)  # as <18, 18-65 and >65 are
        is_numeric = not are_classes and (
            numbers >= words or 2 * words < self._count(np.array(is_limit))
        )
        has_a_say = (self.counts > 0) & is_numeric
        self.is_limit = np.array(is_limit) & is_numeric
        self.is_stray = np.array(is_limit) & (not is_numeric)
        self.is_whole = has_a_say & as_point & (self.under["."] == self.under[","])
        self.doubtful = has_a_say & as_point & as_comma & ~self.is_whole
        proofs = {".": has_a_say & as_point & ~as_comma, ",": has_a_say & as_comma & ~as_point}
        likeliest = max(proofs, key=lambda mark: self._count(proofs[mark]))
        self.proofs = proofs[likeliest]
        self.mark = likeliest if self.proofs.any() else ""

    def rows_of(self, which: Mask) -> list[int]:
        """The counted rows that hold these cells."""
        return np.flatnonzero(which[self.places] & self.counted).tolist()

    def mark_shown(self) -> str:
        return mark_shown(self.cells[i] for i in np.flatnonzero(self.proofs))

    def doubts(self, usual: str, is_shown_elsewhere: bool) -> Mask:
        """The cells such as 1.200 that neither the column nor the other columns' mark settles."""
        if not self.doubtful.any():
            return self.doubtful
        if self.mark:
            other = "," if self.mark == "." else "."
            if self._having(other, self.proofs).any():  # 1.234,5 shows what both marks do
                return np.zeros_like(self.doubtful)
            may_be_a_slip = self._are_proofs_few() and self.mark != usual
            return self.doubtful if may_be_a_slip else self._having(other, self.doubtful)
        # Between commas, points are taken on trust. "45,000" needs a point in another column.
        if not usual or (not is_shown_elsewhere and self._having(",", self.doubtful).any()):
            return self.doubtful
        # Nobody writes 45,000 for forty-five beside a plain 950.
        is_padded = any(str(self.cells[i]).endswith("0") for i in np.flatnonzero(self.doubtful))
        wholes = np.abs(self.under["."][self.is_whole])
        is_odd = len(wholes) > 0 and (is_padded or wholes.max() >= 100)
        return self._having(usual, self.doubtful) & is_odd

    def may_be_billions(self, values: Array) -> Mask:
        """The cells such as "1.2 b" that are far smaller than those with no flag."""
        is_number = np.isfinite(values) & (self.counts > 0)
        others = np.abs(values[is_number & (self.flags == "")])
        if not len(others):
            return np.zeros_like(is_number)
        return is_number & (self.flags == "b") & (np.abs(values) < np.median(others) / 20)

    def values(self, mark: str) -> Array:
        """Of each different cell. Most of a column's cells may have the other mark."""
        values = self.under[mark].copy()
        if self.doubtful.any() and self.mark and not self._are_proofs_few():
            values = np.where(np.isinf(values), self.under[self.mark], values)
        values[self.is_stray] = WORD
        return values

    def without_other_units(self, values: Array) -> str:
        """In place, make a word of each cell that lacks the most common unit. Returns that unit."""
        counts = self.counts * (np.isfinite(values) & ~self.is_limit)
        unit = max(sorted(set(self.units)), key=lambda unit: counts[self.units == unit].sum())
        is_a_bare_limit = self.is_limit & (self.units == "")
        values[(self.units != unit) & ~np.isnan(values) & ~is_a_bare_limit] = WORD
        return str(unit)

    def put_limits(self, values: Array, below_limit: str) -> None:
        """In place. A limit that is not stated, or an upper one, has no half: it stays a word."""
        if below_limit in SHARE_OF_LIMIT:
            values[self.is_limit] *= SHARE_OF_LIMIT[below_limit]
        else:
            values[self.is_limit] = GAP if below_limit == "gap" else 0
        if below_limit in ("half", "zero"):
            values[self.flags == ABOVE] = WORD

    def _count(self, which: Mask) -> int:
        return int(self.counts[which].sum())

    def _are_proofs_few(self) -> bool:
        doubtful = self._count(self.doubtful)
        return self._count(self.proofs) <= min(doubtful / 2, max(SLIPS, doubtful / 50))

    def _having(self, mark: str, among: Mask) -> Mask:
        found = np.zeros_like(among)
        found[among] = [mark in str(self.cells[i]) for i in np.flatnonzero(among)]
        return found
