"""Remake the course's font: .venv/bin/python -m tools.font NotoSansCJK-Regular.ttc

The source is in Debian's fonts-noto-cjk, and at https://github.com/notofonts/noto-cjk.
"""

import argparse
import json
from importlib.resources import files
from itertools import product
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont

from pcalesson.folders import ROOT
from pcalesson.plots.fonts import FAMILY, FILE

FACE = "Noto Sans CJK SC"
TEXTS = "pcalesson/locale/zh/*.po", "notebooks/zh/*.ipynb", "docs/zh/*.md", "README.zh.md"
PUNCTUATION = [*range(0x3000, 0x3020), *range(0xFF01, 0xFF66), *map(ord, " ·–—‘’“”…")]
NOTICES = {"copyright": 0, "version": 5, "licenseDescription": 13, "licenseInfoURL": 14}
TOLERANCE = 2  # thousandths of a character's height, by which an outline may move


def in_the_course() -> dict[str, Path]:
    """Each character of the Chinese edition, and a file that has it."""
    paths = [path for pattern in TEXTS for path in sorted(ROOT.glob(pattern))]
    return {letter: path for path in paths for letter in set(path.read_text(encoding="utf-8"))}


def in_jupyterlab() -> set[str]:
    """The characters of its Chinese menus and messages."""
    paths = Path(str(files("jupyterlab_language_pack_zh_CN"))).rglob("*.json")
    return set(json.dumps([json.loads(path.read_bytes()) for path in paths], ensure_ascii=False))


def gb2312() -> set[str]:
    """The mainland's basic set: 6,763 characters, and some symbols."""
    pairs = map(bytes, product(range(0xA1, 0xFF), repeat=2))
    texts = [pair.decode("gb2312", "ignore") for pair in pairs]
    return {text for text in texts if text}


def subset(source: TTFont, codes: set[int]) -> TTFont:
    """With TrueType outlines, since Matplotlib embeds no others properly in a PDF."""
    names = {code: name for code, name in source.getBestCmap().items() if code in codes}
    order = [".notdef", *sorted(set(names.values()))]
    outlines = source.getGlyphSet()
    glyphs = {}
    for name in order:
        pen = TTGlyphPen()
        outlines[name].draw(Cu2QuPen(pen, TOLERANCE, reverse_direction=True))
        glyphs[name] = pen.glyph()

    font = FontBuilder(source["head"].unitsPerEm)
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (outlines[name].width, glyphs[name].xMin) for name in order})
    up, down = source["OS/2"].sTypoAscender, source["OS/2"].sTypoDescender
    font.setupHorizontalHeader(ascent=up, descent=down)
    notices = {key: source["name"].getDebugName(number) for key, number in NOTICES.items()}
    titles = dict.fromkeys(["familyName", "fullName", "uniqueFontIdentifier"], FAMILY)
    font.setupNameTable(notices | titles | {"styleName": "Regular", "psName": FILE.stem}, mac=False)
    heights = {key: getattr(source["OS/2"], key) for key in ("usWinAscent", "usWinDescent")}
    font.setupOS2(sTypoAscender=up, sTypoDescender=down, fsType=0, fsSelection=0x40, **heights)
    font.setupPost(keepGlyphNames=False)
    return font.font


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help=f"a .ttc file that holds {FACE}")
    path = parser.parse_args().source
    faces = {face["name"].getDebugName(1): face for face in TTCollection(path, lazy=True)}
    if FACE not in faces:
        parser.error(f"{path} does not hold {FACE}.")
    letters = [*gb2312(), *in_the_course(), *in_jupyterlab()]
    codes = {*map(ord, letters), *PUNCTUATION, *range(0x20, 0x7F)}
    subset(faces[FACE], codes).save(FILE)
    print(f"{FILE.name}: {FILE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
