"""Sentences about a study, as plain text."""

from ...tables.shorten import some
from ...tables.table import MOST_GROUPS
from ..groups import OTHER, colouring
from .study import Study


def notes(study: Study) -> list[str]:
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
            "If it only names groups, make it a label under Table."
        )
    count = len(groups(study))
    if count > MOST_GROUPS:
        notes.append(
            f"{some([study.group])} has {count:,} values. The {MOST_GROUPS - 1} most "
            f"common have their own colour, and the rest are {OTHER}."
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
        sentences.append(f"These columns are left out for gaps: {some(study.patchy)}.")
    if study.level:
        sentences.append(f"These are left out, as they never change: {some(study.level)}.")
    return sentences


def too_few_components(study: Study) -> str:
    """What stands in for a figure."""
    if len(study.table.columns) == 1:
        return "Only one column is in use. Choose more under Table."
    return (
        f"This figure needs more components, and these columns give only {study.rank}. "
        "It takes more columns that vary, or more rows."
    )
