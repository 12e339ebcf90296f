"""check(): judge an answer, and name the mistake. docs/extending.md shows how to add exercises."""

import difflib
from collections.abc import Callable
from dataclasses import replace

from ..core.keyboard import watch_cells
from ..locale import Message, _, english
from . import mistakes
from .answers import Choice, Value
from .borrowing import helpers
from .drawings import Drawing
from .feedback import Feedback, right, untried, wrong
from .functions import Code
from .lessons import EXERCISES
from .outcomes import Function

__all__ = ["EXERCISES", "Choice", "Code", "Drawing", "Feedback", "Value", "check"]

watch_cells()


def check(name: str, answer: object) -> Feedback:
    """Judge `answer` to the exercise called `name`. In a notebook, this shows the verdict too."""
    if not isinstance(name, str):
        raise TypeError(_('Give the name of the exercise first, as in check("center", my_center).'))
    if name not in EXERCISES:
        nearest = difflib.get_close_matches(name, EXERCISES, n=1, cutoff=0)[0]
        raise ValueError(_(t"No exercise is called {name!r}. Did you mean {nearest!r}?"))
    feedback = replace(_judge(name, answer), exercise=name)
    feedback.show()
    return feedback


def _judge(name: str, answer: object) -> Feedback:
    if answer is ... or answer is None:
        return untried()
    exercise = EXERCISES[name]
    feedback = exercise.judge(answer)
    used = _earlier_answers(answer, name)
    if not feedback:  # the fault may lie in an earlier answer
        return _first_fault(used, mistakes.in_a_helper, otherwise=feedback)
    if isinstance(exercise, Code) and exercise.chain:
        steps, praise = exercise.chain
        links = {step: used[step] for step in steps if step in used}
        notebook = getattr(answer, "__globals__", {})
        if unused := [step for step in steps if step not in used and f"my_{step}" in notebook]:
            return wrong(mistakes.unused(unused[0]))
        if len(links) == len(steps):
            feedback = right(praise)
        return _first_fault(links, mistakes.in_the_chain, otherwise=feedback)
    return feedback


def _earlier_answers(answer: object, name: str) -> dict[str, Function]:
    """The answers to other exercises that this one uses: my_center is the answer to "center"."""
    return {
        step: function
        for helper, function in helpers(answer).items()
        if helper.startswith("my_")
        and (step := helper.removeprefix("my_")) != name
        and isinstance(EXERCISES.get(step), Code)
    }


def _first_fault(
    answers: dict[str, Function], words: Callable[[str, str], Message], otherwise: Feedback
) -> Feedback:
    for step, function in answers.items():
        feedback = EXERCISES[step].judge(function)
        if not feedback:
            message = _(words(step, feedback.message))
            mistake = feedback.mistake and english(words(step, feedback.mistake))
            return Feedback(feedback.status, message, mistake)
    return otherwise
