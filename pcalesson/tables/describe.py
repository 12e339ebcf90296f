"""How a table displays itself: its first rows or, for a file, what was read and what was not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from ..locale import Message, _, ngettext, sentences
from .places import by_axis, line_name
from .shorten import MOST_LISTED, cut, some


class Note(NamedTuple):
    """`advice` names an option to type, which a form does without."""

    fact: Message
    advice: Message = ""

    def __str__(self) -> str:
        return sentences(_(self.fact), _(self.advice))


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
        lines = ["  " + _(t"{topic}: {sentence}") for topic, sentence in self._findings()]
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
        file = self.name
        rows = _count(self.row_count, "row")
        columns = _count(len(self.columns), "column")
        return _(t"{file}: {rows} × {columns}")

    def _findings(self) -> Iterator[tuple[str, str]]:
        names = some(self.columns)
        yield _("Used", "account"), _(t"{names}.")
        yield _("Samples", "account"), self.usage
        by_reason = defaultdict(list)
        for name, why in self.set_aside.items():
            by_reason[why].append(name)
        for why, labels in by_reason.items():
            names = some(labels)
            reason = _(why)
            yield _("Kept as labels"), _(t"{names}: {reason}.")
        if self.dropped_rows:
            yield _("Dropped", "account"), sentences(self._dropped(), gaps(self.gaps))
        if self.strays:
            words = some(self.strays, self._stray)
            yield _("Stray words"), _(t"{words}. Each counts as a gap.")
        if spare := [name for name in self.numeric_columns if name in self.set_aside]:
            names = some(spare)
            advice = _("To use them, list them in keep_columns=[...] or .select([...]).")
            yield _("Other columns"), self._say(Note(t"These hold numbers too: {names}.", advice))
        for note in self.notes[:MOST_LISTED]:
            yield _("File", "account"), cut(self._say(note), 400)
        if (more := len(self.notes) - MOST_LISTED) > 0:
            yield _("File", "account"), _(t"{more:,} more notes are in .notes.")

    def _dropped(self) -> str:
        lines = _count(len(self.dropped_rows), self.line)
        numbers = some(self.dropped_rows)
        for_rows = t"{lines}: {numbers} (the file's first row is 1)."
        for_columns = t"{lines}: {numbers} (the file's first column is 1)."
        return _(by_axis(self.line, for_rows, for_columns))

    def _stray(self, stray: tuple[int, str, str]) -> str:
        number, name, cell = stray
        word = cut(cell, 30)
        place = line_name(self.line, number)
        return _(t"{word!r} in {place} of {name}")

    def _say(self, note: Note) -> str:
        return str(note) if self.gives_advice else _(note.fact)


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
        parts = [_(t"{self.used:,} of the file's {self.in_all:,} samples are used.")]
        if self.left_out:
            parts.append(_(t"Left out: {some(self.left_out)}."))
        if self.dropped:
            parts.append(_(t"Samples dropped for gaps: {self.dropped:,}."))
        if self.columns:
            parts.append(_(t"Features dropped for gaps: {some(self.columns)}."))
        if self.zeros:
            parts.append(_(t"Gaps filled with zero: {self.zeros:,}."))
        if self.means:
            parts.append(_(t"Gaps filled with their column's mean: {self.means:,}."))
        if not self.had_gaps:
            parts.append(_("There are no gaps."))
        return sentences(*parts)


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
    columns = some([_(t"{name} ({count:,})") for name, count in worst])
    return _(t"Numbers are missing from {columns}.")


def _count(n: int, axis: str) -> str:
    if axis == "column":
        return ngettext(t"{n:,} column", t"{n:,} columns", n)
    return ngettext(t"{n:,} row", t"{n:,} rows", n)


def as_inert_html(text: str) -> str:
    """MathJax cannot pair dollar signs or backslashes that sit in elements of their own."""
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")
