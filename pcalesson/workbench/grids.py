"""The Loadings and Contributions pages: a line of numbers for each feature or sample."""

import numpy as np

from ..charts.maps import component_name
from ..plots.panels import number
from ..require import Array
from ..tables.shorten import shortened
from . import markup
from .pages import more_components, not_kept_aside
from .study import MOST_COMPONENTS, Study

MOST_LINES = 50


def loadings(study: Study, k: int) -> str:
    result = study.result.keep(min(k, MOST_COMPONENTS))
    heads = [component_name(result, i) for i in range(result.k)]
    if result.standardized:
        caption = "Each loading is the correlation between a feature and a component's scores."
    else:
        caption = "Each loading is a feature's weight times the component's standard deviation."
    names, is_unitless = study.table.columns, result.standardized
    page = _signed(caption, ["feature", *heads], names, result.loadings, is_unitless)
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
        rows.append(markup.row([name, *(number(x, size) for x in line)]))
    return markup.table(caption, heads, rows) + _rest(len(names))


def _shares(caption: str, kind: str, names: list[str], percents: Array, cos2: Array) -> str:
    """The largest contributors come first."""
    shown, size = _largest(percents.sum(axis=1)), min(percents.max(), 10)
    components = [f"PC{i + 1}" for i in range(percents.shape[1])]
    heads = [kind, *(f"{pc} (%)" for pc in components), *(f"{pc} cos²" for pc in components)]
    rows = [
        markup.row([name, *(number(x, size) for x in percents[j]), *map(number, cos2[j])])
        for name, j in zip(shortened([names[j] for j in shown], 40), shown, strict=True)
    ]
    return markup.table(caption, heads, rows) + _rest(len(names))


def _largest(sizes: Array) -> np.ndarray:
    return np.argsort(-sizes, kind="stable")[:MOST_LINES]


def _rest(count: int) -> str:
    if count <= MOST_LINES:
        return ""
    return markup.paragraph(f"These are the {MOST_LINES} largest. Save writes all {count:,}.")
