"""Input checks. Most return their input as float arrays, or say what is wrong and what to do."""

import math
from numbers import Integral, Number, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .locale import Message, _, sentences

type Array = NDArray[np.float64]

# What an error calls its input: words such as these, or else an argument's name as a plain string.
THE_DATA = t"the data"
NEW_ROWS = t"the new rows"


class Trusted:
    """A table of floats that a step takes on trust, which saves a pass over every number."""

    def __init__(self, array: Array) -> None:
        self.array = array

    def __array__(self) -> Array:
        return self.array


class Ragged(ValueError):
    """Rows that are not all as long, or a list where a number belongs."""


def called(what: Message) -> str:
    """An input, inside a sentence. A language may set a name in code apart from its own words."""
    return _(t"{what}", "a name in code") if isinstance(what, str) else _(what)


def column_names(data: Any) -> list[str] | None:
    """The column names of a DataFrame, a data set or a table; None for a list or an array."""
    if hasattr(type(data), "column_names"):  # an Arrow table, whose .columns hold the values
        return list(data.column_names)
    return [str(name) for name in data.columns] if hasattr(data, "columns") else None


def feature_names(columns: list[str] | None, d: int) -> list[str]:
    """Features that have no names are called by their numbers."""
    return columns or [f"feature {j + 1}" for j in range(d)]


def precision(data: Any) -> Array:
    """The rounding of the numbers' type as given, for each column or for all. Integers have 0."""
    if hasattr(data, "iloc"):  # pandas
        types = [getattr(dtype, "numpy_dtype", dtype) for dtype in data.dtypes]
    else:
        types = _arrow_types(data) or [np.asarray(data).dtype]
    return np.array([np.finfo(dtype.type).eps if dtype.kind == "f" else 0.0 for dtype in types])


def numbers(data: object, what: Message) -> Array:
    """Finite real numbers, in any shape."""
    array = _floats(data, what)
    flat = array.ravel(order="K")
    if not math.isfinite(np.vdot(flat, flat)):  # one quick pass finds NaN, infinity and overflow
        raise _not_finite(data, array, what)
    return array


def unscanned(data: object) -> Trusted:
    """For pca(), where `analyzable` finds NaN and infinity from the means instead."""
    return Trusted(_floats(data, THE_DATA))


def table(data: object, what: Message = THE_DATA, min_rows: int = 1) -> Array:
    """Numbers in rows and columns."""
    array = data.array if isinstance(data, Trusted) else numbers(data, what)
    if array.size == 0:
        raise ValueError(_(t"There are no numbers in {called(what)}: its shape is {array.shape}."))
    if array.ndim != 2:
        fault = _(t"Expected rows and columns in {called(what)}, but its shape is {array.shape}.")
        advice = (
            _("For one feature write [[1], [2], [6]]; for one sample write [[1, 2, 6]].")
            if array.ndim < 2
            else _("Flatten each sample into one row, with X.reshape(len(X), -1).")
        )
        raise ValueError(sentences(fault, advice))
    _enough_rows(array, what, min_rows)
    return array


def analyzable(data: object, centered: Array, mean: Array, k: object) -> tuple[int, int]:
    """The shape of a table that is finite, has rows to compare, and has k components."""
    if not np.isfinite(mean).all():
        raise _not_finite(data, _floats(data, THE_DATA), THE_DATA)
    _enough_rows(centered, THE_DATA, 2)
    n, d = centered.shape
    if isinstance(k, Integral):
        count(k, min(n, d), shape=(n, d))
    elif k is not None and not (isinstance(k, Real) and 0 < float(k) < 1):
        error = ValueError if isinstance(k, Real) else TypeError
        raise error(
            _(
                t"k is {k!r}. Give a count without a decimal point (such as 1), "
                t"a proportion between 0 and 1 (such as 0.95), or None for all components."
            )
        )
    return n, d


