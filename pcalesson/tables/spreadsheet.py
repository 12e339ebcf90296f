"""CSV files that a spreadsheet opens as they are meant: UTF-8, and with text that stays text."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

# Where a spreadsheet may begin a cell, if it splits at semicolons or tabs, and a formula follows.
FORMULA = re.compile(r"""(?:\A|(?<=[;\t\r\n]))(?=[\s"]*[=+\-@])(?!-\d+(\.\d+)?(e[+-]\d+)?\Z)""")


def write_csv(path: Path, header: Iterable[str], rows: Iterable[Iterable[Any]]) -> None:
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(map(_inert, header))
        writer.writerows(map(_inert, row) for row in rows)


def _inert(cell: Any) -> Any:
    """An apostrophe goes before any text that a spreadsheet would run as a formula."""
    return FORMULA.sub("'", cell) if isinstance(cell, str) else cell
