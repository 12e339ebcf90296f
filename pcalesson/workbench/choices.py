"""The controls of the analysis, and those that belong to some pages only."""

from collections.abc import Callable

import ipywidgets as widgets

from ..charts.variances import can_shuffle
from ..core.studies.choices import FIRST_K, LOG_PLUS, SCALINGS, colour_choices, rotation_switch
from ..core.studies.study import MOST_COMPONENTS, Chosen, Study
from ..locale import N_, _
from ..tables.settings import GAPS, translated
from ..tables.table import Table
from .controls import Panel, line, offer, set_visible

NAMES = {
    N_("Automatic", "names"): None,
    N_("The 10 furthest out", "names"): 10,
    N_("None", "names"): 0,
}
WITH_DOTS = ["2D scores", "Biplot"]
WITH_SIGNS = [*WITH_DOTS, "3D scores", "Circle", "Report", "Reading"]
WITH_ROTATION = ["Report", "Code", "Save"]


class Choices(Panel):
    """Calls `changed()` when the study must be redone, and `k_moved()` when only k differs.

    What the learner chose is remembered, and is shown for as long as the table allows it.
    """

    def __init__(
        self,
        changed: Callable[[], None],
        k_moved: Callable[[], None],
        set_option: Callable[[str, object], None],
    ) -> None:
        self.changed = changed
        self.k_moved = k_moved
        self.group = widgets.Dropdown(description=_("Colour by"))
        self.logs = widgets.Dropdown(
            description=_("Logs"), options={_(name): name for name in LOG_PLUS}
        )
        self.scaling = widgets.Dropdown(description=_("Scaling"), options=translated(SCALINGS))
        self.gaps = widgets.Dropdown(description=_("Gaps"), options=translated(GAPS))
        self.k = widgets.IntSlider(FIRST_K, min=1, description=_("Keep, k"))
        left = widgets.VBox([self.scaling, self.logs, self.gaps])
        super().__init__([line(left, widgets.VBox([self.group, self.k]))])
        self.start_afresh()
        self.watch(self.group, self._group_chosen)
        self.watch(self.logs, changed)
        self.watch(self.scaling, changed)
        self.watch(self.gaps, lambda: set_option("missing", self.gaps.value))
        self.watch(self.k, self._k_chosen)

    def start_afresh(self) -> None:
        self.wanted_group: str | None = None
        self.wanted_k = FIRST_K
        with self.updating():
            self.logs.index = self.scaling.index = 0

    def show(self, table: Table, missing: str | None) -> None:
        with self.updating():
            offer(self.group, *colour_choices(table, self.wanted_group))
            self.gaps.value = missing or "rows"

    def chosen(self) -> Chosen:
        return Chosen(self.group.value, self.scaling.value, LOG_PLUS[self.logs.value])

    def limit_k(self, rank: int) -> None:
        with self.updating():
            self.k.max = rank
            self.k.value = min(self.wanted_k, rank)

    def _group_chosen(self) -> None:
        self.wanted_group = self.group.value
        self.changed()

    def _k_chosen(self) -> None:
        self.wanted_k = self.k.value
        self.k_moved()


class PageOptions(Panel):
    """Calls `flipped()` when a sign changes, and `restyled()` when only a figure does.

    Calls `rotated()` when only the report does.
    """

    def __init__(
        self, flipped: Callable[[], None], restyled: Callable[[], None], rotated: Callable[[], None]
    ) -> None:
        names = {_(name, "names"): name for name in NAMES}
        self.names = widgets.Dropdown(description=_("Names", "names"), options=names)
        self.ellipses = widgets.Checkbox(description=_("Ellipses"), indent=False)
        self.shuffled = widgets.Checkbox(indent=False, layout={"width": "auto"})
        self.rotate = widgets.Checkbox(indent=False, layout={"width": "auto"})
        self.flips = [
            widgets.ToggleButton(description=f"PC{i + 1}") for i in range(MOST_COMPONENTS)
        ]
        self.dots = line(self.names, self.ellipses)
        self.signs = line(widgets.Label(_("Flip")), *self.flips).add_class("pca-flips")
        super().__init__([self.shuffled, self.rotate, self.dots, self.signs])
        self.watch(self.rotate, rotated)
        for control in self.names, self.ellipses, self.shuffled:
            self.watch(control, restyled)
        for flip in self.flips:
            self.watch(flip, flipped)

    def start_afresh(self) -> None:
        with self.updating():
            self.names.index = 0
            for control in self.ellipses, self.shuffled, self.rotate, *self.flips:
                control.value = False

    def flipped(self) -> list[int]:
        return [number for number, flip in enumerate(self.flips, 1) if flip.value]

    def label(self) -> int | None:
        return NAMES[self.names.value]

    def limit_to(self, study: Study) -> None:
        for number, flip in enumerate(self.flips, 1):
            set_visible(flip, number <= study.rank)
        if can_shuffle(study.result):
            self.shuffled.description = _("Parallel analysis")
            self.shuffled.disabled = False
            return
        self.shuffled.description = _("Parallel analysis (too slow for this table)")
        with self.updating():
            self.shuffled.value = False
            self.shuffled.disabled = True

    def limit_rotation(self, study: Study, k: int) -> None:
        """The switch stays as it was set, and counts again once k allows it."""
        self.rotate.description, is_possible = rotation_switch(study, k)
        self.rotate.disabled = not is_possible

    def is_rotated(self) -> bool:
        return self.rotate.value and not self.rotate.disabled

    def show(self, page: str) -> None:
        set_visible(self.shuffled, page == "Scree")
        set_visible(self.rotate, page in WITH_ROTATION)
        set_visible(self.dots, page in WITH_DOTS)
        set_visible(self.signs, page in WITH_SIGNS)
