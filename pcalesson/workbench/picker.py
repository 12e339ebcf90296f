"""The controls that choose a file, and the options to read it with."""

import ast
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from .study import EXAMPLE, Origin
from .upload import Upload
from .words import option_texts

OPTIONS = ["columns", "sheet", "encoding", "separator", "decimal", "header", "last_row"]
HINT = 'decimal=",", header=3'


def parse_options(text: str) -> dict[str, Any]:
    """read_table's options, written as its messages write them. Nothing in `text` is run."""
    try:
        match ast.parse(f"options({text})", mode="eval").body:
            case ast.Call(func=ast.Name(), args=[], keywords=pairs):
                options = {str(pair.arg): ast.literal_eval(pair.value) for pair in pairs}
            case _:
                raise SyntaxError
    except (SyntaxError, ValueError):
        raise ValueError(
            f"Write options like {HINT}: commas between them, and plain quotation marks round text."
        ) from None
    if unknown := [name for name in options if name not in OPTIONS]:
        raise ValueError(f"There is no option {unknown[0]}. Choose from {', '.join(OPTIONS)}.")
    return options


def text_box(value: str, placeholder: str, description: str = "") -> widgets.Text:
    """It reports its text on Enter or on leaving it."""
    return widgets.Text(
        value,
        placeholder=placeholder,
        description=description,
        continuous_update=False,
        style={"description_width": "initial"},
        layout={"flex": "1 1 240px", "width": "auto"},
    )


class Picker(widgets.Box):
    """Calls `picked()` whenever there is something to read; `origin()` then says what."""

    def __init__(
        self, start: Origin, picked: Callable[[], None], refused: Callable[[str], None]
    ) -> None:
        self.file, self.picked, self.quiet = start, picked, False
        self.upload = Upload(self._uploaded, refused)
        typed = "" if start.path == EXAMPLE.path else start.path
        self.path = text_box(typed, "or type a path, such as survey.xlsx")
        self.options = text_box(
            ", ".join(option_texts(start.options)), f"if needed: {HINT}", "Options"
        )
        self.read = widgets.Button(description="Read", layout={"width": "70px"})
        self.path.observe(self._typed, "value")
        self.options.observe(lambda _: None if self.quiet else picked(), "value")
        self.read.on_click(lambda _: picked())
        parts = [self.upload, self.path, self.options, self.read]
        super().__init__(parts, layout={"flex_flow": "row wrap"})

    def origin(self) -> Origin:
        return replace(self.file, options=parse_options(self.options.value))

    def _uploaded(self, name: str, content: bytes) -> None:
        self._switch(Origin(name, content=content), "")

    def _typed(self, change: Any) -> None:
        path = change.new.strip().strip("\"'")  # Windows copies a path with quotation marks
        if path and not self.quiet:
            self._switch(Origin(path), change.new)

    def _switch(self, file: Origin, typed: str) -> None:
        """Options that suited one file could silently misread the next, so they go with it."""
        self.quiet = True
        if file.path != self.file.path:
            self.options.value = ""
        self.file, self.path.value = file, typed
        self.quiet = False
        self.picked()
