"""New samples must have the analysed table's columns, with the same logarithms taken."""

from typing import Any

import numpy as np

from .. import require
from ..locale import _
from ..require import Array
from ..tables.table import Table

FAR = 5  # standard deviations from the mean


def in_columns(rows: Any, columns: list[str] | None, count: int) -> Array:
    """The rows' numbers, in the order of `columns` if both have names."""
    values = require.table(_by_name(rows, columns), require.NEW_ROWS)
    if values.shape[1] != count:
        raise ValueError(
            _(
                t"The new rows have {values.shape[1]} columns, but the PCA was computed on "
                t"{count}. Give the same features, in the same order."
            )
        )
    return values


def require_same_logs(rows: object, values: Array, analyzed: Table) -> None:
    """A table tells which logs it has had. Of other numbers, only plain cases can be refused."""
    if isinstance(rows, Table):
        for name in analyzed.columns:
            if rows.logs(name) != analyzed.logs(name):
                ours = _as_code(analyzed.logs(name))
                theirs = _as_code(rows.logs(name))
                raise ValueError(
                    _(
                        t"The PCA was computed on {ours}, but the new rows "
                        t"are {theirs} in the column {name!r}. Treat both alike. "
                        t"If they are alike already, pass the new table's .values."
                    )
                )
        return
    for name, given, known in zip(analyzed.columns, values.T, analyzed.values.T, strict=True):
        if (logs := analyzed.logs(name)) and _lack_logs(given, known, logs):
            ours = _as_code(logs)
            raise ValueError(
                _(
                    t"The PCA was computed on {ours}, but the new rows' numbers for {name!r} "
                    t"are far from those logarithms, and near to the table before them. "
                    t"Take the same logarithms first, with np.log."
                )
            )


def _by_name(rows: Any, columns: list[str] | None) -> Any:
    names = require.column_names(rows)
    if names is None or columns is None or names == columns:
        return rows
    position = {name: i for i, name in enumerate(names)}
    if missing := [name for name in columns if name not in position]:
        raise ValueError(
            _(
                t"The new rows lack the columns {missing}. "
                t"Add them, or pass a plain array to match columns by position."
            )
        )
    if len(position) < len(names) or len(set(columns)) < len(columns):
        raise ValueError(_("Columns cannot be matched when names repeat. Rename them."))
    order = [position[name] for name in columns]
    if hasattr(rows, "iloc"):  # a DataFrame's other columns may hold anything
        return rows.iloc[:, order]
    return np.asarray(rows)[:, order]


def _lack_logs(given: Array, known: Array, logs: tuple[float, ...]) -> bool:
    """Is the typical given number far from the known ones, and near once its logs are taken?"""
    typical = logged = np.median(given)
    with np.errstate(all="ignore"):
        for plus in logs:
            logged = np.log(logged + plus)
    reach = FAR * known.std(ddof=1)
    return bool(abs(logged - known.mean()) <= reach < abs(typical - known.mean()))


def _as_code(logs: tuple[float, ...]) -> str:
    calls = "".join(f".log(plus={plus:g})" if plus else ".log()" for plus in logs)
    return f"table{calls}" if logs else _("a table with no logarithms")
