"""Messages that speak of a row or of a column."""

from ..locale import Message


def by_axis[T](axis: str, for_rows: T, for_columns: T) -> T:
    """The one of two messages that suits `axis`, which is "row" or "column"."""
    return for_columns if axis == "column" else for_rows


def line_name(axis: str, number: int) -> Message:
    return by_axis(axis, t"row {number}", t"column {number}")
