"""CSV files that a spreadsheet opens as they are meant: UTF-8, and with text that stays text."""

import csv
import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Where a spreadsheet may begin a cell, if it splits at semicolons or tabs, and a formula follows.
FORMULA = re.compile(r"""(?:\A|(?<=[;\t\r\n]))(?=[\s"]*[=+\-@])(?!-\d+(\.\d+)?(e[+-]\d+)?\Z)""")


def new_folder(wanted: Path) -> Path:
    """`wanted`, or else the first of wanted_2, wanted_3 and so on that does not exist yet."""
    wanted = wanted.expanduser().resolve()
    wanted.parent.mkdir(parents=True, exist_ok=True)
    for copy in count(1):
        folder = wanted.with_name(f"{wanted.name}_{copy}") if copy > 1 else wanted
        try:
            folder.mkdir()
        except FileExistsError:
            continue
        break
    return folder


def write_csv(
    path: Path,
    header: Iterable[str],
    rows: Iterable[Iterable[Any]],
    numbers: NDArray[np.float64] | None = None,
) -> None:
    """`numbers` has further cells for each row. They hold no text, so they are written faster."""
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(map(_inert, header))
        if numbers is None:
            writer.writerows(map(_inert, row) for row in rows)
            return
        start = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="")
        for row, line in zip(rows, numbers, strict=True):
            start.writerow(map(_inert, row))
            cells = ",".join(map(repr, line.tolist()))
            file.write(f",{cells}\r\n")


def _inert(cell: Any) -> Any:
    """An apostrophe goes before any text that a spreadsheet would run as a formula."""
    return FORMULA.sub("'", cell) if isinstance(cell, str) else cell
