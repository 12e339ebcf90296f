"""read_table's options, checked, and its limit on a file's size."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from numbers import Integral, Real
from typing import Any

import numpy as np

from .. import require
from ..locale import _, sentences

MAX_BYTES = 1_000_000_000
CHOICES = {
    "samples": ("rows", "columns"),
    "missing": (None, "rows", "columns", "zero", "mean"),
    "below_limit": (None, "half", "limit", "zero", "gap"),
}

type Given = dict[str, Any]  # options by name, as read_table takes them
type ByColumn[T] = T | Mapping[str, T] | None


@dataclass
class Options:
    """read_table says what each one means. None leaves it to be worked out."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    quotes: bool | None = None
    decimal: ByColumn[str] = None
    flags: ByColumn[bool] = None
    below_limit: str | None = None
    samples: str = "rows"
    header: int | Sequence[int] | None = None
    last_row: int | None = None
    skip_rows: Sequence[int] = ()
    keep_rows: Sequence[int] = ()
    skip_columns: Sequence[str | int] = ()
    keep_columns: Sequence[str | int] = ()
    totals: bool | None = None
    names: str | None = None
    labels: Sequence[str] = ()
    columns: Sequence[str] | None = None
    gap_codes: bool | ByColumn[Sequence[float]] = None
    missing: str | None = None

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            _one_of(getattr(self, name), choices, name)
        for mark in _each(self.decimal):
            _one_of(mark, (".", ","), "decimal")
        for name in "quotes", "totals":
            if getattr(self, name) is not None:
                setattr(self, name, require.flag(getattr(self, name), name))
        for choice in _each(self.flags):
            require.flag(choice, "flags")
        self._check_separator()
        self._check_rows()
        self._check_columns()
        if isinstance(self.gap_codes, Mapping):
            self.gap_codes = {name: _codes(codes) for name, codes in self.gap_codes.items()}
        elif isinstance(self.gap_codes, np.bool_):
            self.gap_codes = bool(self.gap_codes)
        elif not isinstance(self.gap_codes, bool | None):
            self.gap_codes = _codes(self.gap_codes)

    def _check_separator(self) -> None:
        mark = self.separator
        if mark is None or mark == "  ":
            return
        if not isinstance(mark, str) or len(mark) != 1 or mark in '"\r\n':
            raise ValueError(
                _(t"separator must be one character, such as ';', but it is {mark!r}.")
            )

    def _check_rows(self) -> None:
        if isinstance(self.header, Iterable):
            self.header = sorted(_rows(self.header, "header")) or False
        elif self.header is not None and self.header is not False:
            self.header = _row(self.header, "header")
        if self.last_row is not None:
            self.last_row = _row(self.last_row, "last_row")
        self.skip_rows = _rows(self.skip_rows, "skip_rows")
        self.keep_rows = _rows(self.keep_rows, "keep_rows")

    def _check_columns(self) -> None:
        if self.columns is not None:
            self.columns = [str(name) for name in _listed(self.columns)]
        self.labels = [str(name) for name in _listed(self.labels)]
        self.skip_columns = _listed(self.skip_columns)
        self.keep_columns = _listed(self.keep_columns)
        if not isinstance(self.names, str | None):
            raise ValueError(_(t"names must be one column's name, but it is {self.names!r:.60}."))


def as_code(options: Given) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in options.items())


def check_size(size: int, most: int | None = None, *, is_unpacked: bool = False) -> None:
    most = most or MAX_BYTES
    if size <= most:
        return
    limit = most / 1e6
    problem = t"The file is too large: the limit is {limit:,.0f} MB."
    if is_unpacked:
        problem = t"Unpacked, the file is too large: the limit is {limit:,.0f} MB."
    raise ValueError(sentences(_(problem), _("Save fewer rows or columns as CSV.")))


def _one_of(value: object, choices: Sequence[object], name: str) -> None:
    if value not in choices:
        allowed = reduce(_either, [repr(choice) for choice in choices if choice])
        raise ValueError(_(t"{name} must be {allowed}, but it is {value!r:.60}."))


def _either(one: str, other: str) -> str:
    return _(t"{one} or {other}")


def _each(option: object) -> Iterable[object]:
    """The values of an option that is given once for the file, or by column."""
    if isinstance(option, Mapping):
        return option.values()
    return [] if option is None else [option]


def _listed(given: Any) -> list[Any]:
    """One name or number stands for a list of one."""
    if given is None:
        return []
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _row(number: object, name: str) -> int:
    if isinstance(number, bool) or not isinstance(number, Integral) or int(number) < 1:
        message = t"{name} must be a row number, counted from 1, but it is {number!r:.60}."
        raise ValueError(_(message))
    return int(number)


def _rows(numbers: object, name: str) -> list[int]:
    return list(dict.fromkeys(_row(number, name) for number in _listed(numbers)))


def _codes(given: object) -> list[float]:
    codes = _listed(given)
    if not all(isinstance(code, Real) and not isinstance(code, bool) for code in codes):
        message = (
            t"gap_codes must be True, False, a list of numbers, or such lists by column, "
            t"as in {{'T': [-200]}}. It holds {given!r:.60}."
        )
        raise ValueError(_(message))
    return codes
