"""The story of one read: the role of each row and column, the notes, and the questions."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, IntEnum, StrEnum, auto
from functools import cached_property
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ..locale import N_, Message, _, english, sentences
from ..require import Array
from .describe import Note
from .options import Given, Options, as_code
from .places import by_axis
from .table import Column, Finder

SAVE_AGAIN = N_("Open it in a spreadsheet program and save it as CSV or xlsx.")
MOST_SPELT_OUT = 10  # questions in one message

type Row = list[Any]  # of text, or of a workbook's own numbers
type Cells = NDArray[np.object_]
type Answers = dict[Message, Given]  # each reading, as a clause, and the options that choose it
type Mask = NDArray[np.bool_]


class Grid(Protocol):
    """A file, split into cells. Its rows and columns count from 0."""

    height: int
    separator: str  # "" unless it is a text file

    def row(self, i: int) -> Row: ...

    def numbers(self, rows: range, width: int, skipped: set[int], mark: str) -> Array:
        """The plain numbers, with GAP or WORD for any other cell. A longer row widens the array.

        Nothing need be filled in for a `skipped` column, nor below a WORD.
        """

    def texts(self, rows: range, columns: Sequence[int]) -> dict[int, Cells]: ...

    def contains(self, text: str) -> bool: ...


class Axis(StrEnum):
    ROW = "row"
    COLUMN = "column"


class Role(IntEnum):
    LEFT_OUT = 0
    NAMES = auto()  # it names the features
    SAMPLE = auto()
    MEASUREMENT = auto()
    LABEL = auto()
    SAMPLE_NAME = auto()


class Kind(Enum):
    """What a question is about."""

    SEPARATOR = auto()
    QUOTES = auto()
    HEADER = auto()
    SECOND_TABLE = auto()
    DECIMAL = auto()
    FLAG = auto()
    BELOW_LIMIT = auto()
    SUMMARY = auto()
    ANNOTATION = auto()
    IDENTIFIER = auto()
    GAP_CODE = auto()
    MISSING = auto()


class Refusal(ValueError):
    """`problem` names the cause. `advice` names options to type, which a form does without."""

    def __init__(self, problem: str, advice: str = "") -> None:
        super().__init__(problem, advice)
        self.problem = problem
        self.advice = advice

    def __str__(self) -> str:
        return sentences(self.problem, self.advice)


class Question(Refusal):
    """A place in a file that has several readings.

    answers: maps each reading, as an English clause, to the options that choose it.
    clauses: maps each of those clauses to its words in the current language.
    rows, columns: the place, counted from 1 as in the file. With both, it is where they cross.
    others: the further questions that could be seen at the same time.
    """

    def __init__(
        self,
        kind: Kind,
        problem: str,
        answers: Answers,
        rows: Iterable[int] = (),
        columns: Iterable[int] = (),
    ) -> None:
        ways = [_way(_(clause), as_code(options)) for clause, options in answers.items()]
        super().__init__(problem, sentences(*ways))
        self.args = kind, problem, answers  # by these it is copied and pickled
        self.kind = kind
        self.answers = {english(clause): options for clause, options in answers.items()}
        self.clauses = {english(clause): _(clause) for clause in answers}
        self.rows = [int(number) for number in rows]
        self.columns = [int(number) for number in columns]
        self.others: list[Question] = []

    def __str__(self) -> str:
        return spelt_out([self, *self.others])


def _way(clause: str, options: str) -> str:
    return _(t"If {clause}, set {options}.")


def spelt_out(questions: Sequence[Question]) -> str:
    lines = [Refusal.__str__(question) for question in questions[:MOST_SPELT_OUT]]
    if (more := len(questions) - MOST_SPELT_OUT) > 0:
        lines.append(_(t"There are {more:,} more questions."))
    return "\n".join(lines)


class Reading:
    """It is filled in along the way, so it can be shown even if the read stops.

    found: the value that an option was given, or was worked out to have.
    column_names: those of the file's columns, all different.
    made_names: as in Source.
    features: by the number of their line in the file.
    skipped_samples: the lines that the user skips, though no rule would have left them out.
    roles: for each axis, the role of each line, once the header has been found.
    """

    def __init__(self, options: Options) -> None:
        self.options = options
        self.found: Given = {}
        self.notes: list[Note] = []
        self.questions: list[Question] = []
        self.sheets: list[str] = []
        self.code_words: dict[int, dict[float, str]] = {}  # by column, in a statistics file
        self.column_names: list[str] = []
        self.made_names: dict[str, Message] = {}
        self.features: dict[int, Column] = {}
        self.skipped_samples: list[int] = []
        self.roles: dict[Axis, NDArray[np.uint8]] = {}
        is_turned = options.samples == "columns"
        self.sample_axis = Axis.COLUMN if is_turned else Axis.ROW
        self.feature_axis = Axis.ROW if is_turned else Axis.COLUMN

    def afresh(self, options: Options) -> Reading:
        """Another reading of the same cells. This one must have done no more than split them."""
        reading = Reading(options)
        reading.found = dict(self.found)
        reading.notes = list(self.notes)
        reading.sheets = self.sheets
        reading.code_words = self.code_words
        return reading

    def note(self, fact: Message, advice: Message = "") -> None:
        self.notes.append(Note(fact, advice))

    def ask(self, kind: Kind, problem: str, answers: Answers, place: Mapping[Axis, Any]) -> None:
        """The read goes on, so that its other questions come with this one."""
        rows = place.get(Axis.ROW, ())
        columns = place.get(Axis.COLUMN, ())
        self.questions.append(Question(kind, problem, answers, rows, columns))

    def give_role(self, role: Role, axis: Axis, numbers: Any) -> None:
        self.roles[axis][np.asarray(numbers, dtype=np.intp) - 1] = role

    def listed(self, verb: str, axis: Axis) -> list[int]:
        """The numbers of the lines that an option lists. `verb` is "skip" or "keep"."""
        keys = getattr(self.options, f"{verb}_{axis}s")
        count = len(self.roles[axis])
        numbers = [self.column_number(key) if isinstance(key, str) else key for key in keys]
        if beyond := [number for number in numbers if number not in range(1, count + 1)]:
            number = beyond[0]
            for_rows = t"There is no row {number!r}: the file has {count:,} rows."
            for_columns = t"There is no column {number!r}: the file has {count:,} columns."
            raise Refusal(_(by_axis(axis, for_rows, for_columns)))
        return numbers

    def with_lines(self, verb: str, axis: Axis, numbers: Iterable[int]) -> Given:
        """The option that skips or keeps these lines, as well as those that it lists already."""
        option = f"{verb}_{axis}s"
        keys = [self.column_names[n - 1] if axis == Axis.COLUMN else int(n) for n in numbers]
        return {option: [*getattr(self.options, option), *keys]}

    def for_column(self, option: str, j: int) -> Any:
        """The value of an option that may be given by column."""
        value = getattr(self.options, option)
        if not isinstance(value, Mapping):
            return value
        return next((one for name, one in value.items() if self.column_number(name) == j + 1), None)

    def with_column(self, option: str, name: str, value: object) -> Given:
        """The option with a value for one more column."""
        return {option: {**(getattr(self.options, option) or {}), name: value}}

    def whole_name(self, name: str) -> str:
        """A feature's name, with any part in brackets that was left off."""
        place = self._features.find(name)
        return name if place is None else self._features.names[place]

    def column_number(self, name: str) -> int:
        return self._columns.place(name) + 1

    @cached_property
    def _features(self) -> Finder:
        return Finder([feature.name for feature in self.features.values()])

    @cached_property
    def _columns(self) -> Finder:
        return Finder(self.column_names)