def symmetric(data: ArrayLike) -> Array:
    """A square matrix that equals its transpose, up to rounding."""
    C = table(data, "C")
    if C.shape[0] != C.shape[1]:
        raise ValueError(
            _(
                t"C must be square, but its shape is {C.shape}. "
                t"Pass the covariance matrix from step 2, not the data."
            )
        )
    if (C == C.T).all():
        return C
    size = np.sqrt(np.abs(C).max(axis=0))
    unequal = np.abs(C - C.T) > 1e-6 * size * size[:, None]
    if unequal.any():
        i, j = np.argwhere(unequal)[0]
        raise ValueError(
            _(
                t"C must be symmetric, but C[{i}, {j}] is {C[i, j]:g} and C[{j}, {i}] is "
                t"{C[j, i]:g}. Pass the covariance matrix from step 2."
            )
        )
    return C


def count(k: object, most: int, shape: tuple[int, int] | None = None) -> int:
    """A number of components, from 1 to `most`. shape: that of the table which sets the limit."""
    if isinstance(k, bool) or not isinstance(k, Integral):
        raise TypeError(_(t"k must be a whole number from 1 to {most}, but it is {k!r}."))
    if not 1 <= int(k) <= most:
        fault = _(t"k must be from 1 to {most}, but it is {k}.")
        if shape and int(k) > most:
            n, d = shape
            why = _(t"A table of {n} rows and {d} columns has no more components than that.")
            fault = sentences(fault, why)
        raise ValueError(fault)
    return int(k)


def flag(value: object, name: str) -> bool:
    """True or False. Text such as "no" would otherwise count as True."""
    if not isinstance(value, bool | np.bool_):
        raise TypeError(_(t"{name} must be True or False, but it is {value!r:.60}."))
    return bool(value)


def eigenpairs(values: ArrayLike, vectors: ArrayLike) -> tuple[Array, Array]:
    """One value for each column of vectors."""
    values = numbers(values, "values")
    vectors = numbers(vectors, "vectors")
    if vectors.ndim != 2 or values.shape != vectors.shape[1:]:
        raise ValueError(
            _(
                t"Expected one value for each column of vectors, but values has shape "
                t"{values.shape} and vectors has shape {vectors.shape}. Pass the values first, "
                t"then the vectors."
            )
        )
    return values, vectors


def projectable(centered: ArrayLike, directions: ArrayLike) -> tuple[Array, Array]:
    """Samples and directions that have the same features."""
    centered = table(centered)
    directions = table(directions, "directions")
    if centered.shape[1] != len(directions):
        raise ValueError(
            _(
                t"The data has {centered.shape[1]} features (columns), so directions needs "
                t"{centered.shape[1]} rows, but its shape is {directions.shape}. "
                t"Each direction is a column: features × k."
            )
        )
    return centered, directions


def reconstructable(
    scores: ArrayLike, directions: ArrayLike, mean: ArrayLike
) -> tuple[Array, Array, Array]:
    """One score for each direction, and one mean for each feature."""
    scores = table(scores, "scores")
    directions = table(directions, "directions")
    mean = numbers(mean, "mean")
    d, k = directions.shape
    if scores.shape[1] != k:
        raise ValueError(
            _(
                t"Expected one column of scores for each column of directions, but scores has "
                t"shape {scores.shape} and directions has shape {directions.shape}. Use the same k "
                t"for both."
            )
        )
    if mean.shape not in [(d,), (1, d)]:
        raise ValueError(
            _(
                t"Expected one mean for each of the {d} features, but mean has shape {mean.shape}. "
                t"Pass the mean from step 1."
            )
        )
    return scores, directions, mean


def _floats(data: object, what: Message) -> Array:
    if type(data) is not np.ndarray:
        _refuse_arrow_dates(data, what)
        data = _masked_as_gaps(data)
    try:
        array = np.asarray(data)
    except ValueError:
        raise _ragged(data, what) from None
    if array.dtype.kind not in "biuf":
        array = _from_objects(data, array, what)
    return array.astype(float, copy=False)


def _arrow_types(data: Any) -> list[np.dtype[Any]]:
    """The type of each column of an Arrow or Polars table. For other data, an empty list."""
    if not (hasattr(type(data), "schema") and hasattr(data, "__array__")):
        return []
    columns = data.get_columns() if hasattr(data, "get_columns") else data.columns
    return [np.asarray(column[:1]).dtype for column in columns]


def _refuse_arrow_dates(data: object, what: Message) -> None:
    """Beside numbers, Polars would pass dates off as counts of microseconds."""
    for column, dtype in enumerate(_arrow_types(data)):
        if dtype.kind in "mM":
            raise TypeError(
                _(
                    t"Found dates or durations in column {column} of {called(what)} (counting from "
                    t"0). Leave it out, or convert it to numbers of days."
                )
            )


