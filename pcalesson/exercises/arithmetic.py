"""Work out what somebody has typed, such as 2/√5 or [[1, 2], [2, 5]], without running it."""

import ast
import operator
import re
import warnings
from typing import Any

import numpy as np

LONGEST = 200  # characters of one number
OPERATIONS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
FULL_WIDTH = {ord(plain) + 0xFEE0: plain for plain in "0123456789.,()+-*/^%"}
SPELLINGS = str.maketrans("−–×÷。\N{IDEOGRAPHIC SPACE}", "--*/. ", "%") | {ord("^"): "**"}
# A comma is a decimal comma, unless it could also mark thousands.
DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d{1,2}\b|\d{4})|(?<=\b0),(?=\d)")


class NotArithmetic(ValueError):
    pass


def typed_number(text: str) -> float:
    """One number, as it is written on paper: −3/5, 0,6, 85%, 2/√5 or 3√2."""
    code = DECIMAL_COMMA.sub(".", text.translate(FULL_WIDTH).translate(SPELLINGS)).strip()
    code = re.sub(r"(?<![\d.])0+(?=\d)", "", code)  # Python refuses 07
    code = re.sub(r"√\s*([\d.]+)", r"√(\1)", code)
    code = re.sub(r"\A(-?[\d.]+)\s*√", r"\1*√", code).replace("√", "sqrt")
    if len(code) > LONGEST:
        raise NotArithmetic(text)
    try:
        with warnings.catch_warnings(action="ignore"):
            value = value_of(ast.parse(code, mode="eval").body)
    except SyntaxError, ValueError:
        raise NotArithmetic(text) from None
    if not isinstance(value, float):
        raise NotArithmetic(text)
    return value


def value_of(node: ast.expr) -> Any:
    """What Python would make of numbers, text, lists, `...`, np.array, np.sqrt and + − * / **."""
    try:
        with np.errstate(all="raise"):
            return _value(node)
    except ArithmeticError, RecursionError, TypeError, ValueError:
        raise NotArithmetic from None


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Constant(int(value) | float(value)):
            return np.float64(value)  # so that a huge power overflows, and takes no time
        case ast.Constant(constant) if isinstance(constant, str) or constant in (..., None):
            return constant
        case ast.List(items) | ast.Tuple(items):
            return [_value(item) for item in items]
        case ast.UnaryOp(ast.USub(), operand):
            return -_numeric(operand)
        case ast.UnaryOp(ast.UAdd(), operand):
            return _numeric(operand)
        case ast.BinOp(left, operation, right) if type(operation) in OPERATIONS:
            return OPERATIONS[type(operation)](_numeric(left), _numeric(right))
        case ast.Call(ast.Name("sqrt") | ast.Attribute(attr="sqrt"), [argument], []):
            return np.sqrt(_numeric(argument))
        case ast.Call(ast.Name("array") | ast.Attribute(attr="array"), [argument], []):
            return np.array(_value(argument), float)
    raise NotArithmetic


def _numeric(node: ast.expr) -> Any:
    """A number, or an array that is too flat to grow large when it meets another."""
    value = _value(node)
    if not isinstance(value, float | np.ndarray) or np.ndim(value) > 2 or np.size(value) > LONGEST:
        raise NotArithmetic
    return value
