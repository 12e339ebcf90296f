"""Running a learner's function safely, and describing what happened."""

import copy
import dis
import inspect
import traceback
import warnings
from collections.abc import Callable
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from ..result import PCAResult

Function = Callable[..., Any]
Case = tuple[Any, ...]


class Outcome(NamedTuple):
    result: Any
    error: Exception | None
    changed_input: bool


def run(function: Function, case: Case) -> Outcome:
    arguments = copy.deepcopy(case)
    try:
        with warnings.catch_warnings(action="ignore"):
            result, error = function(*arguments), None
    except Exception as raised:
        result, error = None, raised
    same = all(np.array_equal(a, b, equal_nan=True) for a, b in zip(arguments, case, strict=True))
    return Outcome(result, error, not same)


def not_tried(function: Function, outcome: Outcome) -> bool:
    """Does it return the three dots, or do nothing at all?"""
    parts = outcome.result if isinstance(outcome.result, tuple) else [outcome.result]
    code = getattr(function, "__code__", None)
    empty = code is not None and not code.co_names and len(code.co_code) <= 8
    return (
        any(part is ... for part in parts)
        or isinstance(outcome.error, NotImplementedError)
        or (empty and outcome.result is None and not outcome.error)
    )


def borrowed(function: Any) -> dict[str, Any]:
    """The notebook's variables and functions that `function` uses."""
    if not inspect.isfunction(function):
        return {}
    loaded = [
        step.argval for step in dis.get_instructions(function) if step.opname == "LOAD_GLOBAL"
    ]
    return {name: function.__globals__[name] for name in loaded if name in function.__globals__}


def leftovers(function: Function) -> list[str]:
    """The names of data that `function` takes from other cells instead of from its arguments."""
    return [
        name
        for name, x in borrowed(function).items()
        if isinstance(x, np.ndarray | Number | PCAResult)
    ]


def crash_report(function: Function, error: Exception) -> str:
    """The error, with the last line of the learner's own code that led to it."""
    home = getattr(function, "__globals__", None)
    own = [step for step in traceback.walk_tb(error.__traceback__) if step[0].f_globals is home]
    what = f"{type(error).__name__}: {' '.join(str(error).split())}"
    if "matmul" in what and "mismatch" in what:
        what = "a ValueError: the left side of @ needs as many columns as the right side has rows."
    if "truth value of an array" in what:
        what = "a ValueError: not, and, or and if take one value. On a whole array, use ~, & and |."
    if not own:
        return f"I could not call your function. Does it take the arguments in the task? {what}"
    place = traceback.StackSummary.extract(iter(own[-1:]))[0]
    line = f", «{place.line}»," if place.line else ""
    return f"Line {place.lineno} of your code{line} stopped with {what}"


def listing(name: str, value: Any) -> str:
    with np.printoptions(precision=3, suppress=True, threshold=60):
        parts = value if isinstance(value, tuple) else [value]
        return f"{name}:\n" + "\nand\n".join(f"{part!s:.600}" for part in parts)
