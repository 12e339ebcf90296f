"""The table or the matrix that an explorer is given, checked and analysed."""

from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike, NDArray

from .. import datasets, require
from ..charts.colors import colors
from ..charts.scenes import component_count
from ..core.analysis import pca
from ..core.result import PCAResult
from ..plots.marks import Dots
from ..plots.names import fitted
from ..require import Array
from ..steps import eigendecompose, sort_eigenpairs
from ..tables.table import Table

MOST_ROWS = 5000


class Given(NamedTuple):
    X: Array
    groups: NDArray[np.str_] | None
    result: PCAResult

    @property
    def names(self) -> list[str]:
        return self.result.feature_names

    @property
    def row_names(self) -> list[str]:
        return self.result.row_names

    @property
    def centered(self) -> Array:
        """Centred, and standardised too if the PCA was."""
        return self.result.analyzed

    @property
    def axis_names(self) -> list[str]:
        """The names with their units, short enough to stand along an axis."""
        return fitted(self.names, 26)

    def dots(self, ax: Axes, points: Array | None = None, **look: Any) -> Dots:
        """The samples, which tell their names and groups when they are pointed at."""
        return Dots(ax, points, self.groups, names=self.row_names, **look)


def flippers_and_masses() -> Table:
    return datasets.penguins().select("flipper length", "body mass")


def given(data: ArrayLike | None, features: int | None = None, standardize: bool = False) -> Given:
    """With None for the data, it is that many penguin features."""
    if data is None:
        penguins = datasets.penguins()
        chosen = ["flipper length", "bill length", "bill depth"][:features]
        data = penguins.select(*chosen) if features else penguins
    X = checked(data, features)
    result = pca(data, standardize=standardize)
    return Given(X, colors(result, None).groups, result)


def checked(data: ArrayLike, features: int | None = None) -> Array:
    """A table that can be drawn, with this many columns, or else with at least two."""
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
    return X


def analysis_of(data: ArrayLike | PCAResult | None) -> PCAResult:
    """A result as it is, or else a table's standardised PCA. Two components must have variance."""
    if isinstance(data, PCAResult):
        result = data
        checked(result.analyzed)
    else:
        result = given(data, standardize=True).result
    if result.k < 2:
        raise ValueError("This figure needs two components, but k is 1. Run pca with a larger k.")
    component_count(result, 2)  # refuses data that lies along one line
    return result


def require_at_most(columns: int, result: PCAResult) -> None:
    if len(result.mean) > columns:
        raise ValueError(
            f"This explorer takes at most {columns} columns, but the data has {len(result.mean)}."
        )


def given_matrix(C: ArrayLike | None) -> tuple[Array, Array, Array]:
    """A checked 2 × 2 covariance matrix (by default the lesson's) and its sorted eigenpairs."""
    C = require.symmetric([[5, 2], [2, 2]] if C is None else C)
    values, vectors = sort_eigenpairs(*eigendecompose(C))
    if len(C) != 2:
        raise ValueError(f"C must be 2 × 2, but its shape is {C.shape}. Try [[5, 2], [2, 2]].")
    if values[0] <= 0 or values[1] < -1e-12 * values[0]:
        raise ValueError(
            f"C has the eigenvalues {values.round(3)}, so it is not the covariance matrix of a "
            "cloud: no variance can be negative, and one must be above 0."
        )
    return C, values, vectors
