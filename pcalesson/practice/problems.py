"""A problem: its question, its answer, its working, and the verdict on an attempt."""

import json
import secrets
from collections.abc import Iterator, Set, ValuesView
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..exercises.answers import NOT_IT, Value, any_length, not_a_number
from ..exercises.arithmetic import NotArithmetic, typed_number
from ..exercises.feedback import Feedback, untried, wrong
from ..exercises.outcomes import rounded
from ..locale import N_, _, sentences
from .dice import Dice
from .lessons import topic_called
from .puzzle import Puzzle
from .text import Text, worded

UNKNOWN_MISTAKE = N_("That is not it.")
UNREADABLE = N_("The answer could not be read as numbers.")
SEEDS = 1_000_000  # a fresh seed is below this, so it is short enough to type again
DEEPEST = 4  # lists within lists
MOST_NUMBERS = 100  # in an answer that is saved


@dataclass(frozen=True, repr=False)
class Marked(Feedback):
    """A verdict that saves the `answer` too, in JSON, so that it can be marked afresh.

    It names no exercise, or it would count for a lesson's exercise of the topic's name.
    """

    answer: str = "null"


class Problem:
    """In a notebook it shows its question. given: the inputs, by name. solution: the working."""

    def __init__(self, topic: str, seed: int | None = None) -> None:
        self.about = topic_called(topic)
        if seed is None:
            seed = secrets.randbelow(SEEDS)
        if isinstance(seed, bool) or not isinstance(seed, int | np.integer):
            raise TypeError(_(t"The seed must be a whole number, such as 7, and not {seed!r}."))
        self.topic = topic
        self.seed = int(seed)
        self.puzzle = self._first_clear_puzzle()
        self.given = deepcopy(self.puzzle.given)
        self.answer = deepcopy(self.puzzle.answer)
        self.question = self.puzzle.question
        self.solution = Text(*(block for step in self.puzzle.steps for block in step.blocks))

    @property
    def labels(self) -> list[str]:
        """One for each number or row of the answer."""
        return list(map(worded, self.puzzle.labels))

    def check(self, answer: object) -> Feedback:
        """Judge `answer`, and name the mistake. In a notebook, this shows the verdict too."""
        if isinstance(answer, Iterator | ValuesView):
            answer = list(answer)
        verdict = self.judge(answer)
        marked = Marked(verdict.status, verdict.message, verdict.mistake, answer=_saved(answer))
        marked.show()
        return marked

    def judge(self, answer: object) -> Feedback:
        """The verdict, which is not shown."""
        puzzle = self.puzzle
        if answer is ... or answer is None:
            return untried()
        if puzzle.choice:
            return puzzle.choice.judge(answer)
        try:
            answer = _with_text_read(answer)
        except NotArithmetic as text:
            return wrong(UNREADABLE, not_a_number(text))
        verdict = Value(puzzle.answer, self.about.praise, tidy=puzzle.tidy).judge(answer)
        if not verdict.mistake:
            return verdict
        for mistake in puzzle.mistakes:
            tidy = any_length if mistake.at_any_length else puzzle.tidy
            if Value(mistake.value, "", tidy=tidy).judge(answer):
                return wrong(mistake.what, sentences(_(mistake.what), _(mistake.here)))
        if verdict.mistake == NOT_IT:  # which points to a hint below the cell
            return wrong(UNKNOWN_MISTAKE, sentences(*self._advice(answer)))
        return verdict

    def _advice(self, answer: object) -> Iterator[str]:
        """For a mistake with no name: where it is, if the rest is right, and then the hint."""
        yield _(UNKNOWN_MISTAKE)
        pairs = zip(_cells(answer).flat, np.ravel(self.puzzle.answer), strict=True)
        off = [typed for typed, exact in pairs if not Value(exact, "").judge(typed)]
        if off and 2 * len(off) <= np.size(self.puzzle.answer):
            entry = rounded(off[0])
            yield _(t"Look again at your {entry}.")
        yield _(self.about.hint)

    def _first_clear_puzzle(self) -> Puzzle:
        dice = Dice(f"{self.topic}/{self.seed}")
        while True:
            puzzle = self.about.draw(dice)
            if puzzle and puzzle.is_clear():
                return puzzle

    def _repr_markdown_(self) -> str:
        return self._with_title().markdown()

    def __repr__(self) -> str:
        return repr(self._with_title())

    def _with_title(self) -> Text:
        title = _(self.about.title)
        seed = self.seed
        return Text(t"**{title}** (seed {seed})", *self.question.blocks)


def _with_text_read(answer: Any, depth: int = 0) -> Any:
    """The answer, with a number in the place of each piece of text."""
    if depth > DEEPEST:
        raise NotArithmetic("[" * depth)
    if isinstance(answer, str):
        return typed_number(answer)
    if isinstance(answer, np.ndarray):
        return _with_text_read(answer.tolist(), depth)
    if isinstance(answer, list | tuple):
        return [_with_text_read(part, depth + 1) for part in answer]
    return answer


def _cells(answer: object) -> NDArray[Any]:
    return np.array(list(answer) if isinstance(answer, Set) else answer, object)


def _saved(answer: object) -> str:
    """Null for what is neither numbers nor text."""
    try:
        cells = _cells(answer)
        plain = [cell if isinstance(cell, str) else complex(cell).real for cell in cells.flat]
    except TypeError, ValueError, ArithmeticError:
        return "null"
    if len(plain) > MOST_NUMBERS:
        return "null"
    return json.dumps(np.array(plain, object).reshape(cells.shape).tolist())
