"""What a grid on a screen shows of a file, and the options by which it changes a role.

workbench/static/grid.js paints it. Rows and columns count from 1.
"""

from collections.abc import Collection, Sequence
from itertools import chain

from ..locale import N_, _
from .options import Given
from .reading import Axis, Grid, Reading, Role
from .shorten import cut
from .table import Reason, Table, as_text

ROLE_NAMES = {
    Role.NAMES: N_("Names", "role"),
    Role.SAMPLE: N_("Sample", "role"),
    Role.MEASUREMENT: N_("Measurement", "role"),
    Role.LABEL: N_("Label", "role"),
    Role.SAMPLE_NAME: N_("Sample name", "role"),
    Role.LEFT_OUT: N_("Left out", "role"),
}
OF_FEATURES = [Role.MEASUREMENT, Role.LABEL, Role.SAMPLE_NAME, Role.LEFT_OUT]
CELL_ROOM = 80  # letters


class GridModel:
    """`table` is what the reading gave, if anything. `left_out`: samples taken out since."""

    def __init__(
        self,
        grid: Grid,
        reading: Reading,
        table: Table | None = None,
        left_out: Collection[int] = (),
    ) -> None:
        self.grid = grid
        self.reading = reading
        self.dropped = set(table.dropped_rows if table else [])
        self.set_aside = table.set_aside if table else {}
        self.left_out = set(left_out)
        first_rows = (grid.row(i) for i in range(min(grid.height, 15)))
        self.width = len(reading.column_names) or max(map(len, first_rows), default=0)
        self.asked = [(set(one.rows), set(one.columns)) for one in reading.questions[:100]]

    def outline(self) -> dict[str, object]:
        return {
            "height": self.grid.height,
            "width": self.width,
            "featureAxis": self.reading.feature_axis.value,
            "roleNames": {role.name: _(words, "role") for role, words in ROLE_NAMES.items()},
            "roles": {axis.value: [role.name for role in self.roles(axis)] for axis in Axis},
            "words": _grid_words(),
        }

    def roles(self, axis: Axis) -> list[Role]:
        """Those that a line can be given."""
        roles = OF_FEATURES if axis == self.reading.feature_axis else [Role.SAMPLE, Role.LEFT_OUT]
        if axis == Axis.ROW:
            return [Role.NAMES, *roles]
        return roles if self.reading.column_names else []

    def role(self, axis: Axis, number: int) -> Role | None:
        """None if the read stopped before it had decided."""
        if axis == self.reading.sample_axis and number in self.left_out:
            return Role.LEFT_OUT
        roles = self.reading.roles.get(axis)
        if roles is None or not (roles[number - 1] or self.reading.features):
            return None
        return Role(roles[number - 1])

    def window(self, top: int, left: int, height: int, width: int) -> dict[str, object]:
        rows = range(top, min(top + height, self.grid.height + 1))
        columns = range(left, min(left + width, self.width + 1))
        return {
            "row": [self._line(Axis.ROW, number) for number in rows],
            "column": [self._line(Axis.COLUMN, number) for number in columns],
            "cells": [self._cells(number, columns) for number in rows],
            "asked": [[self._is_asked(row, column) for column in columns] for row in rows],
        }

    def find(self, text: str, row: int, column: int) -> tuple[int, int] | None:
        """The next column whose name holds this text, or else the next row that starts with it."""
        text = text.strip().casefold()
        names = self.reading.column_names
        for j in chain(range(column, len(names)), range(column)[: len(names)]):
            if text in names[j].casefold():
                return 0, j + 1
        for i in chain(range(row, self.grid.height), range(row)):
            if any(text in as_text(cell).casefold() for cell in self.grid.row(i)[:3]):
                return i + 1, 0
        return None

    def with_role(self, given: Given, axis: Axis, numbers: Sequence[int], role: Role) -> Given:
        """The options that give these lines this role, and leave all else as it is."""
        options = self._without_lines(given, axis, numbers)
        names = self.feature_names(axis, numbers)
        if axis == Axis.ROW:
            changes = self._header_and_end(numbers, role)
            if "header" in changes:  # the columns get other names
                options = {name: one for name, one in options.items() if not _has_names(name, one)}
            options |= changes
        if role == Role.LEFT_OUT:
            _add(options, f"skip_{axis}s", self._keys(axis, numbers))
        elif role == Role.SAMPLE:
            if self.dropped.issuperset(numbers):
                raise ValueError(
                    _("This is a sample, but it has a gap. Choose what becomes of gaps.")
                )
            _add(options, f"keep_{axis}s", self._keys(axis, self._in_doubt(axis, numbers, role)))
        elif role == Role.MEASUREMENT:
            self._require_numbers(numbers)
            _add(options, f"keep_{axis}s", self._keys(axis, self._in_doubt(axis, numbers, role)))
            if "columns" in options:
                _add(options, "columns", names)
        elif role == Role.SAMPLE_NAME and names:
            options["names"] = names[0]
        elif role == Role.LABEL:
            _add(options, "labels", self.numeric_names(numbers))
            if any(self.role(axis, number) == Role.SAMPLE_NAME for number in numbers):
                options["names"] = ""
        is_unset = {name for name, value in options.items() if value in (None, [])} - {"columns"}
        return {name: value for name, value in options.items() if name not in is_unset}

    def with_only(self, given: Given, numbers: Sequence[int]) -> Given:
        """The options that make these the only measurements."""
        self._require_numbers(numbers)
        options = self.with_role(given, self.reading.feature_axis, numbers, Role.MEASUREMENT)
        return options | {"columns": self.feature_names(self.reading.feature_axis, numbers)}

    def feature_names(self, axis: Axis, numbers: Sequence[int]) -> list[str]:
        if axis != self.reading.feature_axis:
            return []
        if axis == Axis.COLUMN:
            return [self.reading.column_names[number - 1] for number in numbers]
        features = self.reading.features
        return [features[number].name for number in numbers if number in features]

    def numeric_names(self, numbers: Sequence[int]) -> list[str]:
        features = filter(None, map(self.reading.features.get, numbers))
        return [one.name for one in features if one.numbers is not None]

    def _line(self, axis: Axis, number: int) -> dict[str, object]:
        role = self.role(axis, number)
        names = self.reading.column_names if axis == Axis.COLUMN else []
        return {
            "name": cut(names[number - 1], CELL_ROOM) if names else "",
            "role": None if role is None else role.name,
            "hasGap": self._has_a_gap(axis, number),
        }

    def _has_a_gap(self, axis: Axis, number: int) -> bool:
        if axis == self.reading.sample_axis:
            return number in self.dropped
        feature = self.reading.features.get(number)
        return feature is not None and self.set_aside.get(feature.name) == Reason.HAS_GAPS

    def _cells(self, number: int, columns: range) -> list[str]:
        row = self.grid.row(number - 1)
        return [cut(as_text(row[j - 1]), CELL_ROOM) if j <= len(row) else "" for j in columns]

    def _is_asked(self, row: int, column: int) -> bool:
        return any(
            (rows or columns) and (row in rows or not rows) and (column in columns or not columns)
            for rows, columns in self.asked
        )

    def _keys(self, axis: Axis, numbers: Sequence[int]) -> list[int | str]:
        return [self.reading.column_names[n - 1] if axis == Axis.COLUMN else n for n in numbers]

    def _without_lines(self, given: Given, axis: Axis, numbers: Sequence[int]) -> Given:
        """The options, with no word left on these lines."""
        keys = {*numbers, *self._keys(axis, numbers)}
        names = set(self.feature_names(axis, numbers))
        lists: dict[str, Collection[object]] = {"labels": names, "columns": names}
        lists |= dict.fromkeys([f"skip_{axis}s", f"keep_{axis}s"], keys)
        options = dict(given)
        for option in lists.keys() & given.keys():
            listed = getattr(self.reading.options, option)
            if option in ("labels", "columns"):
                listed = map(self.reading.whole_name, listed)
            options[option] = [one for one in listed if one not in lists[option]]
        if given.get("names") and self.reading.whole_name(given["names"]) in names:
            del options["names"]
        return options

    def _header_and_end(self, numbers: Sequence[int], role: Role) -> Given:
        if role == Role.NAMES:
            return {"header": numbers[0] if len(numbers) == 1 else list(numbers)}
        options: Given = {}
        header = self.reading.found.get("header") or []
        if rest := set(header).intersection(numbers) and set(header).difference(numbers):
            options["header"] = sorted(rest)
        elif set(header).intersection(numbers):
            is_found_anew = role == Role.LEFT_OUT or self.reading.options.header
            options["header"] = None if is_found_anew else False
        last = self.reading.options.last_row
        if last and role != Role.LEFT_OUT and max(numbers) > last:
            options["last_row"] = max(numbers)
        return options

    def _in_doubt(self, axis: Axis, numbers: Sequence[int], role: Role) -> list[int]:
        """The lines that would not get this role by themselves, or that are kept already."""
        kept = set(self.reading.listed("keep", axis)) if axis in self.reading.roles else set()
        asked: set[int] = set()
        for rows, columns in self.asked:
            asked |= rows if axis == Axis.ROW else columns

        def needs_a_word(number: int) -> bool:
            if role == Role.SAMPLE:
                return self.role(axis, number) != role and number not in self.left_out
            feature = self.reading.features.get(number)
            return feature is None or feature.reason is not None

        return [n for n in numbers if n in kept or n in asked or needs_a_word(n)]

    def _require_numbers(self, numbers: Sequence[int]) -> None:
        for feature in filter(None, map(self.reading.features.get, numbers)):
            if feature.numbers is None:
                raise ValueError(_(t"{feature.name!r} holds no numbers, so it cannot be measured."))


