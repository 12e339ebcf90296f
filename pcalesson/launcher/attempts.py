"""How far a saved notebook has got with each exercise. No code is run."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from nbformat import NotebookNode

from ..exercises.feedback import Status
from .code import has_gap
from .ids import Id
from .origin import Origin
from .saved_cells import checked, error_name, has_tag, syntax, verdicts, without_comments


class Standing(StrEnum):
    """The best first."""

    SOLVED = "solved"
    TRIED = "tried"
    NOT_RUN = "not run"
    UNTOUCHED = "untouched"


class Attempt(NamedTuple):
    status: Standing
    mistake: str = ""


NO_ATTEMPT = Attempt(Standing.UNTOUCHED)
type Attempts = dict[str, Attempt]  # by the exercise's name
type Starters = dict[str, list[NotebookNode]]  # each exercise's cell, as it may have been set


def stopped_with(error: str) -> Attempt:
    return Attempt(Standing.TRIED, Id.of(t"The cell stopped with {error}."))


def better(one: Attempt, other: Attempt) -> Attempt:
    return min(one, other, key=lambda a: (list(Standing).index(a.status), not a.mistake))


def code(cell: NotebookNode) -> str:
    """Without comments and spaces, which anybody may have changed."""
    return "".join(without_comments(cell).split())


def attempts_in(notebook: NotebookNode, starters: Starters) -> Attempts:
    origin = Origin.of(notebook)
    found: Attempts = {}
    for cell in notebook.cells:
        for name, attempt in _in_cell(cell, origin, starters):
            found[name] = better(found.get(name, NO_ATTEMPT), attempt)
    return found


def stopping_cell(notebook: NotebookNode, starters: Starters) -> int | None:
    """The place of the cell whose error kept Run All from reaching an answer.

    JupyterLab saves the cells below it with no outputs, whatever they had before.
    """
    origin = Origin.of(notebook)
    stop = None
    for i, cell in enumerate(notebook.cells):
        if error_name(cell):
            stop = i
        elif stop is not None and not cell.get("outputs"):
            statuses = [attempt.status for _, attempt in _in_cell(cell, origin, starters)]
            if Standing.NOT_RUN in statuses:
                return stop
    return None


def _in_cell(
    cell: NotebookNode, origin: Origin, starters: Starters
) -> Iterator[tuple[str, Attempt]]:
    """Each verdict counts for the exercise that it names, and so does each `check` with none."""
    said = verdicts(cell)
    for name in dict.fromkeys([*checked(cell), *(verdict.exercise for verdict in said)]):
        own = [verdict for verdict in said if verdict.exercise == name]
        as_set = [one for one in starters.get(name, []) if code(one) == code(cell)]
        is_written = origin.is_an_attempt(cell) and not as_set and not has_gap(syntax(cell))
        is_known = name in starters  # how a teacher's own exercise began is unknown
        for verdict in own:
            was_set_so = any(verdict in verdicts(one) for one in as_set)
            is_wrong = verdict.status == Status.WRONG and not was_set_so
            has_missed_the_bug = verdict.mistake and is_written and is_known
            if verdict.passed:
                yield name, Attempt(Standing.SOLVED)
            elif is_wrong or has_missed_the_bug:
                yield name, Attempt(Standing.TRIED, verdict.mistake)

        # An exercise's cell comes with a verdict, which stays until the cell is run.
        may_be_unrun = has_tag(cell, "exercise") or not own
        if is_written and not own and (error := error_name(cell)):
            yield name, stopped_with(error)
        elif is_written and is_known and may_be_unrun:
            yield name, Attempt(Standing.NOT_RUN)
        else:
            yield name, NO_ATTEMPT
