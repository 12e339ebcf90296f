"""Dots, lines, arrows and bars. Each has a `move` method, and moves unless told `moving=False`."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.typing import ColorType
from numpy.typing import ArrayLike, NDArray

from ..locale import _, current
from ..require import Array
from .style import DATA, GROUP_COLORS, GROUP_MARKERS, INK


class Line(Line2D):
    """A line through points, or many separate segments."""

    samples: NDArray[np.str_] | None = None  # for markers that are samples: the name of each
    group = ""

    def __init__(self, ax: Axes, color: ColorType = INK, moving: bool = True, **look: Any) -> None:
        super().__init__([], [], color=color, animated=moving, **{"lw": 2, **look})
        ax.add_line(self)
        self.set_in_layout(False)
        self.ax = ax

    def move(self, points: ArrayLike) -> None:
        self.set_data(*np.reshape(points, (-1, 2)).T)

    def show_samples(self, points: Array, names: NDArray[np.str_]) -> None:
        """Pointing at one of these names it, and marks the same name wherever else it is."""
        self.move(points)
        self.samples = names

    def join(self, starts: ArrayLike, ends: ArrayLike) -> None:
        """One segment from each start to its end."""
        self.move(np.stack(np.broadcast_arrays(starts, ends, np.nan), axis=-2))

    def through(self, point: ArrayLike, direction: Array) -> None:
        """An endless straight line."""
        reach = np.ptp(self.ax.get_xlim()) + np.ptp(self.ax.get_ylim())
        self.move(np.add(point, np.outer([-reach, reach], direction)))


class Arrow(Line):
    """One arrow, or several, on axes of equal aspect. `head` is a fraction of their height."""

    def __init__(
        self,
        ax: Axes,
        color: ColorType = INK,
        moving: bool = True,
        head: float = 0.035,
        **look: Any,
    ) -> None:
        super().__init__(ax, color, moving, **{"lw": 2.5, "zorder": 6, **look})
        self.head = head

    def point(self, tips: ArrayLike, tail: ArrayLike = (0, 0)) -> None:
        tips = np.atleast_2d(tips)
        shaft = tips - tail
        length = np.linalg.norm(shaft, axis=1, keepdims=True) + 1e-300
        back = shaft / length * np.minimum(self.head * np.ptp(self.ax.get_ylim()), length / 2)
        side = back[:, ::-1] * [-0.45, 0.45]
        pen_up = np.full_like(shaft, np.nan)
        strokes = [tips - shaft, tips, pen_up, tips - back + side, tips, tips - back - side, pen_up]
        self.move(np.stack(strokes, axis=1))


def marker(
    ax: Axes, color: ColorType = INK, shape: str = "o", size: float = 8, **look: Any
) -> Line:
    """Markers of one look, with no line between them."""
    return Line(ax, color, **{"ls": "", "marker": shape, "ms": size, "mew": 0, "zorder": 5, **look})


def mean_marker(ax: Axes, **look: Any) -> Line:
    return marker(ax, INK, "X", 12, mec="white", mew=1, label=_("mean"), **{"zorder": 8, **look})


def row_names(n: int) -> NDArray[np.str_]:
    """The names of samples that have none. Rows count from 0, as they do in NumPy."""
    return _row_names(n, current())


@lru_cache(maxsize=8)
def _row_names(n: int, language: str) -> NDArray[np.str_]:
    """`language` is the current one, and is here for the cache's sake."""
    return np.array([_(t"row {i}") for i in range(n)])


class Look(NamedTuple):
    """How some of the samples are drawn. `name` is told when one of them is pointed at."""

    rows: Any = slice(None)
    name: str = ""
    color: ColorType = DATA
    shape: str = "o"
    in_legend: bool = False

    def dress(self, dots: Line) -> Line:
        dots.group = self.name
        dots.set_label(self.name if self.in_legend else "")
        return dots


def group_looks(
    groups: ArrayLike | None,
    plain: bool = False,
    order: Sequence[str] = (),
    colors: Sequence[str] = GROUP_COLORS,
) -> list[Look]:
    """A colour and a shape for each group. `plain` groups all look like bare data.

    Those in `order` come first, and the rest follow by the alphabet.
    """
    if groups is None:
        return [Look()]
    groups = np.asarray(groups)
    names = list(dict.fromkeys([*order, *np.unique(groups).tolist()]))
    if plain:
        return [Look(groups == name, str(name)) for name in names]
    return [
        Look(groups == name, str(name), color, GROUP_MARKERS[(i + i // 10) % 10], True)
        for i, (name, color) in enumerate(zip(names, cycle(colors), strict=False))
    ]


class Dots:
    """Samples in 2D, with a colour and a marker shape for each group."""

    def __init__(
        self,
        ax: Axes,
        points: Array | None = None,
        groups: ArrayLike | None = None,
        size: float = 4.5,
        names: Sequence[str] | None = None,
        plain: bool = False,
        order: Sequence[str] = (),
        **look: Any,
    ) -> None:
        """Dots that are given their points here never move.

        `plain` groups have no colours of their own, and are only named when pointed at.
        `order` is that in which groups get their colours.
        """
        look = {"alpha": 0.7, "zorder": 3, "moving": points is None, **look}
        self.names = None if names is None else np.asarray(names)
        self.parts = [
            (group.rows, group.dress(marker(ax, group.color, group.shape, size, **look)))
            for group in group_looks(groups, plain, order)
        ]
        if points is not None:
            self.move(points)

    def move(self, points: Array) -> None:
        names = row_names(len(points)) if self.names is None else self.names
        for rows, part in self.parts:
            part.show_samples(points[rows], names[rows])


class Patch(Polygon):
    """A filled shape."""

    def __init__(self, ax: Axes, color: str, moving: bool = True, **look: Any) -> None:
        super().__init__([[0, 0]], facecolor=color, animated=moving, **{"lw": 0, **look})
        ax.add_artist(self)
        self.set_in_layout(False)

    def move(self, corners: ArrayLike) -> None:
        self.set_xy(corners)


class Bars(Patch):
    """Bars from 0, drawn as one shape so that many cost no more than one."""

    def show(
        self, places: ArrayLike, heights: ArrayLike, width: float = 0.7, flat: bool = False
    ) -> None:
        along = np.add.outer(places, np.array([-1, -1, 1, 1]) * width / 2).ravel()
        up = np.outer(np.asarray(heights), [0, 1, 1, 0]).ravel()
        self.move(np.column_stack([up, along] if flat else [along, up]))
