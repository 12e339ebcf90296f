"""Timing that all the benchmarks share."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def seconds(action: Callable[..., object], *args: object, **kwargs: object) -> float:
    start = perf_counter()
    action(*args, **kwargs)
    return perf_counter() - start


def side_by_side(*actions: Callable[[], object], rounds: int) -> list[float]:
    """The median time of each action. They take turns, after one round to warm up."""
    times = [[seconds(action) for action in actions] for _ in range(rounds + 1)]
    return [median(column[1:]) for column in zip(*times, strict=True)]
