"""Controls as plain data. Each has a finite list of positions, so every frame can be listed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Control:
    label: str
    options: dict[str, Any]  # what the learner reads -> the value that `update` gets
    start: Any
    kind: Literal["slider", "buttons"]

    def __post_init__(self) -> None:
        if self.start not in self.values:
            raise ValueError(f"{self.label!r} starts at {self.start!r}, which it does not offer.")

    @property
    def values(self) -> list[Any]:
        return list(self.options.values())


def slider(
    label: str, low: float, high: float, step: float = 1, start: Any = None, show: str = "{:g}"
) -> Control:
    """Evenly spaced values from `low` to `high`, each written with the format `show`."""
    values = [low + i * step for i in range(round((high - low) / step) + 1)]
    values = [round(value, 12) + 0 if isinstance(value, float) else value for value in values]
    return slider_over(label, {show.format(v).replace("-", "−"): v for v in values}, start)


def slider_over(label: str, options: Iterable[Any], start: Any = None) -> Control:
    """A slider over a list of values, or over a dict from text to value."""
    return _control(label, options, start, "slider")


def buttons(label: str, options: Iterable[Any], start: Any = None) -> Control:
    """One button for each of a few values, given as a list or as a dict from text to value."""
    return _control(label, options, start, "buttons")


def _control(label: str, options: Iterable[Any], start: Any, kind: Any) -> Control:
    named = dict(options) if isinstance(options, Mapping) else {str(v): v for v in options}
    return Control(label, named, next(iter(named.values())) if start is None else start, kind)
