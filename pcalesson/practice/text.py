"""What a problem says: as Markdown for a notebook, and as HTML for a page or for paper.

A t-string here is a message, which is translated when it is shown. A plain string stays as it is.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from html import escape
from string.templatelib import Template
from typing import Any

from ..locale import Message, _
from .mathml import mathml
from .notation import number

INLINE = re.compile(r"(\$.+?\$[.,?。，？]*|`.+?`|\*\*.+?\*\*)")
SVG_FILE_START = '<svg xmlns="http://www.w3.org/2000/svg"'


@dataclass(frozen=True)
class Formula:
    """On a line of its own."""

    tex: str

    def markdown(self) -> str:
        return f"$${self.tex}$$"

    def html(self) -> str:
        return f'<div class="formula">{mathml(self.tex, is_a_line=True)}</div>'


@dataclass(frozen=True)
class Table:
    header: Sequence[Message]
    rows: Sequence[Sequence[Any]]

    def markdown(self) -> str:
        lines = [self.header, ["--:"] * len(self.header), *self.rows]
        return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)

    def html(self) -> str:
        lines = [_cells("th", self.header), *(_cells("td", row) for row in self.rows)]
        return f'<div class="table"><table>{"".join(lines)}</table></div>'


@dataclass(frozen=True)
class Listing:
    """What a program has printed."""

    text: str

    def markdown(self) -> str:
        return f"```text\n{self.text}\n```"

    def html(self) -> str:
        return f"<pre>{escape(self.text)}</pre>"


@dataclass(frozen=True)
class Picture:
    """draw: gives its SVG, with labels in the current language."""

    draw: Callable[[], str]
    description: Message

    def markdown(self) -> str:
        """Jupyter takes an <svg> out of Markdown, but leaves an image."""
        file = self.draw().replace("<svg", SVG_FILE_START, 1)
        address = f"data:image/svg+xml;base64,{b64encode(file.encode()).decode()}"
        return f'<img src="{address}" alt="{escape(worded(self.description))}">'

    def html(self) -> str:
        """Part of the page, since an image could not use the page's own fonts."""
        description = escape(worded(self.description))
        return f'<div role="img" aria-label="{description}">{self.draw()}</div>'


type Block = Message | Formula | Table | Listing | Picture


class Text:
    """Blocks, one below another. A message is a paragraph, with $maths$, `code` and **bold**."""

    def __init__(self, *blocks: Block) -> None:
        self.blocks = blocks

    def markdown(self) -> str:
        return "\n\n".join(map(_markdown, self.blocks))

    def html(self) -> str:
        return "\n".join(map(_html, self.blocks))

    def _repr_markdown_(self) -> str:
        return self.markdown()

    def __repr__(self) -> str:
        """For a terminal, where a picture can only be described."""
        blocks = (one.description if isinstance(one, Picture) else one for one in self.blocks)
        return Text(*blocks).markdown()


def worded(text: Message) -> str:
    return text if isinstance(text, str) else _(text)


def _markdown(block: Block) -> str:
    return worded(block) if isinstance(block, str | Template) else block.markdown()


def _html(block: Block) -> str:
    return f"<p>{_inline(worded(block))}</p>" if isinstance(block, str | Template) else block.html()


def _cell(value: Any) -> str:
    return _(value) if isinstance(value, Template) else number(value)


def _cells(tag: str, row: Iterable[Any]) -> str:
    cells = "".join(f"<{tag}>{_inline(_cell(cell))}</{tag}>" for cell in row)
    return f"<tr>{cells}</tr>"


def _inline(text: str) -> str:
    return "".join(map(_span, INLINE.split(text)))


def _span(text: str) -> str:
    if text.startswith("$"):
        tex, _dollar, stop = text[1:].partition("$")  # no line may start with the stop
        return f'<span style="white-space: nowrap">{mathml(tex)}{stop}</span>'
    if text.startswith("`"):
        return f"<code>{escape(text.strip('`'))}</code>"
    if text.startswith("**"):
        return f"<b>{escape(text.strip('*'))}</b>"
    return escape(text, quote=False)
