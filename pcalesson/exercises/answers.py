"""Exercises whose answer is a letter or some numbers."""

import unicodedata
from collections.abc import Callable, Iterator, Set, ValuesView
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..locale import N_, Message
from ..require import Array
from . import mistakes
from .arithmetic import NotArithmetic, typed_number
from .feedback import Feedback, right, untried, wrong
from .outcomes import rounded

MOST_ROUNDING = 0.03  # as a fraction of the answer: 37 will do for 36.67, but 1 will not for 1.4
# The error allowed with 0, 1 and 2 decimals, which may be cut off.
LAST_DIGIT = 0.5, 0.099, 0.0099
NOT_IT = N_("That is not it. The hint below may help.")


@dataclass(frozen=True)
class Choice:
    """`why` explains each letter, the right one included. The notebook lists the options."""

    right: str
    why: dict[str, str]

    def judge(self, answer: object) -> Feedback:
        letter = _letter(answer) if isinstance(answer, str) else None
        if letter in ("", "?"):
            return untried()
        if letter not in self.why:
            letters = ", ".join(f'"{letter}"' for letter in self.why)
            return wrong(mistakes.no_letter(letters))
        verdict = right if letter == self.right else wrong
        return verdict(self.why[letter])


@dataclass(frozen=True)
class Value:
    """A number, or a list or table of numbers. `mistakes` maps a message to the wrong value.

    `tidy` brings equally right answers to one form. `within` allows for reading off a plot.
    """

    right: ArrayLike
    praise: str
    mistakes: dict[str, ArrayLike] = field(default_factory=dict)
    tidy: Callable[[Array], Array] = np.asarray
    within: float = 0

    def judge(self, answer: object) -> Feedback:
        if isinstance(answer, Iterator | ValuesView):
            answer = list(answer)
        if isinstance(answer, Set):
            return self._judge_set(list(answer))
        try:
            cells = np.array(answer, dtype=object)
            if any(cell is ... for cell in cells.flat):
                return untried()
            given = np.reshape([_number(cell) for cell in cells.flat], cells.shape).squeeze()
        except (TypeError, ValueError, ArithmeticError) as error:
            is_one_entry = isinstance(error, NotArithmetic) and cells.ndim == np.ndim(self.right)
            return wrong(self._unreadable(), not_a_number(error) if is_one_entry else "")
        if self._matches(given, self.right):
            return right(self.praise)
        for message, mistaken in self.mistakes.items():
            if self._matches(given, mistaken):
                return wrong(message)
        if given.shape != np.squeeze(self.right).shape:
            return wrong(self._misshapen())
        pairs = zip(given.flat, np.ravel(self.right), strict=True)
        off = [rounded(a) for a, b in pairs if not _is_rounding(a, b)]
        if given.ndim == 2 and off:
            return wrong(
                NOT_IT, t"That is not it. Look again at your {off[0]}. The hint below may help."
            )
        return wrong(NOT_IT)

    def _judge_set(self, members: list[object]) -> Feedback:
        """A set will do where the order does not matter."""
        feedback = self.judge(members)
        if feedback != self.judge(members[::-1]):
            return wrong(N_("Curly brackets make a set, which has no order. Use square brackets."))
        return feedback

    def _unreadable(self) -> Message:
        match np.shape(self.right):
            case rows, count:
                return mistakes.unreadable_rows(rows, count)
            case count, *_more:
                return mistakes.unreadable_list(count)
        return N_("I could not read that as numbers. Give one number, with no commas in it.")

    def _misshapen(self) -> Message:
        match np.shape(self.right):
            case rows, count:
                return mistakes.not_the_rows(rows, count)
            case count, *_more:
                return mistakes.not_the_list(count)
        return N_("The answer should be one number, with no commas in it.")

    def _matches(self, given: Array, target: ArrayLike) -> bool:
        exact = np.array(target, float).squeeze()
        if given.shape != exact.shape:
            return False
        if np.array_equal(given, exact):
            return True
        with np.errstate(all="ignore"):
            if self.tidy is any_length:  # rounding shows only in the numbers as they were typed
                exact = _to_scale_of(given, exact)
            else:
                given, exact = self.tidy(given), self.tidy(exact)
            pairs = zip(given.flat, exact.flat, strict=True)
            return all(abs(a - b) <= self.within + 1e-9 or _is_rounding(a, b) for a, b in pairs)


def not_a_number(text: object) -> Message:
    return t"I could not read “{text}” as a number. Write it like −2, 0.6, 3/5 or 1/√5."


def _letter(text: str) -> str:
    """Also from a keyboard that types full-width letters and punctuation."""
    return unicodedata.normalize("NFKC", text).strip(" ().。、“”‘’").lower()


def _number(cell: Any) -> float:
    if isinstance(cell, str):
        return typed_number(cell.rstrip("° "))
    number = complex(cell)  # np.linalg.eig may give 11+0j
    if abs(number.imag) > 1e-9 * abs(number.real):
        raise ValueError("The number is not real.")  # stays English
    return number.real


def _decimals(number: float) -> int:
    """How many decimals were typed, counting no further than 2."""
    return next((count for count in (0, 1) if round(number, count) == number), 2)


def _to_scale_of(given: Array, exact: Array) -> Array:
    """The multiple of `exact` that `given` aims at, going by the entry that looks least rounded."""
    pairs = [(a, b) for a, b in zip(given.flat, exact.flat, strict=True) if a != 0 and b != 0]
    if not pairs:
        return np.full_like(exact, np.nan)  # equal to nothing
    typed, true = min(pairs, key=lambda pair: (_decimals(pair[0]), -abs(pair[0])))
    return exact * typed / true


def _is_rounding(given: float, exact: float) -> bool:
    """Is `given` what someone working by hand would write for `exact`?"""
    if not np.isfinite([given, exact]).all():
        return False
    error = abs(given - exact)
    if error > MOST_ROUNDING * abs(exact):
        return False
    if abs(exact - round(exact, 2)) < 1e-9 and round(given, 2) != given:
        return error < 0.001  # the exact answer is short, so more digits are not rounding
    return bool(error <= LAST_DIGIT[_decimals(given)])


def any_length(vector: Array) -> Array:
    """Every multiple of a vector marks the same line."""
    return vector / vector[np.abs(vector).argmax()]


def either_end(degrees: Array) -> Array:
    """Half a turn brings a line back onto itself."""
    return np.asarray(degrees % 180)


def share_or_percent(proportion: Array) -> Array:
    """A proportion may be given from 0 to 1, or in percent.

    100 × 0.57 is not quite 57, and would look as if many decimals had been typed.
    """
    return np.where(proportion <= 1, 100 * proportion, proportion).round(9)
