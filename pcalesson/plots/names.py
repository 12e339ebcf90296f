"""Make a learner's names fit for a figure: on one line, short, distinct, and in a font we have."""

from collections.abc import Iterable
from itertools import accumulate
from unicodedata import east_asian_width

from matplotlib.font_manager import FontProperties, findfont, get_font

from ..table import bare
from .style import cjk_font


def undrawable(names: Iterable[str]) -> set[str]:
    """The characters of `names` that the figures' fonts lack."""
    families = filter(None, ["DejaVu Sans", cjk_font()])
    fonts = [get_font(findfont(FontProperties(family=[family]))) for family in families]
    letters = set("".join("".join(names).split()))
    return {c for c in letters if not any(font.get_char_index(ord(c)) for font in fonts)}


def feature_labels(names: list[str]) -> list[str]:
    """Features' names without their brackets, unless those are all that tells two apart."""
    without = [bare(name) for name in names]
    return fitted(without if len(set(without)) == len(names) else names, 22)


def fitted(names: list[str], room: int) -> list[str]:
    """Names about `room` letters wide at most. Any that come out alike are numbered."""
    blanks = dict.fromkeys(map(ord, undrawable(names)), "□")
    done: dict[str, None] = {}
    for name in names:
        line = " ".join(name.split()).translate(blanks)
        text, number = _cut(line, room), len(done)
        while text in done:
            number += 1
            text = f"{_cut(line, room - 2 - len(str(number)))} #{number}"
        done[text] = None
    return list(done)


def _cut(text: str, room: int) -> str:
    """Long names often differ only at the end, so it is the middle that goes."""
    if _count(text, room) == len(text):
        return text
    half = (room - 1) // 2
    return f"{text[: _count(text, half)]}…{text[len(text) - _count(text[::-1], half) :]}"


def _count(text: str, room: int) -> int:
    """How many of the first characters fit. Capitals are wide, and Chinese characters wider."""
    widths = (1.8 if east_asian_width(c) in "WF" else 1 + 0.3 * c.isupper() for c in text[:99])
    return sum(total <= room for total in accumulate(widths))
