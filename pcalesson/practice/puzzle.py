"""What a topic makes of its dice, and whether that is fit to be set.

Saved homework depends on which puzzles are passed over, so these rules must not change. That is
why they do not ask the checker, whose tolerance may. A test holds the two together.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from ..exercises.answers import Choice
from ..locale import Message
from ..require import Array
from .dice import Dice
from .text import Block, Text

APART = 0.0707  # of the larger number: over twice the rounding that the checker allows
SMALLEST_ROUNDED = 0.2  # two decimals of a smaller number are too rough for the checker


@dataclass(frozen=True)
class Mistake:
    """`what` is the same for all who make it, and `here` tells it with this problem's numbers.

    The English of `what` is the mistake's id, in every language.
    """

    value: Any
    what: str
    here: Message = ""
    at_any_length: bool = False


class Step(Text):
    """One part of the working, and the marks that it is worth."""

    def __init__(self, *blocks: Block, marks: int = 1) -> None:
        super().__init__(*blocks)
        self.marks = marks


@dataclass(frozen=True)
class Puzzle:
    """labels: one for each number or row of the answer. tidy: gives all right answers one form."""

    given: dict[str, Any]
    question: Text
    answer: Any
    steps: Sequence[Step]
    mistakes: Sequence[Mistake] = ()
    labels: Sequence[Message] = ()
    tidy: Callable[[Array], Array] = np.asarray
    choice: Choice | None = None

    def is_clear(self) -> bool:
        """Will two decimals do, and does each mistake give an answer that nothing else gives?"""
        if self.choice:
            return True
        if not all(map(_survives_rounding, np.ravel(self.answer))):
            return False
        outcomes = [("", self.answer), *((one.what, one.value) for one in self.mistakes)]
        tidied = [(what, self.tidy(np.array(value, float))) for what, value in outcomes]
        pairs = combinations(tidied, 2)
        return all(what == other or _are_apart(a, b) for (what, a), (other, b) in pairs)


@dataclass(frozen=True)
class Topic:
    """lesson: how its notebook's name starts. draw: gives None if the dice fall badly.

    The title, the hint and the praise are English, and go through `_` where they are shown.
    """

    lesson: str
    title: str
    hint: str
    praise: str
    draw: Callable[[Dice], Puzzle | None]


def either_sign(vector: Array) -> Array:
    """The one of v and −v that starts with a positive number, zeros apart."""
    first = next((entry for entry in vector.flat if abs(entry) > 1e-6), 1)
    return vector * np.sign(first)


def _survives_rounding(value: float) -> bool:
    return abs(value) >= SMALLEST_ROUNDED or abs(value - round(value, 2)) < 1e-9


def _are_apart(a: Array, b: Array) -> bool:
    if a.shape != b.shape:
        return True
    return bool((abs(a - b) > APART * np.maximum(abs(a), abs(b)) + 1e-6).any())
