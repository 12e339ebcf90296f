"""Which exercises each learner has solved, read from saved notebooks. No code is run."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from .course import Course
from .files import Unreadable, read_notebook
from .origin import Origin
from .saved_cells import exercise_name, exercises, is_solved, saved_feedback
from .update import BACKUPS

STATUSES = SOLVED, TRIED, UNTOUCHED = "solved", "tried", "untouched"  # the best first
OWN_EXERCISES = "other exercises"
ARCHIVES = ".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"


class Attempt(NamedTuple):
    status: str
    mistake: str = ""


NO_ATTEMPT = Attempt(UNTOUCHED)
Attempts = dict[str, Attempt]  # by the exercise's name


@dataclass
class Progress:
    """students: each one's attempts, which are none if nothing of theirs could be read.
    lessons: each exercise that anyone has, and its lesson. remarks: on the files.
    """

    students: dict[str, Attempts] = field(default_factory=dict)
    lessons: dict[str, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


def read_progress(folder: Path, course: Course) -> Progress:
    starters = {
        name: cell for lesson in course.lessons.values() for name, cell in exercises(lesson).items()
    }
    progress = Progress()
    for student, paths in _by_student(folder, list(course.lessons)).items():
        attempts: Attempts = {}
        copies, remarks = Counter[str](), []
        for path in paths:
            try:
                found = list(_attempts(_read(path), starters))
            except Unreadable as reason:
                remarks.append(f"Passed over {path.relative_to(folder)}: {reason}.")
                continue
            copies.update({name for name, _ in found})
            for name, attempt in found:
                attempts[name] = min(attempt, attempts.get(name, NO_ATTEMPT), key=_rank)
        if not attempts and not remarks:
            remarks.append(f"Passed over {student}: it holds no exercise.")
        if student != "." and (most := max(copies.values(), default=0)) > 1:
            remarks.append(f"{student} holds {most} copies of a lesson. They count as one student.")
        progress.students[student] = attempts
        progress.remarks += remarks

    homes = {name: lesson.removesuffix(".ipynb") for name, lesson in course.homes().items()}
    handed_in = {name for attempts in progress.students.values() for name in attempts}
    progress.lessons = {name: lesson for name, lesson in homes.items() if name in handed_in}
    progress.lessons |= dict.fromkeys(sorted(handed_in - set(homes)), OWN_EXERCISES)
    return progress


def _by_student(folder: Path, lesson_names: list[str]) -> dict[str, list[Path]]:
    """A subfolder is a student. So is a file, unless most of the files bear the lessons' names."""
    entries = [path for path in sorted(folder.iterdir()) if _is_visible(path.name)]
    files = [path for path in entries if _is_hand_in(path) and not path.is_dir()]
    is_a_copy = 2 * sum(path.name in lesson_names for path in files) > len(files)
    students = {".": files} if is_a_copy else {}
    for path in entries:
        if path.is_dir():
            inside = [p for p in sorted(path.rglob("*")) if _is_hand_in(p)]
            inside = [p for p in inside if all(map(_is_visible, p.relative_to(path).parts))]
            if inside or not is_a_copy:
                students[path.name] = inside
        elif not is_a_copy and path.suffix not in (".csv", ".py"):  # a report; my_course.py
            students[path.name] = [path]
    return students


def _is_visible(name: str) -> bool:
    return not name.startswith(".") and name not in (BACKUPS, "__MACOSX")


def _is_hand_in(path: Path) -> bool:
    """Browsers and mail programs may add .json or .txt to a notebook's name."""
    return ".ipynb" in path.name.lower() or path.suffix.lower() in ARCHIVES


def _read(path: Path) -> NotebookNode:
    if path.suffix.lower() in ARCHIVES:
        raise Unreadable("it is an archive, so unpack it first")
    return read_notebook(path)


def _attempts(
    notebook: NotebookNode, starters: dict[str, NotebookNode]
) -> Iterator[tuple[str, Attempt]]:
    origin = Origin.of(notebook)
    for cell in notebook.cells:
        if not (name := exercise_name(cell)):
            continue
        feedback = saved_feedback(cell)
        is_changed = origin.is_an_attempt(cell)
        if name in starters and "..." in cell.source and _code(cell) == _code(starters[name]):
            is_changed = False
        if is_solved(cell):
            yield name, Attempt(SOLVED)
        elif is_changed and feedback is not None and feedback.status == "wrong":
            yield name, Attempt(TRIED, _kind_of_mistake(feedback.message))
        elif is_changed and name in starters:  # how a teacher's own exercise began is unknown
            yield name, Attempt(TRIED)
        else:
            yield name, NO_ATTEMPT


def _code(cell: NotebookNode) -> list[str]:
    """Without comments, which a teacher may have added."""
    return re.sub("#.*", "", cell.source).split()


def _rank(attempt: Attempt) -> tuple[int, bool]:
    return STATUSES.index(attempt.status), not attempt.mistake


def _kind_of_mistake(message: str) -> str:
    """The feedback without the learner's own lines and numbers, so that like counts with like."""
    crash = r"^Line \d+ of your code.* stopped with (?:a )?(\w+).*"
    message = re.sub(crash, r"The function stopped with \1.", message)
    return re.sub(r" Line \d+ of your code.*| Look again at your \S+", "", message)
