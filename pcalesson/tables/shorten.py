"""Shorten names so that they fit, and can still be told apart."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, takewhile
from unicodedata import east_asian_width

MOST_LISTED = 15


def some(items: Sequence[object]) -> str:
    """The first few items, and a count of the rest."""
    rest = f" and {len(items) - MOST_LISTED:,} more" if len(items) > MOST_LISTED else ""
    texts = [str(item) for item in items[:MOST_LISTED]]
    short = told_apart(texts, 100)
    return ", ".join(short[text] for text in texts) + rest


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
    """Each name loses its middle, unless that is where it differs from another."""
    short = {name: cut(name, room) for name in names}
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
    short = told_apart(list(middles.values()), room - 4)
    side = (room - 2 - max(sum(map(_width, text)) for text in short.values())) // 2
    before = _start(start, side)
    after = _start(end[::-1], side)[::-1]
    return {
        name: re.sub("…+", "…", f"{before}…{short[middle]}…{after}")
        for name, middle in middles.items()
    }


def _shared_start(names: list[str]) -> str:
    """It does not end part of the way through a short word."""
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return re.sub(r"(?<=[\W_])[A-Za-z\d]{1,6}\Z", "", "".join(first for first, *_ in shared))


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
