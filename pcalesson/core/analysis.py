"""pca(): the six steps in a row."""

import numpy as np
from numpy.typing import ArrayLike

from .. import require
from ..steps import center, covariance, eigendecompose, keep_top, project, sort_eigenpairs
from . import care
from .result import PCAResult
from .rows import Rows


@np.errstate(over="ignore", invalid="ignore")  # the checks below name the number at fault
def pca(X: ArrayLike, k: int | float | None = None, standardize: bool = False) -> PCAResult:
    """Principal component analysis of a table with one sample per row.

    X: a list of rows, an array, a DataFrame, or a table from `read_table`. It is never changed.
    k: how many components to keep. None keeps all; a proportion such as 0.95 keeps the fewest
       that hold at least that proportion of the variance.
    standardize: divide each feature by its standard deviation (with n − 1) first.
    """
    standardize = require.flag(standardize, "standardize")
    centered, mean = center(require.unscanned(X))
    n, d = require.analyzable(X, centered, mean, k)
    varies = care.zero_constant_columns(X, centered, mean, standardize)
    scale = care.standardize(centered, varies) if standardize else np.ones(d)
    table = require.Trusted(centered)

    if d > n:
        variances = care.workable(care.variances_of(centered), varies)
        values, vectors = care.by_samples(centered, k)
    else:
        C = covariance(table)
        variances = care.workable(C.diagonal(), varies)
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
        standardized=standardize,
    )
