"""Make a learner's names fit for a figure: on one line, short, distinct, and in a font we have."""

from collections.abc import Iterable

from matplotlib.font_manager import FontProperties, findfont, get_font

from ..shorten import shortened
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
    """Names that differ from each other, each about `room` letters wide at most."""
    blanks = dict.fromkeys(map(ord, undrawable(names)), "□")
    return shortened([" ".join(name.split()).translate(blanks) for name in names], room)


def fitted_groups(groups: list[str], room: int) -> list[str]:
    """Each sample's group, under a name that fits a legend."""
    names = sorted(set(groups))
    in_legend = dict(zip(names, fitted(names, room), strict=True))
    return [in_legend[name] for name in groups]
