"""How a result displays itself: a title, and a line for each of the first components."""

import numpy as np

from ..locale import _
from ..require import Array
from ..tables.describe import as_inert_html, width

MOST = 8  # components listed, besides the last one kept
SKIPPED = ["…"] * 5


def as_text(title: str, usage: str, eigenvalues: Array, k: int) -> str:
    header = _header()
    widths = [max(12, width(heading) + 3) for heading in header]
    rows = [header, *_rows(eigenvalues, k)]
    lines = ["".join(map(_to_the_right, row, widths, strict=True)) for row in rows]
    return "\n".join(filter(None, [title, usage, *lines]))


def as_html(title: str, usage: str, eigenvalues: Array, k: int) -> str:
    head = "".join(f"<th>{cell}</th>" for cell in _header())
    body = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in _rows(eigenvalues, k))
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    note = f"<p>{as_inert_html(usage)}</p>" if usage else ""
    return f"<p>{title}</p>{note}{table}"


def _header() -> list[str]:
    return [
        _("component", "heading"),
        _("variance", "heading"),
        _("proportion", "heading"),
        _("cumulative proportion", "heading"),
        _("kept", "heading"),
    ]


def _rows(eigenvalues: Array, k: int) -> list[list[str]]:
    proportions = eigenvalues / eigenvalues.sum()
    cumulative = np.cumsum(proportions)
    shown = sorted({*range(min(len(eigenvalues), MOST)), k - 1})
    rows = []
    for i in shown:
        if i > 0 and i - 1 not in shown:
            rows.append(SKIPPED)
        variance = f"{float(f'{eigenvalues[i]:.4g}'):g}"
        kept = _("yes", "kept") if i < k else _("no", "kept")
        rows.append([f"PC{i + 1}", variance, f"{proportions[i]:.1%}", f"{cumulative[i]:.1%}", kept])
    if shown[-1] < len(eigenvalues) - 1:
        rows.append(SKIPPED)
    return rows


def _to_the_right(cell: str, places: int) -> str:
    return " " * (places - width(cell)) + cell
