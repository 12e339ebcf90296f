"""What several explorers need: their input, made-up clouds, and a little geometry."""

from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes

from .. import datasets, require
from ..analysis import pca
from ..live import Control, slider, slider_over
from ..plots.marks import Dots, row_names
from ..plots.names import fitted, fitted_groups
from ..require import Array
from ..result import PCAResult
from ..table import Table

MOST_ROWS = 5000
CIRCLE = np.linspace(0, 360, 181)


class Sample(NamedTuple):
    X: Array
    names: list[str]
    groups: Any
    row_names: list[str]
    result: PCAResult

    @property
    def centered(self) -> Array:
        """Centred, and standardised too if the PCA was."""
        return (self.X - self.result.mean) / self.result.scale

    @property
    def axis_names(self) -> list[str]:
        """The names with their units, short enough to stand along an axis."""
        return fitted(self.names, 26)

    def dots(self, ax: Axes, points: Array | None = None, **look: Any) -> Dots:
        """The samples, which tell their names and groups when they are pointed at."""
        return Dots(ax, points, self.groups, names=self.row_names, **look)


def sample(data: Any, features: int | None = None, standardize: bool = False) -> Sample:
    """The learner's table, checked and analysed; with None, that many penguin features."""
    if data is None:
        data = datasets.penguins()
        if features:
            data = data.select(*["flipper length", "bill length", "bill depth"][:features])
    X = require.table(data, min_rows=max(3, (features or 0) + 1))
    n, d = X.shape
    if d < 2 or d != (features or d):
        raise ValueError(
            f"This explorer needs {features or 'at least 2'} columns, but the data has {d}."
            + (f" Choose some, as in X[:, :{features}]." if d > 2 else "")
        )
    if n > MOST_ROWS:
        raise ValueError(
            f"An explorer draws at most {MOST_ROWS} rows, but the data has {n}. "
            f"Pass some of them, as in X[::{n // MOST_ROWS + 1}]."
        )
    names = require.column_names(data) or [f"feature {i + 1}" for i in range(d)]
    return Sample(X, names, _groups(data), _row_names(data, n), pca(X, standardize=standardize))


def _groups(data: Any) -> Any:
    """A table's groups, with names that fit a legend."""
    if not isinstance(data, Table) or data.groups is None:
        return None
    return np.array(fitted_groups(data.groups.tolist(), 18))


def _row_names(data: Any, n: int) -> list[str]:
    if isinstance(data, Table):
        return data.row_names
    if hasattr(data, "iloc") and data.index.is_unique:  # a DataFrame
        return [name if isinstance(name, str) else f"row {name}" for name in data.index]
    return row_names(n).tolist()


def round_cloud(n: int, d: int, seed: int) -> Array:
    """Random points whose mean is exactly 0 and whose covariance is exactly the identity."""
    points = np.random.default_rng(seed).normal(size=(4 * n, d))
    points = points[np.linalg.norm(points, axis=1) < 2.7][:n]
    points -= points.mean(axis=0)
    return points @ np.linalg.inv(np.linalg.cholesky(np.cov(points.T))).T


def correlated(cloud: Array, r: float) -> Array:
    """A round 2D cloud, sheared to correlation `r`. Both variances stay 1."""
    return cloud @ np.array([[1, r], [0, np.sqrt(1 - r * r)]])


def unit(degrees: Any) -> Array:
    """The vector of length 1 at an angle, or one such row for each of several angles."""
    return np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], axis=-1)


def polar(length: Any, degrees: Any) -> tuple[Any, Any]:
    """The x and the y of a point at this distance and angle."""
    return length * np.cos(np.radians(degrees)), length * np.sin(np.radians(degrees))


def angle_of(vector: Array) -> float:
    """The angle of the line along a 2D vector, from 0° up to 180°."""
    return float(np.degrees(np.arctan2(vector[1], vector[0])) % 180)


def angle_between(a: Array, b: Array) -> Any:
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


def percent_slider(label: str) -> Control:
    """A story from 0% to 100%, whose still shows its end."""
    return slider(label, 0, 1, 0.02, show="{:.0%}", still=1, play=True)


def turn_slider(start: int = -30) -> Control:
    return slider("Walk around", -180, 180, 3, start, "{}°")


def pair_sliders(count: int) -> dict[str, Control]:
    """Sliders that pick, from `count` components, the one drawn up and the one drawn across.

    Two components leave nothing to pick.
    """
    if count < 3:
        return {}
    stops = [(f"PC{i + 1}", i) for i in range(count)]
    return {
        "up": slider_over("Up", dict(stops[1:])),
        "across": slider_over("Across", dict(stops[:-1])),
    }
