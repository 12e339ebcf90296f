"""How a table displays itself: its first rows or, for a file, what was read and what was not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape

from .shorten import MOST_LISTED, cut, some


@dataclass(frozen=True)
class Account:
    """What became of a file. The fields are the attributes of the same names on its Table."""

    name: str
    row_count: int
    columns: list[str]
    numeric_columns: list[str]
    set_aside: Mapping[str, str]
    dropped_rows: list[int]
    gaps: dict[str, int]
    strays: list[tuple[int, str, str]]
    notes: list[str]

    def as_text(self) -> str:
        lines = [f"  {topic}: {sentence}" for topic, sentence in self._findings()]
        return "\n".join([self._title(), *lines])

    def as_html(self) -> str:
        """Colours come from the notebook's theme, and the classes keep MathJax out."""
        left = 'style="text-align: left; vertical-align: top"'
        rows = "".join(
            f"<tr><th {left}>{topic}</th><td {left}>{_escape(sentence)}</td></tr>"
            for topic, sentence in self._findings()
        )
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p><strong>{_escape(self._title())}</strong></p><table>{rows}</table></div>"
        )

    def _title(self) -> str:
        shape = f"{_count(self.row_count, 'row')} × {_count(len(self.columns), 'column')}"
        return f"{self.name}: {shape}"

    def _findings(self) -> Iterator[tuple[str, str]]:
        yield "Used", f"{some(self.columns)}."
        by_reason = defaultdict(list)
        for name, reason in self.set_aside.items():
            by_reason[reason].append(name)
        for reason, names in by_reason.items():
            yield "Kept as labels", f"{some(names)}: {reason}."
        if self.dropped_rows:
            rows = f"{_count(len(self.dropped_rows), 'row')}: {some(self.dropped_rows)}"
            yield "Dropped", f"{rows} (the file's first row is 1). {gaps(self.gaps)}"
        if self.strays:
            words = [f"{cut(word, 30)!r} in row {row} of {name}" for row, name, word in self.strays]
            yield "Stray words", f"{some(words)}. Each counts as a gap."
        if spare := [name for name in self.numeric_columns if name in self.set_aside]:
            how = "choose them as columns; in code, with columns=[...] or .select([...])"
            yield "Other columns", f"These hold numbers too: {some(spare)}. To use them, {how}."
        for note in self.notes[:MOST_LISTED]:
            yield "File", cut(note, 400)
        if len(self.notes) > MOST_LISTED:
            yield "File", f"{len(self.notes) - MOST_LISTED:,} more notes are in .notes."


def aligned(columns: list[list[str]]) -> str:
    padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    return "\n".join("   ".join(row) for row in zip(*padded, strict=True))


def gaps(counts: dict[str, int]) -> str:
    worst = sorted(counts.items(), key=lambda item: -item[1])
    return f"Numbers are missing from {some([f'{name} ({count:,})' for name, count in worst])}."


def _count(n: int, noun: str) -> str:
    return f"1 {noun}" if n == 1 else f"{n:,} {noun}s"


def _escape(text: str) -> str:
    """MathJax cannot pair dollar signs or backslashes that sit in elements of their own."""
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")
