"""The files that a folder holds for a progress report, and whose each one is."""

import re
from collections.abc import Collection
from pathlib import Path

from nbformat import NotebookNode

from ..locale import N_
from .files import Unreadable, read_notebook
from .saved_cells import exercises
from .update import BACKUPS

ALONE = "."  # in place of a student's name, for the folder's own notebooks
ARCHIVES = ".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"
# What browsers, file managers and JupyterLab add to the name of a second copy.
REPEAT = re.compile(r"(?: ?\(\d+\)|[ -]\d|[ -]+(?:copy|副本) ?\d*)+(?=\.ipynb)", re.IGNORECASE)


def by_student(folder: Path, lesson_names: Collection[str]) -> dict[str, list[Path]]:
    """A subfolder is a student. So is a file, unless the files are one copy of the lessons."""
    entries = [path for path in sorted(folder.iterdir()) if _is_visible(path.name)]
    files = [path for path in entries if _is_hand_in(path) and not path.is_dir()]
    is_a_copy = _are_a_copy(files, lesson_names)
    students = {ALONE: files} if is_a_copy else {}
    for path in entries:
        if path.is_dir():
            inside = [p for p in sorted(path.rglob("*")) if _is_hand_in(p)]
            inside = [p for p in inside if all(map(_is_visible, p.relative_to(path).parts))]
            if inside or not is_a_copy:
                students[path.name] = inside
        elif not is_a_copy and path.suffix not in (".csv", ".py"):  # a report; my_course.py
            students[path.name] = [path]
    return students


def read_hand_in(path: Path) -> NotebookNode:
    if path.suffix.lower() in ARCHIVES:
        raise Unreadable(N_("it is an archive, so unpack it first"))
    return read_notebook(path)


def _are_a_copy(files: list[Path], lesson_names: Collection[str]) -> bool:
    """Do at least half bear the lessons' names? Scratch notebooks and archives have no say."""
    lessons = [path for path in files if _original_name(path) in lesson_names]
    others = (path for path in files if path not in lessons)
    return bool(lessons) and len(lessons) >= sum(map(_holds_an_exercise, others))


def _holds_an_exercise(path: Path) -> bool:
    try:
        return bool(exercises(read_hand_in(path)))
    except Unreadable:
        return False


def _original_name(path: Path) -> str:
    return REPEAT.sub("", path.name).removesuffix(".json").removesuffix(".txt")


def _is_visible(name: str) -> bool:
    return not name.startswith(".") and name not in (BACKUPS, "__MACOSX")


def _is_hand_in(path: Path) -> bool:
    """Browsers and mail programs may add .json or .txt to a notebook's name."""
    return ".ipynb" in path.name.lower() or path.suffix.lower() in ARCHIVES
