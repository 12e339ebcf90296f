"""The colours of a chart: those of the user's colour cycle, or else the course's own."""

from typing import NamedTuple

import numpy as np
from matplotlib import rcParams, rcParamsDefault
from matplotlib.colors import to_hex, to_rgb

from ..plots.style import ASIDE, DATA, ERROR, FAINT, GROUP_COLORS

PALE = 0.35  # the strength of a dropped bar's colour


class Palette(NamedTuple):
    data: str  # samples with no groups, and kept bars
    dropped: str
    chance: str
    supplementary: str
    groups: list[str]


COURSE = Palette(DATA, FAINT, ERROR, ASIDE, GROUP_COLORS)


def palette() -> Palette:
    """The course's colours stand in for Matplotlib's default cycle, which has red beside green.

    Live figures are built in `course_style`, which has the default cycle, so theirs never change.
    """
    cycle = [to_hex(color) for color in rcParams["axes.prop_cycle"].by_key().get("color", [])]
    default = [to_hex(color) for color in rcParamsDefault["axes.prop_cycle"].by_key()["color"]]
    if cycle in ([], default):
        return COURSE
    first = cycle[0]
    second = cycle[1 % len(cycle)]
    return Palette(first, _paler(first), second, second, cycle)


def _paler(color: str) -> str:
    paper = "white" if rcParams["axes.facecolor"] == "none" else rcParams["axes.facecolor"]
    return to_hex(tuple(PALE * np.array(to_rgb(color)) + (1 - PALE) * np.array(to_rgb(paper))))
