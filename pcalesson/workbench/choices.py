"""The controls that set up the analysis: the columns, a group, logs, the scaling and k."""

from collections.abc import Callable

import ipywidgets as widgets

from ..tables.shorten import shortened
from ..tables.table import Table
from .columns import NAME_ROOM, Columns
from .controls import Panel, line, offer
from .study import Chosen

FIRST_K = 2
LOG_PLUS = {"None": None, "log(x)": 0, "log(x + 1), for counts": 1}


class Choices(Panel):
    """Calls `changed()` when the study must be redone, and `k_moved()` when only k differs.

    What the learner chose is remembered, and is shown for as long as the table allows it.
    """

    def __init__(self, changed: Callable[[], None], k_moved: Callable[[], None]) -> None:
        self.changed, self.k_moved = changed, k_moved
        self.columns = Columns(changed, self._list_groups)
        self.group = widgets.Dropdown(description="Colour by")
        self.logs = widgets.Dropdown(description="Logs", options=list(LOG_PLUS))
        self.scaling = widgets.Dropdown(
            description="Scaling", options={"Standardised": True, "As measured": False}
        )
        self.k = widgets.IntSlider(FIRST_K, min=1, description="Keep, k")
        others = widgets.VBox([self.group, self.logs, self.scaling, self.k])
        super().__init__([line(self.columns, others)])
        self.start_afresh()
        self.watch(self.group, self._group_chosen)
        self.watch(self.logs, changed)
        self.watch(self.scaling, changed)
        self.watch(self.k, self._k_chosen)

    def start_afresh(self) -> None:
        self.wanted_group: str | None = None
        self.wanted_k, self.columns.wishes = FIRST_K, {}
        with self.updating():
            self.logs.index = self.scaling.index = 0

    def show(self, table: Table, is_turned: bool) -> None:
        self.usual_group = table.grouped_by or ""
        self.labels = [*table.set_aside]
        self.columns.list.description = "Rows" if is_turned else "Columns"
        self.columns.show(table)

    def chosen(self) -> Chosen:
        logs = LOG_PLUS[self.logs.value]
        return Chosen(self.columns.in_use(), self.group.value, self.scaling.value, logs)

    def limit_k(self, rank: int) -> None:
        with self.updating():
            self.k.max = rank
            self.k.value = min(self.wanted_k, rank)

    def _list_groups(self) -> None:
        """The labels, and then the columns that are listed."""
        numeric, group = set(self.columns.names), self.usual_group
        if self.wanted_group in ["", *self.labels, *numeric]:
            group = self.wanted_group or ""
        text = [name for name in self.labels if name not in numeric]
        names = [name for name in dict.fromkeys([*text, *self.columns.listed, group]) if name]
        texts = shortened(["(nothing)", *names], NAME_ROOM)
        with self.updating():
            offer(self.group, dict(zip(texts, ["", *names], strict=True)), group)

    def _group_chosen(self) -> None:
        self.wanted_group = self.group.value
        self.changed()

    def _k_chosen(self) -> None:
        self.wanted_k = self.k.value
        self.k_moved()
