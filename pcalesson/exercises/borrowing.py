"""What a learner's function takes from other cells. This reads bytecode, so it needs no source."""

import dis
import inspect
from collections.abc import Iterator
from numbers import Number
from types import CodeType

import numpy as np

from ..core.result import PCAResult
from .outcomes import Function


def borrowed(function: object) -> dict[str, object]:
    """The notebook's variables and functions that `function` uses."""
    if not inspect.isfunction(function):
        return {}
    notebook = function.__globals__
    return {name: notebook[name] for name in _global_names(function.__code__) if name in notebook}


def leftovers(function: object) -> list[str]:
    """The names of data that `function` takes from other cells instead of from its arguments."""
    return [
        name
        for name, value in borrowed(function).items()
        if isinstance(value, np.ndarray | Number | PCAResult)
    ]


def helpers(function: object) -> dict[str, Function]:
    """The notebook's functions that `function` uses, itself or through others of them."""
    found: dict[str, Function] = {}
    notebook = getattr(function, "__globals__", None)
    callers = [function]
    for caller in callers:
        for name, value in borrowed(caller).items():
            if callable(value) and value is not function and name not in found:
                found[name] = value
                if getattr(value, "__globals__", None) is notebook:
                    callers.append(value)
    return found


def _global_names(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname == "LOAD_GLOBAL":
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):  # an inner function or a comprehension
            yield from _global_names(constant)