def _masked_as_gaps(data: object) -> object:
    """np.asarray drops a mask, and would bring back the values under it."""
    if isinstance(data, np.ma.MaskedArray):
        return np.where(data.mask, np.nan, data.data) if np.ma.is_masked(data) else data.data
    if isinstance(data, list | tuple) and any(isinstance(row, np.ma.MaskedArray) for row in data):
        return [_masked_as_gaps(row) for row in data]
    return data


def _enough_rows(array: Array, what: Message, min_rows: int) -> None:
    if len(array) < min_rows:
        raise ValueError(
            _(
                t"Expected at least {min_rows} rows in {called(what)}, but it has {len(array)}. "
                t"Variance compares samples: give one row per sample."
            )
        )


def _place(data: object, index: tuple[int, ...], what: Message) -> str:
    if not index:
        return _(t"as {called(what)}")
    if len(index) != 2:
        position = list(map(int, index))
        return _(t"at position {position} of {called(what)}")
    row, column = index
    if names := column_names(data):
        name = names[column]
        return _(t"in row {row}, column {name!r} of {called(what)} (counting from 0)")
    return _(t"in row {row}, column {column} of {called(what)} (counting from 0)")


def _ragged(rows: Any, what: Message) -> Ragged:
    lengths = [len(row) if hasattr(row, "__len__") else 1 for row in rows]
    for i, length in enumerate(lengths):
        if length != lengths[0]:
            return Ragged(
                _(
                    t"The rows of {called(what)} differ in length: row 0 has {lengths[0]} and row "
                    t"{i} has {length}. Give every row one number per feature."
                )
            )
    return Ragged(_(t"A cell of {called(what)} holds a list. Give every cell one number."))


def _from_objects(data: object, array: NDArray[Any], what: Message) -> Array:
    if hasattr(type(data), "toarray"):
        raise TypeError(
            _(
                t"Found a sparse matrix as {called(what)}. Centring fills in its zeros, so make it "
                t"an ordinary array first, with .toarray()."
            )
        )
    if array.dtype.kind in "mM":
        raise TypeError(
            _(t"Found dates or durations in {called(what)}. Convert them to numbers of days.")
        )
    if array.dtype.kind == "c" and array.size:
        index = np.unravel_index(np.argmax(array.imag != 0), array.shape)
        where = _place(data, tuple(map(int, index)), what)
        raise TypeError(
            _(
                t"Found the complex number {array[index]} {where}. "
                t"PCA needs real numbers. (If np.linalg.eig made it, use np.linalg.eigh.)"
            )
        )
    cells = np.array(data, dtype=object)
    for place, cell in np.ndenumerate(cells):
        if cell is None or str(cell) == "<NA>":
            cells[place] = np.nan
        elif not isinstance(cell, Real | np.bool_) and (
            isinstance(cell, complex) or not isinstance(cell, Number)
        ):
            raise _no_number(cell, _place(data, place, what), is_alone=not place)
    return cells.astype(float)


def _no_number(cell: object, place: str, is_alone: bool) -> TypeError:
    if isinstance(cell, str):
        fault = _(t"Found the text {cell!r:.60} {place}.")
    else:
        kind = type(cell).__name__
        fault = _(t"Found the {kind} {cell!r:.60} {place}.")
    if is_alone:
        advice = _("Pass rows of numbers. To load a file, use read_table(path).")
    else:
        advice = _("Leave out columns of labels, and convert the rest to numbers.")
    return TypeError(sentences(fault, advice))


def _not_finite(data: object, array: Array, what: Message) -> ValueError:
    index = tuple(map(int, np.unravel_index(np.argmax(np.abs(array)), array.shape)))  # NaN wins
    value = array[index]
    place = _place(data, index, what)
    if np.isnan(value):
        return ValueError(
            _(t"Found a missing value (NaN) {place}. Drop that row, or fill the gap.")
        )
    if np.isinf(value):
        return ValueError(_(t"Found infinity {place}. Drop that row, or correct the value."))
    return ValueError(
        _(t"Found {value:g} {place}, which is too large to square. Use a larger unit.")
    )
