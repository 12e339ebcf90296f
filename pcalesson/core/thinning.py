"""Choose the rows that a live figure draws. A fixed chart draws them all."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..locale import _
from ..require import Array

MOST_DOTS = 2000  # up to here, nothing is left out
AT_RANDOM = 1000
CELLS = 1600


def thinned(points: Array, groups: NDArray[np.intp] | None = None) -> NDArray[np.intp]:
    """Random rows, which show where the cloud is dense, and one from each place that they miss.

    A place is a cell of a grid over the points, so a lone point is always drawn. `groups` holds a
    whole number for each row, and every group in a cell gets a dot there.
    """
    n, d = points.shape
    if n <= MOST_DOTS:
        return np.arange(n)
    side = round(CELLS ** (1 / d))
    cells = np.zeros(n, dtype=int) if groups is None else np.array(groups)
    for along in points.T:
        steps = (along - along.min()) * ((side - 0.5) / (np.ptp(along) or 1))
        cells = cells * side + steps.astype(int)
    chosen = _at_random(n)
    row_in = np.full(cells.max() + 1, -1)
    row_in[cells] = np.arange(n)
    row_in[cells[chosen]] = -1
    return np.union1d(chosen, row_in[row_in >= 0])


def thinning_note(n: int) -> list[str]:
    return [_(t"Of {n:,} samples, those in dense places are thinned.")] if n > MOST_DOTS else []


@lru_cache(maxsize=1)
def _at_random(n: int) -> NDArray[np.intp]:
    return np.random.default_rng(0).choice(n, AT_RANDOM, replace=False)
