"""What tells which row of one table is which row of another."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from ..locale import _
from ..tables.table import Table, as_text

type Index = Any  # pandas' own, which is not imported
type Side = Table | Index


class Keys(NamedTuple):
    """A key for each row of both tables. Rows with equal keys are the same sample."""

    ours: Sequence[Hashable]
    theirs: Sequence[Hashable]
    are_names: bool = False


class Names(NamedTuple):
    heading: str
    cells: list[str]


def index_of(data: Any) -> Index | None:
    return data.index if hasattr(data, "iloc") else None


def shared_keys(ours: Side | None, theirs: Side | None) -> Keys | None:
    """None if nothing but their positions pairs the rows."""
    if ours is None or theirs is None:
        return None
    if isinstance(ours, Table) and isinstance(theirs, Table):
        if ours.shares_rows_with(theirs):
            return Keys(ours.row_numbers, theirs.row_numbers)
        return _by_name(ours, theirs) or _by_place_in_file(ours, theirs)
    if isinstance(ours, Table) or isinstance(theirs, Table):
        return _by_name(ours, theirs)
    overlap = not set(ours).isdisjoint(theirs)
    return Keys(list(ours), list(theirs)) if overlap else _by_name(ours, theirs)


def _by_name(ours: Side, theirs: Side) -> Keys | None:
    our_names = _names(ours)
    their_names = _names(theirs)
    if our_names and (cells := _column_like(our_names, theirs)):
        return Keys(our_names.cells, cells, are_names=True)
    if their_names and (cells := _column_like(their_names, ours)):
        return Keys(cells, their_names.cells, are_names=True)
    if our_names and their_names:
        return Keys(our_names.cells, their_names.cells, are_names=True)
    return None


def _names(side: Side) -> Names | None:
    """An index of whole numbers with no heading only counts the rows."""
    if isinstance(side, Table):
        return Names(side.named_by, side.row_names) if side.named_by else None
    if side.dtype.kind in "iu" and side.name is None:
        return None
    return Names(str(side.name), [as_text(key) for key in side])


def _column_like(names: Names, side: Side) -> list[str] | None:
    """A label with the same heading, or else the text that holds most of these names."""
    if not isinstance(side, Table):
        return None
    if names.heading in side.set_aside:
        return side.label(names.heading)
    wanted = set(names.cells)
    numeric = set(side.numeric_columns)
    texts = [side.label(heading) for heading in side.set_aside if heading not in numeric]
    best = max(texts, key=lambda cells: len(wanted.intersection(cells)), default=[])
    return None if wanted.isdisjoint(best) else best


def _by_place_in_file(ours: Table, theirs: Table) -> Keys:
    """Rows that were dropped for their gaps still take a place, so the rest do not move up."""
    if ours.name == theirs.name and ours.first_row == theirs.first_row:  # one file, read twice
        return Keys(ours.row_numbers, theirs.row_numbers)
    counts = [len(table) + len(table.dropped_rows) for table in (ours, theirs)]
    if counts[0] != counts[1]:
        raise ValueError(
            _(
                t"{ours.name} has {counts[0]} samples and {theirs.name} has {counts[1]}, and they "
                t"share no column of names by which to match them. Give both the samples' names."
            )
        )
    return Keys(ours.places, theirs.places)
