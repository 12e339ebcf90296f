"""The plain widgets that the workbench's panels are made of. static/bench.css lays them out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets


class Panel(widgets.VBox):
    """Widgets that tell of the learner's changes, but not of those made inside `updating()`."""

    is_updating = False

    def watch(self, widget: widgets.Widget, changed: Callable[[], None]) -> None:
        def tell(_: Any) -> None:
            if not self.is_updating:
                changed()

        widget.observe(tell, "value")

    @contextmanager
    def updating(self) -> Iterator[None]:
        before, self.is_updating = self.is_updating, True
        try:
            yield
        finally:
            self.is_updating = before


def line(*parts: widgets.Widget) -> widgets.Box:
    """Side by side, for as many as fit."""
    return widgets.Box(parts).add_class("pca-line")


def prose(html: str = "") -> widgets.HTML:
    """Jupyter's own class brings the theme's fonts, colours and table style."""
    return widgets.HTML(html).add_class("jp-RenderedHTMLCommon").add_class("pca-prose")


def button(text: str, pressed: Callable[[], None]) -> widgets.Button:
    made = widgets.Button(description=text)
    made.on_click(lambda _: pressed())
    return made


def text_box(description: str = "", placeholder: str = "") -> widgets.Text:
    """It reports its text on Enter or on leaving it."""
    return widgets.Text(description=description, placeholder=placeholder, continuous_update=False)


def offer(widget: widgets.Widget, options: dict[str, Any], value: Any) -> None:
    """A list that is right already is left alone, since the learner may be moving through it."""
    if tuple(widget.options) != tuple(options.items()):
        widget.options = tuple(options.items())
    widget.value = value


def set_visible(widget: widgets.Widget, is_visible: object) -> None:
    """To take a widget out of its box would redraw those after it, and lose the keyboard focus."""
    widget.layout.display = None if is_visible else "none"
