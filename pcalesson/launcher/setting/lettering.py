"""Put into a page the letters that a computer with no Chinese font lacks."""

import re
from base64 import b64encode
from functools import lru_cache

from ...plots.fonts import FAMILY
from ...plots.fonts.parts import part_with

WIDE = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
QUOTES = "“”‘’"  # wide in such a text, though other fonts have them
LIST_OF_FONTS = re.compile(r"\b(?=(?:sans-serif|(?<!-)serif|monospace)\b)")
# Without the first rule, Chromium reuses the boxes that it drew before it had read the font.
OTHER_TEXT = f"""body {{ letter-spacing: 0.001px; }}
pre, code {{ font-family: "{FAMILY}", monospace; }}
svg text {{ font-family: "{FAMILY}", sans-serif; }}
"""


def with_its_letters(page: str) -> str:
    """A page that needs none is left alone."""
    if not WIDE.search(page):
        return page
    head, end, body = page.partition("</style>")
    return LIST_OF_FONTS.sub(f'"{FAMILY}", ', head) + OTHER_TEXT + _font_face(page) + end + body


def _font_face(text: str) -> str:
    letters = frozenset(WIDE.findall(text)) | (set(QUOTES) & set(text))
    address = f"data:font/woff;base64,{b64encode(_font_of(letters)).decode()}"
    return f'@font-face {{ font-family: "{FAMILY}"; src: url({address}); }}\n'


@lru_cache(maxsize=256)  # versions of an exam differ in their numbers, and little in their words
def _font_of(letters: frozenset[str]) -> bytes:
    return part_with(map(ord, letters), "woff")
