"""Numbers and formulas as they are written at the board, in the TeX that mathml.py reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .. import locale

MOST_DECIMALS = 4


@dataclass(frozen=True)
class Listed:
    """Numbers in a sentence, which are joined as the language joins them when it is shown."""

    values: tuple[Any, ...]

    def __str__(self) -> str:
        return locale.listed(map(number, self.values))


def number(value: Any, decimals: int = MOST_DECIMALS) -> str:
    """With a true minus sign, and no zeros at the end. Text is a formula, and stays as it is."""
    if isinstance(value, str):
        return value
    rounded = round(float(value), decimals) + 0.0  # no "-0"
    return f"{rounded:.10g}".replace("-", "−")


def factor(value: Any) -> str:
    """A number that follows a sign or is squared, so that a negative one needs brackets."""
    return f"({number(value)})" if value < 0 else number(value)


def signed(value: Any, letter: str = "") -> str:
    """A further term of a sum: + 3x, or − x."""
    size = "" if letter and abs(value) == 1 else number(abs(value))
    return f"{'−' if value < 0 else '+'} {size}{letter}"


def equals(value: Any, decimals: int = 3) -> str:
    """= 0.25, or ≈ 0.333."""
    is_exact = abs(round(float(value), decimals) - value) < 1e-9
    return f"{'=' if is_exact else '≈'} {number(value, decimals)}"


def listed(values: Iterable[Any]) -> Listed:
    return Listed(tuple(values))


def vector(values: Iterable[Any], decimals: int = MOST_DECIMALS) -> str:
    return f"({', '.join(number(value, decimals) for value in values)})"


def added(values: Iterable[Any]) -> str:
    first, *others = values
    return " ".join([number(first), *map(signed, others)])


def squares(values: Iterable[Any]) -> str:
    return " + ".join(f"{factor(value)}^2" for value in values)


def products(left: Iterable[Any], right: Iterable[Any]) -> str:
    return " + ".join(f"{factor(a)} × {factor(b)}" for a, b in zip(left, right, strict=True))


def fraction(above: Any, below: Any) -> str:
    return rf"\frac{{{number(above)}}}{{{number(below)}}}"


def root(value: Any) -> str:
    return rf"\sqrt{{{number(value)}}}"


def matrix(rows: Iterable[Iterable[Any]]) -> str:
    body = r" \\ ".join(" & ".join(map(number, row)) for row in rows)
    return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
