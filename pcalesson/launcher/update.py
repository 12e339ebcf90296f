"""`--update`: bring a copy the new lessons, with the learner's work carried over."""

import shutil
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from itertools import count
from pathlib import Path

from nbformat import NotebookNode

from .. import folders
from ..locale import _
from .copy import Copy
from .course import TEACHERS_FILE, Course, guides
from .dependencies import Run, keep_dependencies
from .files import give_unique_ids, notebook_bytes, write_whole
from .merge import ADDED, merged
from .origin import Origin
from .questions import forget_verdicts, has_changed
from .saved_cells import checked, exercises, fingerprint, has_tag, verdicts
from .stills import keep_stills
from .translating import translated

BACKUPS = "before-update"
type Lessons = dict[str, NotebookNode]
type Notes = defaultdict[str, list[str]]  # sentences for the learner, by lesson


def update(copy: Copy, language: str, course_in: Callable[[str], Course]) -> None:
    """Every file is kept whole before any is replaced, and each is replaced in a single step.

    The guides go first: after an interruption, it is the lessons that show what is left to do.
    """
    lessons, notes = _lessons_in(language, copy, course_in)
    contents = {n: text for n, text in guides(language) if _differs(copy.folder / n, text)}
    contents |= {name: notebook_bytes(lesson) for name, lesson in lessons.items()}
    if contents:
        backup = _back_up(copy.folder, [n for n in contents if (copy.folder / n).exists()])
        print(_(t"The files as they were are kept in {backup}"), flush=True)
        for name, content in contents.items():
            path = copy.folder / name
            write_whole(path, content, like=path if path.exists() else None)
            print(_updated(name, _work_in(lessons[name]) if name in lessons else []))
            for note in notes[name]:
                print(f"    {note}")
        print(_("If one of these is open in JupyterLab, choose File > Reload Notebook from Disk."))
    else:
        print(_("There is nothing newer."))
    theirs = copy.folder / TEACHERS_FILE
    ours = folders.NOTEBOOKS / TEACHERS_FILE
    if ours.exists() and theirs.read_bytes() != ours.read_bytes():
        print(_(t"Your {TEACHERS_FILE} is left as it is. It differs from {ours}."))


def _differs(path: Path, content: bytes) -> bool:
    return not path.exists() or path.read_bytes() != content


def _lessons_in(
    language: str, copy: Copy, course_in: Callable[[str], Course]
) -> tuple[Lessons, Notes]:
    """A lesson is first updated in its own language, where a changed question shows."""
    lessons: Lessons = {}
    notes: Notes = defaultdict(list)
    for own in copy.languages():
        part = copy.in_language(own)
        old, new = course_in(own), course_in(language)
        newer, said = _new_lessons(part, old)
        lessons |= newer
        notes |= said
        if own == language:
            continue
        for name in part.lessons:
            if name in old.lessons and name in new.lessons:
                mine = newer.get(name, part.lessons[name])
                lessons[name], more = translated(mine, old.lessons[name], new.lessons[name])
                notes[name] += more
                give_unique_ids(lessons[name])
                keep_stills(lessons[name])
    return lessons, notes


def _new_lessons(copy: Copy, course: Course) -> tuple[Lessons, Notes]:
    """The lessons that change, with those that gain an answer from another lesson first."""
    runs = [Run(lesson.cells) for lesson in copy.lessons.values()]
    own = [*filter(Origin.of(one).is_the_learners, one.cells) for one in copy.lessons.values()]
    notes: Notes = defaultdict(list)
    lessons = {}
    for name in copy.outdated(course):
        lessons[name], notes[name] = merged(copy.lessons[name], course.lessons[name])
    came_from = _move_answers(lessons, copy, course, notes)
    homes = course.homes()
    gaining = {homes[exercise]: copy.lessons[homes[exercise]] for exercise in came_from}
    lessons = gaining | lessons

    for name, lesson in lessons.items():
        new = course.lessons[name]
        for exercise, cell in exercises(new).items():
            old = copy.lessons[came_from.get(exercise, name)]
            if _is_answered(old, exercise) and has_changed(cell, new, old):
                forget_verdicts(lesson, exercise)
                notes[name].append(
                    _(t"The exercise {exercise} has changed. Your answer is there: run it again.")
                )
    for name, lesson in lessons.items():
        notes[name] += keep_dependencies(lesson, own, runs)
        give_unique_ids(lesson)
        keep_stills(lesson)
    return lessons, notes


def _is_answered(lesson: NotebookNode, exercise: str) -> bool:
    is_an_attempt = Origin.of(lesson).is_an_attempt
    return any(
        (exercise in checked(cell) and is_an_attempt(cell))
        or any(verdict.passed and verdict.exercise == exercise for verdict in verdicts(cell))
        for cell in lesson.cells
    )


def _move_answers(lessons: Lessons, copy: Copy, course: Course, notes: Notes) -> dict[str, str]:
    """Answers follow exercises into other lessons. Returns the lesson that each one has left."""
    homes = course.homes()
    latest = copy.lessons | lessons
    came_from = {}
    for name, lesson in lessons.items():
        for exercise, cell in exercises(lesson).items():
            if any(homes.get(one) == name for one in checked(cell)):
                continue
            home = homes.get(exercise, "")
            if home in latest and _take_answer(latest[home], exercise, cell):
                lesson.cells = [other for other in lesson.cells if other is not cell]
                came_from[exercise] = name
                notes[name].append(_(t"Your answer to {exercise} has moved with it to {home}."))
            else:
                notes[name].append(
                    _(
                        t"The cell for {exercise} could not be carried over to an exercise. "
                        t"It stays in this lesson."
                    )
                )
    return came_from


def _take_answer(lesson: NotebookNode, exercise: str, answer: NotebookNode) -> bool:
    """Put `answer` in its exercise's place in `lesson`, unless that holds a different answer."""
    if not (cell := exercises(lesson).get(exercise)):
        return False
    if Origin.of(lesson).is_an_attempt(cell) and fingerprint(cell) != fingerprint(answer):
        return False
    answer.update(id=cell.get("id"), metadata=cell.metadata)
    lesson.cells[lesson.cells.index(cell)] = answer
    return True


def _work_in(lesson: NotebookNode) -> list[NotebookNode]:
    is_an_attempt = Origin.of(lesson).is_an_attempt
    return [c for c in lesson.cells if c.source and is_an_attempt(c) and not has_tag(c, ADDED)]


def _updated(name: str, work: list[NotebookNode]) -> str:
    if not work:
        return _(t"Updated {name}")
    answers = sum(has_tag(cell, "exercise") for cell in work)
    others = len(work) - answers
    return _(t"Updated {name} (answers kept: {answers}; other cells kept: {others})")


def _back_up(folder: Path, names: list[str]) -> Path:
    places = (folder / BACKUPS / f"{date.today()}_{n}" for n in count(1))
    backup = next(place for place in places if not place.exists())
    backup.mkdir(parents=True)
    try:
        for name in names:
            write_whole(backup / name, (folder / name).read_bytes(), like=folder / name)
    except OSError:
        shutil.rmtree(backup)
        raise
    return backup
