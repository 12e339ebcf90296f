"""Make a learner's names fit for a figure: on one line, short, distinct, and in a font we have."""

from collections.abc import Iterable
from functools import lru_cache

from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.text import Text
from matplotlib.textpath import text_to_path

from ..tables.shorten import shortened
from ..tables.table import without_units
from .style import font_families, with_fallbacks
from .wrapping import has_wide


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


def give_fonts(texts: Iterable[Text]) -> None:
    """Texts with Chinese in them keep their fonts, and get ours for what those lack."""
    for text in texts:
        if has_wide(text.get_text()) and not text.get_usetex():
            text.set_fontfamily(with_fallbacks(text.get_fontfamily()))


def text_size(text: str, font: FontProperties) -> tuple[float, float]:
    """In points, with a little to spare, since each renderer spaces letters in its own way."""
    size = font.get_size_in_points()
    measured = font.copy()
    measured.set_size(10)
    lines = text.split("\n")
    width = max(_width(line, measured) for line in lines) * size / 10
    return 1.04 * width + 1, (1.2 * len(lines) - 0.1) * size


@lru_cache(maxsize=1000)
def _width(text: str, font: FontProperties) -> float:
    return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]


def feature_labels(names: list[str]) -> list[str]:
    return fitted(without_units(names), 22)


def fitted(names: list[str], room: int) -> list[str]:
    """Names that differ from each other, each about `room` letters wide at most."""
    blanks = dict.fromkeys(map(ord, undrawable(names)), "□")
    return shortened([" ".join(name.split()).translate(blanks) for name in names], room)
