"""Ticks whose labels stay apart, whatever the size of the panel."""

from collections.abc import Sequence

from matplotlib.axis import Axis, XAxis
from matplotlib.ticker import MaxNLocator

# These are multiples of the font's size.
DIGIT = 0.64
SPACE = 0.7
ALLOWED = {"x": 3, "y": 2}  # what Matplotlib's `get_tick_space` allows for each label


class RoomyTicks(MaxNLocator):
    """Up to `most` steps between round numbers, and fewer if their labels would be crowded."""

    def __init__(self, most: int, integer: bool = False) -> None:
        fewest = 1 if integer else 2
        super().__init__(most, steps=[1, 2, 5, 10], integer=integer, min_n_ticks=fewest)
        self.most = most

    def __call__(self) -> Sequence[float]:
        for count in range(self.most, 1, -1):
            self.set_params(nbins=count)
            ticks = super().__call__()
            if self._have_room(ticks):
                break
        return ticks

    def _have_room(self, ticks: Sequence[float]) -> bool:
        if not isinstance(self.axis, Axis) or len(ticks) < 2:
            return True
        name = "x" if isinstance(self.axis, XAxis) else "y"
        low, high = self.axis.get_view_interval()
        length = ALLOWED[name] * (self.axis.get_tick_space() + 0.5)
        step = length * abs((ticks[1] - ticks[0]) / (high - low))
        label = DIGIT * max(len(f"{tick:g}") for tick in ticks) if name == "x" else 1.3
        return bool(step >= label + SPACE)
