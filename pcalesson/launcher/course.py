"""The course's files, as a learner's copy gets them."""

import re
import subprocess
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from nbformat import NotebookNode

from .. import folders
from ..locale import ENGLISH, using
from .files import Unreadable, give_unique_ids, parse_notebook, read_notebook
from .homework import remove_answers
from .installation import package_version, source_id
from .merge import merged
from .origin import KEY, Origin, fingerprints
from .saved_cells import exercises, fingerprint, looks_answered

GUIDES = "guides"  # the copy's name for docs/
FOR_MAINTAINERS = {"architecture.md", "maintaining.md", "speed.md", "translating.md"}
TEACHERS_FILE = "my_course.py"
TRANSLATES = "translates"  # in a translated cell's metadata, for tools/translate alone
LINK = re.compile(r"!?\[([^\[\]]*)\]\((?!\w+:)([^)#\s]+)[^)\s]*\)")  # to a file
# From the English folders, and from a language's inside them.
TO_DOCS = re.compile(r"\]\((?:\.\./docs|\.\./\.\./docs/\w+)/")
TO_NOTEBOOKS = re.compile(r"\]\((?:\.\./notebooks|\.\./\.\./notebooks/\w+)/")


@dataclass
class Course:
    """The lessons by file name, and the reason for each one that could not be read.

    left_out: the teacher's own cells that each lesson of homework goes without.
    """

    lessons: dict[str, NotebookNode] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, list[NotebookNode]] = field(default_factory=dict)
    language: str = ENGLISH

    @property
    def folder(self) -> Path:
        return folders.in_language(folders.NOTEBOOKS, self.language)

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


def sources(language: str = ENGLISH) -> list[Path]:
    """A lesson that a teacher has added, and has not translated, comes in English."""
    folder = folders.in_language(folders.NOTEBOOKS, language)
    english = folders.lesson_files(folders.NOTEBOOKS)
    return [folder / path.name if (folder / path.name).is_file() else path for path in english]


def read_course(
    homework: Collection[str] = (), for_its_owner: bool = False, language: str = ENGLISH
) -> Course:
    """The lessons that are named in `homework` come with no solutions.

    Edits in the source are a teacher's, with two exceptions. A source that holds answers is a
    learner's. And what the checkout's owner has not committed is theirs, in their own copy.
    """
    course = Course(language=language)
    paths = {path.name: path for path in sources(language)}
    for path in paths.values():
        try:
            lesson = _read_source(path)
        except Unreadable as reason:
            course.unreadable[path.name] = str(reason)
            continue
        with using(language):
            course.left_out[path.name] = _prepare(lesson, path.name in homework)
        course.lessons[path.name] = lesson

    is_a_learners = bool(course.answers())
    version = package_version()
    for name, lesson in course.lessons.items():
        origin = Origin.of(lesson)
        may_be_a_teachers = bool(origin.edited) and not is_a_learners
        if may_be_a_teachers and (not for_its_owner or _is_committed(paths[name])):
            origin = replace(origin, teacher=source_id())
        replace(origin, version=version, language=language).write_into(lesson)
    return course


def guides(language: str = ENGLISH) -> Iterator[tuple[str, bytes]]:
    """The learners' and teachers' pages. A link to a file that a copy lacks becomes plain text."""
    docs = folders.in_language(folders.DOCS, language)
    pages = sorted(p.name for p in docs.glob("*.md") if p.name not in FOR_MAINTAINERS)

    def for_a_copy(link: re.Match[str]) -> str:
        words, target = link.groups()
        if target in pages or TO_NOTEBOOKS.search(link[0]):
            return TO_NOTEBOOKS.sub("](../", link[0])
        return words

    for page in pages:
        text = (docs / page).read_bytes().decode()
        yield f"{GUIDES}/{page}", LINK.sub(for_a_copy, text).encode()


def _prepare(lesson: NotebookNode, homework: bool) -> list[NotebookNode]:
    """Make the source's lesson into a copy's. Returns the cells that homework goes without."""
    released = Origin.of(lesson).released
    unedited = [cell for cell in lesson.cells if fingerprint(cell) in released]
    left_out = remove_answers(lesson) if homework else []
    for cell in lesson.cells:
        cell.metadata.pop(TRANSLATES, None)
        if cell.cell_type == "markdown":
            cell.source = TO_DOCS.sub(f"]({GUIDES}/", cell.source)
    released |= set(map(fingerprint, unedited))
    Origin(released, fingerprints(lesson) - released, homework).write_into(lesson)
    return left_out


def _read_source(path: Path) -> NotebookNode:
    """After answers in the source have clashed with `git pull`, git still has both sides whole."""
    try:
        return read_notebook(path)
    except Unreadable:
        sides = [_git(path.parent, "show", f":{stage}:./{path.name}") for stage in (2, 3)]
        if not all(sides):
            raise
    new, mine = sorted(map(parse_notebook, sides), key=_signs_of_work)
    lesson, _ = merged(mine, new)
    give_unique_ids(lesson)
    return lesson


def _is_committed(path: Path) -> bool:
    """Is every cell of this lesson in git's last commit?"""
    try:
        committed = parse_notebook(_git(path.parent, "show", f"HEAD:./{path.name}"))
        return fingerprints(read_notebook(path)) <= fingerprints(committed)
    except Unreadable:
        return False


def _git(folder: Path, *arguments: str) -> bytes:
    """What git prints, which is nothing if it fails or is not installed."""
    line = ["git", *arguments]
    try:
        return subprocess.run(line, cwd=folder, capture_output=True, check=False).stdout
    except FileNotFoundError:
        return b""


def _signs_of_work(lesson: NotebookNode) -> tuple[int, bool]:
    return sum(map(Origin.of(lesson).is_work, lesson.cells)), KEY not in lesson.metadata
