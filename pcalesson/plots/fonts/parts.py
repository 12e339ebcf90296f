"""A part of the course's font, for a page that needs only some of its characters."""

from collections.abc import Iterable
from io import BytesIO

lazy from fontTools.subset import Options, Subsetter
lazy from fontTools.ttLib import TTFont

from . import FILE

NAMES = [0, 1, 2, 13, 14]  # of a font's records: its copyright, its name and its licence


def part_with(codes: Iterable[int], flavor: str) -> bytes:
    """flavor: "woff" or "woff2". It holds no date, so the same characters give the same file."""
    font = TTFont(BytesIO(FILE.read_bytes()), recalcTimestamp=False, recalcBBoxes=False)
    subsetter = Subsetter(Options(name_IDs=NAMES, layout_features=[], hinting=False))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    font.flavor = flavor
    file = BytesIO()
    font.save(file)
    return file.getvalue()
