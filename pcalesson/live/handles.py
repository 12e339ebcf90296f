"""Things to drag. A handle gives each position of its controls a place in a panel.

Dragging picks the position whose place is nearest, so a hand reaches just what the sliders reach.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from ..require import Array
from .controls import Control


class Handle:
    """A knob in the panel `ax` that moves one control, or two.

    `place` takes an array of values for each control, and returns the knob's x and y in the
    panel's units. An arrow key takes it to the next place in that key's direction.
    """

    def __init__(
        self,
        ax: Axes,
        controls: str | Sequence[str],
        place: Callable[..., tuple[ArrayLike, ArrayLike]],
    ) -> None:
        self.ax = ax
        self.place = place
        self.controls = [controls] if isinstance(controls, str) else list(controls)

    def places(self, controls: Mapping[str, Control]) -> Array:
        """One row per combination of positions, in the panel's own 0-to-1 coordinates."""
        values = np.meshgrid(*(controls[name].values for name in self.controls), indexing="ij")
        x, y, _ = np.broadcast_arrays(*self.place(*values), values[0])
        return self._in_panel(np.column_stack([x.ravel(), y.ravel()]))

    def _in_panel(self, points: Array) -> Array:
        return (self.ax.transData - self.ax.transAxes).transform(points)


class Turn(Handle):
    """A whole panel that turns under the hand. Its controls are angles in degrees.

    A drag across the panel adds 180° to `across`, and a drag down it adds 180° to `down`.
    """

    def __init__(self, ax: Axes, across: str, down: str | None = None) -> None:
        controls = [across, down] if down else [across]
        super().__init__(ax, controls, lambda across, down=0: (across / 180, -down / 180))

    def _in_panel(self, points: Array) -> Array:
        return points
