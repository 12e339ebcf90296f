"""How a table displays itself: its first rows or, for a file, what was read and what was not."""

import re
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from itertools import accumulate, takewhile
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

if TYPE_CHECKING:
    from .table import Table

MOST = 15  # items shown from any list


def first_rows(table: "Table") -> str:
    names = table.columns[:5]
    columns = [[name, *(f"{x:g}" for x in table.values[:5, j])] for j, name in enumerate(names)]
    if table.grouped_by:
        columns.append([table.grouped_by, *table.label(table.grouped_by)[:5]])
    padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    n, d = table.values.shape
    lines = ["   ".join(row) for row in zip(*padded, strict=True)]
    return "\n".join([*lines, f"… {n} rows × {d} features in all"])


def as_text(table: "Table") -> str:
    lines = [f"  {topic}: {sentence}" for topic, sentence in _findings(table)]
    return "\n".join([_title(table), *lines])


def as_html(table: "Table") -> str:
    """Colours come from the notebook's theme, and the classes keep MathJax out."""
    left = 'style="text-align: left; vertical-align: top"'
    rows = "".join(
        f"<tr><th {left}>{topic}</th><td {left}>{_escape(sentence)}</td></tr>"
        for topic, sentence in _findings(table)
    )
    return (
        '<div class="tex2jax_ignore mathjax_ignore">'
        f"<p><strong>{_escape(_title(table))}</strong></p><table>{rows}</table></div>"
    )


def some(items: Sequence[object]) -> str:
    """The first few items, and a count of the rest."""
    rest = f" and {len(items) - MOST:,} more" if len(items) > MOST else ""
    texts = [str(item) for item in items[:MOST]]
    short = _told_apart(texts, 100)
    return ", ".join(short[text] for text in texts) + rest


def shortened(names: Sequence[str], room: int) -> list[str]:
    """Names about `room` letters wide at most. Any that still come out alike are numbered."""
    short = _told_apart(names, room)
    done: dict[str, None] = {}
    for name in names:
        text, number = short[name], len(done)
        while text in done:
            number += 1
            text = f"{_short(short[name], room - 2 - len(str(number)))} #{number}"
        done[text] = None
    return list(done)


def gaps(table: "Table") -> str:
    worst = sorted(table.gaps.items(), key=lambda item: -item[1])
    return f"Numbers are missing from {some([f'{name} ({count:,})' for name, count in worst])}."


def _title(table: "Table") -> str:
    rows, columns = table.values.shape
    return f"{table.name}: {_count(rows, 'row')} × {_count(columns, 'column')}"


def _findings(table: "Table") -> list[tuple[str, str]]:
    found = [("Used", f"{some(table.columns)}.")]
    by_reason = defaultdict(list)
    for name, reason in table.set_aside.items():
        by_reason[reason].append(name)
    found += [("Kept as labels", f"{some(names)}: {why}.") for why, names in by_reason.items()]
    if dropped := table.dropped_rows:
        found.append(
            (
                "Dropped",
                f"{_count(len(dropped), 'row')}: {some(dropped)}"
                f" (the file's first row is 1). {gaps(table)}",
            )
        )
    if table.strays:
        strays = [
            f"{_short(word, 30)!r} in row {row} of {name}" for row, name, word in table.strays
        ]
        found.append(("Stray words", f"{some(strays)}. Each counts as a gap."))
    if spare := [name for name in table.numeric_columns if name in table.set_aside]:
        how = "To use them, choose them as columns; in code, with columns=[...] or .select([...])."
        found.append(("Other columns", f"These hold numbers too: {some(spare)}. {how}"))
    found += [("File", _short(note, 400)) for note in table.notes[:MOST]]
    if len(table.notes) > MOST:
        found.append(("File", f"{len(table.notes) - MOST:,} more notes are in .notes."))
    return found


def _count(n: int, noun: str) -> str:
    return f"1 {noun}" if n == 1 else f"{n:,} {noun}s"


def _told_apart(names: Sequence[str], room: int) -> dict[str, str]:
    """Each name loses its middle, unless that is where it differs from another."""
    short = {name: _short(name, room) for name in names}
    alike = defaultdict(list)
    for name, text in short.items():
        alike[text].append(name)
    for group in alike.values():
        if len(group) > 1 and room >= 10:
            short |= _around_the_difference(group, room)
    return short


def _around_the_difference(names: list[str], room: int) -> dict[str, str]:
    start = _shared_start(names)
    end = _shared_start([name[len(start) :][::-1] for name in names])[::-1]
    middles = {name: name[len(start) : len(name) - len(end)] for name in names}
    short = _told_apart(list(middles.values()), room - 4)
    side = (room - 2 - max(sum(map(_width, text)) for text in short.values())) // 2
    before, after = _start(start, side), _start(end[::-1], side)[::-1]
    return {
        name: re.sub("…+", "…", f"{before}…{short[middle]}…{after}")
        for name, middle in middles.items()
    }


def _shared_start(names: list[str]) -> str:
    """It does not end part of the way through a short word."""
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return re.sub(r"(?<=[\W_])[A-Za-z\d]{1,6}\Z", "", "".join(first for first, *_ in shared))


def _short(text: str, room: int) -> str:
    if _start(text, room) == text:
        return text
    half = (room - 1) // 2
    return f"{_start(text, half)}…{_start(text[::-1], half)[::-1]}"


def _start(text: str, room: float) -> str:
    """As many of the first characters as fit."""
    widths = accumulate(map(_width, text[: int(room)]))
    return text[: sum(total <= room for total in widths)]


def _width(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return 1.8
    return 1.3 if letter.isupper() else 1


def _escape(text: str) -> str:
    """MathJax cannot pair dollar signs or backslashes that sit in elements of their own."""
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")
