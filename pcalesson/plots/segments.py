"""Whether boxes and straight segments meet.

A box is a row (left, bottom, right, top), and a segment is a row (x, y, x, y). Each function that
takes m of one thing and n of another answers for every pair, as an m × n array.
"""

import numpy as np
from numpy.typing import NDArray

from ..require import Array

type Flags = NDArray[np.bool_]

OUTWARDS = np.array([-1, -1, 1, 1])


def padded(boxes: Array, margin: float | Array) -> Array:
    """`margin` is one length, or one for each box."""
    return boxes + np.multiply.outer(margin, OUTWARDS)


def overlap(boxes: Array, others: Array) -> Flags:
    left, bottom, right, top = boxes.T[:, :, None]
    across = (left < others[:, 2]) & (others[:, 0] < right)
    up = (bottom < others[:, 3]) & (others[:, 1] < top)
    return across & up


def cut_by(boxes: Array, segments: Array) -> Flags:
    """A segment cuts a box if their extents overlap, and its line has corners on both sides."""
    starts = segments[:, :2]
    ends = segments[:, 2:]
    extents = np.hstack([np.minimum(starts, ends), np.maximum(starts, ends)])
    normals = _normals(segments)
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    reach = (boxes[:, 2:] - centres) @ np.abs(normals).T
    return overlap(boxes, extents) & (np.abs(_sides(centres, segments)) <= reach)


def cross(segments: Array, others: Array) -> Flags:
    return _straddle(segments, others) & _straddle(others, segments).T


def distances(segments: Array, points: Array) -> Array:
    """From each segment to each point."""
    x, y, end_x, end_y = segments.T[:, :, None]
    run = end_x - x
    rise = end_y - y
    across = points[:, 0] - x
    up = points[:, 1] - y
    along = ((across * run + up * rise) / (run**2 + rise**2)).clip(0, 1)
    return np.sqrt((across - along * run) ** 2 + (up - along * rise) ** 2)


def _normals(segments: Array) -> Array:
    return (segments[:, 2:] - segments[:, :2])[:, ::-1] * [-1, 1]


def _sides(points: Array, segments: Array) -> Array:
    """Positive for a point on the left of a segment's line, and negative on its right."""
    normals = _normals(segments)
    return points @ normals.T - (segments[:, :2] * normals).sum(axis=1)


def _straddle(segments: Array, others: Array) -> Flags:
    """Whether a segment has one end on each side of another's line."""
    return _sides(segments[:, :2], others) * _sides(segments[:, 2:], others) < 0
