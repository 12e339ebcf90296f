"""Text that changes from frame to frame."""

from collections.abc import Iterable
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke
from matplotlib.text import Text
from matplotlib.transforms import ScaledTranslation

from .style import INK

HALO = 3  # points


class Label(Text):
    """One line of text that may change or move.

    `lift` raises it by that many points, whatever the panel's size. A white `halo` keeps it
    legible over dots. A screen reader says a label that is `spoken`, after those words, if any.
    """

    def __init__(
        self,
        ax: Axes,
        x: float = 0,
        y: float = 0,
        text: str = "",
        color: str = INK,
        halo: bool = False,
        lift: float = 0,
        spoken: str | None = None,
        **look: Any,
    ) -> None:
        look = {"ha": "center", "transform": ax.transData, "zorder": 9, **look}
        super().__init__(x, y, text, color=color, va="center", animated=True, **look)
        ax.add_artist(self)
        self.set(in_layout=False, clip_on=False)
        self.halo = halo
        self.lift = lift
        self.spoken = spoken
        raised = ScaledTranslation(0, lift / 72, ax.figure.dpi_scale_trans)
        self.set_transform(self.get_transform() + raised)
        if halo:
            self.set_path_effects([withStroke(linewidth=HALO, foreground="white")])

    def move(self, point: Iterable[float], text: str | None = None) -> None:
        x, y = point
        self.set_position((x, y))
        if text is not None:
            self.set_text(text)
