"""The course's files, as a learner's copy gets them."""

import re
import subprocess
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from ..folders import DOCS, NOTEBOOKS, lesson_files
from .files import Unreadable, parse_notebook, read_notebook
from .merge import merged
from .origin import KEY, Origin, fingerprints
from .saved_cells import exercises, fingerprint, has_tag, looks_answered

GUIDES = "guides"  # the copy's name for docs/
TEACHERS_FILE = "my_course.py"
HINT = re.compile(r"<details[^>]*>\s*<summary>\s*Hint.*?</details>", re.DOTALL | re.IGNORECASE)
SOLUTION = re.compile(r"<summary>\s*Solution", re.IGNORECASE)


@dataclass
class Course:
    """The lessons by file name, and the reason for each one that could not be read."""

    lessons: dict[str, NotebookNode] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)

    def homes(self) -> dict[str, str]:
        """Each exercise's name, and its lesson's."""
        return {one: name for name, lesson in self.lessons.items() for one in exercises(lesson)}

    def answers(self) -> dict[str, list[NotebookNode]]:
        """The exercises that somebody has answered in the source, by lesson."""
        found = {}
        for name, lesson in self.lessons.items():
            edited = filter(Origin.of(lesson).is_work, lesson.cells)
            if cells := list(filter(looks_answered, edited)):
                found[name] = cells
        return found


def read_course(homework: Collection[str] = ()) -> Course:
    """The lessons that are named in `homework` come with no solutions."""
    course = Course()
    for path in lesson_files():
        try:
            course.lessons[path.name] = _for_a_copy(_read_source(path), path.name in homework)
        except Unreadable as reason:
            course.unreadable[path.name] = str(reason)
    return course


def guides() -> Iterator[tuple[str, bytes]]:
    for path in sorted(DOCS.glob("*.md")):
        yield f"{GUIDES}/{path.name}", path.read_bytes().replace(b"](../notebooks/", b"](../")


def _for_a_copy(lesson: NotebookNode, homework: bool) -> NotebookNode:
    released = Origin.of(lesson).released
    unedited = [cell for cell in lesson.cells if fingerprint(cell) in released]
    for cell in lesson.cells:
        if cell.cell_type == "markdown":
            cell.source = cell.source.replace("](../docs/", f"]({GUIDES}/")
        if homework and (has_tag(cell, "solution") or SOLUTION.search(cell.source)):
            cell.source = "\n\n".join(HINT.findall(cell.source))
            cell.pop("attachments", None)
            cell.get("outputs", []).clear()
    released |= set(map(fingerprint, unedited))
    Origin(released, fingerprints(lesson) - released, homework).write_into(lesson)
    return lesson


def _read_source(path: Path) -> NotebookNode:
    """After answers in the source have clashed with `git pull`, git still has both sides whole."""
    try:
        return read_notebook(path)
    except Unreadable:
        sides = [_side_of_conflict(path, stage) for stage in (2, 3)]
        if not all(sides):
            raise
    new, mine = sorted(map(parse_notebook, sides), key=_signs_of_work)
    return merged(mine, new)[0]


def _side_of_conflict(path: Path, stage: int) -> bytes:
    command = ["git", "show", f":{stage}:./{path.name}"]
    try:
        return subprocess.run(command, cwd=NOTEBOOKS, capture_output=True, check=False).stdout
    except FileNotFoundError:
        return b""


def _signs_of_work(lesson: NotebookNode) -> tuple[int, bool]:
    return sum(map(Origin.of(lesson).is_work, lesson.cells)), KEY not in lesson.metadata
