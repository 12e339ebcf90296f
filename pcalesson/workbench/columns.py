"""The list that chooses the columns. Where there are too many to list, a search narrows it."""

from collections.abc import Callable, Iterable

import ipywidgets as widgets

from ..tables.shorten import shortened
from ..tables.table import Table
from .controls import Panel, button, line, offer, set_visible, text_box

MOST_LISTED = 1000  # ipywidgets takes quadratic time to check a selection
NAME_ROOM = 36


class Columns(Panel):
    """Calls `changed()` when other columns are in use, and `relisted()` when others are listed.

    wishes: the columns that the learner put in or took out. These outlast a new read of the file.
    """

    def __init__(self, changed: Callable[[], None], relisted: Callable[[], None]) -> None:
        self.changed, self.relisted = changed, relisted
        self.wishes: dict[str, bool] = {}
        self.list = widgets.SelectMultiple(description="Columns")
        self.hint = widgets.HTML().add_class("pca-hint")
        self.find = text_box("Find", "part of a name, then Enter")
        self.use_all = button("Use all found", lambda: self._use(self._found(), True))
        self.use_none = button("Leave out all found", lambda: self._use(self._found(), False))
        self.search = widgets.VBox([self.find, line(self.use_all, self.use_none)])
        super().__init__([self.list, self.hint, self.search])
        self.watch(self.list, self._selected)
        self.watch(self.find, self._fill)

    def show(self, table: Table) -> None:
        self.names, self.as_read = table.numeric_columns, table.columns
        with self.updating():
            self.find.value = ""
        set_visible(self.search, len(self.names) > MOST_LISTED)
        self.list.rows = min(max(len(self.names), 5), 10)
        self._fill()

    def insist_on(self, table: Table) -> None:
        """Remember the table's columns as if the learner had picked them."""
        in_use = set(table.columns)
        self.wishes = {name: name in in_use for name in table.numeric_columns} | self.wishes

    def in_use(self) -> list[str]:
        usual = set(self.as_read)
        names = [name for name in self.names if self.wishes.get(name, name in usual)]
        return self.as_read if set(names) == usual else names

    def _found(self) -> list[str]:
        text = self.find.value.strip().casefold()
        return [name for name in self.names if text in name.casefold()]

    def _fill(self) -> None:
        found, in_use = self._found(), set(self.in_use())
        self.listed = found[:MOST_LISTED]
        options = dict(zip(shortened(self.listed, NAME_ROOM), self.listed, strict=True))
        with self.updating():
            offer(self.list, options, [name for name in self.listed if name in in_use])
        self.hint.value = "Ctrl-click (⌘ on a Mac) adds or removes one."
        if len(self.listed) < len(self.names):
            self.hint.value = (
                f"Found: {len(found):,} of {len(self.names):,}. Listed: {len(self.listed):,}. "
                "Those that are not listed stay as they are."
            )
        self.relisted()

    def _selected(self) -> None:
        selected = set(self.list.value)
        switched = selected ^ set(self.in_use()).intersection(self.listed)
        self.wishes |= {name: name in selected for name in switched}
        self.changed()

    def _use(self, names: Iterable[str], is_wanted: bool) -> None:
        self.wishes |= dict.fromkeys(names, is_wanted)
        self._fill()
        self.changed()
