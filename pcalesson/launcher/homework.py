"""Take the answers out of a lesson. They are known by tags, place and code, and not by words."""

import re

from nbformat import NotebookNode

from ..locale import _
from .code import functions, has_gap
from .names import statements
from .old_formats import holds_a_solution
from .origin import Origin
from .saved_cells import checked, has_tag, is_solved, starts_a_section, still_has_its_bug, syntax


def remove_answers(lesson: NotebookNode) -> list[NotebookNode]:
    """Cut each solution down to its hint. Returns the teacher's cells that are left out whole."""
    kept = []
    left_out = []
    for i, cell in enumerate(lesson.cells):
        if has_tag(cell, "exercise"):
            kept.append(cell)
        elif has_tag(cell, "solution") or _holds_a_solution(cell.source):
            if hint := _hint(cell):
                cell.source = hint
                cell.pop("attachments", None)
                kept.append(cell)
        elif _is_a_speakers_note(cell) or _is_an_answer(cell, lesson) or _is_a_remark(i, lesson):
            left_out.append(cell)
        else:
            kept.append(cell)
    lesson.cells = kept
    return left_out


def _holds_a_solution(markdown: str) -> bool:
    """A teacher who forgets the tag is as safe in the lesson's language as in English."""
    label = re.escape(_("Solution", "the label of a lesson's fold"))
    return holds_a_solution(markdown) or bool(re.search(rf"<summary>\s*{label}", markdown))


def _hint(solution: NotebookNode) -> str:
    """The first fold, if another follows it and none is inside it."""
    start, rest = solution.source.partition("<details")[1:]
    inside, end, after = rest.partition("</details>")
    is_first_of_several = "<details" in after and "<details" not in inside
    is_a_hint = solution.cell_type == "markdown" and not _holds_a_solution(inside)
    return start + inside + end if is_first_of_several and is_a_hint else ""


def _is_a_speakers_note(cell: NotebookNode) -> bool:
    return cell.metadata.get("slideshow", {}).get("slide_type") == "notes"


def _is_an_answer(cell: NotebookNode, lesson: NotebookNode) -> bool:
    """Has `check` passed this code? Or does it set a name that the learner must, or try one?"""
    if is_solved(cell):
        return True
    if cell.cell_type != "code" or has_gap(syntax(cell)) or still_has_its_bug(cell):
        return False
    tasks = [one for one in lesson.cells if has_tag(one, "exercise") or has_gap(syntax(one))]
    for_the_learner = {"answer", *(name for task in tasks for name in functions(syntax(task)))}
    sets = {*statement.sets for statement in statements(cell.source)}
    is_added = Origin.of(lesson).is_work(cell)
    return bool(sets & for_the_learner or (is_added and checked(cell)))


def _is_a_remark(place: int, lesson: NotebookNode) -> bool:
    """Is this cell between an exercise and its solution, or added to the end of their section?

    A heading or another exercise that comes first shows that the cell is part of a new question.
    """
    cell = lesson.cells[place]
    above = next(filter(_is_a_landmark, reversed(lesson.cells[: place + 1])), cell)
    below = next(filter(_is_a_landmark, lesson.cells[place + 1 :]), cell)
    if has_tag(above, "exercise") and has_tag(below, "solution"):
        return True
    is_after_an_exercise = has_tag(above, "exercise") or has_tag(above, "solution")
    is_added = Origin.of(lesson).is_work(cell)
    return is_added and is_after_an_exercise and not has_tag(below, "exercise")


def _is_a_landmark(cell: NotebookNode) -> bool:
    return starts_a_section(cell) or has_tag(cell, "exercise") or has_tag(cell, "solution")
