"""Controls as plain data. Each has a finite list of positions, so every frame can be listed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from .. import require
from ..locale import _

type Options[V] = Mapping[str, V] | Iterable[V]


@dataclass(frozen=True)
class Control[V = Any]:
    label: str
    options: dict[str, V]  # what the learner reads -> the value that `update` gets
    start: V  # the value at which the live figure opens
    still: V  # the value that the stored still shows
    kind: Literal["slider", "buttons", "hidden"]
    play: bool = False  # whether it has a play button

    def __post_init__(self) -> None:
        for value in self.start, self.still:
            if value not in self.values:
                raise ValueError(_(t"{self.label!r} is set to {value!r}, which it does not offer."))

    @property
    def values(self) -> list[V]:
        return list(self.options.values())

    def hidden(self) -> Control[V]:
        """The same control with no slider, for when a handle is all that it needs."""
        return replace(self, kind="hidden")


def slider(
    label: str,
    low: float,
    high: float,
    step: float = 1,
    start: float | None = None,
    show: str = "{:g}",
    *,
    still: float | None = None,
    play: bool = False,
) -> Control[float]:
    """Evenly spaced values from `low` to `high`, each written with the format `show`."""
    values = [round(low + i * step, 12) + 0 for i in range(round((high - low) / step) + 1)]
    options = {show.format(value).replace("-", "−"): value for value in values}
    return slider_over(label, options, start, still=still, play=play)


def slider_over[V](
    label: str,
    options: Options[V],
    start: V | None = None,
    *,
    still: V | None = None,
    play: bool = False,
) -> Control[V]:
    """A slider over a list of values, or over a dict from text to value."""
    named = dict(options) if isinstance(options, Mapping) else {str(v): v for v in options}
    start = next(iter(named.values())) if start is None else start
    still = start if still is None else still
    return Control(label, named, start, still, "slider", require.flag(play, "play"))


def percent_slider(label: str) -> Control[float]:
    """A story from 0% to 100%, whose still shows its end."""
    return slider(label, 0, 1, 0.02, show="{:.0%}", still=1, play=True)


def stage_slider(label: str, stages: Sequence[str], still: float) -> Control[float]:
    """A story through three named stages, whose values are 0, 1 and 2."""
    stops = {f"{2 * i}%" if i % 25 else stages[i // 25]: i / 25 for i in range(51)}
    return slider_over(label, stops, still=still, play=True)


def buttons[V](
    label: str, options: Options[V], start: V | None = None, *, still: V | None = None
) -> Control[V]:
    """One button for each of a few values, given as a list or as a dict from text to value."""
    return replace(slider_over(label, options, start, still=still), kind="buttons")
