"""What the workbench says about a study, as HTML, and the code that repeats it."""

from html import escape
from pathlib import Path

import matplotlib
import numpy as np

from ..describe import some
from ..plots.names import undrawable
from ..plots.panels import number
from ..plots.style import cjk_font
from .study import EXAMPLE, MOST_GROUPS, OTHER, Study

MOST_READ = 10  # components
MOST_NAMED = 5  # features in each


def page(name: str, study: Study, k: int) -> str:
    """A page of text, or what stands in for a figure that the study has too few components for."""
    if name == "Table":
        return preview(study)
    if name == "Reading":
        return reading(study, k)
    if name == "Code":
        return f'<pre style="white-space: pre-wrap; margin: 0">{escape(code(study, k))}</pre>'
    if len(study.table.columns) == 1:
        return "<p>Only one column is chosen. Ctrl-click (⌘ on a Mac) to add more.</p>"
    return (
        f"<p>This figure needs more components, and these columns give only {study.rank}. "
        "It takes more columns that vary, or more rows.</p>"
    )


def summary(study: Study) -> str:
    """What is being analysed, and whatever the figures alone would not give away."""
    table = study.table
    notes = [f"Rows: {len(table):,}. Columns in use: {len(table.columns):,}."]
    if table.dropped_rows:
        notes.append(f"Rows dropped for gaps: {len(table.dropped_rows):,}.")
    if len(study.drawn) < len(table):
        notes.append(f"PCA uses every row; the figures draw {len(study.drawn):,} at random.")
    if study.constant:
        notes.append(f"These never change, so they add nothing: {some(study.constant)}.")
    if study.group_count > MOST_GROUPS:
        notes.append(
            f"{some([study.group])} has {study.group_count:,} values. The {MOST_GROUPS - 1} most "
            f"common have their own colour, and the rest are {OTHER}."
        )
    if undrawable([*table.columns, *study.groups]):
        notes.append("The figures show □ for letters that their fonts lack.")
        if not cjk_font():
            notes.append(
                "For Chinese, install the font Noto Sans CJK, delete the fontlist files in "
                f"{matplotlib.get_cachedir()}, and restart the kernel."
            )
    return f"<p><b>{escape(table.name)}.</b> {escape(' '.join(notes))}</p>"


def preview(study: Study) -> str:
    """read_table's own report, above the top left corner of the numbers."""
    table = study.table
    rows = [["row", *(some([name]) for name in table.columns[:8])]]
    for row, values in zip(table.row_numbers, table.values[:5, :8], strict=False):
        rows.append([str(row), *(f"{value:.10g}" for value in values)])
    more = "<td>…</td>" * (len(table.columns) > 8)
    lines = ["".join(f"<td>{escape(cell)}</td>" for cell in row) + more for row in rows]
    head, body = f"<thead><tr>{lines[0]}</tr></thead>", "</tr><tr>".join(lines[1:])
    return f"{table._repr_html_()}<p>The first rows in use:</p><table>{head}<tr>{body}</tr></table>"


def reading(study: Study, k: int) -> str:
    parts = [f"<p>{_component(study, i)}</p>" for i in range(min(k, MOST_READ))]
    furthest = np.argsort(-np.linalg.norm(study.result.scores, axis=1))[:3]
    rows = ", ".join(str(study.table.row_numbers[i]) for i in furthest)
    parts.append(
        f"<p>Furthest from the mean, and so worth checking, are the file's rows {rows}.</p>"
    )
    rest = f"The first {MOST_READ} components are shown; <i>Save</i> writes all {k}. "
    return "".join(parts) + (
        f"<p><small>{rest * (k > MOST_READ)}The numbers in brackets are weights. A feature is "
        "named if its weight is at least half as large as the largest. Low scores go with the "
        "opposite, and which end is called high is arbitrary.</small></p>"
    )


def _component(study: Study, i: int) -> str:
    weights, values = study.result.directions[:, i], study.result.eigenvalues
    sizes = np.abs(weights)
    strong = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes >= sizes.max() / 2)]
    features = [
        f"{'high' if weights[j] > 0 else 'low'} <b>{escape(some([study.table.columns[j]]))}</b> "
        f"({number(weights[j], min(1, 5 * sizes.max()))})"
        for j in strong[:MOST_NAMED]
    ]
    if len(strong) > MOST_NAMED:
        features.append(f"{len(strong) - MOST_NAMED:,} more")
    listed = " and ".join(filter(None, [", ".join(features[:-1]), features[-1]]))
    text = f"<b>PC{i + 1}</b> holds {study.result.explained_ratio[i]:.1%} of the variance. "
    text += f"High scores go with {listed}."
    neighbours = [j for j in (i - 1, i + 1) if 0 <= j < study.rank]
    if level := [f"PC{j + 1}" for j in neighbours if 0.9 < values[j] / values[i] < 1 / 0.9]:
        text += f" It is nearly level with {' and '.join(level)}, so do not trust it on its own."
    return text


def code(study: Study, k: int) -> str:
    """Python that gives the same result from the same file."""
    origin, table = study.origin, study.table
    lines, path = ["from pcalesson import pca, read_table", ""], repr(origin.path)
    if origin.path == EXAMPLE.path:
        lines.insert(1, "from pcalesson.folders import DATA")
        path = f"DATA / {Path(origin.path).name!r}"
    if origin.content is not None:
        lines.append("# First put the file that you uploaded in the same folder as this notebook.")
    lines.append(f"table = read_table({', '.join([path, *option_texts(origin.options)])})")
    if table.columns != study.as_read.columns:
        chosen = set(table.columns)
        unused = [name for name in table.numeric_columns if name not in chosen]
        in_order = table.columns == [name for name in table.numeric_columns if name in chosen]
        shorter = in_order and len(chosen) > len(unused) + 6
        all_but = f"[name for name in table.numeric_columns if name not in {unused}]"
        lines.append(f"table = table.select({all_but if shorter else table.columns})")
    lines.append(f"result = pca(table, k={k}, standardize={study.result.standardized})")
    if study.group:
        lines.append(f"groups = table.labels[{study.group!r}]")
    return "\n".join(lines) + "\n"


def option_texts(options: dict[str, object]) -> list[str]:
    return [f"{name}={value!r}" for name, value in options.items()]
