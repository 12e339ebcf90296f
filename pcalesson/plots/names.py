"""Make a learner's names fit for a figure: on one line, short, distinct, and in a font we have."""

from collections.abc import Iterable, Sequence

from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.text import Text

from ..tables.shorten import LOGARITHM, shortened
from ..tables.table import without_unit
from .style import font_families


def undrawable(names: Iterable[str]) -> set[str]:
    """The characters of `names` that the figures' fonts lack."""
    letters = {letter for letter in "".join("".join(names).split()) if not " " < letter <= "~"}
    for family in font_families() if letters else []:
        font = get_font(findfont(FontProperties(family=[family])))
        letters = {letter for letter in letters if not font.get_char_index(ord(letter))}
    return letters


def as_plain_text(text: Text) -> None:
    """A user's words are never read as mathematics, and get a font that has their letters."""
    text.set(parse_math=False, usetex=False, family=font_families())


def without_units(names: Sequence[str]) -> list[str]:
    """Features' names without their brackets, unless those are all that tells two apart.

    "(log)" is no unit, and stays.
    """
    without = [name if LOGARITHM.search(name) else without_unit(name) for name in names]
    return without if len(set(without)) == len(names) else list(names)


def feature_labels(names: list[str]) -> list[str]:
    return fitted(without_units(names), 22)


def fitted(names: list[str], room: int) -> list[str]:
    """Names that differ from each other, each about `room` letters wide at most."""
    blanks = dict.fromkeys(map(ord, undrawable(names)), "□")
    return shortened([" ".join(name.split()).translate(blanks) for name in names], room)
