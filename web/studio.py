"""Draw the lessons' figures in several processes, while the build gets on with the rest."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import cycle
from pathlib import Path

from pcalesson.locale import languages, using

from . import budget
from .figures import find_figures
from .files import size_of
from .frames import Frames, Pictures, Versions, Wish, add_frames, add_pictures, wish_of

MOST_PROCESSES = 4

type Drawn = dict[int, tuple[Pictures, Frames]]  # a lesson's figures, by the number of the cell
type Files = tuple[tuple[str, Path], ...]  # a lesson's language and file, for each language


class Studio:
    """A figure cannot be sent to another process, so each lesson stays with one of them."""

    def __init__(
        self, site: Path, lessons: list[dict[str, Path]], processes: list[ProcessPoolExecutor]
    ) -> None:
        self.site = site
        self.process_of = dict(zip((tuple(one.items()) for one in lessons), cycle(processes)))
        self.started = {
            lesson: process.submit(_add_pictures, site, lesson)
            for lesson, process in self.process_of.items()
        }

    def finish(self, kept_free: float) -> list[dict[str, Drawn]]:
        """Add the frames, which get the room that is left. Returns each lesson's, by language."""
        pictures = {lesson: job.result() for lesson, job in self.started.items()}
        wishes = {(one, i): wish for one in pictures for i, (wish, _) in pictures[one].items()}
        openings = len(wishes) * len(languages()) * budget.PER_OPENING
        room = budget.SITE - budget.MARGIN - size_of(self.site) - kept_free - openings
        allowed = budget.allowances([(one.frames, one.size) for one in wishes.values()], room)
        jobs = {
            (lesson, i): self.process_of[lesson].submit(
                _add_frames, self.site, lesson, i, most, wish.english_size
            )
            for ((lesson, i), wish), most in zip(wishes.items(), allowed, strict=True)
        }

        def drawn(lesson: Files, code: str) -> Drawn:
            found = pictures[lesson].items()
            return {i: (one[code], jobs[lesson, i].result()[code]) for i, (_, one) in found}

        return [{code: drawn(lesson, code) for code in languages()} for lesson in pictures]


@contextmanager
def drawing(site: Path, lessons: list[dict[str, Path]]) -> Iterator[Studio]:
    count = min(os.process_cpu_count() or 1, MOST_PROCESSES)
    processes = [ProcessPoolExecutor(1) for _ in range(count)]
    try:
        yield Studio(site, lessons, processes)
    finally:
        for process in processes:
            process.shutdown(cancel_futures=True)


@cache
def _figures_of(lesson: Files) -> dict[int, Versions]:
    found: dict[int, Versions] = {}
    for code, path in lesson:
        with using(code):
            for i, figure in find_figures(path).items():
                found.setdefault(i, {})[code] = figure
    return found


def _add_pictures(site: Path, lesson: Files) -> dict[int, tuple[Wish, dict[str, Pictures]]]:
    found = {}
    for i, versions in _figures_of(lesson).items():
        pictures = {}
        for code, figure in versions.items():
            with using(code):
                pictures[code] = add_pictures(site, figure)
        found[i] = wish_of(versions), pictures
    return found


def _add_frames(site: Path, lesson: Files, cell: int, most: int, size: float) -> dict[str, Frames]:
    return add_frames(site, _figures_of(lesson)[cell], most, size)
