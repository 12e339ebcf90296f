"""An exercise that the course has changed is no longer solved: its answer must be run again."""

import re

from nbformat import NotebookNode

from .merge import ever_had
from .origin import Origin
from .saved_cells import checked, fingerprint, has_tag, starts_a_section, verdicts

NUMBERING = re.compile(r"\A#+ *\w+ *\d+")  # of a heading, such as "### Exercise 3"


def has_changed(exercise: NotebookNode, new: NotebookNode, mine: NotebookNode) -> bool:
    """Does this cell of `new`, or its question, differ from `mine` by more than its number?"""
    had = ever_had(mine)
    texts = {NUMBERING.sub("", cell.source) for cell in mine.cells}
    is_an_answer = Origin.of(new).is_an_attempt
    return any(
        fingerprint(cell) not in had and NUMBERING.sub("", cell.source) not in texts
        for cell in _question(exercise, new.cells)
        if not is_an_answer(cell)
    )


def forget_verdicts(lesson: NotebookNode, exercise: str) -> None:
    for cell in lesson.cells:
        if exercise in [*checked(cell), *(verdict.exercise for verdict in verdicts(cell))]:
            cell.update(outputs=[], execution_count=None)


def _question(exercise: NotebookNode, cells: list[NotebookNode]) -> list[NotebookNode]:
    """The exercise's cell and those above it, back to a heading or to another exercise."""
    question = [exercise]
    for cell in reversed(cells[: cells.index(exercise)]):
        if has_tag(cell, "exercise") or has_tag(cell, "solution"):
            break
        question.append(cell)
        if starts_a_section(cell):
            break
    return question
