"""Smaller letters and marks for a small panel, such as one column of a journal."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axis import Axis
from matplotlib.lines import Line2D
from matplotlib.text import Text

FULL_SIDE = 3.4  # inches; in a panel as large as this square, nothing shrinks
SMALLEST_SCALE = 0.7
SMALLEST_TEXT = 6.5  # points
SMALLEST_AXIS_TEXT = 8


def scale_for(square_inches: float) -> float:
    return round(float(np.clip(np.sqrt(square_inches) / FULL_SIDE, SMALLEST_SCALE, 1)), 1)


def shrunk(full: float, scale: float, smallest: float) -> float:
    """What is already below the `smallest` size stays as it is."""
    return max(scale * full, min(full, smallest))


class Size:
    """One size of one part of a chart. Once the user has set it, it is left as it is."""

    def __init__(
        self, read: Callable[[], float | str], write: Callable[[float], None], smallest: float = 0
    ) -> None:
        self.read = read
        self.write = write
        self.smallest = smallest
        self.full = self.latest = float(read())

    def shrink(self, scale: float) -> None:
        wanted = shrunk(self.full, scale, self.smallest)
        if wanted != self.latest and self.read() == self.latest:
            self.write(wanted)
            self.latest = wanted


def mark_sizes(parts: Iterable[Artist]) -> Iterator[Size]:
    for part in parts:
        if isinstance(part, Text):
            yield Size(part.get_fontsize, part.set_fontsize, SMALLEST_TEXT)
        elif isinstance(part, Line2D):
            yield Size(part.get_markersize, part.set_markersize)
            yield Size(part.get_linewidth, part.set_linewidth)


def axis_sizes(axis: Axis) -> Iterator[Size]:
    for text in axis.label, axis.offsetText:
        yield Size(text.get_fontsize, text.set_fontsize, SMALLEST_AXIS_TEXT)
    yield Size(partial(_tick_size, axis), partial(_set_tick_size, axis), SMALLEST_AXIS_TEXT)


def _tick_size(axis: Axis) -> float | str:
    return axis.majorTicks[0].label1.get_fontsize()


def _set_tick_size(axis: Axis, size: float) -> None:
    axis.set_tick_params(labelsize=size)
