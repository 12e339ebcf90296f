"""The plain widgets and the HTML that the workbench is made of. All text is escaped."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from traitlets import Unicode

from ..live.script import KEYS, joined
from ..live.showing import close

STATIC = Path(__file__).parent / "static"

type Offers = Mapping[str, Callable[[], None]]  # what each button says, and what it does


class Assets(AnyWidget):
    """An unseen widget that brings the style sheet and the keyboard script to the page."""

    _esm = Unicode(joined(KEYS, STATIC / "bench.js")).tag(sync=True)
    _css = Unicode((STATIC / "bench.css").read_text(encoding="utf-8")).tag(sync=True)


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
        before = self.is_updating
        self.is_updating = True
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


def typed_path(box: widgets.Text) -> str:
    """Windows copies a path with quotes, and a Chinese keyboard types curly ones."""
    text: str = box.value
    return text.strip().strip("\"'“”")


def offer(widget: widgets.Widget, options: dict[str, Any], value: Any) -> None:
    """A list that is right already is left alone, since the learner may be moving through it."""
    if tuple(widget.options) != tuple(options.items()):
        widget.options = tuple(options.items())
    widget.value = value


def set_visible(widget: widgets.Widget, is_visible: object) -> None:
    """To take a widget out of its box would redraw those after it, and lose the keyboard focus."""
    widget.layout.display = None if is_visible else "none"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def alert(text: str) -> str:
    return f'<p role="alert">{escape(text)}</p>'


def html_row(cells: Iterable[object]) -> str:
    return f"<tr>{''.join(f'<td>{escape(str(cell))}</td>' for cell in cells)}</tr>"


def html_table(caption: str, names: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(f"<th>{escape(name)}</th>" for name in names)
    parts = f"<thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody>"
    return f'{paragraph(caption)}<div class="pca-grid"><table>{parts}</table></div>'


class Lines(widgets.VBox):
    """Sentences, each followed by its buttons."""

    children: tuple[widgets.Widget, ...]

    def show(self, *lines: widgets.Widget) -> None:
        old = self.children
        self.children = lines
        for widget in old:
            close(widget)


def offer_line(sentence: str, offers: Offers) -> widgets.Box:
    buttons = [button(text, action) for text, action in offers.items()]
    return line(prose(paragraph(sentence)), *buttons).add_class("pca-offer")
