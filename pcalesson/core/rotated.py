"""What result.rotate() returns."""

import numpy as np

from ..locale import _
from ..require import Array
from . import frames, listings
from .components import Components
from .display import Displayed, Page
from .report import Report
from .rotation import varimax
from .rows import Columns

NO_COMMUNALITY = 1e-20  # loadings that hold no more of a feature's variance are only rounding


class RotatedResult(Displayed):
    """The k kept components after a varimax rotation. They are called RC1, RC2 and so on.

    rotation: k × k. Column j holds the weights that make rotated component j from the k before.
    """

    def __init__(self, unrotated: Components) -> None:
        _require_rotatable(unrotated)
        self.unrotated = unrotated
        takes_part = unrotated.communalities > NO_COMMUNALITY
        self.rotation = varimax(unrotated.loadings[takes_part])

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
        return self.unrotated.standard_scores @ self.rotation

    def frame(self, name: str) -> frames.DataFrame:
        """One of the arrays, such as "loadings" or "scores", as a DataFrame with names."""
        return frames.frame(self, name, frames.ROTATION, self.unrotated)

    def report(self, supplementary: Columns | None = None) -> Report:
        """A paragraph of methods, and the tables that SPSS and R give, with the rotated ones.

        supplementary: further columns, or their names, to correlate with the components.
        """
        return Report(self.unrotated, self.rotation, supplementary)

    def page(self) -> Page:
        pcs = self.unrotated
        return [
            _(t"Varimax rotation of {self.k} components. Their variances:"),
            listings.variances_after(pcs, self.rotation),
            _("Their loadings:"),
            listings.by_feature(pcs, "RC", self.loadings, listings.unit_style(pcs)),
        ]


def _require_rotatable(unrotated: Components) -> None:
    with_variance = int(np.count_nonzero(unrotated.eigenvalues))
    if with_variance == 1:
        raise ValueError(_("A rotation needs two components, but only PC1 has any variance."))
    if unrotated.k == 1:
        raise ValueError(
            _(
                "A rotation needs two components or more, but this result keeps one. "
                "Give pca a larger k."
            )
        )
    if unrotated.k > with_variance:
        raise ValueError(
            _(
                t"PC{with_variance + 1} has an eigenvalue of 0, so it has no loadings to rotate. "
                t"Keep fewer components first, as with result.keep({with_variance})."
            )
        )
