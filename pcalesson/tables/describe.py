"""How a table displays itself: its first rows or, for a file, what was read and what was not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from .shorten import MOST_LISTED, cut, some


class Note(NamedTuple):
    """`advice` names an option to type, which a form does without."""

    fact: str
    advice: str = ""

    def __str__(self) -> str:
        return f"{self.fact} {self.advice}".strip()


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
    notes: list[Note]
    usage: str
    line: str  # what a sample is in the file: a row or a column
    gives_advice: bool = True

    def as_text(self) -> str:
        lines = [f"  {topic}: {sentence}" for topic, sentence in self._findings()]
        return "\n".join([self._title(), *lines])

    def as_html(self) -> str:
        """Colours come from the notebook's theme, and the classes keep MathJax out."""
        left = 'style="text-align: left; vertical-align: top"'
        rows = "".join(
            f"<tr><th {left}>{topic}</th><td {left}>{as_inert_html(sentence)}</td></tr>"
            for topic, sentence in self._findings()
        )
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p><strong>{as_inert_html(self._title())}</strong></p><table>{rows}</table></div>"
        )

    def _title(self) -> str:
        shape = f"{_count(self.row_count, 'row')} × {_count(len(self.columns), 'column')}"
        return f"{self.name}: {shape}"

    def _findings(self) -> Iterator[tuple[str, str]]:
        yield "Used", f"{some(self.columns)}."
        yield "Samples", self.usage
        by_reason = defaultdict(list)
        for name, reason in self.set_aside.items():
            by_reason[reason].append(name)
        for reason, names in by_reason.items():
            yield "Kept as labels", f"{some(names)}: {reason}."
        if self.dropped_rows:
            rows = f"{_count(len(self.dropped_rows), self.line)}: {some(self.dropped_rows)}"
            yield "Dropped", f"{rows} (the file's first {self.line} is 1). {gaps(self.gaps)}"
        if self.strays:
            words = [
                f"{cut(word, 30)!r} in {self.line} {row} of {name}"
                for row, name, word in self.strays
            ]
            yield "Stray words", f"{some(words)}. Each counts as a gap."
        if spare := [name for name in self.numeric_columns if name in self.set_aside]:
            advice = "To use them, list them in keep_columns=[...] or .select([...])."
            yield (
                "Other columns",
                self._say(Note(f"These hold numbers too: {some(spare)}.", advice)),
            )
        for note in self.notes[:MOST_LISTED]:
            yield "File", cut(self._say(note), 400)
        if len(self.notes) > MOST_LISTED:
            yield "File", f"{len(self.notes) - MOST_LISTED:,} more notes are in .notes."

    def _say(self, note: Note) -> str:
        return str(note) if self.gives_advice else note.fact


@dataclass(frozen=True, kw_only=True)
class Usage:
    """How many of a file's samples are used, and what became of its gaps.

    left_out: the samples that the user took out. dropped, columns: those that went for their gaps.
    zeros, means: how many gaps were filled with each.
    """

    used: int
    in_all: int
    left_out: Sequence[str]
    dropped: int
    columns: list[str]
    zeros: int
    means: int

    @property
    def had_gaps(self) -> bool:
        return bool(self.dropped or self.columns or self.zeros or self.means)

    def __str__(self) -> str:
        sentences = [f"{self.used:,} of the file's {self.in_all:,} samples are used."]
        if self.left_out:
            sentences.append(f"Left out: {some(self.left_out)}.")
        if self.dropped:
            sentences.append(f"Samples dropped for gaps: {self.dropped:,}.")
        if self.columns:
            sentences.append(f"Features dropped for gaps: {some(self.columns)}.")
        if self.zeros:
            sentences.append(f"Gaps filled with zero: {self.zeros:,}.")
        if self.means:
            sentences.append(f"Gaps filled with their column's mean: {self.means:,}.")
        if not self.had_gaps:
            sentences.append("There are no gaps.")
        return " ".join(sentences)


def aligned(columns: list[list[str]]) -> str:
    lines = zip(*map(padded, columns), strict=True)
    return "\n".join("   ".join(line) for line in lines)


def padded(column: Sequence[str], *, left: bool = False) -> list[str]:
    """The cells, all as wide as the widest. `left` is for words, which line up on the left."""
    widest = max(map(width, column), default=0)
    pad = str.ljust if left else str.rjust
    return [pad(cell, widest - width(cell) + len(cell)) for cell in column]


def width(text: str) -> int:
    """How many places it takes in plain text, where a Chinese character takes two."""
    if text.isascii():
        return len(text)
    letters = [letter for letter in text if not combining(letter)]
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in letters)


def gaps(counts: dict[str, int]) -> str:
    worst = sorted(counts.items(), key=lambda item: -item[1])
    return f"Numbers are missing from {some([f'{name} ({count:,})' for name, count in worst])}."


def _count(n: int, noun: str) -> str:
    return f"1 {noun}" if n == 1 else f"{n:,} {noun}s"


def as_inert_html(text: str) -> str:
    """MathJax cannot pair dollar signs or backslashes that sit in elements of their own."""
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")
