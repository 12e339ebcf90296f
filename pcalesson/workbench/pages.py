"""A study in words and tables: its summary, what was read, and its loadings."""

from copy import copy
from html import escape

import matplotlib
import numpy as np

from ..describe import as_html, some
from ..plots.names import undrawable
from ..plots.panels import number
from ..plots.style import cjk_font
from ..shorten import shortened
from ..table import MOST_GROUPS
from . import markup
from .study import OTHER, Study

MOST_COMPONENTS = 10
MOST_FEATURES = 50  # in the table of loadings
CORNER = 3, 8  # rows and columns of the numbers in use


def summary(study: Study) -> str:
    """What is being analysed, and whatever the figures alone would not give away."""
    table = study.table
    notes = [f"Samples: {len(table):,}. Features in use: {len(table.columns):,}."]
    if table.dropped_rows:
        notes.append(f"Samples dropped for gaps: {len(table.dropped_rows):,}.")
    if len(study.drawn) < len(table):
        notes.append(f"PCA uses every sample; the figures draw {len(study.drawn):,} at random.")
    if study.constant:
        notes.append(f"These never change, so they add nothing: {some(study.constant)}.")
    if study.group in table.columns:
        notes.append(
            f"{some([study.group])} colours the dots and is also a feature. "
            "If it only names groups, take it out of the list."
        )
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


def report(study: Study) -> str:
    """The top left corner of the numbers in use, and the table's own account of itself."""
    table, (height, width) = copy(study.table), CORNER
    notes = map(markup.without_code, table.notes)
    table.notes = [note for note in notes if not markup.OPTION_IN_CODE.search(note)]
    samples = shortened(table.row_names[:height], 30)
    rows = [
        markup.row([sample, *(f"{value:.10g}" for value in values)])
        for sample, values in zip(samples, table.values[:height, :width], strict=True)
    ]
    names = ["sample", *shortened(table.columns[:width], 30)]
    return markup.table("The first numbers that PCA is given:", names, rows) + as_html(table)


def loadings(study: Study, k: int) -> str:
    values = study.result.loadings[:, : min(k, MOST_COMPONENTS)]
    names = shortened(study.table.columns, 40)
    shown = np.sort(np.argsort(-np.linalg.norm(values, axis=1))[:MOST_FEATURES])
    if study.result.standardized:
        caption = "Each loading is the correlation between a feature and a component's scores."
        sizes = np.ones(len(values))
    else:
        caption = "Each loading is a feature's weight times the component's standard deviation."
        sizes = np.abs(values).max(axis=1)
    rows = [markup.row([names[j], *(number(x, sizes[j] or 1) for x in values[j])]) for j in shown]
    page = markup.table(caption, ["feature", *map(study.component, range(values.shape[1]))], rows)
    if len(shown) < len(names):
        page += markup.paragraph(
            f"These {len(shown)} features have the largest loadings. "
            f"Save writes all {len(names):,}."
        )
    return page + more_components(k)


def more_components(k: int) -> str:
    if k <= MOST_COMPONENTS:
        return ""
    return markup.paragraph(f"These are the first {MOST_COMPONENTS} components. Save writes {k}.")


def too_few_components(study: Study) -> str:
    """What stands in for a figure."""
    if len(study.table.columns) == 1:
        return markup.paragraph("Only one column is chosen. Ctrl-click (⌘ on a Mac) to add more.")
    return markup.paragraph(
        f"This figure needs more components, and these columns give only {study.rank}. "
        "It takes more columns that vary, or more rows."
    )
