"""Two refinements of NumPy's eigenvector solver."""

import numpy as np

from .require import Array


def eigh(C: Array) -> tuple[Array, Array]:
    """np.linalg.eigh, with the features ordered by falling variance while it works.

    In that order it keeps the digits of small eigenvalues beside huge ones (up to 25 features).
    """
    order = (-C.diagonal()).argsort()
    values, vectors = np.linalg.eigh(C.take(order, axis=0).take(order, axis=1))
    return values, vectors.take(order.argsort(), axis=0)


def fix_signs(vectors: Array) -> Array:
    """v and −v mark the same line. Choose the one whose largest entry is positive."""
    size = np.abs(vectors)
    largest = (size >= size.max(axis=0) * (1 - 1e-9)).argmax(axis=0)  # of a tie, the first
    return vectors * np.sign(vectors[largest, np.arange(len(largest))]) + 0.0  # no "-0.0"
