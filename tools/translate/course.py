"""All that one language translates, file by file."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pcalesson.folders import NOTEBOOKS, in_language, lesson_files

from . import guides, lessons, messages
from .marking import unreachable
from .tasks import Task


@dataclass(frozen=True)
class Translation:
    """update: does all that needs no translator. accept: records that the translator has done."""

    path: Path
    tasks: Callable[[], Iterable[Task]]
    update: Callable[[], None]
    accept: Callable[[], None]


def translations(code: str) -> list[Translation]:
    return [
        *(_catalogue(part, files, code) for part, files in messages.sources().items()),
        *(_lesson(source, code) for source in lesson_files()),
        *(_page(source, path, code) for source, path in guides.pages(code).items()),
    ]


def _catalogue(part: str, files: list[Path], code: str) -> Translation:
    path = messages.catalogue_file(part, code)

    def tasks() -> list[Task]:
        unmarked = [task for file in files if file.suffix == ".py" for task in unreachable(file)]
        return [*unmarked, *messages.tasks(path, messages.template(part))]

    def update() -> None:
        messages.update(path, messages.template(part))

    return Translation(path, tasks, update, accept=update)


def _lesson(source: Path, code: str) -> Translation:
    path = in_language(NOTEBOOKS, code) / source.name
    update = partial(lessons.update, source, path)

    def tasks() -> list[Task]:
        return list(lessons.tasks(source, path)) or list(lessons.unrecorded(path))

    return Translation(path, tasks, update, accept=partial(update, accept=True))


def _page(source: Path, path: Path, code: str) -> Translation:
    tasks = partial(guides.tasks, source, path, code)
    accept = partial(guides.accept, source, path)
    return Translation(path, tasks, update=lambda: None, accept=accept)
