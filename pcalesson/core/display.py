"""Sentences and tables of numbers, written as plain text or as HTML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..require import Array
from ..tables.describe import as_inert_html
from ..tables.shorten import shortened

MOST_ROWS = 30
MOST_COLUMNS = 10
LONGEST_NAME = 40


@dataclass(frozen=True, eq=False)
class Listing:
    """Numbers with a name on every row and column. NaN stands for an empty cell.

    corner: what the rows are. percent: the columns that hold proportions.
    """

    corner: str
    rows: Sequence[str]
    columns: Sequence[str]
    values: Array
    percent: tuple[int, ...] = ()


type Page = list[str | Listing]


class Displayed:
    """What has a page shows it, in a notebook and in a terminal."""

    def page(self) -> Page:
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n".join(_text(part) for part in self.page())

    def _repr_html_(self) -> str:
        parts = "".join(_html(part) for part in self.page())
        return f'<div class="tex2jax_ignore mathjax_ignore">{parts}</div>'


def numbered(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{i + 1}" for i in range(count)]


def p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def _cells(listing: Listing) -> Iterator[list[str]]:
    yield [listing.corner, *listing.columns[:MOST_COLUMNS]]
    names = shortened(listing.rows[:MOST_ROWS], LONGEST_NAME)
    for name, line in zip(names, listing.values[:, :MOST_COLUMNS], strict=False):
        yield [
            name,
            *(f"{x:.1%}" if j in listing.percent else f"{x:z.3f}" for j, x in enumerate(line)),
        ]


def _text(part: str | Listing) -> str:
    if isinstance(part, str):
        return part
    rows = list(_cells(part))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "   ".join(c.rjust(w) for c, w in zip(row, widths, strict=True)) for row in rows
    )


def _html(part: str | Listing) -> str:
    if isinstance(part, str):
        return f"<p>{as_inert_html(part)}</p>"
    header, *rows = ([as_inert_html(cell) for cell in row] for row in _cells(part))
    head = "".join(f"<th>{cell}</th>" for cell in header)
    body = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
