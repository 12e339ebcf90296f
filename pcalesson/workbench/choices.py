"""The controls that choose columns, a group, the scaling and k, for one table."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from .study import Study

MOST_LISTED = 1000  # ipywidgets takes quadratic time to check a selection


class Choices(widgets.Box):
    """Calls `changed()` when the study must be redone, and `k_moved()` when only k differs."""

    def __init__(
        self, study: Study, changed: Callable[[], None], k_moved: Callable[[], None]
    ) -> None:
        table, self.changed = study.table, changed
        self.start = table.columns
        listed = len(table.numeric_columns) <= MOST_LISTED
        look = {"style": {"description_width": "70px"}, "layout": {"width": "auto"}}
        self.columns = widgets.SelectMultiple(
            description="Columns",
            options=table.numeric_columns if listed else ["Too many to list here."],
            value=table.columns if listed else [],
            disabled=not listed,
            rows=min(max(len(table.numeric_columns), 4), 10),
            **look,
        )
        groups = [(name, name) for name in [*table.set_aside, *table.columns]]
        self.group = widgets.Dropdown(
            description="Colour by", options=[("(nothing)", ""), *groups], value=study.group, **look
        )
        self.scaling = widgets.Dropdown(
            description="Scaling", options={"Standardised": True, "As measured": False}, **look
        )
        self.k = widgets.IntSlider(2, min=1, max=study.rank, description="Keep, k", **look)
        for widget in self.columns, self.group, self.scaling:
            widget.observe(self._choose, "value")
        self.k.observe(lambda _: k_moved(), "value")
        hint = "Ctrl-click (⌘ on a Mac) adds or removes one." if listed else "Use columns=[...]."
        note = widgets.HTML(f"<small>{hint}</small>", layout={"margin": "0 0 0 80px"})
        halves = [self.columns, note], [self.group, self.scaling, self.k]
        boxes = [widgets.VBox(half, layout={"flex": "1 1 300px"}) for half in halves]
        super().__init__(boxes, layout={"flex_flow": "row wrap"})

    def chosen(self) -> tuple[list[str], str, bool]:
        names = self.start if self.columns.disabled else self.columns.value
        group = self.group.value
        return [name for name in names if name != group], group, self.scaling.value

    def limit_k(self, rank: int) -> None:
        """Picking columns afresh starts from a single one, which must not leave k at 1."""
        forced = self.k.max == 1
        self.k.max = rank
        if forced:
            self.k.value = 2

    def _choose(self, change: Any) -> None:
        """A column is a feature or the group, not both. Mending that calls this method again."""
        if self.group.value not in self.columns.value:
            self.changed()
        elif change.owner is self.group:
            self.columns.value = self.chosen()[0]
        else:
            self.group.value = ""
