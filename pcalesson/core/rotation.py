"""Varimax: turn the components until each has a few large loadings, and the rest near 0."""

from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from .. import require
from ..require import Array

SETTLED = 1e-10  # radians
MOST_ROUNDS = 1000


def varimax_criterion(loadings: ArrayLike) -> float:
    """What varimax makes largest: the variance of each column's squared loadings, added up.

    The loadings are d × k. Each row is first made a unit vector. The variances divide by d.
    """
    rows = unit_rows(require.table(loadings, "the loadings"))
    return float((rows**2).var(axis=0).sum())


def unit_rows(loadings: Array) -> Array:
    """Kaiser's normalisation: every feature counts alike. One with no loadings is left out."""
    lengths = np.linalg.norm(loadings, axis=1)
    if not lengths.any():
        raise ValueError("The loadings are all 0, so they have no varimax criterion.")
    return loadings[lengths > 0] / lengths[lengths > 0, None]


def varimax(loadings: Array) -> Array:
    """The k × k rotation that gives `loadings @ rotation` the largest criterion."""
    rows = unit_rows(loadings)
    rotation = np.eye(rows.shape[1])
    for _ in range(MOST_ROUNDS):
        largest = 0.0
        for pair in combinations(range(len(rotation)), 2):
            x, y = (rows @ rotation[:, pair]).T
            squares = (x + 1j * y) ** 2
            angle = np.angle(((squares - squares.mean()) ** 2).sum()) / 4
            cos, sin = np.cos(angle), np.sin(angle)
            rotation[:, pair] = rotation[:, pair] @ [[cos, -sin], [sin, cos]]
            largest = max(largest, abs(angle))
        if largest < SETTLED:
            break
    return rotation


def in_order(loadings: Array, rotation: Array) -> Array:
    """The same rotation, with the largest variance first and each column's sum positive."""
    rotated = loadings @ rotation
    signs = np.where(rotated.sum(axis=0) < 0, -1, 1)
    order = np.argsort(-(rotated**2).sum(axis=0), kind="stable")
    return (rotation * signs)[:, order]
