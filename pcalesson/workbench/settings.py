"""A control for each option that says how a file is read. They are folded away until wanted."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from ..locale import _
from ..tables import settings
from ..tables.loading import Load
from ..tables.settings import AUTOMATIC, LISTS
from .controls import Panel, line, offer, set_visible, text_box


class Settings(Panel):
    """Calls `changed(option, value)`. A value of None leaves the option to be worked out."""

    def __init__(self, changed: Callable[[str, Any], None]) -> None:
        self.changed = changed
        self.lists = {name: widgets.Dropdown(description=_(LISTS[name][0])) for name in LISTS}
        self.codes = text_box(_("Codes for gaps"), _("in every column, such as -999 -200"))
        self.controls = line(*self.lists.values(), self.codes).add_class("pca-settings")
        # An Accordion cannot be opened with the keyboard.
        self.unfold = widgets.ToggleButton(description=_("Change how the file is read"))
        super().__init__([line(self.unfold), self.controls])
        self._fold()
        self.watch(self.unfold, self._fold)
        for name, widget in self.lists.items():
            self.watch(widget, partial(self._chosen, name))
        self.watch(self.codes, self._typed)

    def show(self, load: Load) -> None:
        with self.updating():
            for name, widget in self.lists.items():
                self._show_list(name, load)
                set_visible(widget, settings.applies(name, load))
            self.codes.value = settings.codes_as_text(load)
        if load.problem and load.data is not None:  # a control may be the cure
            self.unfold.value = True

    def _fold(self) -> None:
        self.unfold.icon = "caret-down" if self.unfold.value else "caret-right"
        set_visible(self.controls, self.unfold.value)

    def _show_list(self, name: str, load: Load) -> None:
        widget = self.lists[name]
        options, value = settings.choices_of(name, load)
        was_automatic = widget.options and widget.options[0][1] == AUTOMATIC
        if value != AUTOMATIC and was_automatic:  # the list holds still under the arrow keys
            others = list(options.items())[1:]
            options = dict([widget.options[0], *others])
        offer(widget, options, value)

    def _chosen(self, name: str) -> None:
        value = self.lists[name].value
        self.changed(name, None if value == AUTOMATIC else value)

    def _typed(self) -> None:
        self.changed("gap_codes", settings.codes_from(self.codes.value))
