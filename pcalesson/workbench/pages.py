"""A study in words and tables: its summary, what was read, and what is left out."""

from copy import copy
from html import escape

import matplotlib

from ..charts.colors import OTHER, colors
from ..plots.names import undrawable
from ..plots.style import cjk_font
from ..tables.shorten import shortened, some
from ..tables.table import MOST_GROUPS
from . import markup
from .study import MOST_COMPONENTS, Study

CORNER = 3, 8  # rows and columns of the numbers in use


def summary(study: Study) -> str:
    """What is being analysed, and whatever the figures alone would not give away."""
    table = study.table
    notes = [f"Samples: {len(table):,}. Features in use: {len(table.columns):,}."]
    if table.dropped_rows:
        notes.append(f"Samples dropped for gaps: {len(table.dropped_rows):,}.")
    if study.flips:
        notes.append(f"Flipped: {some([f'PC{number}' for number in study.flips])}.")
    if study.constant:
        notes.append(f"These never change, so they add nothing: {some(study.constant)}.")
    if study.group in table.columns:
        notes.append(
            f"{some([study.group])} colours the dots and is also a feature. "
            "If it only names groups, take it out of the list."
        )
    groups = _groups(study)
    if len(groups) > MOST_GROUPS:
        notes.append(
            f"{some([study.group])} has {len(groups):,} values. The {MOST_GROUPS - 1} most "
            f"common have their own colour, and the rest are {OTHER}."
        )
    if undrawable([*table.columns, *groups, *(table.row_names if table.named_by else [])]):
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
    return (
        markup.table("The first numbers that PCA is given:", names, rows)
        + table.account().as_html()
    )


def not_kept_aside(study: Study) -> str:
    """The measurements that are neither in use nor correlated with the components."""
    page = ""
    if study.patchy:
        page += markup.paragraph(f"These columns are left out for gaps: {some(study.patchy)}.")
    if study.level:
        page += markup.paragraph(f"These are left out, as they never change: {some(study.level)}.")
    return page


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


def _groups(study: Study) -> set[str]:
    """There are none along a colour scale."""
    if colors(study.result, study.color).groups is None:
        return set()
    return set(study.selected.label(study.group))
