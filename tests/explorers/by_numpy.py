"""What the pictures should show, worked out with plain NumPy and none of the course's maths."""

import numpy as np

from pcalesson import datasets

PENGUINS, SPECIES = datasets.penguins().values, datasets.penguins().groups
FEATURES = ["bill length", "bill depth", "flipper length", "body mass"]
PAIR, TRIPLE = PENGUINS[:, [2, 0]], PENGUINS[:, [2, 0, 1]]
PAIR_NAMES = "flipper length (mm)", "bill length (mm)"
WINE, DIGITS = datasets.wine(), datasets.digits().values


def centred(X):
    return X - X.mean(axis=0)


def standard(X):
    return centred(X) / X.std(axis=0, ddof=1)


def spectrum(X):
    return np.linalg.eigvalsh(np.cov(X.T))[::-1]


def percent(X, k=1):
    """How much of the variance the first k components hold."""
    return 100 * spectrum(X)[:k].sum() / spectrum(X).sum()


def components(X):
    """One direction per row, signed so that its largest entry is positive."""
    rows = np.linalg.svd(centred(X), full_matrices=False).Vh
    largest = abs(rows).round(9).argmax(axis=1)
    return rows * np.sign(rows[np.arange(len(rows)), largest])[:, None]


def scores(X):
    return centred(X) @ components(X).T


def rebuilt(X, k):
    directions = components(X)[:k]
    return centred(X) @ directions.T @ directions + X.mean(axis=0)


def spokes(X):
    """Each direction, two standard deviations long."""
    return 2 * np.sqrt(spectrum(X).clip(0))[:, None] * components(X)


def direction(degrees):
    return np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], axis=-1)


def degrees_apart(a, b):
    """The angle between the lines along two vectors."""
    cosine = abs(a @ b) / np.linalg.norm(a, axis=-1) / np.linalg.norm(b)
    return np.degrees(np.arccos(np.minimum(cosine, 1)))


def turned(points, degrees, first=0, second=1):
    """The points, turned from their first coordinate towards their second."""
    points = np.array(points, dtype=float)
    plane = (points[..., first] + 1j * points[..., second]) * np.exp(1j * np.radians(degrees))
    points[..., first], points[..., second] = plane.real, plane.imag
    return points


def seen_from(points, turn, tilt=20):
    """Across, up and nearness, for a room that is turned and then looked down on."""
    across, away, up = turned(turned(points, turn), tilt, 1, 2).T
    return np.stack([across, up, -away], axis=-1)


def with_correlation(cloud, r):
    x, y = cloud.T
    return np.column_stack([x, r * x + np.sqrt(1 - r * r) * y])
