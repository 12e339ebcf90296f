"""A result's arrays as DataFrames, with a name on every row and column."""

from enum import Enum, auto
from typing import Any

from ..locale import _, listed, sentences
from .components import Components
from .display import numbered

type DataFrame = Any  # pandas' own, which is imported only when one is made


class Along(Enum):
    """What an array's rows or columns stand for."""

    SAMPLES = auto()
    FEATURES = auto()
    ALL_COMPONENTS = auto()
    KEPT = auto()
    ROTATED = auto()


type Shapes = dict[str, tuple[Along, Along | None]]

COMPONENTS: Shapes = {
    "scores": (Along.SAMPLES, Along.KEPT),
    "standard_scores": (Along.SAMPLES, Along.KEPT),
    "directions": (Along.FEATURES, Along.KEPT),
    "loadings": (Along.FEATURES, Along.KEPT),
    "communalities": (Along.FEATURES, None),
    "score_coefficients": (Along.FEATURES, Along.KEPT),
    "contributions": (Along.FEATURES, Along.KEPT),
    "cos2": (Along.FEATURES, Along.KEPT),
    "feature_variances": (Along.FEATURES, None),
    "mean": (Along.FEATURES, None),
    "scale": (Along.FEATURES, None),
    "analyzed": (Along.SAMPLES, Along.FEATURES),
    "sample_contributions": (Along.SAMPLES, Along.KEPT),
    "sample_cos2": (Along.SAMPLES, Along.KEPT),
    "residuals": (Along.SAMPLES, None),
    "score_distances": (Along.SAMPLES, None),
    "eigenvalues": (Along.ALL_COMPONENTS, None),
    "explained_ratio": (Along.ALL_COMPONENTS, None),
}
ROTATION: Shapes = {
    "scores": (Along.SAMPLES, Along.ROTATED),
    "loadings": (Along.FEATURES, Along.ROTATED),
    "communalities": (Along.FEATURES, None),
    "score_coefficients": (Along.FEATURES, Along.ROTATED),
    "variances": (Along.ROTATED, None),
    "explained_ratio": (Along.ROTATED, None),
    "rotation": (Along.KEPT, Along.ROTATED),
}


def frame(owner: object, name: str, shapes: Shapes, components: Components) -> DataFrame:
    """A copy of the owner's array of this name. An array with one axis becomes one column.

    Features down the side are called as figures call them. Columns and samples keep the names by
    which tables are matched.
    """
    if not isinstance(name, str) or name not in shapes:
        if isinstance(name, str):
            fault = _(t"There is no frame {name!r:.60}.")
        else:
            kind = type(name).__name__
            fault = _(t"There is no frame of type {kind}.")
        choices = listed(map(repr, shapes))
        raise ValueError(sentences(fault, _(t"Give one of these names: {choices}.")))
    try:
        import pandas
    except ModuleNotFoundError:
        message = _(
            t"frame needs pandas, which this Python lacks. The same numbers are in .{name}."
        )
        raise ModuleNotFoundError(message, name="pandas") from None
    down, across = shapes[name]
    index = components.shown_features if down == Along.FEATURES else _labels(down, components)
    columns = _labels(across, components) if across else [name]
    return pandas.DataFrame(getattr(owner, name), index, columns, copy=True)


def _labels(along: Along, components: Components) -> Any:
    """A DataFrame's samples keep its own index, so that the two can be joined."""
    match along:
        case Along.SAMPLES:
            index = components.rows.index
            return components.row_names if index is None else index
        case Along.FEATURES:
            return components.feature_names
        case Along.ALL_COMPONENTS:
            return numbered("PC", len(components.eigenvalues))
        case Along.KEPT:
            return numbered("PC", components.k)
        case Along.ROTATED:
            return numbered("RC", components.k)
