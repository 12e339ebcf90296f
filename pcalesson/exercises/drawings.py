"""Exercises whose answer is a Matplotlib Axes. It is only read, so Matplotlib is not imported.

Labels may be in any language: digits, "PC" and "%" always say enough.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..locale import N_, Message
from ..require import Array
from .feedback import Feedback, right, wrong

type Axes = Any  # Matplotlib's, which the page's Python does not have

NUMBER = re.compile(r"(\d+)(?:[.,](\d+)(?!\.?\d))?")  # its whole part and its decimals
IN_WORDS = {1: r"\b(first|one)\b", 2: r"\b(second|two)\b"}
NOT_A_PLOT = N_("Give check the plot that plt.subplot() returned, and not what was drawn in it.")
A_PAIR = N_("plt.subplots(), with an s, gives a figure and a plot. For the plot alone, drop the s.")


@dataclass(frozen=True)
class Drawing:
    """`fault` looks at the Axes, and returns a message on the first thing wrong, or else None."""

    fault: Callable[[Axes], Message | None]
    praise: str

    def judge(self, answer: object) -> Feedback:
        if isinstance(answer, tuple):
            return wrong(A_PAIR)
        if not hasattr(answer, "get_xlabel"):
            return wrong(NOT_A_PLOT)
        message = self.fault(answer)
        return wrong(message) if message else right(self.praise)


def dots_in(ax: Axes) -> Array:
    """The points from `scatter`, and from `plot` with markers, less any that marks the origin."""
    scattered = [part.get_offsets() for part in ax.collections if hasattr(part, "get_sizes")]
    plotted = [line.get_xydata() for line in ax.lines if line.get_marker() not in ("None", "")]
    dots = np.vstack([np.empty((0, 2)), *scattered, *plotted])
    is_origin = np.isclose(dots, 0).all(axis=1)
    return np.asarray(dots[~is_origin])


def bars_in(ax: Axes) -> Array:
    """Each bar's place and height, from left to right."""
    bars = [bar for group in ax.containers for bar in getattr(group, "patches", [])]
    return np.reshape(sorted((bar.get_center()[0], bar.get_height()) for bar in bars), (-1, 2))


def same_points(found: Array, expected: Array) -> bool:
    """In any order, and with either axis mirrored."""
    if found.shape != expected.shape:
        return False
    for signs in (1, 1), (1, -1), (-1, 1), (-1, -1):
        distances = np.abs(found[:, None] * signs - expected).max(axis=2)
        if max(distances.min(axis=0).max(), distances.min(axis=1).max()) < 0.01:
            return True
    return False


def gives_number(label: str, number: int) -> bool:
    """In digits, as one numeral such as ₁ or 一, or as an English word such as "first"."""
    if number in IN_WORDS and re.search(IN_WORDS[number], label, re.IGNORECASE):
        return True
    in_digits = [int(whole) for whole, decimals in NUMBER.findall(label) if not decimals]
    numerals = [unicodedata.numeric(sign, None) for sign in label if not sign.isdecimal()]
    return number in in_digits + numerals


def has_percent_sign(label: str) -> bool:
    return "%" in unicodedata.normalize("NFKC", label)


def gives_percent(label: str, percent: float) -> bool:
    """Is one of the label's numbers this percentage, to the digits that were written?"""
    return any(
        abs(float(f"{whole}.{decimals}") - percent) <= 0.5 * 10.0 ** -len(decimals) + 1e-9
        for whole, decimals in NUMBER.findall(label)
    )
