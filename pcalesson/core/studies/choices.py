"""What a form offers for an analysis. Each list holds its values under their words.

The keys of the constants are English: show each with `_`.
"""

from ...locale import N_, _
from ...tables.shorten import shortened
from ...tables.table import Table
from .study import Study

FIRST_K = 2
SCALINGS = {N_("Standardised"): True, N_("As measured"): False}
LOG_PLUS = {N_("None"): None, "log(x)": 0, N_("log(x + 1), for counts"): 1}
MOST_LISTED = 200  # columns; any other is chosen in the grid
NAME_ROOM = 36
MOST_TO_ROTATE = 20_000_000  # features × k²


def colour_choices(table: Table, wanted: str | None) -> tuple[dict[str, str], str]:
    """The columns that may colour the dots, and the one that does: `wanted`, if it is there."""
    every = [*table.set_aside, *table.columns]
    group = wanted if wanted in ["", *every] else table.grouped_by
    names = list(dict.fromkeys(filter(None, [*every[:MOST_LISTED], group])))
    texts = shortened([_("(nothing)"), *map(table.shown, names)], NAME_ROOM)
    return dict(zip(texts, ["", *names], strict=True)), group or ""


def rotation_switch(study: Study, k: int) -> tuple[str, bool]:
    """What the switch says, and whether k allows a rotation."""
    if k == 1:
        return _("Varimax rotation (needs k of 2 or more)"), False
    if len(study.table.columns) * k**2 > MOST_TO_ROTATE:
        return _("Varimax rotation (too slow for this k)"), False
    return _("Varimax rotation (in the report, not the figures)"), True
