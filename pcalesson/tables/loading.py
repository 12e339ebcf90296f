"""Read a learner's file, with the options that they have chosen."""

from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

from ..folders import DATA
from ..locale import _
from . import files
from .options import Given, Options
from .read import read_grid
from .reading import Grid, Question, Reading, Refusal
from .table import Table

SPLITTING = "sheet", "encoding", "separator", "quotes"  # no other option changes the cells


@dataclass(frozen=True)
class File:
    """An upload has content, and only a name for its path. So do cells that were pasted."""

    path: str
    content: bytes | None = field(default=None, repr=False)
    is_pasted: bool = False

    @property
    def is_the_courses(self) -> bool:
        return self.content is None and files.is_the_courses(Path(self.path).expanduser())

    def version(self) -> tuple[int, int] | None:
        """This changes when the file is written. An upload or a missing file has none."""
        if self.content is None:
            with suppress(OSError, RuntimeError, ValueError):
                status = Path(self.path).expanduser().stat()
                return status.st_mtime_ns, status.st_size
        return None


EXAMPLE = File(str(DATA / "penguins.csv"))


def in_words(error: Exception) -> str:
    """Without any advice on options to type, since those have controls here."""
    return error.problem if isinstance(error, Refusal) else str(error) or type(error).__name__


class Load:
    """A file's content, and the last reading of it. That gave a `table`, questions or a problem.

    most_bytes, most_rows: limits for a Python that is slower than the reader's own limit assumes.
    """

    def __init__(self, file: File, most_bytes: int | None = None, most_rows: float = inf) -> None:
        self.file = file
        self.most_bytes = most_bytes
        self.most_rows = most_rows
        self.version = file.version()
        self.data = file.content
        self.options: Given = {}
        self.reading = Reading(Options())
        self.table: Table | None = None
        self.problem = ""
        self.grid: Grid | None = None
        self._split_by: Reading | None = None
        try:
            if self.data is None:
                self.data = files.load(Path(file.path).expanduser())
        except Exception as error:  # Jupyter would put it in a log that learners never open
            self.problem = in_words(error)

    def read(self, options: Given) -> None:
        self.options = options
        self.table = None
        if self.data is None:
            return
        self.problem = ""
        try:
            grid = self._split(self.data, Options(**options))
            self._check_height(grid)
            name = Path(self.file.path).name
            self.table = read_grid(name, grid, self.reading, self.file.is_the_courses)
        except Question as question:
            self.reading.questions = [question, *question.others]
        except Exception as error:
            self.problem = in_words(error)

    def is_outdated(self) -> bool:
        return self.file.version() not in (None, self.version)

    def _check_height(self, grid: Grid) -> None:
        if grid.height > self.most_rows:
            message = (
                t"The file has {grid.height:,} rows, and the limit here is {self.most_rows:,}. "
                t"Save fewer rows, or install the course and use its workbench."
            )
            raise ValueError(_(message))

    def _split(self, data: bytes, options: Options) -> Grid:
        """The cells are kept for as long as they hold, so that a change of role is quick."""
        earlier = self._split_by and self._split_by.options
        is_same = earlier and all(getattr(earlier, o) == getattr(options, o) for o in SPLITTING)
        if self.grid is None or self._split_by is None or not is_same:
            self.grid = None
            self.reading = self._split_by = Reading(options)
            self.grid = files.split(data, self._split_by, self.most_bytes)
        self.reading = self._split_by.afresh(options)
        return self.grid
