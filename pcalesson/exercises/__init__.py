"""check(): judge an answer, and name the mistake. docs/extending.md shows how to add exercises."""

import difflib
from typing import Any

from . import in_practice, the_steps
from .answers import Choice, Value
from .feedback import NOT_TRIED, Feedback
from .functions import Code

__all__ = ["EXERCISES", "Choice", "Code", "Feedback", "Value", "check"]

EXERCISES: dict[str, Any] = the_steps.EXERCISES | in_practice.EXERCISES


def check(name: str, answer: Any) -> Feedback:
    """Judge `answer` to the exercise called `name`. The feedback displays itself in a notebook."""
    if not isinstance(name, str):
        raise TypeError('Give the name of the exercise first, as in check("center", my_center).')
    if name not in EXERCISES:
        nearest = difflib.get_close_matches(name, EXERCISES, n=1, cutoff=0)[0]
        raise ValueError(f"No exercise is called {name!r}. Did you mean {nearest!r}?")
    if answer is ... or answer is None:
        return NOT_TRIED
    return EXERCISES[name].judge(answer)
