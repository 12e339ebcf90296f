"""Carry a learner's work from their copy of a lesson into a newer one."""

from collections.abc import Callable
from copy import deepcopy
from uuid import uuid4

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from .origin import Origin, fingerprints
from .saved_cells import exercise_name, fingerprint, has_tag, looks_answered
from .stills import keep_stills

BOTH_CHANGED = "*An update changed the cell above. Your own version of it comes next.*"


def ever_had(mine: NotebookNode) -> frozenset[str]:
    """The fingerprints of the cells that it came with, and of those that it has now."""
    origin = Origin.of(mine)
    return origin.released | origin.edited | fingerprints(mine)


def is_outdated(mine: NotebookNode, new: NotebookNode) -> bool:
    """Has the course written a cell that `mine` never had, or taken away one that it still has?"""
    taken_away = (fingerprints(mine) & Origin.of(mine).released) - fingerprints(new)
    return bool(taken_away or fingerprints(new) - ever_had(mine))


def merged(mine: NotebookNode, new: NotebookNode) -> tuple[NotebookNode, list[str]]:
    """`new` with all of the learner's cells in it, and a sentence on each that needs a look."""
    mine, lesson = deepcopy(mine), deepcopy(new)
    origin, places = Origin.of(mine), _counterparts(mine.cells, lesson.cells)
    groups = [[], *([cell] for cell in lesson.cells)]  # the first is for cells above the title
    group, notes, new_text = groups[0], [], fingerprints(new)
    for i, cell in enumerate(mine.cells):
        if i not in places:
            is_a_duplicate = fingerprint(cell) in new_text
            if origin.is_work(cell) or is_a_duplicate:
                group.append(cell)
            continue
        group = groups[places[i] + 1]
        group[:], note = _settle(cell, group[0], origin, Origin.of(new))
        if note:
            notes.append(note)
    lesson.cells = [cell for group in groups for cell in group]
    lesson.metadata.update(mine.metadata)
    Origin.of(new).write_into(lesson)
    _give_unique_ids(lesson.cells)
    keep_stills(lesson)
    return lesson, notes


def _settle(
    mine: NotebookNode, new: NotebookNode, origin: Origin, new_origin: Origin
) -> tuple[list[NotebookNode], str]:
    """What takes the place of one cell, which the learner, the course or both may have changed."""
    reworded_again = fingerprint(mine) in origin.edited and fingerprint(new) in new_origin.edited
    if not origin.is_work(mine) or (reworded_again and not looks_answered(mine)):
        new.metadata = {**mine.metadata, **new.metadata}
        return [new], ""
    if origin.came_with(new) or fingerprint(new) == fingerprint(mine):
        mine.metadata = {**new.metadata, **mine.metadata}
        return [mine], ""
    if has_tag(new, "exercise") and (name := exercise_name(new)):
        if new_origin.is_work(new) and looks_answered(new):
            return [new, mine], f"There were two answers to {name}, and both are kept."
        return [mine], f"The exercise {name} has changed. Your answer is there: run it again."
    start = " ".join(mine.source.split())[:50]
    mine.metadata.pop("tags", None)
    note = f'We both changed the cell "{start}". Yours now follows the new one.'
    return [new, new_markdown_cell(BOTH_CHANGED), mine], note


def _counterparts(mine: list[NotebookNode], new: list[NotebookNode]) -> dict[int, int]:
    """For each of my cells that the new lesson also has, its index there."""
    places: dict[int, int] = {}
    clues: list[Callable[[NotebookNode], object]] = [
        lambda cell: cell.get("id") and (cell.id, exercise_name(cell)),
        lambda cell: has_tag(cell, "exercise") and exercise_name(cell),
        lambda cell: cell.get("id"),
        fingerprint,
    ]
    for clue in clues:
        free = {clue(cell): j for j, cell in enumerate(new) if j not in places.values()}
        for i, cell in enumerate(mine):
            j = free.get(clue(cell)) if clue(cell) and i not in places else None
            if j is not None and exercise_name(cell) in (None, exercise_name(new[j])):
                places[i] = free.pop(clue(cell))
    return places


def _give_unique_ids(cells: list[NotebookNode]) -> None:
    taken = {None}
    for cell in cells:
        if cell.get("id") in taken:
            cell.id = uuid4().hex[:8]
        taken.add(cell.id)
