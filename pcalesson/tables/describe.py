"""How a table displays itself: its first rows or, for a file, what was read and what was not."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from .shorten import cut, told_apart

if TYPE_CHECKING:
    from .table import Table

MOST = 15  # items shown from any list


def first_rows(table: Table) -> str:
    names = table.columns[:5]
    columns = [[name, *(f"{x:g}" for x in table.values[:5, j])] for j, name in enumerate(names)]
    if table.grouped_by:
        columns.append([table.grouped_by, *table.label(table.grouped_by)[:5]])
    padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    n, d = table.values.shape
    lines = ["   ".join(row) for row in zip(*padded, strict=True)]
    return "\n".join([*lines, f"… {n} rows × {d} features in all"])


def as_text(table: Table) -> str:
    lines = [f"  {topic}: {sentence}" for topic, sentence in _findings(table)]
    return "\n".join([_title(table), *lines])


def as_html(table: Table) -> str:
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
    short = told_apart(texts, 100)
    return ", ".join(short[text] for text in texts) + rest


def gaps(table: Table) -> str:
    worst = sorted(table.gaps.items(), key=lambda item: -item[1])
    return f"Numbers are missing from {some([f'{name} ({count:,})' for name, count in worst])}."


def _title(table: Table) -> str:
    rows, columns = table.values.shape
    return f"{table.name}: {_count(rows, 'row')} × {_count(columns, 'column')}"


def _findings(table: Table) -> list[tuple[str, str]]:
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
        strays = [f"{cut(word, 30)!r} in row {row} of {name}" for row, name, word in table.strays]
        found.append(("Stray words", f"{some(strays)}. Each counts as a gap."))
    if spare := [name for name in table.numeric_columns if name in table.set_aside]:
        how = "To use them, choose them as columns; in code, with columns=[...] or .select([...])."
        found.append(("Other columns", f"These hold numbers too: {some(spare)}. {how}"))
    found += [("File", cut(note, 400)) for note in table.notes[:MOST]]
    if len(table.notes) > MOST:
        found.append(("File", f"{len(table.notes) - MOST:,} more notes are in .notes."))
    return found


def _count(n: int, noun: str) -> str:
    return f"1 {noun}" if n == 1 else f"{n:,} {noun}s"


def _escape(text: str) -> str:
    """MathJax cannot pair dollar signs or backslashes that sit in elements of their own."""
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")
