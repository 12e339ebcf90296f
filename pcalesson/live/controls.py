"""Controls as plain data. Each has a finite list of positions, so every frame can be listed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal


@dataclass(frozen=True)
class Control:
    label: str
    options: dict[str, Any]  # what the learner reads -> the value that `update` gets
    start: Any  # the value at which the live figure opens
    still: Any  # the value that the stored still shows
    kind: Literal["slider", "buttons", "hidden"]
    play: bool = False  # whether it has a play button

    def __post_init__(self) -> None:
        for value in self.start, self.still:
            if value not in self.values:
                raise ValueError(f"{self.label!r} is set to {value!r}, which it does not offer.")

    @property
    def values(self) -> list[Any]:
        return list(self.options.values())

    def hidden(self) -> Control:
        """The same control with no slider, for when a handle is all that it needs."""
        return replace(self, kind="hidden")


def slider(
    label: str,
    low: float,
    high: float,
    step: float = 1,
    start: Any = None,
    show: str = "{:g}",
    *,
    still: Any = None,
    play: bool = False,
) -> Control:
    """Evenly spaced values from `low` to `high`, each written with the format `show`."""
    values = [low + i * step for i in range(round((high - low) / step) + 1)]
    values = [round(value, 12) + 0 if isinstance(value, float) else value for value in values]
    options = {show.format(value).replace("-", "−"): value for value in values}
    return slider_over(label, options, start, still=still, play=play)


def slider_over(
    label: str, options: Iterable[Any], start: Any = None, *, still: Any = None, play: bool = False
) -> Control:
    """A slider over a list of values, or over a dict from text to value."""
    named = dict(options) if isinstance(options, Mapping) else {str(v): v for v in options}
    start = next(iter(named.values())) if start is None else start
    return Control(label, named, start, start if still is None else still, "slider", play)


def percent_slider(label: str) -> Control:
    """A story from 0% to 100%, whose still shows its end."""
    return slider(label, 0, 1, 0.02, show="{:.0%}", still=1, play=True)


def buttons(label: str, options: Iterable[Any], start: Any = None, *, still: Any = None) -> Control:
    """One button for each of a few values, given as a list or as a dict from text to value."""
    return replace(slider_over(label, options, start, still=still), kind="buttons")
