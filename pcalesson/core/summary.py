"""How a result displays itself: a line for each of the first components."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from .result import PCAResult

MOST = 8  # components listed, besides the last one kept
HEADER = ["component", "variance", "share", "running share", "kept"]
GAP = ["…"] * len(HEADER)


def as_text(result: PCAResult) -> str:
    lines = ["".join(f"{cell:>15}" for cell in row) for row in [HEADER, *_rows(result)]]
    return "\n".join([_title(result), *lines])


def as_html(result: PCAResult) -> str:
    head = "".join(f"<th>{cell}</th>" for cell in HEADER)
    body = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in _rows(result))
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f"<p>{_title(result)}</p>{table}"


def _title(result: PCAResult) -> str:
    n, d = result.analyzed.shape
    scaling = ", standardised" if result.standardized else ""
    count = len(result.eigenvalues)
    return f"PCA of {n} samples × {d} features{scaling}: {result.k} of {count} components kept"


def _rows(result: PCAResult) -> list[list[str]]:
    count, running = len(result.eigenvalues), np.cumsum(result.explained_ratio)
    shown = sorted({*range(min(count, MOST)), result.k - 1})
    rows = []
    for i in shown:
        if i > 0 and i - 1 not in shown:
            rows.append(GAP)
        variance = f"{float(f'{result.eigenvalues[i]:.4g}'):g}"
        shares = f"{result.explained_ratio[i]:.1%}", f"{running[i]:.1%}"
        rows.append([f"PC{i + 1}", variance, *shares, "yes" if i < result.k else "no"])
    if shown[-1] < count - 1:
        rows.append(GAP)
    return rows
