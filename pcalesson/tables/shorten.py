"""Shorten names so that they fit, and can still be told apart."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import Any
from unicodedata import east_asian_width

import numpy as np
from numpy.typing import NDArray

from ..locale import _, listed

MOST_LISTED = 15
MOST_COMPARED = 50
LOGARITHM = re.compile(r" ?\((?:ln|log)\b[^()]{0,6}\)$| ?\(log\d+\)$", re.IGNORECASE)
SHORTEST_SHARED = 8  # letters; a shorter start or end that names share is not worth leaving off


def some(items: Sequence[object] | NDArray[np.intp], write: Callable[[Any], str] = str) -> str:
    """The first few items, and a count of the rest."""
    texts = [write(item) for item in items[:MOST_LISTED]]
    short = told_apart(texts, 100)
    first = listed(short[text] for text in texts)
    rest = len(items) - MOST_LISTED
    return _(t"{first} and {rest:,} more") if rest > 0 else first


@dataclass(frozen=True)
class Some:
    """`some`, for a message that is kept: it gets its words when the message does."""

    items: Sequence[object] | NDArray[np.intp]
    write: Callable[[Any], str] = str

    def __str__(self) -> str:
        return some(self.items, self.write)


def shortened(names: Sequence[str], room: int) -> list[str]:
    """Names about `room` letters wide at most. Any that still come out alike are numbered."""
    short = told_apart(names, room)
    done: dict[str, None] = {}
    for name in names:
        text = short[name]
        number = len(done)
        while text in done:
            number += 1
            text = f"{cut(short[name], room - 2 - len(str(number)))} #{number}"
        done[text] = None
    return list(done)


def told_apart(names: Sequence[str], room: int) -> dict[str, str]:
    """Each name loses the words that it shares with others, if that leaves them all different."""
    short = {name: _shorter(name, names, room) for name in names}
    return short if len(set(short.values())) == len(short) else _without_middles(names, room)


def _without_middles(names: Sequence[str], room: int) -> dict[str, str]:
    """Each name loses its middle, unless that is where it differs from another."""
    short = {name: cut(name, room) for name in names}
    alike = defaultdict(list)
    for name, text in short.items():
        alike[text].append(name)
    for group in alike.values():
        if len(group) > 1 and room >= 10:
            short |= _around_the_difference(group, room)
    return short


def _shorter(name: str, names: Sequence[str], room: int) -> str:
    """Words that it shares with other names go first, and a "(log)" at its end never does."""
    if cut(name, room) == name:
        return name
    log = "".join(LOGARITHM.findall(name)) if room >= 16 else ""
    words = name.removesuffix(log)
    others = [other.removesuffix(log) for other in names[:MOST_COMPARED] if other != name]
    start = max((_shared_words(words, other) for other in others), default=0)
    end = max((_shared_words(words[start:][::-1], other[::-1]) for other in others), default=0)
    room -= len(log)
    if start and cut(words, room) != words:
        words = f"…{words[start:]}"
    if end and cut(words, room) != words:
        words = f"{words[:-end]}…"
    return cut(words, room) + log


def _shared_words(name: str, other: str) -> int:
    """How many of its first letters it shares with `other`, in whole words but the last."""
    count = len(_shared_letters([name, other]))
    breaks = [mark.end() for mark in re.finditer(r"[\W_]+", name[:count]) if mark.end() < len(name)]
    return breaks[-1] if breaks and breaks[-1] >= SHORTEST_SHARED else 0


def _around_the_difference(names: list[str], room: int) -> dict[str, str]:
    start = _shared_start(names)
    end = _shared_start([name[len(start) :][::-1] for name in names])[::-1]
    middles = {name: name[len(start) : len(name) - len(end)] for name in names}
    short = _without_middles(list(middles.values()), room - 4)
    side = (room - 2 - max(sum(map(_width, text)) for text in short.values())) // 2
    before = _start(start, side)
    after = _start(end[::-1], side)[::-1]
    return {
        name: re.sub("…+", "…", f"{before}…{short[middle]}…{after}")
        for name, middle in middles.items()
    }


def _shared_start(names: list[str]) -> str:
    """It does not end part of the way through a short word."""
    return re.sub(r"(?<=[\W_])[A-Za-z\d]{1,6}\Z", "", _shared_letters(names))


def _shared_letters(names: list[str]) -> str:
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return "".join(first for first, *_ in shared)


def cut(text: str, room: int) -> str:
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
