"""Headings, sentences and tables of numbers, written as plain text or as HTML."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..locale import _
from ..require import Array
from ..tables.describe import aligned, as_inert_html, width
from ..tables.shorten import shortened

LONGEST_NAME = 40
SMALLEST_P = 0.001
MOST_DECIMALS = 8


class Style(Enum):
    """How a column's numbers are written."""

    PLAIN = auto()  # they have no unit, and all get the same decimals
    MEASURED = auto()  # they have units, so each may be of any size
    PROPORTION = auto()
    COUNT = auto()
    P_VALUE = auto()


class Column(NamedTuple):
    """`key` heads it in a CSV file. `component` is the one that it is about, counting from 0.

    heading: in English, marked with the context "heading". It is translated where it is shown.
    """

    key: str
    heading: str
    values: Array
    style: Style = Style.PLAIN
    component: int = 0


@dataclass(frozen=True, eq=False)
class Listing:
    """Columns of numbers, with a name on every row.

    corner: what the rows are. sizes: the rows that matter most have the largest; with no sizes,
    the first do. is_ranked: show the largest first, even if there is room for all.
    corner and names are English, as a saved file has them. shown: gives the names to display.
    """

    corner: str
    names: Sequence[str]
    columns: Sequence[Column]
    sizes: Array | None = None
    is_ranked: bool = False
    shown: Callable[[], Sequence[str]] | None = None


class Heading(NamedTuple):
    text: str


class Room(NamedTuple):
    """A listing of more than `whole` rows shows only `rows` of them."""

    whole: int
    rows: int
    components: int


ON_SCREEN = Room(whole=50, rows=12, components=10)

type Page = list[Heading | str | Listing]


class Displayed:
    """What has a page shows it, in a notebook and in a terminal."""

    def page(self) -> Page:
        raise NotImplementedError

    def __repr__(self) -> str:
        return as_text(self.page())

    def _repr_html_(self) -> str:
        return as_html(self.page())


def numbered(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{i + 1}" for i in range(count)]


def by_component(prefix: str, matrix: Array, style: Style = Style.PLAIN) -> list[Column]:
    """A matrix's columns, called PC1, PC2, … or the like."""
    names = numbered(prefix, matrix.shape[1])
    return [Column(name, name, matrix[:, i], style, i) for i, name in enumerate(names)]


def p_value(p: float) -> str:
    return f"p < {SMALLEST_P}" if p < SMALLEST_P else f"p = {p:.3f}"


def as_text(page: Page) -> str:
    lines = []
    for part in page:
        match part:
            case Heading(text):
                lines += ["", text, "-" * width(text)]
            case Listing():
                columns = zip(*_cells(part, ON_SCREEN), strict=True)
                lines += [aligned(list(map(list, columns))), *_omissions(part, ON_SCREEN)]
            case str():
                lines.append(part)
    return "\n".join(lines).lstrip("\n")


def as_html(page: Page, room: Room = ON_SCREEN) -> str:
    """Colours come from the notebook's theme, and the classes keep MathJax out."""
    parts = []
    for part in page:
        match part:
            case Heading(text):
                parts.append(f"<p><strong>{as_inert_html(text)}</strong></p>")
            case Listing():
                parts.append(_html_table(_cells(part, room)))
                parts += [f"<p><small>{note}</small></p>" for note in _omissions(part, room)]
            case str():
                parts.append(f"<p>{as_inert_html(part)}</p>")
    return f'<div class="pca-report tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _shown_rows(listing: Listing, room: Room) -> NDArray[np.intp]:
    count = len(listing.names)
    fits = count <= room.whole
    keeps_order = fits and not listing.is_ranked
    if listing.sizes is None or keeps_order:
        order = np.arange(count)
    else:
        order = np.argsort(-listing.sizes, kind="stable")
    return order if fits else order[: room.rows]


def _omissions(listing: Listing, room: Room) -> list[str]:
    notes = []
    count = len(listing.names)
    if count > room.whole and listing.sizes is None:
        notes.append(_(t"These are the first {room.rows:,} of {count:,} rows."))
    elif count > room.whole:
        notes.append(_(t"These are the {room.rows:,} largest of {count:,} rows."))
    components = 1 + max(column.component for column in listing.columns)
    if components > room.components:
        notes.append(_(t"These are the first {room.components} of {components:,} components."))
    return notes


def _cells(listing: Listing, room: Room) -> list[list[str]]:
    """The headings, and then each row that there is room for."""
    rows = _shown_rows(listing, room)
    columns = [column for column in listing.columns if column.component < room.components]
    decimals = _decimals([one.values[rows] for one in columns if one.style is Style.PLAIN])
    headings = [listing.corner, *(column.heading for column in columns)]
    lines = [[_(heading, "heading") for heading in headings]]
    names = listing.shown() if listing.shown else listing.names
    for i, name in zip(rows, _short_names([names[i] for i in rows]), strict=True):
        lines.append([name, *(_number(one.values[i], one.style, decimals) for one in columns)])
    return lines


def _short_names(names: list[str]) -> list[str]:
    """Names that repeat stay as they are."""
    on_one_line = [" ".join(name.split()) for name in names]
    distinct = list(dict.fromkeys(on_one_line))
    short = dict(zip(distinct, shortened(distinct, LONGEST_NAME), strict=True))
    return [short[name] for name in on_one_line]


def _decimals(columns: list[Array]) -> int:
    """Three, as SPSS gives, or more if the largest number would get fewer than three digits."""
    largest = float(np.abs(columns).max(initial=0))
    needed = 2 - math.floor(math.log10(largest)) if largest else 0
    return max(3, needed) if needed <= MOST_DECIMALS else 3


def _number(value: float, style: Style, decimals: int) -> str:
    match style:
        case Style.PLAIN:
            return f"{value:z.{decimals}f}"
        case Style.MEASURED:
            suits_decimals = value == 0 or 0.01 <= abs(value) < 1e9
            return f"{value:z.3f}" if suits_decimals else f"{value:#.3g}"
        case Style.PROPORTION:
            return f"{value:.1%}"
        case Style.COUNT:
            return f"{value:.0f}"
        case Style.P_VALUE:
            return f"< {SMALLEST_P}" if value < SMALLEST_P else f"{value:.3f}"


def _html_table(cells: list[list[str]]) -> str:
    header, *rows = ([as_inert_html(cell) for cell in row] for row in cells)
    head = "".join(f"<th>{cell}</th>" for cell in header)
    body = "".join(
        f'<tr><th scope="row">{name}</th><td>{"</td><td>".join(numbers)}</td></tr>'
        for name, *numbers in rows
    )
    table = f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody>"
    return f'<div style="overflow-x: auto"><table style="margin-left: 0">{table}</table></div>'
