"""A control for each option that says how a file is read. They are folded away until wanted."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from ..tables.shorten import shortened
from ..tables.text import SEPARATORS, TOP
from .controls import Panel, line, offer, set_visible, text_box
from .loading import Load

AUTOMATIC = ""  # to a drop-down list, None means that nothing is selected
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp874": "Thai",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac_roman": "Mac Roman",
}
LISTS: dict[str, tuple[str, dict[Any, str]]] = {  # option -> its label, and each value's words
    "sheet": ("Sheet", {}),
    "samples": ("Samples are", {"rows": "rows", "columns": "columns"}),
    "header": ("Header row", {False: "none"} | {n: f"row {n}" for n in range(1, TOP + 1)}),
    "separator": ("Separator", SEPARATORS | {":": "colons"}),
    "decimal": ("Decimal mark", {".": "point, as in 1.5", ",": "comma, as in 1,5"}),
    "encoding": ("Encoding", ENCODINGS),
    "totals": ("Totals, means", {True: "are left out", False: "are data"}),
    "gap_codes": ("−999 and such", {True: "are gaps", False: "are measurements"}),
    "quotes": ('" marks', {True: "enclose a cell", False: "are ditto or inch marks"}),
}
FOR_TEXT_FILES = "separator", "encoding", "quotes"


class Settings(Panel):
    """Calls `changed(option, value)`. A value of None leaves the option to be worked out."""

    def __init__(self, changed: Callable[[str, Any], None]) -> None:
        self.changed = changed
        self.lists = {name: widgets.Dropdown(description=LISTS[name][0]) for name in LISTS}
        self.last_row = text_box("Last row")
        parts = [*self.lists.values()]
        parts.insert([*LISTS].index("header") + 1, self.last_row)
        self.controls = line(*parts).add_class("pca-settings")
        # An Accordion cannot be opened with the keyboard.
        self.unfold = widgets.ToggleButton(description="Change how the file is read")
        super().__init__([line(self.unfold), self.controls])
        self._fold()
        self.watch(self.unfold, self._fold)
        for name, widget in self.lists.items():
            self.watch(widget, partial(self._chosen, name))
        self.watch(self.last_row, self._typed)

    def show(self, load: Load) -> None:
        sheets, found = load.reading.sheets, load.reading.found
        sheet_words = dict(zip(sheets, shortened(sheets, 30), strict=True))
        with self.updating():
            for name, (_, words) in LISTS.items():
                self._show_list(name, sheet_words if name == "sheet" else words, load)
            self.last_row.value = str(load.options.get("last_row", ""))
        if load.problem and load.was_found and not load.offers:  # a control may be the cure
            self.unfold.value = True
        last = found.get("last_row")
        self.last_row.placeholder = f"automatic: {last}" if last else "automatic"
        set_visible(self.lists["sheet"], sheets)
        for name in FOR_TEXT_FILES:
            set_visible(self.lists[name], not sheets)

    def _fold(self) -> None:
        self.unfold.icon = "caret-down" if self.unfold.value else "caret-right"
        set_visible(self.controls, self.unfold.value)

    def _show_list(self, name: str, words: dict[Any, str], load: Load) -> None:
        widget, value = self.lists[name], load.options.get(name, AUTOMATIC)
        options = {text: one for one, text in words.items()}
        if name == "samples":
            offer(widget, options, value or "rows")
            return
        automatic = "automatic"
        if value != AUTOMATIC and widget.options:  # the list holds still under the arrow keys
            automatic = widget.options[0][0]
        elif value == AUTOMATIC and (found := load.reading.found.get(name)) is not None:
            automatic = f"automatic: {words.get(found, found)}"
        if value != AUTOMATIC and value not in words:  # it was given in code
            options[str(value)] = value
        offer(widget, {automatic: AUTOMATIC} | options, value)

    def _chosen(self, name: str) -> None:
        value = self.lists[name].value
        self.changed(name, None if value == AUTOMATIC else value)

    def _typed(self) -> None:
        """Anything but a number is passed on too, for the reader to refuse."""
        text = self.last_row.value.strip()
        self.changed("last_row", int(text) if text.isdecimal() else text or None)
