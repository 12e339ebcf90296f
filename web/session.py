"""Runs a lesson's cells in the page, where Python has NumPy and what reads a table.

A statement that needs another library is passed over, and so is any that needs its result.
An error ends only its own cell. A cell below that then misses a name is blocked, not wrong.
"""

import ast
import json
import linecache
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from symtable import symtable
from types import CodeType

from pcalesson.exercises import screen
from pcalesson.locale import ENGLISH, _, language
from pcalesson.practice.cards import respond
from pcalesson.practice.memory import Memory

from .digest import digest
from .outputs import Outputs, lacks

# Those that a notebook has, by the names that they are imported with.
LIBRARIES = {
    "IPython": "IPython",
    "PIL": "Pillow",
    "ipywidgets": "ipywidgets",
    "jupyterlab": "JupyterLab",
    "matplotlib": "Matplotlib",
    "pandas": "pandas",
    "scipy": "SciPy",
    "sklearn": "scikit-learn",
}
DEFINITION = re.compile(r"^(?:def |class |(?=\w+ *=))(\w+)", re.MULTILINE)
MONITOR = 4  # one of sys.monitoring's tool numbers that no debugger or profiler takes


class Ending(StrEnum):
    RAN = "ran"
    ERROR = "error"
    LACKING = "lacking"
    BLOCKED = "blocked"


@dataclass
class State:
    """What the cells so far have left.

    lacking: the library that each name would have needed.
    unmade: the number of the cell that is to blame for each name that should exist by now.
    """

    names: dict[str, object] = field(default_factory=lambda: {"__name__": "__main__"})
    lacking: dict[str, str] = field(default_factory=dict)
    unmade: dict[str, int] = field(default_factory=dict)

    def copy(self) -> State:
        return State(dict(self.names), dict(self.lacking), dict(self.unmade))

    def restore(self, earlier: State) -> None:
        self.names.clear()  # the learner's functions hold on to this very dict
        self.names.update(earlier.names)
        self.lacking = dict(earlier.lacking)
        self.unmade = dict(earlier.unmade)


@dataclass
class Checkpoint:
    """The state above the cell that was asked for, which is the likeliest to be run again."""

    above: list[str]
    state: State
    digest: bytes | None

    def is_intact(self) -> bool:
        return self.digest is not None and digest(self.state.names) == self.digest


class Session:
    def __init__(self, code: str = ENGLISH) -> None:
        self.code = code  # of the page's language
        self.speak()
        self.state = State()
        self.sources: list[str] = []  # the cells that have run, from the top of the lesson
        self.above: list[str] | None = None  # the cells above the one that is asked for
        self.checkpoint: Checkpoint | None = None

    def speak(self) -> None:
        """Go back to the page's language, whatever an earlier cell has chosen."""
        language(self.code)

    def rewind(self, sources: Iterable[str]) -> int:
        """Get ready to run the last of these cells. Returns the number of the first to run."""
        self.above = list(sources)[:-1]
        if self._leads_there(self.sources):
            return len(self.sources)
        point = self.checkpoint
        if point and self._leads_there(point.above) and point.is_intact():
            self.state.restore(point.state)
            self.sources = list(point.above)
        else:
            self.state.restore(State())
            self.sources = []
            self.checkpoint = None
        return len(self.sources)

    def run(self, source: str, original: str) -> str:
        """Run the next cell, which the lesson gives as `original`. Returns the result in JSON."""
        self.speak()
        if self.sources == self.above:
            self.checkpoint = Checkpoint(self.above, self.state.copy(), digest(self.state.names))
        cell = _Cell(self.state, len(self.sources), source, original)
        self.sources.append(source)
        return json.dumps(cell.run())

    def practise(self, job: str) -> str:
        """Answer a practice card. Its request comes with what the browser remembers, in JSON."""
        request, stored = json.loads(job)
        memory = Memory.of(stored)
        view = respond(request, memory)
        return json.dumps([view, asdict(memory)])

    def _leads_there(self, cells: list[str]) -> bool:
        return self.above is not None and self.above[: len(cells)] == cells


