"""Telling a learner where their function stopped, and why."""

import linecache
import traceback
from types import FrameType

import numpy as np

from ..locale import N_, _, sentences
from ..require import Ragged
from .outcomes import Function

# The keys are parts of Python's and NumPy's own messages.
PLAIN_WORDS = {
    "mismatch in its core dimension": N_(  # stays English
        "a ValueError: the left side of @ needs as many columns as the right side has rows."
    ),
    "bitwise_xor": N_("a TypeError: in Python, a power is written **, as in s**2, and not with ^."),
    "unary ~: 'list'": N_(
        "a TypeError: ~ works on an array, and not on a list. Put np.array(...) around the list."
    ),
    "boolean array indexing assignment": N_(  # stays English
        "a ValueError: in a[rows] = b, b must be one number, or one for each row that is True."
    ),
    "name 'n' is not defined": N_(  # stays English
        "a NameError: n has no value yet. Count the rows first, with n = len(...)."
    ),
    "truth value of an array": N_(  # stays English
        "a ValueError: not, and, or and if take one value. On a whole array, use ~, & and |."
    ),
}
NOT_UNPACKED = N_(
    "Two results are being used as if they were one array. When a function returns two things, "
    "give each its own name, as in centered, mean = my_center(X)."
)


def crash_report(function: Function, error: Exception) -> str:
    """The error, with the line of the function that led to it. Without source, just its number."""
    notebook = getattr(function, "__globals__", None)
    own = [step for step in traceback.walk_tb(error.__traceback__) if step[0].f_globals is notebook]
    cause = _describe(error)
    if not own:
        return _(t"I could not call your function. Does it take the arguments in the task? {cause}")
    frame, number = own[0]
    last_frame = own[-1][0]
    if line := linecache.getline(frame.f_code.co_filename, number).strip():
        report = _(t"Line {number} of your code, «{line}», stopped with {cause}")
    else:
        report = _(t"Line {number} of your code stopped with {cause}")
    helper = last_frame.f_code.co_name
    if last_frame is not frame and helper.isidentifier():
        inside = _(t"(That happened inside {helper}. Look at what this line gives it, too.)")
        return sentences(report, inside)
    return report


def forgot_to_unpack(error: Exception) -> bool:
    """Did a pair of results, such as a table and its mean, go where one array belongs?"""
    frames = [step[0] for step in traceback.walk_tb(error.__traceback__)][1:]  # run() is first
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
            return _(words)
    return _with_a_gloss(error, f"{type(error).__name__}: {text}")


def _with_a_gloss(error: Exception, text: str) -> str:
    """Python's own words are always English, so another language adds what they mean."""
    match error:
        case ValueError() if "broadcast" in text:
            return _(t"{text}", "an error: two shapes do not fit")
        case IndexError():
            return _(t"{text}", "an error: an index does not fit")
        case TypeError():
            return _(t"{text}", "an error: a value is of the wrong type")
        case NameError():
            return _(t"{text}", "an error: a name has no value")
        case AttributeError():
            return _(t"{text}", "an error: nothing has the name after the dot")
    return text
