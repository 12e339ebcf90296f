"""Exercises whose answer is a Matplotlib Axes. It is only read, so Matplotlib is not imported."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..require import Array
from .feedback import Feedback, right, wrong

NOT_A_PLOT = "Give check the plot that plt.subplot() returned, and not what was drawn in it."
A_PAIR = "plt.subplots(), with an s, gives a figure and a plot. For the plot alone, drop the s."


@dataclass(frozen=True)
class Drawing:
    """`fault` looks at the Axes, and returns a message on the first thing wrong, or else None."""

    fault: Callable[[Any], str | None]
    praise: str

    def judge(self, answer: object) -> Feedback:
        if isinstance(answer, tuple):
            return wrong(A_PAIR)
        if not hasattr(answer, "get_xlabel"):
            return wrong(NOT_A_PLOT)
        message = self.fault(answer)
        return wrong(message) if message else right(self.praise)


def dots_in(ax: Any) -> Array:
    """The points from `scatter`, and from `plot` with markers, one in each row."""
    scattered = [part.get_offsets() for part in ax.collections if hasattr(part, "get_sizes")]
    plotted = [line.get_xydata() for line in ax.lines if line.get_marker() not in ("None", "")]
    return np.vstack([np.empty((0, 2)), *scattered, *plotted])


def bars_in(ax: Any) -> Array:
    """Each bar's place and height, from left to right."""
    bars = [bar for group in ax.containers for bar in getattr(group, "patches", [])]
    return np.reshape(sorted((bar.get_center()[0], bar.get_height()) for bar in bars), (-1, 2))


def same_points(found: Array, expected: Array) -> bool:
    """In any order, and with either axis mirrored."""
    if found.shape != expected.shape:
        return False
    for signs in (1, 1), (1, -1), (-1, 1), (-1, -1):
        gaps = np.abs(found[:, None] * signs - expected).max(axis=2)
        if max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < 0.01:
            return True
    return False


def gives_percent(label: str, percent: float) -> bool:
    """Is one of the label's numbers this percentage, to the digits that were written?"""
    numbers = re.findall(r"(\d+)(?:[.,](\d+))?", label)
    return any(
        abs(float(f"{whole}.{decimals}") - percent) <= 0.5 * 10.0 ** -len(decimals) + 1e-9
        for whole, decimals in numbers
    )
