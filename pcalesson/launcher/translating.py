"""Carry a learner's work from an up-to-date lesson into that lesson in another language.

The two have the same cells and the same code, so no question has changed and every verdict stands.
"""

import ast
from copy import deepcopy
from dataclasses import replace

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from ..locale import _
from . import language_line
from .dependencies import UNSET, Run, keep_dependencies
from .merge import ADDED, counterparts, two_answers
from .origin import Origin
from .saved_cells import exercise_name, fingerprint, looks_answered, opening, syntax, verdicts

WRITTEN_IN = "pcalesson_written_in"  # in the metadata of a text that the learner has edited


def translated(
    mine: NotebookNode, old: NotebookNode, new: NotebookNode
) -> tuple[NotebookNode, list[str]]:
    """`new` with all of the learner's cells in it, and a sentence on each that needs a look.

    old: the course's lesson in the language of `mine`.
    """
    lesson = deepcopy(new)
    origin = Origin.of(mine)
    # An update leaves a lesson's record alone if the course has only taken in what it holds.
    origin = replace(origin, released=origin.released | Origin.of(old).released)
    new_origin = Origin.of(new)
    before = Run(mine.cells)
    ids = {i: old.cells[j].id for i, j in counterparts(mine.cells, old.cells).items()}
    groups = {cell.id: [cell] for cell in lesson.cells}
    top: list[NotebookNode] = []
    group = top
    notes = []
    for i, cell in enumerate(mine.cells):
        if ids.get(i) in groups:
            group = groups[ids[i]]
            cell.id = ids[i]
            group[:], note = _settle(cell, group[0], origin, new_origin)
            notes.append(note)
        elif origin.is_work(cell) or cell.cell_type == "code":
            group.append(cell)
    lesson.cells = [*top, *(cell for group in groups.values() for cell in group)]

    lost = _strings(old.cells) - _strings(new.cells)
    at_risk = [cell for cell in mine.cells if origin.is_work(cell) and _strings([cell]) & lost]
    notes += keep_dependencies(lesson, at_risk, [before])
    _choose_the_language(lesson, new, origin.language)
    lesson.metadata.update(mine.metadata)
    new_origin.write_into(lesson)
    return lesson, [note for note in notes if note]


def _settle(
    mine: NotebookNode, new: NotebookNode, origin: Origin, new_origin: Origin
) -> tuple[list[NotebookNode], str]:
    """What takes the place of one of the course's cells, which the learner may have changed."""
    is_a_teachers_twice = not origin.is_the_learners(mine) and new_origin.is_work(new)
    is_same = fingerprint(mine) == fingerprint(new)
    if fingerprint(mine) in origin.released or is_a_teachers_twice or is_same:
        new.metadata = {**mine.metadata, **new.metadata}
        is_answered_anew = new_origin.is_work(new) and looks_answered(new) and not is_same
        if _marks(mine) and _marks(mine) != _marks(new) and not is_answered_anew:
            new.update(outputs=mine.outputs, execution_count=mine.execution_count)
        return [new], ""
    if mine.cell_type == new.cell_type == "code":
        if new_origin.is_work(new) and looks_answered(new):
            return [new, mine], two_answers(exercise_name(new) or opening(new))
        return [mine], ""
    if mine.metadata.setdefault(WRITTEN_IN, origin.language) == new_origin.language:
        del mine.metadata[WRITTEN_IN]
        return [mine], ""
    del new["id"]  # the learner's cell keeps it, and so is known when the language changes back
    cell = opening(mine)
    return [new, mine], _(t"You edited the cell {cell}. It is kept, below its translation.")


def _marks(cell: NotebookNode) -> list[tuple[str, ...]]:
    """Its verdicts, without their words."""
    return [(one.exercise, one.status, one.mistake) for one in verdicts(cell)]


def _strings(cells: list[NotebookNode]) -> set[str]:
    """Code that names a key or a column by a string needs the code from before its translation."""
    nodes = (node for cell in cells for node in ast.walk(syntax(cell)))
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def _choose_the_language(lesson: NotebookNode, new: NotebookNode, earlier: str) -> None:
    """In an edited first cell too. No copy of that cell may go back to the earlier language."""
    first = language_line.first_code_cell(new)
    for cell in lesson.cells:
        if first and cell.get("id") == first.id and cell.cell_type == "code":
            if cell.source != first.source:
                cell.source = language_line.choosing(cell.source, Origin.of(new).language)
        elif cell.cell_type == "code":
            cell.source = language_line.without(cell.source, earlier)
    # An English lesson does not import the package by its name, and a learner's cell may need it.
    for i, inputs in enumerate(Run(lesson.cells).inputs):
        if inputs.get("pcalesson") == UNSET and language_line.USE.search(lesson.cells[i].source):
            lesson.cells.insert(i, new_code_cell(language_line.IMPORT, metadata={"tags": [ADDED]}))
            break
