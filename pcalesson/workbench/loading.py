"""Read a learner's file, with the options and the answers that they have given."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from ..folders import DATA
from ..tables import Question, Table
from ..tables.cell_values import is_number
from ..tables.columns import NAMES_THE_SAMPLES
from ..tables.read import read
from ..tables.reading import Options, Reading
from ..tables.table import as_text

MOST_OFFERED = 4  # columns to start from


@dataclass(frozen=True)
class File:
    """An upload has content, and only a name for its path."""

    path: str
    content: bytes | None = field(default=None, repr=False)

    def version(self) -> tuple[int, int] | None:
        """This changes when the file is written. An upload or a missing file has none."""
        if self.content is None:
            with suppress(OSError, RuntimeError, ValueError):
                status = Path(self.path).expanduser().stat()
                return status.st_mtime_ns, status.st_size
        return None


EXAMPLE = File(str(DATA / "penguins.csv"))


class Answer(NamedTuple):
    problem: str
    clause: str
    options: dict[str, Any]


class Load:
    """One attempt at a file. It ends with a `table`, or with a `problem` and any `offers`.

    An earlier answer is used only if its question comes up again, so none outlives its reason.
    answers: those that were used. options: the given ones, together with those of the answers.
    """

    def __init__(self, file: File, given: dict[str, Any], earlier: Sequence[Answer] = ()) -> None:
        self.file, self.version, self.options = file, file.version(), dict(given)
        self.reading = Reading(Options())
        self.answers: list[Answer] = []
        self.table: Table | None = None
        self.problem = ""
        self.offers: list[Answer] = []
        try:
            self._read(list(earlier))
        except Exception as error:  # Jupyter would put it in a log that learners never open
            self.problem = str(error) or type(error).__name__
        if self.reading.options.last_row:
            self._add_the_files_last_rows()

    @property
    def is_turned(self) -> bool:
        return self.options.get("samples") == "columns"

    @property
    def was_found(self) -> bool:
        return self.file.content is not None or self.version is not None

    @property
    def identifier(self) -> str | None:
        """The first column, if the learner has answered that its numbers only name the samples."""
        if self.table and any(one.clause == NAMES_THE_SAMPLES for one in self.answers):
            return self.table.numeric_columns[0]
        return None

    def is_outdated(self) -> bool:
        return self.file.version() not in (None, self.version)

    def _read(self, earlier: list[Answer]) -> None:
        while self.table is None:
            try:
                self.table = self._table()
            except Question as question:
                offers = [Answer(question.problem, *pair) for pair in question.answers.items()]
                repeats = [(old, new) for old in earlier for new in offers if _agree(old, new)]
                if not repeats:
                    self.problem, self.offers = question.problem, offers
                    return
                old, new = repeats[0]
                earlier.remove(old)
                self.answers.append(new)
                self.options |= new.options

    def _table(self) -> Table:
        """Where only the choice of columns fails, one column is enough to open the list of them."""
        self.reading = Reading(Options(**self.options))
        try:
            return read(self.file.path, self.reading, self.file.content)
        except ValueError as error:
            if isinstance(error, Question) or not len(self.reading.data_rows):
                raise
            names = _names_over_numbers(self.reading)[:MOST_OFFERED]
            starts = {f"start with {name!r} alone": {"columns": [name]} for name in names}
            raise Question(str(error), starts) from None

    def _add_the_files_last_rows(self) -> None:
        """A read stops at last_row, but the learner must see what that leaves out."""
        whole = Reading(replace(self.reading.options, last_row=None))
        with suppress(Exception):  # the rest need not be a table
            read(self.file.path, whole, self.file.content)
        self.reading.rows = whole.rows | self.reading.rows


def _agree(old: Answer, new: Answer) -> bool:
    """After an edit, a question may quote another cell, or an answer may name another row."""
    is_same_clause = old.clause == new.clause and old.options.keys() == new.options.keys()
    return is_same_clause or old.options == new.options


def _names_over_numbers(reading: Reading) -> list[str]:
    rows = [row for number, row in reading.rows.items() if number in reading.data_rows]
    if reading.options.samples == "columns":
        return [as_text(row[0]) for row in rows]
    header = reading.rows.get(min(reading.name_rows, default=0), [])
    names = {j: " ".join(as_text(cell).split()) for j, cell in enumerate(header)}
    places = {j for row in rows for j, cell in enumerate(row) if is_number(cell)}
    return [names.get(j) or f"column {j + 1}" for j in sorted(places)]
