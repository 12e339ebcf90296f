"""Draw the lessons' figures in several processes, while the build gets on with the rest."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import cycle
from pathlib import Path

from . import budget
from .figures import find_figures
from .files import size_of
from .frames import Frames, Pictures, add_frames, add_pictures

MOST_PROCESSES = 4

type Drawn = dict[int, tuple[Pictures, Frames]]  # a lesson's figures, by the number of the cell

_figures_of = cache(find_figures)


class Studio:
    """A figure cannot be sent to another process, so each lesson stays with one of them."""

    def __init__(
        self, site: Path, lessons: list[Path], processes: list[ProcessPoolExecutor]
    ) -> None:
        self.site = site
        self.process_of = dict(zip(lessons, cycle(processes)))
        self.started = {
            lesson: process.submit(_add_pictures, site, lesson)
            for lesson, process in self.process_of.items()
        }

    def finish(self, kept_free: float) -> dict[Path, Drawn]:
        """Add the frames, which get the room that is left."""
        pictures = {lesson: job.result() for lesson, job in self.started.items()}
        every = {(lesson, i): one for lesson in pictures for i, one in pictures[lesson].items()}
        room = budget.SITE - size_of(self.site) - kept_free - len(every) * budget.PER_OPENING
        wishes = [(one.frames_wanted, one.frame_size) for one in every.values()]
        jobs = {
            (lesson, i): self.process_of[lesson].submit(
                _add_frames, self.site, lesson, i, most, every[lesson, i].frame_size
            )
            for (lesson, i), most in zip(every, budget.allowances(wishes, room), strict=True)
        }
        return {
            lesson: {i: (one, jobs[lesson, i].result()) for i, one in found.items()}
            for lesson, found in pictures.items()
        }


@contextmanager
def drawing(site: Path, lessons: list[Path]) -> Iterator[Studio]:
    count = min(os.process_cpu_count() or 1, MOST_PROCESSES)
    processes = [ProcessPoolExecutor(1) for _ in range(count)]
    try:
        yield Studio(site, lessons, processes)
    finally:
        for process in processes:
            process.shutdown(cancel_futures=True)


def _add_pictures(site: Path, lesson: Path) -> dict[int, Pictures]:
    return {i: add_pictures(site, figure) for i, figure in _figures_of(lesson).items()}


def _add_frames(site: Path, lesson: Path, cell: int, most: int, size: float) -> Frames:
    return add_frames(site, _figures_of(lesson)[cell], most, size)
