"""What colours the samples of a figure: their groups, or a measurement."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..locale import N_, _
from ..require import Array
from ..tables.table import MISSING, MOST_GROUPS, Table, as_text
from .result import PCAResult

# A column's name, one value for each sample, None for the table's groups, or False for none.
type Color = ArrayLike | None

OTHER = N_("(other)")


class Colouring(NamedTuple):
    """Each sample has a label, or a measurement, or neither. `order` is the labels' own, if any."""

    title: str = ""
    labels: list[str] | None = None
    order: Sequence[str] = ()
    measurements: Array | None = None


def colouring(result: PCAResult, color: Color) -> Colouring:
    """Its title and labels are as they are shown. A group has one colour in every language."""
    found = _as_named(result, color)
    shown = color.shown if isinstance(color, Table) else result.rows.shown
    found = found._replace(title=shown(found.title))
    names = {label: shown(label) for label in sorted({*(found.labels or ())})}
    if found.labels is None or all(label == name for label, name in names.items()):
        return found
    order = [names[label] for label in [*found.order, *names] if label in names]
    return found._replace(labels=[names[label] for label in found.labels], order=order)


def _as_named(result: PCAResult, color: Color) -> Colouring:
    title, values = _column(result, color)
    if values is None:
        return Colouring()
    categories = getattr(getattr(color, "dtype", None), "categories", None)  # pandas' own
    if values.dtype.kind == "f" and categories is None and not _are_codes(values):
        return Colouring(title, measurements=values)
    if categories is None:
        categories = np.unique(values) if values.dtype.kind in "fMm" else []
    return Colouring(title, _as_labels(values), _as_labels(np.asarray(categories)))


def as_groups(
    labels: list[str], order: Sequence[str], fit: Callable[[list[str], int], list[str]]
) -> tuple[NDArray[np.str_], list[str]]:
    """Each sample's group under a name that fits a legend, and those names in the legend's order.

    The rarest of many groups are merged. `fit` shortens names to so many letters.
    """
    counts = Counter(labels)
    most = MOST_GROUPS if len(counts) <= MOST_GROUPS else MOST_GROUPS - 1
    common = sorted(label for label, _count in counts.most_common(most))
    room = 90 // min(len(counts), 5) - 4
    texts = [_(MISSING) if label in ("", MISSING) else label for label in common]
    names = dict(zip(common, fit(texts, room), strict=True))
    other = _(OTHER)
    groups = np.array([names.get(label, other) for label in labels])
    first = [names[label] for label in order if label in names]
    return groups, list(dict.fromkeys([*first, *np.unique(groups).tolist()]))


def _column(result: PCAResult, color: Color) -> tuple[str, NDArray[Any] | None]:
    if color is None:
        return "", result.rows.groups
    if color is False:
        return "", None
    if isinstance(color, str):
        return color, result.rows.table_for("color", color).column(color)
    if isinstance(color, Table) and len(color.columns) == 1:
        return color.columns[0], color.values[result.rows.places_in(color, "color"), 0]
    values = np.asarray(color)
    if values.ndim != 1:
        raise ValueError(
            _(t"color needs one value for each sample, but its shape is {values.shape}.")
        )
    if values.dtype.kind == "O":  # numbers with None or pandas' NA among them are still numbers
        values = np.array([np.nan if _is_missing(cell) else cell for cell in values], dtype=object)
        if all(isinstance(cell, int | float) and not isinstance(cell, bool) for cell in values):
            values = values.astype(float)
    if values.dtype.kind in "iu":
        values = values.astype(float)
    return str(getattr(color, "name", None) or ""), values[result.rows.places_in(color, "color")]


def _is_missing(cell: object) -> bool:
    return cell is None or str(cell) in ("<NA>", "NaT")


def _are_codes(values: Array) -> bool:
    """A few whole numbers that repeat, such as 1, 2 and 3, name groups and measure nothing."""
    kinds = np.unique(values[np.isfinite(values)])
    return len(kinds) <= min(MOST_GROUPS, len(values) / 2) and bool((kinds % 1 == 0).all())


def _as_labels(values: NDArray[Any]) -> list[str]:
    """Dates are written as finely as they need, whatever unit they are stored in."""
    if values.dtype.kind == "M":
        return ["" if text == "NaT" else text for text in np.datetime_as_string(values, "auto")]
    if values.dtype.kind == "m":
        values = values.astype("timedelta64[us]")
    cells = values.tolist()
    if values.dtype.kind in "UT":
        return cells
    return ["" if cell is None else as_text(cell) for cell in cells]
