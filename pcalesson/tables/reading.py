"""What was asked for, what was decided, and the question where the file leaves two readings."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from .. import require

MAX_BYTES = 1_000_000_000
SAVE_AGAIN = "Open it in a spreadsheet program and save it as CSV or xlsx."
Row = list[Any]  # of text, or of a workbook's own numbers


@dataclass(frozen=True)
class Options:
    """read_table's options. None leaves one to be worked out."""

    columns: Iterable[str] | None = None
    samples: str = "rows"
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header: int | None = None
    last_row: int | None = None
    quotes: bool | None = None
    totals: bool | None = None
    gap_codes: bool | None = None

    def __post_init__(self) -> None:
        if self.samples not in ("rows", "columns"):
            raise ValueError(f"samples must be 'rows' or 'columns', but it is {self.samples!r}.")
        if self.decimal not in (None, ".", ","):
            raise ValueError(f"decimal must be '.' or ',', but it is {self.decimal!r}.")
        mark = self.separator
        if mark not in (None, "  ") and (len(mark) != 1 or mark in '"\r\n' or not mark.isascii()):
            raise ValueError(f"separator must be one character, such as ';', but it is {mark!r}.")
        for name in "quotes", "totals", "gap_codes":
            if (choice := getattr(self, name)) is not None:
                object.__setattr__(self, name, require.flag(choice, name))
        if self.last_row is True:
            raise ValueError("last_row must be a row number, counted from 1, but it is True.")
        for name, row in ("header", self.header), ("last_row", self.last_row):
            is_none = row is None or (name == "header" and row is False)
            if not is_none and not (isinstance(row, int) and row >= 1):
                raise ValueError(f"{name} must be a row number, counted from 1, but it is {row!r}.")


@dataclass
class Reading:
    """The story of one read, as far as it got.

    found: the value that each option was given or was worked out to have.
    sheets: the names of a workbook's sheets.
    rows: some of the file's rows by number: the first, the last, and any that a question is about.
    name_rows, data_rows: which rows were taken as what. Any other row was left out.
    """

    options: Options
    found: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    rows: dict[int, Row] = field(default_factory=dict)
    name_rows: list[int] = field(default_factory=list)
    data_rows: Any = ()


class Question(ValueError):
    """`answers` maps each plausible reading, as a clause, to the options that choose it."""

    def __init__(self, problem: str, answers: dict[str, dict[str, Any]]) -> None:
        self.problem, self.answers = problem, answers
        advice = [f"If {case}, set {as_code(options)}." for case, options in answers.items()]
        super().__init__(" ".join([problem, *advice]))


def as_code(options: dict[str, Any]) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in options.items())


def check_size(size: int, what: str = "The file") -> None:
    if size > MAX_BYTES:
        raise ValueError(
            f"{what} takes {size / 1e6:,.0f} MB, and the limit is {MAX_BYTES / 1e6:,.0f} MB. "
            "Save fewer rows or columns as CSV."
        )
