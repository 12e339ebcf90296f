"""`--update`: bring a copy the new lessons, with the learner's work carried over."""

import shutil
from datetime import datetime
from itertools import count
from pathlib import Path

from nbformat import NotebookNode

from ..folders import NOTEBOOKS
from .copy import Copy
from .course import TEACHERS_FILE, Course, guides
from .files import notebook_bytes, write_whole
from .merge import merged
from .origin import Origin
from .saved_cells import exercises, fingerprint, has_tag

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
    lessons, notes = {}, {}
    for name in copy.outdated(course):
        lessons[name], notes[name] = merged(copy.lessons[name], course.lessons[name])

    homes, latest = course.homes(), copy.lessons | lessons
    gaining: Lessons = {}
    for name, lesson in lessons.items():
        for exercise, cell in exercises(lesson).items():
            home = homes.get(exercise, "")
            if home == name:
                continue
            if home in latest and _take_answer(latest[home], exercise, cell):
                gaining[home] = latest[home]
                lesson.cells.remove(cell)
                notes[name].append(f"Your answer to {exercise} has moved with it to {home}.")
            else:
                notes[name].append(
                    f"Your cell for {exercise} could not be carried over to an exercise. "
                    "It stays in this lesson."
                )
    return gaining | lessons, notes


def _take_answer(lesson: NotebookNode, exercise: str, answer: NotebookNode) -> bool:
    """Put `answer` into its exercise in `lesson`, unless that holds a different answer."""
    if not (cell := exercises(lesson).get(exercise)):
        return False
    if Origin.of(lesson).is_an_attempt(cell) and fingerprint(cell) != fingerprint(answer):
        return False
    cell.update({part: answer[part] for part in ("source", "outputs", "execution_count")})
    return True


def _kept(lesson: NotebookNode) -> str:
    origin = Origin.of(lesson)
    work = [cell for cell in lesson.cells if cell.source and origin.is_work(cell)]
    answers = sum(has_tag(cell, "exercise") for cell in work)
    return (
        f" (answers kept: {answers}; other cells of yours: {len(work) - answers})" if work else ""
    )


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
