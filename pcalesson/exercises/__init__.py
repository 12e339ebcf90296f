"""check(): judge an answer, and name the mistake. docs/extending.md shows how to add exercises."""

import difflib
from dataclasses import replace

from .answers import Choice, Value
from .borrowing import helpers
from .drawings import Drawing
from .feedback import NOT_TRIED, Feedback, right, wrong
from .functions import Code
from .lessons import EXERCISES
from .outcomes import Function

__all__ = ["EXERCISES", "Choice", "Code", "Drawing", "Feedback", "Value", "check"]

UNUSED = "The result is right, but my_{step} takes no part in it. Chain your own functions."


def check(name: str, answer: object) -> Feedback:
    """Judge `answer` to the exercise called `name`. In a notebook, this shows the verdict too."""
    if not isinstance(name, str):
        raise TypeError('Give the name of the exercise first, as in check("center", my_center).')
    if name not in EXERCISES:
        nearest = difflib.get_close_matches(name, EXERCISES, n=1, cutoff=0)[0]
        raise ValueError(f"No exercise is called {name!r}. Did you mean {nearest!r}?")
    feedback = replace(_judge(name, answer), exercise=name)
    feedback.show()
    return feedback


def _judge(name: str, answer: object) -> Feedback:
    if answer is ... or answer is None:
        return NOT_TRIED
    exercise = EXERCISES[name]
    feedback = exercise.judge(answer)
    used = _earlier_answers(answer, name)
    if not feedback:  # the fault may lie in an earlier answer
        return _first_fault(used, "Look at my_{step} first. {message}", otherwise=feedback)
    if isinstance(exercise, Code) and exercise.chain:
        steps, praise = exercise.chain
        links = {step: used[step] for step in steps if step in used}
        notebook = getattr(answer, "__globals__", {})
        if unused := [step for step in steps if step not in used and f"my_{step}" in notebook]:
            return wrong(UNUSED.format(step=unused[0]))
        if len(links) == len(steps):
            feedback = right(praise)
        words = "The chain's result is right, but my_{step} is not. {message}"
        return _first_fault(links, words, otherwise=feedback)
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


def _first_fault(answers: dict[str, Function], words: str, otherwise: Feedback) -> Feedback:
    for step, function in answers.items():
        feedback = EXERCISES[step].judge(function)
        if not feedback:
            message = words.format(step=step, message=feedback.message)
            mistake = feedback.mistake and words.format(step=step, message=feedback.mistake)
            return Feedback(feedback.status, message, mistake)
    return otherwise
