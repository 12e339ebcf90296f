"""Telling a learner where their function stopped, and why."""

import linecache
import traceback
from types import FrameType

import numpy as np

from ..require import Ragged
from .outcomes import Function

PLAIN_WORDS = {
    "mismatch in its core dimension": (
        "a ValueError: the left side of @ needs as many columns as the right side has rows."
    ),
    "bitwise_xor": "a TypeError: in Python, a power is written **, as in s**2, and not with ^.",
    "unary ~: 'list'": (
        "a TypeError: ~ works on an array, and not on a list. Put np.array(...) around the list."
    ),
    "boolean array indexing assignment": (
        "a ValueError: in a[rows] = b, b must be one number, or one for each row that is True."
    ),
    "name 'n' is not defined": (
        "a NameError: n has no value yet. Count the rows first, with n = len(...)."
    ),
    "truth value of an array": (
        "a ValueError: not, and, or and if take one value. On a whole array, use ~, & and |."
    ),
}
NOT_UNPACKED = (
    "Two results are being used as if they were one array. When a function returns two things, "
    "give each its own name, as in centered, mean = my_center(X)."
)


def crash_report(function: Function, error: Exception) -> str:
    """The error, with the line of the function that led to it. Without source, just its number."""
    notebook = getattr(function, "__globals__", None)
    own = [step for step in traceback.walk_tb(error.__traceback__) if step[0].f_globals is notebook]
    if not own:
        return (
            "I could not call your function. Does it take the arguments in the task? "
            f"{_describe(error)}"
        )
    frame, number = own[0]
    last_frame, _ = own[-1]
    line = linecache.getline(frame.f_code.co_filename, number).strip()
    place = f"Line {number} of your code, «{line}»," if line else f"Line {number} of your code"
    report = f"{place} stopped with {_describe(error)}"
    helper = last_frame.f_code.co_name
    if last_frame is not frame and helper.isidentifier():
        return f"{report} (That happened inside {helper}. Look at what this line gives it, too.)"
    return report


def forgot_to_unpack(error: Exception) -> bool:
    """Did a pair of results, such as a table and its mean, go where one array belongs?"""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][1:]  # run() is first
    kinds = {type(value).__name__ for frame in frames for value in _pairs(frame)}
    if not kinds:
        return False
    signs = [*kinds, "inhomogeneous", "missing 1 required positional"]
    return isinstance(error, Ragged) or any(sign in str(error) for sign in signs)


def _pairs(frame: FrameType) -> list[tuple[object, ...]]:
    """The frame's variables that hold a matrix and a vector together."""
    return [
        value
        for value in frame.f_locals.values()
        if isinstance(value, tuple)
        and all(isinstance(part, np.ndarray) for part in value)
        and sorted(part.ndim for part in value) == [1, 2]
    ]


def _describe(error: Exception) -> str:
    text = " ".join(str(error).split())
    for sign, words in PLAIN_WORDS.items():
        if sign in text:
            return words
    return f"{type(error).__name__}: {text}"
