"""A study in words and tables: its summary, and the text of each page."""

from collections.abc import Callable
from dataclasses import replace
from html import escape

import matplotlib
import numpy as np

from ..core.display import ON_SCREEN, as_html
from ..core.studies import words
from ..core.studies.figures import Display
from ..core.studies.study import MOST_COMPONENTS, Study
from ..locale import N_, _, listed, sentences
from ..plots.names import undrawable
from ..plots.panels import number
from ..plots.style import cjk_font
from ..tables.shorten import shortened
from .controls import html_row, html_table, paragraph
from .odd_rows import odd_rows

CORNER = 3, 8  # rows and columns of the numbers in use
MOST_NAMED = 5  # features in each component
SMALL_PRINT = N_(
    "The numbers in brackets are weights. A feature is named if its weight is at least "
    "half as large as the largest. Low scores go with the opposite, and which end is called high "
    "is arbitrary."
)


def summary(study: Study) -> str:
    """The study's notes, and a warning if the figures' fonts lack some of its letters."""
    table = study.table
    notes = words.notes(study)
    groups = words.groups(study)
    if undrawable([*table.columns, *groups, *(table.row_names if table.named_by else [])]):
        notes.append(_("The figures show □ for letters that their fonts lack."))
        if not cjk_font():
            folder = matplotlib.get_cachedir()
            cure = _(
                t"For rarer Chinese characters, install the font Noto Sans CJK, delete the "
                t"fontlist files in {folder}, and restart the kernel."
            )
            notes.append(cure)
    title = _(t"{table.name}.")
    return f"<p>{sentences(f'<b>{escape(title)}</b>', escape(sentences(*notes)))}</p>"


def numbers_in_use(study: Study) -> str:
    """The top left corner of the numbers in use, and the table's own account of itself."""
    table = study.table
    height, width = CORNER
    samples = shortened([table.shown(name) for name in table.row_names[:height]], 30)
    rows = [
        html_row([sample, *(f"{value:.10g}" for value in values)])
        for sample, values in zip(samples, table.values[:height, :width], strict=True)
    ]
    names = [_("sample"), *shortened([table.shown(name) for name in table.columns[:width]], 30)]
    account = replace(table.account(), gives_advice=False)
    return html_table(_("The first numbers that PCA is given:"), names, rows) + account.as_html()


def not_supplementary(study: Study) -> str:
    return "".join(map(paragraph, words.not_supplementary(study)))


def more_components(k: int) -> str:
    if k <= MOST_COMPONENTS:
        return ""
    return paragraph(_(t"These are the first {MOST_COMPONENTS} components. Save writes {k}."))


def report(study: Study, display: Display) -> str:
    page = as_html(study.report(display.k, display.is_rotated).page())
    return page + not_supplementary(study) + _more_in_files(study, display.k)


def contributions(study: Study, display: Display) -> str:
    tables = study.report(display.k, is_rotated=False)
    page = as_html([*tables.table("features").page(), *tables.table("samples").page()])
    return page + _more_in_files(study, display.k)


def _more_in_files(study: Study, k: int) -> str:
    is_whole = max(study.table.values.shape) <= ON_SCREEN.whole and k <= ON_SCREEN.components
    return "" if is_whole else paragraph(_("Save writes every table whole."))


def meaning(study: Study, k: int) -> str:
    names = shortened([study.table.shown(name) for name in study.table.columns], 60)
    parts = [
        sentences(_component(study, i, names), _tie(study, i))
        for i in range(min(k, MOST_COMPONENTS))
    ]
    components = "".join(f"<p>{part}</p>" for part in parts)
    small_print = f"<p><small>{escape(_(SMALL_PRINT))}</small></p>"
    return components + more_components(k) + small_print + odd_rows(study, k)


def _component(study: Study, i: int, names: list[str]) -> str:
    weights = study.result.directions[:, i]
    proportion = study.result.explained_ratio[i]
    sizes = np.abs(weights)
    strong = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes >= sizes.max() / 2)]
    size = min(1, 5 * sizes.max())
    parts = [_feature(names[j], weights[j], size) for j in strong[:MOST_NAMED]]
    if (more := len(strong) - MOST_NAMED) > 0:
        features = _(t"{listed(parts)} and {more:,} more")
    else:
        features = _list(parts)
    component = f"<b>PC{i + 1}</b>"
    return _(t"{component} holds {proportion:.1%} of the variance. High scores go with {features}.")


def _feature(name: str, value: float, size: float) -> str:
    feature = f"<b>{escape(name)}</b>"
    weight = number(value, size)
    return _(t"high {feature} ({weight})" if value > 0 else t"low {feature} ({weight})")


def _tie(study: Study, i: int) -> str:
    values = study.result.eigenvalues
    neighbours = [j for j in (i - 1, i + 1) if 0 <= j < study.rank]
    level = [f"PC{j + 1}" for j in neighbours if 0.9 < values[j] / values[i] < 1 / 0.9]
    if not level:
        return ""
    others = _list(level)
    return _(t"It is nearly level with {others}, so do not trust it on its own.")


def _list(items: list[str]) -> str:
    *first, last = items
    others = listed(first)
    return _(t"{others} and {last}") if others else last


TEXTS: dict[str, Callable[[Study, Display], str]] = {  # by page
    "Table": lambda study, display: numbers_in_use(study),
    "Circle": lambda study, display: not_supplementary(study),
    "Report": report,
    "Contributions": contributions,
    "Reading": lambda study, display: meaning(study, display.k),
}
