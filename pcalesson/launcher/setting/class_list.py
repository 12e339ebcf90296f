"""The names in a class list: one on each line, or a spreadsheet's table with other columns too."""

import csv
import re
import unicodedata
from pathlib import Path

from ...locale import _
from ...tables import files
from ...tables.options import Options
from ...tables.reading import Reading
from ...tables.text import TextGrid

type Rows = list[list[str]]

SEPARATORS = "\t;,|"
LOOKED_AT = 12  # rows, for the one with the headings
LONGEST_NAME = 150
# Headings, in lower case, with nothing but their letters.
WHOLE_NAME = {
    *("name", "names", "fullname", "studentname", "studentsname", "姓名", "学生姓名", "名字"),
    *("氏名", "이름", "성명", "nom", "nombre", "nome", "naam", "имя", "фио", "الاسم"),
}
PERSON = {"student", "students", "pupil", "learner", "participant", "学生"}  # may head a number
OTHER_HEADINGS = {"id", "studentid", "number", "email", "group", "class", "学号", "序号"}
PART_OF_A_NAME = {
    *("first", "firstname", "givenname", "givennames", "forename", "middlename"),
    *("last", "lastname", "familyname", "surname", "姓", "名"),
    *("vorname", "nachname", "prénom", "apellido", "apellidos", "cognome", "фамилия"),
}


def read_names(path: Path) -> list[str]:
    """In the list's order. Raises OSError or ValueError, whose message says what is wrong."""
    rows = _rows(path)
    if candidates := [row for row in rows[:LOOKED_AT] if _name_columns(row)]:
        headings = max(candidates, key=lambda row: sum(map(bool, row)))  # a title has fewer cells
        names = _names_below(headings, rows[rows.index(headings) + 1 :])
    elif any(len(row) > 1 and OTHER_HEADINGS & {*map(_heading, row)} for row in rows[:LOOKED_AT]):
        raise ValueError(_("No heading says where the names are. Write Name above their column."))
    else:
        names = list(map(_name_without_headings, rows))
        names = [name for name in names if _heading(name) not in OTHER_HEADINGS]
    names = [name for name in names if any(letter.isalnum() for letter in name)]
    if not names:
        raise ValueError(_("It holds no names. Write one on each line."))
    if too_long := [name for name in names if len(name) > LONGEST_NAME]:
        start = too_long[0][:40]
        raise ValueError(_(t"The line that starts {start!r} is too long to be a name."))
    return names


def _rows(path: Path) -> Rows:
    """The table reader finds a separator by the numbers, and a class list may have none."""
    grid = files.split(files.load(path), Reading(Options(separator="\t", quotes=False)))
    if isinstance(grid, TextGrid):
        rows = _split(grid.lines)
    else:
        rows = [[_as_text(cell) for cell in grid.row(i)] for i in range(grid.height)]
    return [list(map(_tidied, row)) for row in rows]


def _split(lines: list[str]) -> Rows:
    """At the separator that shows the headings, or else at one that most lines have."""
    lines = [f"{line}\n" for line in lines if not re.fullmatch(r"sep=.", line)]
    tables = {mark: list(csv.reader(lines, delimiter=mark)) for mark in SEPARATORS}
    for rows in tables.values():
        if any(len(row) > 1 and _name_columns(row) for row in rows[:LOOKED_AT]):
            return rows
    filled = [line for line in lines if line.strip()]
    for mark in SEPARATORS:
        pattern = ",(?! )" if mark == "," else re.escape(mark)  # "Lovelace, Ada" is one name
        if 2 * sum(bool(re.search(pattern, line)) for line in filled) > len(filled):
            return tables[mark]
    return tables["\t"]


def _name_columns(row: list[str]) -> list[int]:
    """A whole name, or its parts. Beside one part alone, "Name" is the other part."""
    headings = list(map(_heading, row))
    whole, parts, person = (
        [j for j, heading in enumerate(headings) if heading in words]
        for words in (WHOLE_NAME, PART_OF_A_NAME, PERSON)
    )
    if len(parts) > 1:
        return parts
    return sorted(whole[:1] + parts) or person[:1]


def _heading(cell: str) -> str:
    """A cell with a digit, such as "Student 1", is no heading."""
    return "" if re.search(r"\d", cell) else "".join(filter(str.isalpha, cell.casefold()))


def _names_below(headings: list[str], rows: Rows) -> list[str]:
    """The headings may come again, at the top of each printed page."""
    columns = _name_columns(headings)
    parts = ([row[j] for j in columns if j < len(row)] for row in rows if row != headings)
    return [" ".join(filter(None, cells)) for cells in parts]


def _name_without_headings(row: list[str]) -> str:
    """The cells with words. An address or a number stands for the student only if none has any."""
    words = [cell for cell in row if any(map(str.isalpha, cell)) and "@" not in cell]
    return " ".join(words or filter(None, row))


def _as_text(cell: float | str) -> str:
    return cell if isinstance(cell, str) else f"{cell:.15g}"


def _tidied(cell: str) -> str:
    """On one line, with no control characters. Persian and Hindi need their invisible joiners."""
    words = " ".join(unicodedata.normalize("NFC", cell).split())
    return "".join(one for one in words if one.isprintable() or one in "\u200c\u200d").strip()
