"""The table that an explorer is given, checked and analysed."""

from typing import Any, NamedTuple

from matplotlib.axes import Axes

from .. import datasets, require
from ..charts.colors import colors
from ..charts.scenes import component_count
from ..core.analysis import pca
from ..core.result import PCAResult
from ..plots.marks import Dots
from ..plots.names import fitted
from ..require import Array

MOST_ROWS = 5000


class Given(NamedTuple):
    X: Array
    groups: Any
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


def given(data: Any, features: int | None = None, standardize: bool = False) -> Given:
    """With None for the data, it is that many penguin features."""
    if data is None:
        data = datasets.penguins()
        if features:
            data = data.select(*["flipper length", "bill length", "bill depth"][:features])
    X = _checked(data, features)
    result = pca(data, standardize=standardize)
    return Given(X, colors(result, None).groups, result)


def _checked(data: Any, features: int | None = None) -> Array:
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


def analysis_of(data: Any, most_features: int | None = None) -> PCAResult:
    """A result as it is, or else a table's standardised PCA. Two components must have variance."""
    if isinstance(data, PCAResult):
        result = data
        _checked(result.analyzed)
    else:
        result = given(data, standardize=True).result
    if result.k < 2:
        raise ValueError("This figure needs two components, but k is 1. Run pca with a larger k.")
    component_count(result, 2)  # refuses data that lies along one line
    if most_features and len(result.mean) > most_features:
        raise ValueError(
            f"This explorer takes at most {most_features} columns, "
            f"but the data has {len(result.mean)}."
        )
    return result