def numbers_in(spans: Sequence[Sequence[int]]) -> list[int]:
    """The lines that a grid has selected, from each span's first and last."""
    return sorted({number for first, last in spans for number in range(first, last + 1)})


def _grid_words() -> dict[str, object]:
    """grid.js fills in what is in braces."""
    return {
        "cells": _("The file's cells"),
        "find": _("Find a name"),
        "notFound": _("No row or column is named like “{text}”."),
        "hint": _(
            "Click a row or a column, and choose its role. Shift or Ctrl (⌘) selects several."
        ),
        "hasGap": _("Has a gap"),
        "actions": {"only": _("Use only these"), "colour": _("Colour by", "button")},
        "row": {
            "none": _("Row", "grid"),
            "one": _("Row {number}"),
            "many": _("{count} rows"),
            "bar": _("Role of the row"),
        },
        "column": {
            "none": _("Column", "grid"),
            "one": _("Column {number}"),
            "named": _("Column {name}"),
            "many": _("{count} columns"),
            "bar": _("Role of the column"),
        },
    }


def _has_names(option: str, value: object) -> bool:
    by_name = "names", "labels", "columns", "skip_columns", "keep_columns"
    return option in by_name or isinstance(value, dict)


def _add(options: Given, option: str, keys: Sequence[int | str]) -> None:
    options[option] = [*options.get(option, []), *keys]
