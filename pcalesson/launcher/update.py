"""`--update`: bring a copy the new lessons, with the learner's work carried over."""

import shutil
from copy import deepcopy
from datetime import datetime
from itertools import count
from pathlib import Path

from nbformat import NotebookNode

from ..folders import NOTEBOOKS
from .cells import exercise_name, fingerprint, has_tag
from .copy import Copy
from .course import TEACHERS_FILE, Course, guides
from .files import notebook_bytes, write_whole
from .merge import merged
from .origin import Origin

BACKUPS = "before-update"
Lessons = dict[str, NotebookNode]


def update(copy: Copy, course: Course) -> None:
    """Every file is kept whole before any is replaced, and each is replaced in a single step."""
    lessons, notes = _new_lessons(copy, course)
    contents = {name: notebook_bytes(lesson) for name, lesson in lessons.items()}
    contents |= {n: text for n, text in guides() if (copy.folder / n).read_bytes() != text}
    if contents:
        backup = _back_up(copy.folder, list(contents))
        print(f"The files as they were are kept in {backup}", flush=True)
        for name, content in contents.items():
            write_whole(copy.folder / name, content)
            print(f"Updated {name}{_kept(lessons[name]) if name in lessons else ''}")
            for note in notes.get(name, []):
                print(f"    {note}")
        print("If one of these is open in JupyterLab, choose File > Reload Notebook from Disk.")
    else:
        print("There is nothing newer.")
    theirs, ours = copy.folder / TEACHERS_FILE, NOTEBOOKS / TEACHERS_FILE
    if ours.exists() and theirs.read_bytes() != ours.read_bytes():
        print(f"Your {TEACHERS_FILE} is left as it is. It differs from {ours}.")


def _new_lessons(copy: Copy, course: Course) -> tuple[Lessons, dict[str, list[str]]]:
    """The lessons that change, with those that gain an answer from another lesson first."""
    mine = {name: copy.lessons[name] for name in course.lessons if name in copy.lessons}
    lessons, notes = {}, {}
    for name in copy.outdated(course):
        lessons[name], notes[name] = merged(mine[name], course.lessons[name])

    homes = {
        exercise_name(cell): name
        for name, lesson in course.lessons.items()
        for cell in lesson.cells
        if has_tag(cell, "exercise")
    }
    gaining = {}
    for name, lesson in list(lessons.items()):
        for cell in [c for c in lesson.cells if has_tag(c, "exercise") and exercise_name(c)]:
            exercise = exercise_name(cell)
            home = homes.get(exercise)
            if home == name:
                continue
            target = (gaining.get(home) or lessons.get(home) or mine.get(home)) if home else None
            if home and target and _take_answer(target, cell):
                gaining[home] = target
                lesson.cells.remove(cell)
                notes[name].append(f"Your answer to {exercise} has moved with it to {home}.")
            else:
                notes[name].append(
                    f"Your cell for {exercise} could not be carried over to an exercise. "
                    "It stays in this lesson."
                )
    return gaining | lessons, notes


def _take_answer(lesson: NotebookNode, answer: NotebookNode) -> bool:
    """Put `answer` into its exercise in `lesson`, unless that holds a different answer."""
    for cell in lesson.cells:
        is_free = not Origin.of(lesson).is_work(cell) or fingerprint(cell) == fingerprint(answer)
        if exercise_name(cell) == exercise_name(answer) and is_free:
            for part in "source", "outputs", "execution_count":
                cell[part] = deepcopy(answer[part])
            return True
    return False


def _kept(lesson: NotebookNode) -> str:
    origin = Origin.of(lesson)
    work = [cell for cell in lesson.cells if cell.source and origin.is_work(cell)]
    answers = sum(has_tag(cell, "exercise") for cell in work)
    return f" (answers kept: {answers}; other cells of yours: {len(work) - answers})" if work else ""


def _back_up(folder: Path, names: list[str]) -> Path:
    today = f"{datetime.now():%Y-%m-%d}"
    places = (folder / BACKUPS / f"{today}_{n}" for n in count(1))
    backup = next(place for place in places if not place.exists())
    backup.mkdir(parents=True)
    try:
        for name in names:
            write_whole(backup / name, (folder / name).read_bytes())
    except OSError:
        shutil.rmtree(backup)
        raise
    return backup
