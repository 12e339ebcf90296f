"""Sentences about a study, as plain text."""

from ...locale import _
from ...tables.shorten import some
from ...tables.table import MOST_GROUPS
from ..groups import OTHER, colouring
from .study import Study


def notes(study: Study) -> list[str]:
    """What is being analysed, and whatever the figures alone would not give away."""
    table = study.table
    d = len(table.columns)
    group = _listed(study, [study.group])
    notes = [_(t"Features in use: {d:,}."), table.usage()]
    if study.flips:
        names = some([f"PC{number}" for number in study.flips])
        notes.append(_(t"Flipped: {names}."))
    if study.constant:
        names = _listed(study, study.constant)
        notes.append(_(t"These never change, so they add nothing: {names}."))
    if study.group in table.columns:
        notes.append(
            _(
                t"{group} colours the dots and is also a feature. "
                t"If it only names groups, make it a label under Table."
            )
        )
    count = len(groups(study))
    if count > MOST_GROUPS:
        most = MOST_GROUPS - 1
        other = _(OTHER)
        notes.append(
            _(
                t"{group} has {count:,} values. The {most} most "
                t"common have their own colour, and the rest are {other}."
            )
        )
    return notes


def groups(study: Study) -> set[str]:
    """There are none along a colour scale."""
    if colouring(study.result, study.color).labels is None:
        return set()
    return set(study.selected.label(study.group))


def not_supplementary(study: Study) -> list[str]:
    """The measurements that are neither in use nor correlated with the components."""
    sentences = []
    if study.patchy:
        names = _listed(study, study.patchy)
        sentences.append(_(t"These columns are left out for gaps: {names}."))
    if study.level:
        names = _listed(study, study.level)
        sentences.append(_(t"These are left out, as they never change: {names}."))
    return sentences


def too_few_components(study: Study) -> str:
    """What stands in for a figure."""
    if len(study.table.columns) == 1:
        return _("Only one column is in use. Choose more under Table.")
    return _(
        t"This figure needs more components, and these columns give only {study.rank}. "
        t"It takes more columns that vary, or more rows."
    )


def _listed(study: Study, columns: list[str]) -> str:
    return some([study.table.shown(name) for name in columns])