@dataclass
class _Cell:
    """One run of one cell. missing: the first name that it asked for and a cell above owed it.

    wanted: the absent library that the present statement's code has asked for, however deep in.
    """

    state: State
    number: int
    source: str
    original: str
    outputs: Outputs = field(default_factory=Outputs)
    missing: str = ""
    wanted: str | None = None
    library: str = ""  # the one that the cell could not do without

    def run(self) -> dict[str, object]:
        with _showing_in(self.outputs), _watching_errors(self._hear):
            try:
                ending = self._run_statements()
            except BaseException as error:  # such as the SystemExit of exit()
                self.outputs.add_error(error)
                ending = Ending.ERROR
        result: dict[str, object] = {
            "status": ending,
            "outputs": self.outputs.shown,
            "solved": self.outputs.solved(),
        }
        to_blame = self.state.unmade.get(self.missing, self.number)
        self._note_unmade_names(ending, to_blame)
        if self.missing:
            return result | {"status": Ending.BLOCKED, "missing": self.missing, "by": to_blame}
        return result | {"library": self.library} if self.library else result

    def _run_statements(self) -> Ending:
        file = f"<cell {self.number}>"
        linecache.cache[file] = len(self.source), None, self.source.splitlines(True), file
        value = None
        needed: list[str] = []
        for statement in _statements(self.source, file):
            is_import = isinstance(statement, ast.Import | ast.ImportFrom)
            shown_before = len(self.outputs.shown)
            self.wanted = None
            try:
                value = eval(_compiled(statement, file), self.state.names)
            except (ModuleNotFoundError, NameError) as error:
                library = self._library_behind(error)
                if not library or (is_import and self._may_be_misspelt(library)):
                    raise
                self._do_without(statement, library)
                value = None
                if not is_import:
                    needed.append(library)
                elif ast.unparse(statement) not in _imports_of(self.original):
                    self._say_left_out(statement, library)
            if self.wanted and self.outputs.withdraw_failures(shown_before):
                needed.append(self.wanted)  # check() caught the error, and blamed the answer
                value = None
            if self.missing:
                return Ending.BLOCKED
        self.outputs.add_value(value)
        if needed:
            self.library = LIBRARIES.get(needed[0], needed[0])
            self.outputs.add_note(lacks(self.library))
            return Ending.LACKING
        self._ask_for_the_check()
        return Ending.RAN

    def _say_left_out(self, statement: ast.stmt, library: str) -> None:
        library = LIBRARIES.get(library, library)
        number = statement.lineno
        note = (
            t"The Python in this page does not have {library}, so line {number} was left out. "
            t"Use NumPy here, or download the lesson and open it in JupyterLab."
        )
        self.outputs.add_note(_(note))

    def _ask_for_the_check(self) -> None:
        """If the lesson ends this cell with a check, and none was made."""
        line = self.original.rstrip().rpartition("\n")[2]
        if line.startswith("check(") and not self.outputs.has_verdict():
            note = (
                t"Your code ran, but your answer was not checked. "
                t"End the cell with this line, with no spaces before it:\n{line}"
            )
            self.outputs.add_note(_(note))

    def _hear(self, code: CodeType, error: BaseException) -> None:
        self._note_missing_name(error)
        is_in_a_cell = code.co_filename.startswith("<cell")
        if is_in_a_cell and isinstance(error, ModuleNotFoundError | NameError):
            library = self._library_behind(error)
            if library and not self._may_be_misspelt(library):
                self.wanted = library

    def _library_behind(self, error: ModuleNotFoundError | NameError) -> str | None:
        name = error.name or ""
        if isinstance(error, NameError):
            return self.state.lacking.get(name)
        library = name.split(".")[0]
        return None if library in ("numpy", "pcalesson") else library

    def _may_be_misspelt(self, library: str) -> bool:
        return library not in LIBRARIES and library not in re.findall(r"\w+", self.original)

    def _do_without(self, statement: ast.stmt, library: str) -> None:
        """Forget the names that it would have set, so that no older value stands in."""
        for name in _names_set_by(ast.unparse(statement)):
            self.state.names.pop(name, None)
            self.state.lacking[name] = library

    def _note_missing_name(self, error: BaseException) -> None:
        """check() would call the answer wrong, so nothing more is shown."""
        if type(error) is NameError and error.name in self.state.unmade and not self.missing:
            self.missing = error.name
            self.outputs.is_listening = False

    def _note_unmade_names(self, ending: Ending, to_blame: int) -> None:
        """Those that the cell did not get to, and those that an edit has taken out of it."""
        owed: set[str] = set()
        if self.source != self.original:
            owed |= _names_set_by(self.original)
        if ending in (Ending.ERROR, Ending.BLOCKED):
            owed |= _names_set_by(self.source)
        state = self.state
        unmade = state.unmade | dict.fromkeys(owed, to_blame)
        accounted_for = state.names.keys() | state.lacking.keys()
        state.unmade = {name: unmade[name] for name in unmade.keys() - accounted_for}


@contextmanager
def _showing_in(outputs: Outputs) -> Iterator[None]:
    screen.use(screen.Screen(outputs.display))
    try:
        with redirect_stdout(outputs), redirect_stderr(outputs):
            yield
    finally:
        screen.use(None)


@contextmanager
def _watching_errors(hear: Callable[[CodeType, BaseException], None]) -> Iterator[None]:
    """Hear of every error, also of one that is caught."""
    monitoring = sys.monitoring
    monitoring.use_tool_id(MONITOR, __name__)
    monitoring.register_callback(
        MONITOR, monitoring.events.RAISE, lambda code, offset, error: hear(code, error)
    )
    monitoring.set_events(MONITOR, monitoring.events.RAISE)
    try:
        yield
    finally:
        monitoring.free_tool_id(MONITOR)


def _statements(source: str, file: str) -> Iterator[ast.stmt]:
    """An import of several names becomes one import for each, since only some may fail."""
    for statement in ast.parse(source, file).body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in list(statement.names):
                statement.names = [alias]
                yield statement
        else:
            yield statement


def _imports_of(original: str) -> set[str]:
    """The lesson's own imports, which are passed over in silence."""
    return {ast.unparse(statement) for statement in _statements(original, "<lesson>")}


def _compiled(statement: ast.stmt, file: str) -> CodeType:
    if isinstance(statement, ast.Expr):
        return compile(ast.Expression(statement.value), file, "eval")
    return compile(ast.Module([statement], []), file, "exec")


def _names_set_by(source: str) -> set[str]:
    """Of code that does not parse, the names that its unindented lines define."""
    try:
        symbols = symtable(source, "<names>", "exec").get_symbols()
    except SyntaxError, ValueError:
        return set(DEFINITION.findall(source))
    return {one.get_name() for one in symbols if one.is_assigned() or one.is_imported()}
