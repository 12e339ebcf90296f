"""The course's font in parts, so that a page fetches only the glyphs that it shows.

A page has a part of its own. A second part has the course's other characters, such as those of
feedback, and a third has the rest. Their ranges never overlap, since `document.fonts.load` fetches
every part whose range holds a character.
"""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path

from fontTools.ttLib import TTFont

from pcalesson.locale.catalogues import catalogues_folder
from pcalesson.plots.fonts import FAMILY, FILE, LICENCE
from pcalesson.plots.fonts.parts import part_with

from .files import add_asset, write

type Codes = frozenset[int]

SCRIPTS = range(0x2E80, 0xA000), range(0xFF00, 0xFFF0)  # what a system's own fonts may lack
MOST_IN_LINE = 12  # characters; so few are written into the page, which then fetches nothing


class Fonts:
    def __init__(self, site: Path, course_text: str) -> None:
        self.site = site
        self.addresses: dict[Codes, str] = {}
        messages = "".join(path.read_text("utf-8") for path in catalogues_folder().glob("*/*.po"))
        self.common = codes_in(course_text + messages) & _offered()
        rest = _offered() - self.common
        self.sheet = add_asset(site, "fonts.css", _face("../" + self._add(rest), rest).encode())
        write(site / "assets" / "fonts" / LICENCE.name, LICENCE.read_bytes())

    def own_part(self, text: str) -> str | None:
        """The address of the part for a page with this text, if it needs a file."""
        own = codes_in(text) & self.common
        return self._add(own) if len(own) > MOST_IN_LINE else None

    def style(self, text: str, top: str, takes_any_text: bool) -> str:
        """The style of a page with this text. top: the way from it to the site's root."""
        own = codes_in(text) & self.common
        address = self.own_part(text)
        faces = _face(top + address if address else _in_line(own), own)
        if takes_any_text:
            faces += _face(top + self._add(self.common), self.common - own)
        return faces

    def _add(self, codes: Codes) -> str:
        if codes not in self.addresses:
            part = part_with(codes, "woff2")
            self.addresses[codes] = add_asset(self.site, "fonts/part.woff2", part)
        return self.addresses[codes]


def codes_in(text: str) -> Codes:
    """The characters of a text that this font is for."""
    return frozenset(code for code in map(ord, set(text)) if any(code in one for one in SCRIPTS))


def lacking(text: str) -> str:
    return "".join(map(chr, sorted(codes_in(text) - _offered())))


@cache
def _offered() -> Codes:
    return codes_in("".join(map(chr, TTFont(FILE).getBestCmap())))


@cache
def _in_line(codes: Codes) -> str:
    return "data:font/woff2;base64," + b64encode(part_with(codes, "woff2")).decode()


def _face(address: str, codes: Codes) -> str:
    if not codes:
        return ""
    settings = [
        f'font-family: "{FAMILY}"',
        f'src: url("{address}")',
        "font-display: swap",
        f"unicode-range: {','.join(_ranges(codes))}",
    ]
    return f"@font-face {{ {'; '.join(settings)}; }}\n"


def _ranges(codes: Codes) -> Iterable[str]:
    for _, run in groupby(enumerate(sorted(codes)), lambda pair: pair[1] - pair[0]):
        first, *others = (code for _, code in run)
        yield f"U+{first:X}-{others[-1]:X}" if others else f"U+{first:X}"
