"""A study in words and tables: its summary, and the text of each page."""

from collections.abc import Callable
from dataclasses import replace
from html import escape

import matplotlib
import numpy as np

from ..charts.colors import OTHER, colors
from ..charts.maps import component_name
from ..plots.names import undrawable
from ..plots.panels import number
from ..plots.style import cjk_font
from ..require import Array
from ..tables.shorten import shortened, some
from ..tables.table import MOST_GROUPS
from .controls import html_row, html_table, paragraph
from .odd_rows import odd_rows
from .study import MOST_COMPONENTS, Study

CORNER = 3, 8  # rows and columns of the numbers in use
MOST_LINES = 50
MOST_NAMED = 5  # features in each component
SMALL_PRINT = (
    "<p><small>The numbers in brackets are weights. A feature is named if its weight is at least "
    "half as large as the largest. Low scores go with the opposite, and which end is called high "
    "is arbitrary.</small></p>"
)


def summary(study: Study) -> str:
    """What is being analysed, and whatever the figures alone would not give away."""
    table = study.table
    notes = [f"Features in use: {len(table.columns):,}.", table.usage()]
    if study.flips:
        notes.append(f"Flipped: {some([f'PC{number}' for number in study.flips])}.")
    if study.constant:
        notes.append(f"These never change, so they add nothing: {some(study.constant)}.")
    if study.group in table.columns:
        notes.append(
            f"{some([study.group])} colours the dots and is also a feature. "
            "If it only names groups, make it a label on the Table page."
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
    table = study.table
    height, width = CORNER
    samples = shortened(table.row_names[:height], 30)
    rows = [
        html_row([sample, *(f"{value:.10g}" for value in values)])
        for sample, values in zip(samples, table.values[:height, :width], strict=True)
    ]
    names = ["sample", *shortened(table.columns[:width], 30)]
    account = replace(table.account(), gives_advice=False)
    return html_table("The first numbers that PCA is given:", names, rows) + account.as_html()


def not_kept_aside(study: Study) -> str:
    """The measurements that are neither in use nor correlated with the components."""
    page = ""
    if study.patchy:
        page += paragraph(f"These columns are left out for gaps: {some(study.patchy)}.")
    if study.level:
        page += paragraph(f"These are left out, as they never change: {some(study.level)}.")
    return page


def more_components(k: int) -> str:
    if k <= MOST_COMPONENTS:
        return ""
    return paragraph(f"These are the first {MOST_COMPONENTS} components. Save writes {k}.")


def too_few_components(study: Study) -> str:
    """What stands in for a figure."""
    if len(study.table.columns) == 1:
        return paragraph("Only one column is in use. Choose more on the Table page.")
    return paragraph(
        f"This figure needs more components, and these columns give only {study.rank}. "
        "It takes more columns that vary, or more rows."
    )


def _groups(study: Study) -> set[str]:
    """There are none along a colour scale."""
    if colors(study.result, study.color).groups is None:
        return set()
    return set(study.selected.label(study.group))


def loadings(study: Study, k: int) -> str:
    result = study.result.keep(min(k, MOST_COMPONENTS))
    heads = [component_name(result, i) for i in range(result.k)]
    if result.standardized:
        caption = "Each loading is the correlation between a feature and a component's scores."
    else:
        caption = "Each loading is a feature's weight times the component's standard deviation."
    page = _signed(
        caption, ["feature", *heads], study.table.columns, result.loadings, result.standardized
    )
    if study.aside:
        caption = "These columns took no part. Each number is a correlation with a component."
        correlations = study.aside_correlations(result.k)
        page += _signed(caption, ["kept aside", *heads], study.aside, correlations, True)
    return page + not_kept_aside(study) + more_components(k)


def contributions(study: Study, k: int) -> str:
    result = study.result.keep(min(k, MOST_COMPONENTS))
    features = _shares(
        "A contribution is the percentage of a component that comes from one feature. "
        "A cos² is the share of the feature's variance that the component shows.",
        "feature",
        study.table.columns,
        result.contributions,
        result.cos2,
    )
    samples = _shares(
        "A sample contributes to a component's variance. Its cos² is the share of its squared "
        "distance from the mean that the component shows.",
        "sample",
        result.row_names,
        result.sample_contributions,
        result.sample_cos2,
    )
    return features + samples + more_components(k)


def _signed(
    caption: str, heads: list[str], names: list[str], values: Array, is_unitless: bool
) -> str:
    shown = np.sort(_largest(np.linalg.norm(values, axis=1)))
    rows = []
    for name, line in zip(shortened([names[j] for j in shown], 40), values[shown], strict=True):
        size = 1 if is_unitless else np.abs(line).max() or 1
        rows.append(html_row([name, *(number(x, size) for x in line)]))
    return html_table(caption, heads, rows) + _rest(len(names))


def _shares(caption: str, kind: str, names: list[str], percents: Array, cos2: Array) -> str:
    """The largest contributors come first."""
    shown = _largest(percents.sum(axis=1))
    size = min(percents.max(), 10)
    components = [f"PC{i + 1}" for i in range(percents.shape[1])]
    heads = [kind, *(f"{pc} (%)" for pc in components), *(f"{pc} cos²" for pc in components)]
    rows = [
        html_row([name, *(number(x, size) for x in percents[j]), *map(number, cos2[j])])
        for name, j in zip(shortened([names[j] for j in shown], 40), shown, strict=True)
    ]
    return html_table(caption, heads, rows) + _rest(len(names))


def _largest(sizes: Array) -> np.ndarray:
    return np.argsort(-sizes, kind="stable")[:MOST_LINES]


def _rest(count: int) -> str:
    if count <= MOST_LINES:
        return ""
    return paragraph(f"These are the {MOST_LINES} largest. Save writes all {count:,}.")


def meaning(study: Study, k: int) -> str:
    names = shortened(study.table.columns, 60)
    parts = [_component(study, i, names) + _tie(study, i) for i in range(min(k, MOST_COMPONENTS))]
    components = "".join(f"<p>{part}</p>" for part in parts)
    return components + more_components(k) + SMALL_PRINT + odd_rows(study, k)


def _component(study: Study, i: int, names: list[str]) -> str:
    weights = study.result.directions[:, i]
    share = study.result.explained_ratio[i]
    sizes = np.abs(weights)
    strong = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes >= sizes.max() / 2)]
    features = [
        f"{'high' if weights[j] > 0 else 'low'} <b>{escape(names[j])}</b> "
        f"({number(weights[j], min(1, 5 * sizes.max()))})"
        for j in strong[:MOST_NAMED]
    ]
    if len(strong) > MOST_NAMED:
        features.append(f"{len(strong) - MOST_NAMED:,} more")
    return (
        f"<b>PC{i + 1}</b> holds {share:.1%} of the variance. "
        f"High scores go with {_list(features)}."
    )


def _tie(study: Study, i: int) -> str:
    values = study.result.eigenvalues
    neighbours = [j for j in (i - 1, i + 1) if 0 <= j < study.rank]
    level = [f"PC{j + 1}" for j in neighbours if 0.9 < values[j] / values[i] < 1 / 0.9]
    if not level:
        return ""
    return f" It is nearly level with {_list(level)}, so do not trust it on its own."


def _list(items: list[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


TEXTS: dict[str, Callable[[Study, int], str]] = {  # by page, for a study and its k
    "Table": lambda study, _: report(study),
    "Circle": lambda study, _: not_kept_aside(study),
    "Loadings": loadings,
    "Contributions": contributions,
    "Reading": meaning,
}
