"""Running a learner's function safely, and describing what happened."""

import copy
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

type Function = Callable[..., Any]
type Case = tuple[Any, ...]


class Outcome(NamedTuple):
    result: object
    error: Exception | None
    changed_input: bool


def run(function: Function, case: Case) -> Outcome:
    arguments = copy.deepcopy(case)
    result = error = None
    try:
        with warnings.catch_warnings(action="ignore"):
            result = function(*arguments)
    except Exception as raised:
        error = raised
    changed = any(_changed(before, after) for before, after in zip(case, arguments, strict=True))
    return Outcome(result, error, changed)


def _changed(before: object, after: Any) -> bool:
    if isinstance(before, np.ndarray):
        return not np.array_equal(before, after, equal_nan=before.dtype.kind == "f")
    if isinstance(before, list):
        return repr(before) != repr(after)
    return False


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


def listing(name: str, value: object) -> str:
    with np.printoptions(precision=3, suppress=True, threshold=60):
        parts = value if isinstance(value, tuple) else [value]
        parts = [np.array(part) if _is_list_of_floats(part) else part for part in parts]
        return f"{name}:\n" + "\nand\n".join(f"{part!s:.600}" for part in parts)


def _is_list_of_floats(part: object) -> bool:
    """NumPy's floats print badly in a list."""
    return isinstance(part, list) and all(isinstance(entry, float) for entry in part)
