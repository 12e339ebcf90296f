"""The pieces of HTML that the workbench's pages share. Each escapes the text that it is given."""

import re
from collections.abc import Iterable
from html import escape

OPTION_IN_CODE = re.compile(
    r"\b(columns|samples|sheet|encoding|separator|decimal|header|last_row|quotes|totals|gap_codes)="
)


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def alert(text: str) -> str:
    return f'<p role="alert">{escape(text)}</p>'


def row(cells: Iterable[object], kind: str = "", last_spans: int = 1) -> str:
    *others, last = (escape(str(cell)) for cell in cells)
    span = f' colspan="{last_spans}"' if last_spans > 1 else ""
    inside = "".join(f"<td>{cell}</td>" for cell in others)
    return f'<tr class="{kind}">{inside}<td{span}>{last}</td></tr>'


def table(caption: str, names: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(f"<th>{escape(name)}</th>" for name in names)
    parts = f"<thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody>"
    return f'{paragraph(caption)}<div class="pca-grid"><table>{parts}</table></div>'


def without_code(message: str) -> str:
    """The reader's message without its advice on options to type, which have controls here."""
    first, *rest = re.split(r"(?<=\.) (?=[A-Z])", message)
    return " ".join([first, *(one for one in rest if not OPTION_IN_CODE.search(one))])
