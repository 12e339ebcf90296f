"""What result.rotate() returns."""

import numpy as np

from ..require import Array
from . import frames
from .components import Components
from .display import Displayed, Listing, Page, numbered
from .rotation import in_order, varimax

NO_COMMUNALITY = 1e-20  # loadings that hold no more of a feature's variance are only rounding


class RotatedResult(Displayed):
    """The k kept components after a varimax rotation. They are called RC1, RC2 and so on.

    rotation: k × k. Column j holds the weights that make rotated component j from the k before.
    """

    def __init__(self, unrotated: Components) -> None:
        _require_rotatable(unrotated)
        self.unrotated = unrotated
        takes_part = unrotated.communalities > NO_COMMUNALITY
        loadings = unrotated.loadings[takes_part]
        self.rotation = in_order(loadings, varimax(loadings))

    @property
    def k(self) -> int:
        return self.unrotated.k

    @property
    def loadings(self) -> Array:
        """d × k. For standardised data, the correlations between features and rotated scores."""
        return self.unrotated.loadings @ self.rotation

    @property
    def variances(self) -> Array:
        """k: each column's sum of squared loadings. Their total is that of the kept eigenvalues."""
        return (self.loadings**2).sum(axis=0)

    @property
    def explained_ratio(self) -> Array:
        """k: each rotated component's proportion of the whole table's variance."""
        return self.variances / self.unrotated.eigenvalues.sum()

    @property
    def communalities(self) -> Array:
        """d: the same as before the rotation."""
        return self.unrotated.communalities

    @property
    def score_coefficients(self) -> Array:
        """d × k: the weights that make the rotated scores from the analysed table."""
        return self.unrotated.score_coefficients @ self.rotation

    @property
    def scores(self) -> Array:
        """n × k. The columns are uncorrelated, and each has variance 1."""
        spreads = np.sqrt(self.unrotated.eigenvalues[: self.k])
        return self.unrotated.scores / spreads @ self.rotation

    def frame(self, name: str) -> frames.DataFrame:
        """One of the arrays, such as "loadings" or "scores", as a DataFrame with names."""
        return frames.frame(self, name, frames.ROTATION, self.unrotated)

    def page(self) -> Page:
        names = numbered("RC", self.k)
        proportions = self.explained_ratio
        variances = np.column_stack([self.variances, proportions, proportions.cumsum()])
        headings = ["variance", "proportion", "cumulative proportion"]
        return [
            f"Varimax rotation of {self.k} components",
            Listing("component", names, headings, variances, percent=(1, 2)),
            Listing("loadings", self.unrotated.feature_names, names, self.loadings),
        ]


def _require_rotatable(unrotated: Components) -> None:
    with_variance = int(np.count_nonzero(unrotated.eigenvalues))
    if with_variance == 1:
        raise ValueError("A rotation needs two components, but only PC1 has any variance.")
    if unrotated.k == 1:
        raise ValueError(
            "A rotation needs two components or more, but this result keeps one. "
            "Give pca a larger k."
        )
    if unrotated.k > with_variance:
        raise ValueError(
            f"PC{with_variance + 1} has an eigenvalue of 0, so it has no loadings to rotate. "
            f"Keep fewer components first, as with result.keep({with_variance})."
        )
