"""A 3D view drawn on flat axes, which redraws many times faster than Matplotlib's own 3D."""

from collections.abc import Sequence
from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgb
from matplotlib.typing import ColorType
from numpy.typing import ArrayLike

from ..require import Array
from .label import Label
from .marks import Line, Look, Patch, marker, row_names
from .style import FAINT

SQUARE = np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]])
TILES = [
    *([(t, -1.0, -1.0), (t, 1.0, -1.0)] for t in (-1, -0.5, 0, 0.5, 1)),
    *([(-1.0, t, -1.0), (1.0, t, -1.0)] for t in (-1, -0.5, 0, 0.5, 1)),
]  # the two ends of each line on the floor


class Space:
    """A room around the origin, with a tiled floor and two far walls. Parallel lines stay parallel.

    `half` is the room's half-size along each axis; the third axis points up.
    `max_tilt` is the steepest view, in degrees, that must fit.
    """

    def __init__(
        self, ax: Axes, half: ArrayLike, names: Sequence[str] = (), max_tilt: float = 20
    ) -> None:
        self.ax = ax
        self.half = np.full(3, half, dtype=float)
        across = np.hypot(*self.half[:2])
        tilts = np.radians(np.linspace(0, max_tilt))
        up = np.max(self.half[2] * np.cos(tilts) + across * np.sin(tilts))
        wide, margin = (1.25, 0.12 * across) if names else (1.02, 0.02 * across)
        ax.set(
            xlim=(-wide * across, wide * across), ylim=(-up - margin, up + margin), aspect="equal"
        )
        ax.set_axis_off()
        self.floor = Patch(ax, "#f1f3f5", zorder=0)
        self.frame = Line(ax, FAINT, lw=1, zorder=1)
        self.names = [Label(ax, text=name, size=10) for name in names]
        self.look(-30)

    def look(self, turn: float, tilt: float = 20) -> None:
        """Turn the room's near side right by `turn` degrees, and look down by `tilt`."""
        a, b = np.radians([-turn, tilt])
        right = np.array([np.cos(a), np.sin(a), 0])
        away = np.array([-np.sin(a), np.cos(a), 0])
        self.screen = np.column_stack([right, np.sin(b) * away + [0, 0, np.cos(b)]])
        self.toward = -np.cos(b) * away + [0, 0, np.sin(b)]

        x, y = np.where(away[:2] >= 0, 1, -1).tolist()  # the far corner
        edges = [*TILES]
        edges += [[(i, j, -1), (i, j, 1)] for i, j in [(x, y), (-x, y), (x, -y)]]
        edges += [[(x, y, 1), (-x, y, 1)], [(x, y, 1), (x, -y, 1)]]
        self.frame.join(*self.flat(np.swapaxes(edges, 0, 1) * self.half))
        self.floor.move(self.flat(np.column_stack([SQUARE, -np.ones(4)]) * self.half))
        if self.names:
            self._place_names(x, y)

    def flat(self, points: ArrayLike) -> Array:
        """Where points of the room land on the screen."""
        return np.asarray(points) @ self.screen

    def _place_names(self, x: int, y: int) -> None:
        """Below the floor's two near edges, and above the far corner."""
        spots = self.flat(np.array([(0, -y, -1), (-x, 0, -1), (x, y, 1)]) * self.half)
        margin = 0.04 * np.ptp(self.ax.get_ylim())
        for label, (across, up) in zip(self.names[:2], spots[:2], strict=True):
            ahead = abs(across) < 0.3 * self.half[:2].min()
            label.set_horizontalalignment("center" if ahead else "left" if across > 0 else "right")
            label.move((across, up - margin * (1.6 if ahead else 1)))
        self.names[2].move(spots[2] + [0, margin])


def _paler(color: ColorType, strength: float) -> str:
    return to_hex(tuple(1 - (1 - np.array(to_rgb(color))) * strength))


class Cloud:
    """Samples in a Space. Near ones are larger and darker, and each is projected onto the floor."""

    LAYERS = 5
    MOST_SHADOWS = 1000  # more would only darken the floor, and slow the picture

    def __init__(
        self, space: Space, looks: Sequence[Look] = (), names: Sequence[str] | None = None
    ) -> None:
        self.space = space
        self.names = None if names is None else np.asarray(names)
        self.shadows = []
        self.parts = []
        for look in looks or [Look()]:
            shadow = marker(space.ax, _paler(look.color, 0.35), size=3.5, zorder=2)
            shadow.group = look.name
            self.shadows.append((look.rows, shadow))
            for layer, near in enumerate(np.linspace(0, 1, self.LAYERS)):
                hazy = _paler(look.color, 0.6 + 0.4 * near)
                edge = {"mec": "white", "mew": 0.3, "zorder": 3 + near}
                dots = marker(space.ax, hazy, look.shape, 3.8 + 2.4 * near, **edge)
                self.parts.append((look.rows, layer, look.dress(dots)))

    def move(self, points: Array) -> None:
        space = self.space
        names = row_names(len(points)) if self.names is None else self.names
        on_floor = space.flat(points * [1, 1, 0] - [0, 0, space.half[2]])
        every = ceil(len(points) / self.MOST_SHADOWS)
        for rows, shadow in self.shadows:
            shadow.show_samples(on_floor[rows][::every], names[rows][::every])
        spots = space.flat(points)
        depth = points @ space.toward / space.half.max()
        layers = np.digitize(depth, np.linspace(-0.45, 0.45, self.LAYERS - 1))
        for rows, layer, dots in self.parts:
            in_layer = layers[rows] == layer
            dots.show_samples(spots[rows][in_layer], names[rows][in_layer])
