"""Whether two results of a function are the same, whatever containers they come in."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .outcomes import Function

PRECISION = 1e-6  # far above the rounding of any sound method, and far below any slip
TWO_DECIMALS = 0.0051

type Parts = list[NDArray[Any]]


def same(
    result: object, expected: object, tidy: Function | None, within: float = PRECISION
) -> bool:
    try:
        theirs, ours = _parts(result, expected)
        if tidy and ours[-1].ndim == 2:
            theirs, ours = tidy(*theirs), tidy(*ours)
        return all(
            np.allclose(a, b, PRECISION, within, equal_nan=True)
            for a, b in zip(theirs, ours, strict=True)
        )
    except TypeError, ValueError, IndexError:  # not numbers, or not the right count of things
        return False


def factor(result: object, expected: object) -> float | None:
    """The one number by which a part of the result is too large, if there is such a part."""
    try:
        theirs, ours = _parts(result, expected)
    except TypeError, ValueError:
        return None
    for a, b in zip(theirs, ours, strict=True):
        if b.any() and not np.allclose(np.abs(a), np.abs(b)):
            ratio = float(np.linalg.norm(a) / np.linalg.norm(b))
            if ratio > 0 and np.allclose(a, ratio * b):
                return ratio
    return None


def _parts(result: Any, expected: Any) -> tuple[Parts, Parts]:
    """Both as lists of arrays of matching shapes. Axes of length 1 do not count."""
    if not isinstance(expected, tuple):
        result, expected = [result], [expected]
    theirs = [_array(part) for part in result]
    ours = [_array(part) for part in expected]
    if [a.squeeze().shape for a in theirs] != [b.squeeze().shape for b in ours]:
        raise ValueError("The shapes differ.")  # stays English
    return [a.reshape(b.shape) for a, b in zip(theirs, ours, strict=True)], ours


def _array(part: object) -> NDArray[Any]:
    array = np.asarray(part)
    if array.dtype.kind in "US":
        raise TypeError("Text is not a number.")  # stays English
    return np.real_if_close(array.astype(complex))
