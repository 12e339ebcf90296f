"""Colours, fonts and sizes. They apply inside `course_style()` and nowhere else."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

import matplotlib.style
from matplotlib.font_manager import fontManager

from .fonts.fallback import in_every_weight, own_font

# Mostly from Okabe and Ito's palette, which colour-blind readers can tell apart.
DATA = "#66788a"
INK = "#1a1a1a"  # text, and the mean
FAINT = "#c9ced4"
PC1 = "#d55e00"
PC2 = "#0072b2"
COMPONENTS = PC1, PC2, "#6a3d9a"
ERROR = "#c4589a"
ASIDE = "#2458d3"  # supplementary variables
POSITIVE = "#018571"
NEGATIVE = "#a6611a"
GROUP_COLORS = [
    *("#e69f00", "#3d9fdc", "#009e73", "#882255", "#332288"),
    *("#999933", "#cc6677", "#555555", "#aa4499", "#44aa99"),
]
TRAINING = DATA  # rows that were fitted to
TEST = GROUP_COLORS[0]  # rows that were not
GROUP_MARKERS = "o^sDvP<X>*"

WIDTH, HEIGHT = 8.8, 4.0  # inches
SCREEN_DPI = 100  # an inch of figure takes this many CSS pixels,
DPI = 150  # and is drawn with more, so that text stays sharp when zoomed or projected

CJK_FONTS = [
    *("Noto Sans CJK SC", "Noto Sans CJK JP", "Noto Sans SC", "Source Han Sans SC"),
    *("Microsoft YaHei", "SimHei", "PingFang SC", "Hiragino Sans GB", "Heiti TC"),
    *("Arial Unicode MS", "WenQuanYi Zen Hei", "WenQuanYi Micro Hei"),
]


@cache
def cjk_font() -> str | None:
    """An installed font for the Chinese characters that the course's own lacks, if there is one."""
    installed = {font.name for font in fontManager.ttflist}
    return next((in_every_weight(name) for name in CJK_FONTS if name in installed), None)


def with_fallbacks(families: Iterable[str]) -> list[str]:
    """These fonts, and then those for Chinese."""
    return [family for family in dict.fromkeys([*families, own_font(), cjk_font()]) if family]


def font_families() -> list[str]:
    """Matplotlib's present fonts, and then ours for any letters that those lack."""
    return with_fallbacks([*matplotlib.rcParams["font.family"], "DejaVu Sans"])


def course_style() -> AbstractContextManager[None]:
    """Build and draw figures inside this context. The user's own settings return after it."""
    settings: dict[str, Any] = {
        "font.family": with_fallbacks(["DejaVu Sans"]),
        "font.size": 11,
        "text.color": INK,
        "text.hinting": "no_hinting",  # so that a word is as wide here as in the browser
        "text.parse_math": False,  # a $ in a user's label is a dollar sign
        "axes.titlesize": 12,
        "axes.titlepad": 10,
        "axes.titley": 1.0,  # left to itself, a title flies off when it is hidden for a background
        "axes.edgecolor": "#8a929b",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "xtick.labelsize": 10,
        "ytick.labelsize": 10,
        "legend.frameon": False,
        "legend.handletextpad": 0.5,
        "legend.columnspacing": 1.5,
        "lines.solid_capstyle": "round",
        "figure.constrained_layout.w_pad": 0.1,
        "figure.constrained_layout.h_pad": 0.07,
    }
    return matplotlib.style.context(["default", settings])
