"""The names of columns, groups and samples in the course's data, as messages."""

import re
from collections.abc import Iterator

from pcalesson import datasets, read_table
from pcalesson.folders import DATA
from pcalesson.locale import DATA_NAME
from pcalesson.tables.table import Table

from .extraction import Found

CODE = re.compile(r"[\d.]*|(p|ch|GSM)[\d ]+|.*_(at|st)")  # of a pixel, a probe or a channel
KEPT_AS_WRITTEN = {"athlete", "name_zh"}  # labels
READ_AS_FILES = "states.csv", "penguins.csv", "pupils.csv"  # by lesson 12 and its form


def data_names() -> list[Found]:
    names = [name for table in _tables() for name in _names(table)]
    return [Found(name, DATA_NAME) for name in dict.fromkeys(names) if not CODE.fullmatch(name)]


def _tables() -> list[Table]:
    return [
        datasets.penguins(),
        datasets.iris(),
        datasets.wine(),
        datasets.digits(),
        datasets.clothes(),
        datasets.decathlon(),
        datasets.meats(),
        datasets.bladder(),
        datasets.pupils(),
        datasets.provinces(),
        datasets.mammals().select("sleep_h"),  # which has no gaps
        *(read_table(DATA / name, gap_codes=False) for name in READ_AS_FILES),
    ]


def _names(table: Table) -> Iterator[str]:
    yield from table.columns
    for name in table.set_aside:
        yield name
        if name not in table.numeric_columns and name not in KEPT_AS_WRITTEN:
            yield from table.label(name)
