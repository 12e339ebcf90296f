"""The page's examples and its limits, which its text states too."""

from typing import NamedTuple

from pcalesson.locale import N_
from pcalesson.tables.options import Given

MOST_BYTES = 50_000_000
MOST_ROWS = 100_000
MOST_OF_BOTH = 500  # samples and features; either may be more, but not both


class Example(NamedTuple):
    title: str
    file: str
    options: Given


# A link such as your-table.html#states opens one. The states open as lesson 12's workbench does.
EXAMPLES = {
    "penguins": Example(N_("Penguins"), "penguins.csv", {}),
    "states": Example(N_("US states"), "states.csv", {"gap_codes": {"Frost (days)": [-999]}}),
    "pupils": Example(N_("Pupils' marks"), "pupils.csv", {}),
}
