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
from ..locale import _, sentences
from ..plots.marks import Dots
from ..plots.names import fitted
from ..require import Array
from ..steps import eigendecompose, sort_eigenpairs
from ..tables.table import Table

MOST_ROWS = 5000


class Given(NamedTuple):
    """Its names and groups are as a figure shows them."""

    X: Array
    groups: NDArray[np.str_] | None
    order: list[str]  # of the groups, which gives each the same colour in every language
    result: PCAResult

    @property
    def names(self) -> list[str]:
        return self.result.shown_features

    @property
    def row_names(self) -> list[str]:
        return self.result.shown_rows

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
        return Dots(ax, points, self.groups, names=self.row_names, order=self.order, **look)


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
    coloring = colors(result, None)
    return Given(X, coloring.groups, [look.name for look in coloring.looks], result)


def checked(data: ArrayLike, features: int | None = None) -> Array:
    """A table that can be drawn, with this many columns, or else with at least two."""
    X = require.table(data, min_rows=max(3, (features or 0) + 1))
    n, d = X.shape
    if d < 2 or d != (features or d):
        fault = _(t"This explorer needs at least 2 columns, but the data has {d}.")
        if features:
            fault = _(t"This explorer needs {features} columns, but the data has {d}.")
        cure = _(t"Choose some, as in X[:, :{features}].") if d > 2 else ""
        raise ValueError(sentences(fault, cure))
    if n > MOST_ROWS:
        stride = n // MOST_ROWS + 1
        raise ValueError(
            _(
                t"An explorer draws at most {MOST_ROWS} rows, but the data has {n}. "
                t"Pass some of them, as in X[::{stride}]."
            )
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
        raise ValueError(
            _("This figure needs two components, but k is 1. Run pca with a larger k.")
        )
    component_count(result, 2)  # refuses data that lies along one line
    return result


def require_at_most(columns: int, result: PCAResult) -> None:
    d = len(result.mean)
    if d > columns:
        raise ValueError(_(t"This explorer takes at most {columns} columns, but the data has {d}."))


def given_matrix(C: ArrayLike | None) -> tuple[Array, Array, Array]:
    """A checked 2 × 2 covariance matrix (by default the lesson's) and its sorted eigenpairs."""
    C = require.symmetric([[5, 2], [2, 2]] if C is None else C)
    values, vectors = sort_eigenpairs(*eigendecompose(C))
    if len(C) != 2:
        raise ValueError(_(t"C must be 2 × 2, but its shape is {C.shape}. Try [[5, 2], [2, 2]]."))
    if values[0] <= 0 or values[1] < -1e-12 * values[0]:
        raise ValueError(
            _(
                t"C has the eigenvalues {values.round(3)}, so it is not the covariance matrix of a "
                t"cloud: no variance can be negative, and one must be above 0."
            )
        )
    return C, values, vectors
