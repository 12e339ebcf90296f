"""Exercises whose answer is a letter or some numbers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np

from ..require import Array
from .feedback import NOT_TRIED, Feedback


@dataclass(frozen=True)
class Choice:
    """`why` explains each letter, the right one included. The notebook lists the options."""

    right: str
    why: dict[str, str]

    def judge(self, answer: Any) -> Feedback:
        letter = answer.strip(" ().").lower() if isinstance(answer, str) else None
        if letter in ("", "?"):
            return NOT_TRIED
        if letter not in self.why:
            letters = ", ".join(f'"{letter}"' for letter in self.why)
            return Feedback("wrong", f"Answer with one letter in quotes: {letters}.")
        return Feedback("right" if letter == self.right else "wrong", self.why[letter])


@dataclass(frozen=True)
class Value:
    """A number, or a list or table of numbers. `mistakes` maps a message to the wrong value.

    `tidy` brings equally right answers to one form. `within` allows for reading off a plot.
    """

    right: Any
    praise: str
    mistakes: dict[str, Any] = field(default_factory=dict)
    tidy: Callable[[Array], Array] = np.asarray
    within: float = 0

    def judge(self, answer: Any) -> Feedback:
        try:
            cells = np.array(answer, dtype=object)
            if any(cell is ... for cell in cells.flat):
                return NOT_TRIED
            given = np.reshape([_number(cell) for cell in cells.flat], cells.shape).squeeze()
        except (TypeError, ValueError, ArithmeticError):
            return Feedback("wrong", f"I could not read that as numbers. Give {self._form()}.")
        if self._matches(given, self.right):
            return Feedback("right", self.praise)
        for message, wrong in self.mistakes.items():
            if self._matches(given, wrong):
                return Feedback("wrong", message)
        if given.shape != np.shape(self.right):
            return Feedback("wrong", f"The answer should be {self._form()}.")
        pairs = zip(given.flat, np.ravel(self.right), strict=True)
        off = [f"{a:g}" for a, b in pairs if not _is_rounding(a, b)]
        where = f" Look again at your {off[0]}." if given.ndim == 2 and off else ""
        return Feedback("wrong", f"That is not it.{where} The hint below may help.")

    def _form(self) -> str:
        shape = np.shape(self.right)
        if len(shape) == 2:
            return f"a list of {shape[0]} rows with {shape[1]} numbers in each"
        return f"a list of {shape[0]} numbers" if shape else "one number, with no commas in it"

    def _matches(self, given: Array, target: Any) -> bool:
        if given.shape != np.shape(target):
            return False
        with np.errstate(all="ignore"):
            if np.array_equal(given, target):
                return True
            pairs = zip(self.tidy(given).flat, self.tidy(np.array(target, float)).flat, strict=True)
            return all(abs(a - b) <= self.within + 1e-9 or _is_rounding(a, b) for a, b in pairs)


def _number(cell: Any) -> float:
    return float(Fraction(cell.replace("−", "-").rstrip("%° ")) if isinstance(cell, str) else cell)


def _is_rounding(given: float, exact: float) -> bool:
    """Is `given` what someone working by hand would write for `exact`?"""
    error = abs(given - exact)
    if abs(exact - round(exact, 2)) < 1e-9 and round(given, 2) != given:
        return error < 0.001  # the exact answer is short, so more digits are not rounding
    decimals = next((d for d in (0, 1) if round(given, d) == given), 2)
    return bool(error <= min((0.5, 0.099, 0.0099)[decimals], 0.03 * abs(exact)))


def any_length(vector: Array) -> Array:
    """Every multiple of a vector marks the same line."""
    return vector / vector[np.abs(vector).argmax()]


def share_or_percent(share: Array) -> Array:
    return np.where(share <= 1, 100 * share, share)
