"""Is a table worth a PCA? The Kaiser-Meyer-Olkin measure (KMO), and Bartlett's test."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from itertools import compress

import numpy as np
from numpy.typing import ArrayLike

from .. import require
from ..locale import N_, _
from ..require import Array
from ..steps import center, covariance, eigendecompose, sort_eigenpairs
from ..tables.shorten import some
from . import care
from .display import Column, Displayed, Listing, Page, p_value
from .rows import Features, Rows

NO_CORRELATION = 1e-12  # a correlation this small is only rounding
NO_PART = 1e-6  # and so is a weight this small, in a linear combination that never varies


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Adequacy(Displayed):
    """Whether the d features are correlated enough for a PCA.

    kmo: from 0 to 1. It is high if the other features account for each pair's correlation.
    feature_kmo: d, the same for the pairs that include one feature.
    chi_square, df, p_value: Bartlett's test of the claim that no two features are correlated.
    """

    kmo: float
    feature_kmo: Array
    chi_square: float
    df: int
    p_value: float
    features: Features

    @property
    def feature_names(self) -> list[str]:
        return self.features.names()

    def page(self) -> Page:
        chi_square = f"{self.chi_square:.3f}"
        p = p_value(self.p_value)
        return [
            _(t"KMO is {self.kmo:.3f}."),
            _(t"Bartlett's test gives chi-square = {chi_square} with df = {self.df}, and {p}."),
            self.listing(),
        ]

    def listing(self) -> Listing:
        columns = [Column("kmo", "KMO", self.feature_kmo)]
        corner = N_("feature", "heading")
        return Listing(corner, self.feature_names, columns, shown=self.features.shown_names)


class Obstacle(Enum):
    ONE_FEATURE = auto()
    FEW_SAMPLES = auto()
    CONSTANT = auto()
    SINGULAR = auto()
    UNCORRELATED = auto()


@dataclass(frozen=True, repr=False)
class NoAdequacy:
    """Why a table of this shape has no KMO, and the features at fault, `among` all."""

    obstacle: Obstacle
    shape: tuple[int, ...]
    among: Features
    features: tuple[str, ...] = ()

    def __str__(self) -> str:
        n, d = self.shape
        names = some(self.among.shown(self.features), repr)
        match self.obstacle:
            case Obstacle.ONE_FEATURE:
                return _(
                    "KMO and Bartlett's test need two features or more, but there is only one."
                )
            case Obstacle.FEW_SAMPLES:
                return _(
                    t"KMO and Bartlett's test need more samples than features, "
                    t"but the table has {n:,} samples and {d:,} features."
                )
            case Obstacle.CONSTANT:
                return _(
                    t"KMO and Bartlett's test need correlations, and a constant feature has none: "
                    t"leave out {names}."
                )
            case Obstacle.SINGULAR:
                return _(
                    t"KMO and Bartlett's test have no answer, as the correlation matrix is "
                    t"singular: some of {names} are linear combinations of the others, "
                    t"as a total or a copy is, and must be left out."
                )
            case Obstacle.UNCORRELATED:
                return _(
                    t"KMO would divide 0 by 0 for a feature that is correlated with no other: "
                    t"leave out {names}."
                )

    __repr__ = __str__


@np.errstate(over="ignore", invalid="ignore")  # the checks name the number at fault
def adequacy(X: ArrayLike) -> Adequacy:
    """KMO and Bartlett's test, for a table with one sample per row.

    Both come from the correlations, so the features' units make no difference.
    """
    centered, mean = center(require.unscanned(X))
    require.analyzable(X, centered, mean, None)
    care.zero_constant_columns(X, centered, mean, standardize=True)
    features = Features(require.column_names(X), len(mean), Rows(X, len(centered)))
    found = assess(centered, mean, features)
    if isinstance(found, NoAdequacy):
        raise ValueError(str(found))
    return found


def kmo(R: Array, inverse: Array) -> tuple[float, Array]:
    """KMO = Σr² / (Σr² + Σp²), over all pairs of features, and over each feature's own pairs.

    r is a pair's correlation, from R. p is its partial correlation: what is left of r once the
    other features are allowed for. That comes from the inverse of R.
    """
    scale = np.sqrt(inverse.diagonal())
    partial = -inverse / np.outer(scale, scale)
    is_pair = ~np.eye(len(R), dtype=bool)
    r2 = (R**2).sum(axis=0, where=is_pair)
    p2 = (partial**2).sum(axis=0, where=is_pair)
    return float(r2.sum() / (r2.sum() + p2.sum())), r2 / (r2 + p2)


def bartlett(eigenvalues: Array, n: int) -> tuple[float, int]:
    """χ² = −(n − 1 − (2d + 5) / 6) ln det R, with one degree of freedom for each pair of features.

    det R is the product of the eigenvalues of R. With no correlations it is 1, and χ² is 0.
    """
    d = len(eigenvalues)
    chi_square = -(n - 1 - (2 * d + 5) / 6) * np.log(eigenvalues).sum()
    return max(0.0, float(chi_square)), d * (d - 1) // 2


def chance_above(chi_square: float, df: int) -> float:
    """The p-value: how often χ² with df degrees of freedom is at least this large.

    With x = χ²/2 it is Σ e⁻ˣ xʲ / j!, for j = df/2 − 1, df/2 − 2, … down to 0.
    For an odd df the sum stops at j = ½, and erfc(√x) is added.
    """
    x = chi_square / 2
    if x == 0:
        return 1.0
    rest = math.erfc(math.sqrt(x)) if df % 2 else 0.0
    powers = np.arange(df // 2) + df % 2 / 2
    log_factorials = np.array([math.lgamma(j + 1) for j in powers.tolist()])
    terms = np.exp(powers * math.log(x) - x - log_factorials)
    return min(1.0, float(terms.sum()) + rest)


def assess(centered: Array, mean: Array, features: Features) -> Adequacy | NoAdequacy:
    """The adequacy of a centred table, or else what stands in its way."""
    n, d = centered.shape

    def refusal(obstacle: Obstacle, at_fault: care.Mask) -> NoAdequacy:
        names = tuple(compress(features.names(), at_fault))
        return NoAdequacy(obstacle, (n, d), features, names)

    if d == 1:
        return NoAdequacy(Obstacle.ONE_FEATURE, (n, d), features)
    if n <= d:
        return NoAdequacy(Obstacle.FEW_SAMPLES, (n, d), features)
    spreads = np.sqrt(care.workable(care.variances_of(centered), centered.any(axis=0)))
    if not spreads.all():
        return refusal(Obstacle.CONSTANT, spreads == 0)

    z_scores = centered / spreads
    R = covariance(require.Trusted(z_scores))
    values, vectors = sort_eigenpairs(*eigendecompose(R))
    values, vectors = care.refined(values, vectors, z_scores, np.ones(d), mean / spreads)
    if not values.all():
        is_tied = (np.abs(vectors[:, values == 0]) > NO_PART).any(axis=1)
        return refusal(Obstacle.SINGULAR, is_tied)
    is_alone = (np.abs(R) > NO_CORRELATION).sum(axis=0) == 1
    if is_alone.any():
        return refusal(Obstacle.UNCORRELATED, is_alone)

    overall, by_feature = kmo(R, inverse=vectors / values @ vectors.T)
    chi_square, df = bartlett(values, n)
    return Adequacy(
        kmo=overall,
        feature_kmo=by_feature,
        chi_square=chi_square,
        df=df,
        p_value=chance_above(chi_square, df),
        features=features,
    )
