"""Running a learner's function safely, and describing what happened."""

import copy
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..locale import _

DECIMALS = 3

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
    """A value under its name, with every number rounded."""
    parts = value if isinstance(value, tuple) else [value]
    between = _("and", "between the parts of a result")
    with np.printoptions(precision=DECIMALS, suppress=True, threshold=60):
        numbers = f"\n{between}\n".join(f"{rounded(part):.600}" for part in parts)
    return _(t"{name}:", "above a value") + f"\n{numbers}"


def rounded(value: object, depth: int = 3) -> str:
    """As text. Python prints every digit of a number, alone or in a list, and NumPy does not."""
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, float | np.floating):
        is_small = abs(float(value)) < 1  # then the digits count from the first that is not 0
        return np.format_float_positional(value, DECIMALS, fractional=not is_small, trim="-")
    if isinstance(value, list | tuple) and depth > 0:
        return "[" + ", ".join(rounded(entry, depth - 1) for entry in value) + "]"
    return str(value)
