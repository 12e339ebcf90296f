"""A control for each option that says how a file is read. They are folded away until wanted."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from ..tables.block import BELOW_LIMIT
from ..tables.separators import SEPARATORS
from ..tables.shorten import shortened
from ..tables.table import as_text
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
    "separator": ("Separator", SEPARATORS | {":": "colons"}),
    "decimal": ("Decimal mark", {".": "point, as in 1.5", ",": "comma, as in 1,5"}),
    "encoding": ("Encoding", ENCODINGS),
    "below_limit": ("Cells like <0.1", {choice: words for words, choice in BELOW_LIMIT.items()}),
    "quotes": ('" marks', {True: "enclose a cell", False: "are ditto or inch marks"}),
}
FOR_TEXT_FILES = "separator", "encoding", "quotes"


class Settings(Panel):
    """Calls `changed(option, value)`. A value of None leaves the option to be worked out."""

    def __init__(self, changed: Callable[[str, Any], None]) -> None:
        self.changed = changed
        self.lists = {name: widgets.Dropdown(description=LISTS[name][0]) for name in LISTS}
        self.codes = text_box("Codes for gaps", "in every column, such as -999 -200")
        self.controls = line(*self.lists.values(), self.codes).add_class("pca-settings")
        # An Accordion cannot be opened with the keyboard.
        self.unfold = widgets.ToggleButton(description="Change how the file is read")
        super().__init__([line(self.unfold), self.controls])
        self._fold()
        self.watch(self.unfold, self._fold)
        for name, widget in self.lists.items():
            self.watch(widget, partial(self._chosen, name))
        self.watch(self.codes, self._typed)

    def show(self, load: Load) -> None:
        sheets = load.reading.sheets
        codes = load.options.get("gap_codes")
        sheet_words = dict(zip(sheets, shortened(sheets, 30), strict=True))
        with self.updating():
            for name, (_, words) in LISTS.items():
                self._show_list(name, sheet_words if name == "sheet" else words, load)
            self.codes.value = " ".join(map(as_text, codes)) if isinstance(codes, list) else ""
        if load.problem and load.data is not None:  # a control may be the cure
            self.unfold.value = True
        set_visible(self.lists["sheet"], sheets)
        for name in FOR_TEXT_FILES:
            set_visible(self.lists[name], not sheets)

    def _fold(self) -> None:
        self.unfold.icon = "caret-down" if self.unfold.value else "caret-right"
        set_visible(self.controls, self.unfold.value)

    def _show_list(self, name: str, words: dict[Any, str], load: Load) -> None:
        widget = self.lists[name]
        value = load.options.get(name, AUTOMATIC)
        if isinstance(value, dict):  # the questions have settled it column by column
            value = AUTOMATIC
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
        """Anything but numbers is passed on too, for the reader to refuse."""
        words = self.codes.value.replace("−", "-").replace(", ", " ").split()
        try:
            self.changed("gap_codes", [float(word) for word in words] or None)
        except ValueError:
            self.changed("gap_codes", words)
