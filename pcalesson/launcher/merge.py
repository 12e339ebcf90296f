"""Carry a learner's work from their copy of a lesson into a newer one."""

from collections.abc import Callable, Hashable
from copy import deepcopy

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from ..locale import N_, _
from .origin import Origin, fingerprints
from .saved_cells import checked, exercise_name, fingerprint, has_tag, looks_answered, opening

ADDED = "update"  # the tag of a cell that an update made
BOTH_CHANGED = N_("*An update changed the cell above. The version that this copy had comes next.*")


def ever_had(mine: NotebookNode) -> frozenset[str]:
    """The fingerprints of the cells that it came with, and of those that it has now."""
    origin = Origin.of(mine)
    return origin.released | origin.edited | fingerprints(mine)


def is_outdated(mine: NotebookNode, new: NotebookNode) -> bool:
    """Has the course written a cell that `mine` never had, or taken away one that it still has?"""
    origin = Origin.of(mine)
    the_courses = origin.released
    if origin.follows_its_teacher:
        the_courses |= origin.edited
    taken_away = (fingerprints(mine) & the_courses) - fingerprints(new)
    return bool(taken_away or fingerprints(new) - ever_had(mine))


def merged(mine: NotebookNode, new: NotebookNode) -> tuple[NotebookNode, list[str]]:
    """`new` with all of the learner's cells in it, and a sentence on each that needs a look.

    Those are the very cells of `mine`, and not copies of them.
    """
    lesson = deepcopy(new)
    origin = Origin.of(mine)
    new_origin = Origin.of(new)
    new_text = fingerprints(new)
    places = counterparts(mine.cells, lesson.cells)
    groups = [[], *([cell] for cell in lesson.cells)]  # the first is for cells above the title
    group = groups[0]
    notes = []
    for i, cell in enumerate(mine.cells):
        is_in_new = fingerprint(cell) in new_text
        if i in places:
            group = groups[places[i] + 1]
            group[:], note = _settle(cell, group[0], origin, new_origin)
            notes.append(note)
        elif origin.is_the_learners(cell) or is_in_new:
            group.append(cell)
        if origin.is_work(cell) and not origin.is_the_learners(cell) and not is_in_new:
            notes.append(_(t"The course's source no longer has the text {opening(cell)}."))
    lesson.cells = [*group for group in groups]
    lesson.metadata.update(mine.metadata)
    new_origin.write_into(lesson)
    return lesson, [note for note in notes if note]


def two_answers(name: str) -> str:
    return _(t"There were two answers to {name}, and both are kept.")


def _settle(
    mine: NotebookNode, new: NotebookNode, origin: Origin, new_origin: Origin
) -> tuple[list[NotebookNode], str]:
    """What takes the place of one cell, which the learner, the course or both may have changed."""
    is_same = fingerprint(new) == fingerprint(mine)
    may_hold_verdicts = is_same and bool(checked(mine))
    reworded_again = fingerprint(mine) in origin.edited and fingerprint(new) in new_origin.edited
    is_kept = origin.is_an_attempt(mine) if reworded_again else origin.is_the_learners(mine)
    if not is_kept and not may_hold_verdicts:
        new.metadata = {**mine.metadata, **new.metadata}
        return [new], ""
    if origin.came_with(new) or is_same:
        mine.metadata = {**new.metadata, **mine.metadata}
        return [mine], ""
    if has_tag(new, "exercise") and (name := exercise_name(new)):
        if new_origin.is_work(new) and looks_answered(new):
            return [new, mine], two_answers(name)
        return [mine], ""  # questions.py says that the exercise has changed
    mine.metadata.pop("tags", None)
    marker = new_markdown_cell(_(BOTH_CHANGED), metadata={"tags": [ADDED]})
    note = _(t"The cell {opening(mine)} was changed both here and in the course. Both are kept.")
    return [new, marker, mine], note


def counterparts(mine: list[NotebookNode], new: list[NotebookNode]) -> dict[int, int]:
    """For each of my cells that the new lesson also has, its index there."""
    places: dict[int, int] = {}
    clues: list[Callable[[NotebookNode], Hashable]] = [
        lambda cell: cell.get("id") and (cell.id, exercise_name(cell)),
        lambda cell: has_tag(cell, "exercise") and bool(checked(cell)) and cell.get("id"),
        lambda cell: has_tag(cell, "exercise") and exercise_name(cell),
        lambda cell: cell.get("id"),
        fingerprint,
    ]
    for clue in clues:
        free = {clue(cell): j for j, cell in enumerate(new) if j not in places.values()}
        for i, cell in enumerate(mine):
            key = clue(cell)
            if i in places or not key or key not in free:
                continue
            names = checked(cell)
            if not names or exercise_name(new[free[key]]) in names:
                places[i] = free.pop(key)
    return places
