"""Samples that took no part in the PCA, drawn among those that did."""

from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes

from .. import require
from ..core.result import PCAResult
from ..core.rows import Rows
from ..locale import _
from ..plots.marks import marker
from ..plots.placing import Tag
from ..require import Array
from ..tables.table import Table
from .choosing import Choice
from .samples import NOTABLE, RASTERISED

ALL_NAMED = 20
FEW = 30  # up to here, the stars are large


class NewSamples:
    """Stars at the scores of the rows of `new`, for a fixed chart.

    `units` has one number for each component of the chart, by which its scores are divided.
    """

    def __init__(self, ax: Axes, result: PCAResult, new: object, units: Array) -> None:
        rows = _as_rows(new)
        scores = result.transform(rows)[:, : len(units)]
        n = len(scores)
        self.coordinates = scores / units
        self.variances = result.eigenvalues[: len(units)] / units**2
        known = Rows(rows, n)
        self.names = known.shown_names()
        count = n if n <= ALL_NAMED else NOTABLE
        self.choice = Choice(count if known.have_names else 0, self.names, "new")
        self.notes = []
        if 0 < self.choice.count < n:
            self.notes.append(_(t"The {count} new samples furthest out are named."))
        ink = rcParams["text.color"]
        size = 0.82 * rcParams["font.size"]
        self.name_look = {"color": ink, "size": size, "weight": "bold", "style": "italic"}
        look: dict[str, Any] = {"mec": ax.get_facecolor(), "mew": 0.5, "zorder": 7}
        self.stars = marker(ax, ink, "*", 11 if n <= FEW else 8, moving=False, **look)
        self.stars.set_label(_("new sample") if n == 1 else _("new samples"))
        self.stars.set_rasterized(n > RASTERISED)

    def extent(self, pair: list[int]) -> Array:
        return self.coordinates[:, pair]

    def show(self, pair: list[int], signs: Array) -> tuple[Array, list[Tag]]:
        """Returns the stars, and the names to put beside some."""
        points = self.coordinates[:, pair] * signs
        self.stars.move(points)
        named = self.choice.among(np.hypot(*(points / np.sqrt(self.variances[pair])).T))
        return points, [Tag(points[i], self.names[i], self.name_look) for i in named]


def _as_rows(new: Any) -> Any:
    """One row on its own becomes a table of one row. A pandas Series keeps its names."""
    if isinstance(new, Table) or require.column_names(new) is not None:
        return new
    is_series = hasattr(new, "iloc")
    if is_series and (new.name is not None or new.index.dtype.kind not in "iu"):
        return new.to_frame().T.infer_objects()
    values = None if isinstance(new, str | dict | set) else require.numbers(new, require.NEW_ROWS)
    if values is None or values.ndim == 0:
        raise ValueError(
            _(
                t"new is {new!r:.60}. Give the new samples' measurements: one row of numbers, "
                t"a list of rows, an array, a DataFrame or a table."
            )
        )
    return np.atleast_2d(values)
