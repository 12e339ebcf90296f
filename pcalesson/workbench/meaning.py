"""The Reading page: what each component's scores go with, and which samples stand out."""

from html import escape

import numpy as np

from ..plots.panels import number
from ..tables.shorten import shortened
from .odd_rows import odd_rows
from .pages import more_components
from .study import MOST_COMPONENTS, Study

MOST_NAMED = 5  # features in each component
SMALL_PRINT = (
    "<p><small>The numbers in brackets are weights. A feature is named if its weight is at least "
    "half as large as the largest. Low scores go with the opposite, and which end is called high "
    "is arbitrary.</small></p>"
)


def meaning(study: Study, k: int) -> str:
    names = shortened(study.table.columns, 60)
    parts = [_component(study, i, names) + _tie(study, i) for i in range(min(k, MOST_COMPONENTS))]
    components = "".join(f"<p>{part}</p>" for part in parts)
    return components + more_components(k) + SMALL_PRINT + odd_rows(study, k)


def _component(study: Study, i: int, names: list[str]) -> str:
    weights, share = study.result.directions[:, i], study.result.explained_ratio[i]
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
