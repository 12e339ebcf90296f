"""The numbers behind a result's figures, whether Matplotlib or a web page draws them."""

from typing import NamedTuple

import numpy as np

from ..locale import _
from ..require import Array
from .result import PCAResult

MOST_BARS = 100
ALL_ARROWS = 15  # up to here, every feature gets an arrow
LONGEST_ARROWS = 10


class Biplot(NamedTuple):
    """Dots are at `scores`, which are in units of `sds`. Arrows end at `stretch` × `loadings`.

    longest: the length that no row of loadings exceeds. note: all this, in words.
    """

    sds: Array
    scores: Array
    loadings: Array
    longest: float
    stretch: float
    note: str


def biplot_of(result: PCAResult, count: int, pair: tuple[int, int]) -> Biplot:
    """For the first `count` components. The arrows reach about as far as the dots of `pair`."""
    sds = np.sqrt(result.eigenvalues[:count])
    scores = result.scores[:, :count] / sds
    loadings = result.loadings[:, :count]
    longest = 1 if result.standardized else float(np.linalg.norm(loadings, axis=1).max())
    stretch, factor = _round_factor(0.9 * np.abs(scores[:, pair]).max() / longest)
    note = _(t"Dots: scores in standard deviations. Arrows: loadings {factor}.")
    return Biplot(sds, scores, loadings, longest, stretch, note)


def rank(result: PCAResult) -> int:
    """How many of the kept components have any variance."""
    return int(np.count_nonzero(result.eigenvalues[: result.k]))


def component_name(result: PCAResult, i: int) -> str:
    return f"PC{i + 1} ({result.explained_ratio[i]:.1%})"


def how_far_out(points: Array, spreads: Array) -> Array:
    """Each point's squared distance from the centre, in standard deviations."""
    return (points / spreads) ** 2 @ [1, 1]


def usual_arrows(varying: int) -> int:
    """How many of so many features get an arrow, unless the user chooses."""
    return varying if varying <= ALL_ARROWS else LONGEST_ARROWS


def arrows_note(drawn: int, in_all: int, are_longest: bool) -> str:
    if are_longest:
        return _(t"{drawn} of {in_all:,} arrows are drawn, the longest.")
    return _(t"{drawn} of {in_all:,} arrows are drawn.")


def _round_factor(wanted: float) -> tuple[float, str]:
    """A factor near `wanted` that is easy to state, such as "× 3" or "÷ 200"."""
    if wanted > 0.7:
        factor = max(1, float(f"{wanted:.1g}"))
        return factor, f"× {factor:,g}"
    divisor = float(f"{1 / wanted:.1g}")
    return 1 / divisor, f"÷ {divisor:,g}"
