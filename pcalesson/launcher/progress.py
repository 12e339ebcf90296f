"""Which exercises each learner has solved, read from saved notebooks. No code is run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from .cells import exercise_name, fingerprint, is_solved, saved_feedback
from .course import Course
from .files import Unreadable, read_notebook
from .origin import Origin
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
    """students: each one's attempts. lessons: each exercise that anyone has, and its lesson."""

    students: dict[str, Attempts] = field(default_factory=dict)
    lessons: dict[str, str] = field(default_factory=dict)
    passed_over: dict[Path, str] = field(default_factory=dict)


def read_progress(folder: Path, course: Course) -> Progress:
    homes = {name: lesson.removesuffix(".ipynb") for name, lesson in course.homes().items()}
    starters = {one for lesson in course.lessons.values() for one in Origin.of(lesson).released}
    progress = Progress()
    for student, paths in _by_student(folder, list(course.lessons)).items():
        attempts: Attempts = {}
        for path in paths:
            try:
                notebook = _read(path)
            except Unreadable as reason:
                progress.passed_over[path] = str(reason)
                continue
            for name, attempt in _attempts(notebook, starters, set(homes)):
                attempts[name] = min(attempt, attempts.get(name, NO_ATTEMPT), key=_rank)
        if attempts:
            progress.students[student] = attempts
        elif not set(paths) & set(progress.passed_over):
            progress.passed_over[folder / student] = "it holds no exercise"

    found = {name for attempts in progress.students.values() for name in attempts}
    progress.lessons = {name: lesson for name, lesson in homes.items() if name in found}
    progress.lessons |= dict.fromkeys(sorted(found - set(homes)), OWN_EXERCISES)
    return progress


def _by_student(folder: Path, lesson_names: list[str]) -> dict[str, list[Path]]:
    """A subfolder is a student. So is a file, unless most of the files bear the lessons' names."""
    entries = [path for path in sorted(folder.iterdir()) if _is_visible(path.name)]
    files = [path for path in entries if _is_hand_in(path) and not path.is_dir()]
    lessons = [path for path in files if path.name in lesson_names]
    is_a_copy = 2 * len(lessons) > len(files)
    students = {".": files} if is_a_copy else {}
    for path in entries:
        if path.is_dir():
            inside = [p for p in sorted(path.rglob("*")) if _is_hand_in(p)]
            inside = [p for p in inside if all(map(_is_visible, p.relative_to(path).parts))]
            if inside or not is_a_copy:
                students[path.name] = inside
        elif path in files and not is_a_copy:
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
    notebook: NotebookNode, starters: set[str], course: set[str]
) -> Iterator[tuple[str, Attempt]]:
    unchanged = starters | Origin.of(notebook).released | Origin.of(notebook).edited
    for cell in notebook.cells:
        if not (name := exercise_name(cell)):
            continue
        feedback = saved_feedback(cell)
        is_changed = fingerprint(cell) not in unchanged
        if is_solved(cell):
            yield name, Attempt(SOLVED)
        elif is_changed and feedback is not None and feedback.status == "wrong":
            yield name, Attempt(TRIED, _kind_of_mistake(feedback.message))
        elif is_changed and name in course:  # how a teacher's own exercise began is unknown
            yield name, Attempt(TRIED)
        else:
            yield name, NO_ATTEMPT


def _rank(attempt: Attempt) -> tuple[int, bool]:
    return STATUSES.index(attempt.status), not attempt.mistake


def _kind_of_mistake(message: str) -> str:
    """The feedback without the learner's own lines and numbers, so that like counts with like."""
    crash = r"^Line \d+ of your code.* stopped with (?:a )?(\w+).*"
    message = re.sub(crash, r"The function stopped with \1.", message)
    return re.sub(r" Line \d+ of your code.*| Look again at your \S+", "", message)
