"""Angles, rotations and lengths. Angles are in degrees."""

import numpy as np
from numpy.typing import ArrayLike

from ..require import Array

CIRCLE = np.linspace(0, 360, 181)


def unit(degrees: ArrayLike) -> Array:
    """The unit vector at an angle, or one such row for each of several angles."""
    return np.stack(polar(1, degrees), axis=-1)


def polar(length: float | Array, degrees: ArrayLike) -> tuple[Array, Array]:
    """The x and the y of a point at this distance and angle."""
    angle = np.radians(np.asarray(degrees))
    return length * np.cos(angle), length * np.sin(angle)


def angle_of(vector: Array) -> float:
    """The angle of the line along a 2D vector, from 0° up to 180°."""
    return float(np.degrees(np.arctan2(vector[1], vector[0])) % 180)


def angle_between(a: Array, b: Array) -> Array:
    """The angle between the lines along 2D vectors, from 0° to 90°."""
    cross = a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
    return np.degrees(np.arctan2(np.abs(cross), np.abs((a * b).sum(axis=-1))))


def rotation(degrees: float, axes: tuple[int, int] = (0, 1), d: int = 2) -> Array:
    """`points @ rotation(...)` turns points from the first of `axes` towards the second."""
    turn = np.eye(d)
    turn[np.ix_(axes, axes)] = unit([degrees, degrees + 90])
    return turn


def aligned(columns: Array, like: Array) -> Array:
    """`columns` with the signs that best match `like`, so that a picture does not flip."""
    return columns * np.where((columns * like).sum(axis=0) < 0, -1, 1)


def radius(points: Array) -> float:
    return float(np.linalg.norm(points, axis=1).max())
