"""The learner's copy of the course. Nothing here replaces a file."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from .. import folders
from ..locale import ENGLISH, languages
from .course import TEACHERS_FILE, Course, guides, sources
from .files import Unreadable, notebook_bytes, read_notebook, write_whole
from .installation import package_version, release
from .merge import ever_had, is_outdated
from .origin import KEY, Origin
from .saved_cells import fingerprint

NAME = "pca-course"


@dataclass
class Copy:
    """A folder, its lessons by file name, and the reason for each one that could not be read."""

    folder: Path
    lessons: dict[str, NotebookNode] = field(default_factory=dict)
    unreadable: dict[str, Unreadable] = field(default_factory=dict)

    def languages(self) -> list[str]:
        """Those of its lessons, the commonest first. An interrupted change leaves two."""
        counts = Counter(Origin.of(lesson).language for lesson in self.lessons.values())
        return [language for language, _ in counts.most_common()]

    def main_language(self, if_empty: str = ENGLISH) -> str:
        return next(iter(self.languages()), if_empty)

    def in_language(self, language: str) -> Copy:
        """The part of it that is in this language."""
        lessons = {n: one for n, one in self.lessons.items() if Origin.of(one).language == language}
        return Copy(self.folder, lessons)

    def homework(self) -> list[str]:
        """The lessons that have no solutions here, or that must come with none."""
        names = [name for name, lesson in self.lessons.items() if Origin.of(lesson).homework]
        missing = [path.name for path in sources() if path.name not in self.lessons]
        renamed = (path for path in self.folder.glob("*.ipynb") if path.name not in self.lessons)
        return names + missing if missing and (names or any(map(_is_homework, renamed))) else names

    @property
    def is_the_checkouts(self) -> bool:
        return folders.IN_CHECKOUT and self.folder == folders.ROOT / NAME

    def newer_than_the_package(self) -> dict[str, str]:
        """The lessons that a later version than this one wrote, each with that version."""
        ours = release(package_version())
        versions = {name: Origin.of(lesson).version for name, lesson in self.lessons.items()}
        return {name: version for name, version in versions.items() if release(version) > ours}

    def lacks_answers(self, course: Course) -> list[str]:
        """The lessons whose source holds an answer that has never come into this copy."""
        return [
            name
            for name, cells in course.answers().items()
            if name in self.lessons and set(map(fingerprint, cells)) - ever_had(self.lessons[name])
        ]

    def outdated(self, course: Course) -> list[str]:
        shared = [name for name in course.lessons if name in self.lessons]
        return [name for name in shared if is_outdated(self.lessons[name], course.lessons[name])]


def read_copy(folder: Path) -> Copy:
    copy = Copy(folder)
    for path in (folder / source.name for source in sources()):
        if path.exists():
            try:
                copy.lessons[path.name] = read_notebook(path)
            except Unreadable as reason:
                copy.unreadable[path.name] = reason
    return copy


def _is_homework(path: Path) -> bool:
    try:
        return Origin.of(read_notebook(path)).homework
    except Unreadable:
        return False


def fill(copy: Copy, course: Course) -> list[str]:
    """Add the files that the copy lacks. Returns the names of the lessons among them."""
    for name, content in guides(course.language):
        if not (copy.folder / name).exists():
            write_whole(copy.folder / name, content)
    for path, place in _companions(copy, course):
        if not (target := copy.folder / place).exists():
            write_whole(target, path.read_bytes(), like=path if copy.is_the_checkouts else None)
    missing = [name for name in course.lessons if not (copy.folder / name).exists()]
    paths = {path.name: path for path in sources(course.language)}
    for name in missing:
        source = paths[name] if copy.is_the_checkouts else None
        write_whole(copy.folder / name, notebook_bytes(course.lessons[name]), like=source)
        copy.lessons[name] = deepcopy(course.lessons[name])
    return missing


def _companions(copy: Copy, course: Course) -> Iterator[tuple[Path, Path]]:
    """The teacher's file. The checkout's own copy also gets, once, all that is beside the source.

    People who worked in notebooks/ have their tables, results and notebooks there.
    Each comes with its place in the copy, where what was beside a lesson is beside it again.
    """
    is_new = not any(KEY in lesson.metadata for lesson in copy.lessons.values())
    is_for_its_owner = not any(Origin.of(lesson).homework for lesson in course.lessons.values())
    everything = copy.is_the_checkouts and is_new and is_for_its_owner
    lessons = {*sources(language) for language in languages()}
    for path in folders.NOTEBOOKS.glob("**/*" if everything else TEACHERS_FILE):
        place = path.relative_to(folders.NOTEBOOKS)
        hidden = any(part.startswith((".", "__pycache__")) for part in place.parts)
        if path.is_relative_to(course.folder):
            beside = path.relative_to(course.folder)
            is_taken = course.language != ENGLISH and (folders.NOTEBOOKS / beside).exists()
            place = place if is_taken else beside
        if path.is_file() and not hidden and path not in lessons:
            yield path, place
