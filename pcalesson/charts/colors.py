"""How samples are coloured: a colour and a shape for each group, or shades along a scale."""

from collections import Counter
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from numpy.typing import ArrayLike, NDArray

from ..core.result import PCAResult
from ..plots.marks import Look, group_looks
from ..plots.names import as_plain_text, fitted
from ..plots.style import FAINT
from ..require import Array
from ..tables.table import MISSING, MOST_GROUPS, Table, as_text
from .palette import palette

# A column's name, one value for each sample, None for the table's groups, or False for none.
type Color = ArrayLike | None

OTHER = "(other)"
SHADES = 32


class Colors(NamedTuple):
    looks: list[Look]  # their rows are one True or False for each sample
    title: str = ""
    groups: NDArray[np.str_] | None = None
    scale: ScalarMappable | None = None

    @property
    def look_numbers(self) -> NDArray[np.intp]:
        """Which look each sample has."""
        return np.argmax([look.rows for look in self.looks], axis=0)

    def add_bar(self, ax: Axes, moving: bool = True) -> Axes | None:
        """A colour bar, if the colours are a scale. A live one lies flat, so as to fit a phone."""
        if not self.scale:
            return None
        place: dict[str, Any] = {"fraction": 0.05, "aspect": 25}
        if moving:
            place = {"location": "bottom", "shrink": 0.5, "aspect": 30}
        bar = ax.figure.colorbar(self.scale, ax=ax, pad=0.02, **place)
        bar.set_label(fitted([self.title], 40)[0])
        for axis in bar.ax.xaxis, bar.ax.yaxis:
            as_plain_text(axis.label)
        return bar.ax


def colors(result: PCAResult, color: Color) -> Colors:
    title, values = _column(result, color)
    if values is None:
        return Colors([Look(np.ones(len(result.scores), dtype=bool), color=palette().data)])
    categories = getattr(getattr(color, "dtype", None), "categories", None)  # pandas' own
    if values.dtype.kind == "f" and categories is None and not _are_codes(values):
        return _along_a_scale(values, title)
    if categories is None:
        categories = np.unique(values) if values.dtype.kind in "fMm" else []
    groups, order = _as_groups(_as_labels(values), _as_labels(np.asarray(categories)))
    return Colors(group_looks(groups, order=order, colors=palette().groups), title, groups)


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
        raise ValueError(f"color needs one value for each sample, but its shape is {values.shape}.")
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


def _as_groups(labels: list[str], order: list[str]) -> tuple[NDArray[np.str_], list[str]]:
    """Each sample's group under a name that fits a legend, and those names in the given order.

    The rarest of many groups are merged.
    """
    counts = Counter(labels)
    most = MOST_GROUPS if len(counts) <= MOST_GROUPS else MOST_GROUPS - 1
    common = sorted(label for label, _ in counts.most_common(most))
    room = 90 // min(len(counts), 5) - 4
    names = dict(zip(common, fitted([label or MISSING for label in common], room), strict=True))
    groups = np.array([names.get(label, OTHER) for label in labels])
    return groups, [names[label] for label in order if label in names]


def _along_a_scale(values: Array, title: str) -> Colors:
    known = np.isfinite(values)
    low, high = values[known].min(), values[known].max()
    if low == high:
        low, high = low - 0.5, high + 0.5
    shades = matplotlib.colormaps[matplotlib.rcParams["image.cmap"]].resampled(SHADES)
    edges = np.linspace(low, high, SHADES + 1)
    levels = np.where(known, np.digitize(values, edges[1:-1]), -1)
    looks = [Look(~known, MISSING, FAINT, "X", in_legend=True)] if not known.all() else []
    for level in np.unique(levels[known]):
        these = values[levels == level]
        span = " to ".join(dict.fromkeys(f"{end:.4g}" for end in (these.min(), these.max())))
        looks.append(Look(levels == level, f"{title} {span}".strip(), shades(int(level))))
    return Colors(looks, title, scale=ScalarMappable(Normalize(low, high), shades))
