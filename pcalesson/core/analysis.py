"""pca(): the six steps in a row."""

from typing import Any

from .. import require
from ..steps import center, covariance, eigendecompose, keep_top, project, sort_eigenpairs
from . import care
from .result import PCAResult
from .rows import Rows


def pca(X: Any, k: int | float | None = None, standardize: bool = False) -> PCAResult:
    """Principal component analysis of a table with one sample per row.

    X: a list of rows, an array, a DataFrame, or a table from `read_table`. It is never changed.
    k: how many components to keep. None keeps all; a share such as 0.95 keeps the fewest that
       hold at least that share of the variance.
    standardize: divide each feature by its standard deviation (with n − 1) first.
    """
    centered, mean = center(X)
    n, d = require.analyzable(centered, k)
    scale, variances = care.rescale(X, centered, mean, standardize)
    table = require.Checked(centered)

    if d > n:
        values, vectors = care.by_samples(centered, k)
    else:
        C = covariance(table)
        values, vectors = eigendecompose(C)
        values, vectors = sort_eigenpairs(values, vectors)
    values, vectors = care.refined(values, vectors, centered, variances, mean / scale)
    directions = keep_top(vectors, care.how_many(k, values))
    scores = project(table, directions)

    return PCAResult(
        scores=scores,
        directions=directions,
        eigenvalues=values,
        mean=mean,
        scale=scale,
        analyzed=centered,
        columns=require.column_names(X),
        rows=Rows(X, n),
        standardized=bool(standardize),
    )
